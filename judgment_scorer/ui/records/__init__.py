"""Looking back: saved games, players, and bringing games in."""
