"""What is saved, and the one path by which a game changes."""
