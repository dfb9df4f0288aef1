"""Builds the installable web app from packages alone."""
