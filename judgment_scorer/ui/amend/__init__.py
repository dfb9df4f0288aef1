"""Dialogs that correct a game, or change it while it is under way."""
