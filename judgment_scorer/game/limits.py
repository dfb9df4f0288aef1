"""The largest values that a game may have."""

from judgment_scorer.game.refusals import Refusal

MAX_PLAYERS = 12
MAX_NAME = 60
MAX_ID = 64
MAX_HAND = 26
MAX_DECK = 208
MAX_ROUNDS = 200
MAX_MILESTONES = 50
MAX_RUNS = 10
MAX_MULTIPLIER = 10
MAX_LABEL = 40
MAX_TOTAL = 1_000_000
MAX_POINTS = 10_000
MAX_THRESHOLD = 1_000_000
MAX_TITLE = 200
MAX_NOTE = 2_000
MAX_ROTATION = 200


def check_range(code: str, value: int, low: int, high: int, **details: object) -> None:
    if not low <= value <= high:
        raise Refusal(code, value=value, low=low, high=high, **details)
