"""Inviting other devices to the table."""
