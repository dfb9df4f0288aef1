"""Choosing players and house rules."""
