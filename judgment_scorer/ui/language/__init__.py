"""Picking the language of this device."""
