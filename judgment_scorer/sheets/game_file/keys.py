"""The keys of a game file. Those of the rules and of a round follow from their models."""

from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.table import Round

FORMAT = 1

GAME = (
    *("format", "id", "title", "date", "note", "group", "players", "seats", "sitting_out", "left"),
    *("rules", "schedule", "finished_early", "rounds", "coming", "totals", "version"),
)
RULES = (*HouseRules.model_fields, "teams")
NEVER_WRITTEN = ("secret",)
"""A file holds no bid that is still hidden."""
ROUND = (*(key for key in Round.model_fields if key not in NEVER_WRITTEN), "reasons")
COMING = ("round", *(key for key in ROUND if key not in ("cards", "seats", "dealer_unknown")))

ALWAYS_WRITTEN = {
    *("scoring", "deck_size", "hook_from", "bidding"),
    *("trump", "switch_hit", "milestones", "team_scoring"),
}
"""This never grows. A later rule is written only where it is used, so older versions read other files."""

UNKNOWN_TRUMP = "unknown"
"""A scored round's trump that was never entered, where the house rules would otherwise supply one."""
