"""Scoring a game, round by round."""
