"""Opening a game that came in a link."""
