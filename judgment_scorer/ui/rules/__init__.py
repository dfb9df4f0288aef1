"""Editing house rules, for a new game or one under way."""
