"""Letting other devices join a game."""
