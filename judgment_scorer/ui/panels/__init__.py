"""What opens over a game: its menu, and each change that the menu leads to."""
