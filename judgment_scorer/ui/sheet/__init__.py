"""Reading a game: its sheet, its chart and its result."""
