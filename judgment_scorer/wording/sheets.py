"""Sentences about game files, spreadsheets, exports and backups."""

SENTENCES: dict[str, str] = {}
