"""The keys of a game file."""

from judgment_scorer.game.rules import HouseRules

FORMAT = 1

GAME = (
    *("format", "title", "date", "note", "players", "seats", "sitting_out", "left"),
    *("rules", "schedule", "finished_early", "rounds", "coming"),
)
RULES = (*HouseRules.model_fields, "teams")
_ANY_ROUND = (
    "dealer",
    "trump",
    "switches",
    "bids",
    "tricks",
    "adjustments",
    "reasons",
    "corrected",
    "amended",
)
ROUND = ("cards", "seats", *_ANY_ROUND)
COMING = ("round", *_ANY_ROUND)

UNKNOWN_TRUMP = "unknown"
"""A scored round's trump that was never entered, where the house rules would otherwise supply one."""
