"""The game file: JSON that a person can write, and that holds any game whole."""

from judgment_scorer.sheets.game_file.reading import read_game
from judgment_scorer.sheets.game_file.writing import write_game

__all__ = ["read_game", "write_game"]
