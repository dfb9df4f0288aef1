"""Games in and out: the game file, spreadsheets, and sheets to share."""
