"""A group’s page, its settings, and its night of games."""
