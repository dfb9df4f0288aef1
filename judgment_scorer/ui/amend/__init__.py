"""Putting a game right, or changing it while it is under way."""
