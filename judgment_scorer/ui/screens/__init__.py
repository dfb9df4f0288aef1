"""The screens around the game: home, history, players, the guide and the data."""
