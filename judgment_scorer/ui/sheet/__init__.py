"""Reading a game: its sheet, its race and its result."""
