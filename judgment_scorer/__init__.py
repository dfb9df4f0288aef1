"""A scorekeeper for the card game Judgment."""
