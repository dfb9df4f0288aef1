"""Sending a game out."""
