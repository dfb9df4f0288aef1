"""Preferences and backups."""
