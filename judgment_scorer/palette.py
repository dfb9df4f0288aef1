"""Every colour of the app and of its exports."""

from judgment_scorer.game.sheet import Sheet

# role: (light, dark)
ROLES = {
    "surface": ("#FBF6EC", "#14122B"),
    "surface_container": ("#FFFFFF", "#221F44"),
    "surface_container_highest": ("#F1E9D8", "#302C59"),
    "on_surface": ("#1E1B4B", "#F6F0E2"),
    "on_surface_variant": ("#5B5678", "#B9B4D4"),
    "outline": ("#8A84A3", "#7F79AD"),
    "outline_variant": ("#E6DDCA", "#37335F"),
    "primary": ("#2B2768", "#F5A623"),
    "on_primary": ("#FFFDF7", "#1E1B4B"),
    "primary_container": ("#1E1B4B", "#2D2869"),
    "on_primary_container": ("#FBF6EC", "#FBF6EC"),
    "inverse_primary": ("#C5C0E6", "#C5C0E6"),
    "secondary": ("#F5A623", "#F5A623"),
    "on_secondary": ("#1E1B4B", "#1E1B4B"),
    "secondary_container": ("#FDEBC2", "#453C80"),
    "on_secondary_container": ("#7D4B00", "#FFCB70"),
    "tertiary": ("#196B43", "#7FDCA6"),
    "tertiary_container": ("#E1F2E5", "#1B3A3E"),
    "error": ("#B82034", "#FF9AA5"),
    "error_container": ("#FCE6E4", "#45223F"),
}

# A playing card looks the same by day and by night.
CARD_FACE, CARD_BLACK, CARD_RED = "#FFFDF7", "#1E1B4B", "#C2283C"

SIDES = (
    "#C2540A", "#586BE0", "#DC2E56", "#19865A", "#9958C9", "#12809C",
    "#96603A", "#C74191", "#6A7D14", "#6F7586", "#1F5FB0", "#8A3D78",
)  # fmt: skip
"""One for each side. None is the leader's gold, and each is dark enough to carry ``ON_SIDE``."""
ON_SIDE = "#FFFFFF"

# Exports are always in the light scheme.
INDIGO = ROLES["on_surface"][0]
MARIGOLD = ROLES["secondary"][0]
IVORY = ROLES["surface"][0]
RED = ROLES["error"][0]
GREEN = ROLES["tertiary"][0]
GOLD_TINT = "#FBDDAB"
MADE_TINT = ROLES["tertiary_container"][0]
MISSED_TINT = ROLES["error_container"][0]
MUTED = ROLES["on_surface_variant"][0]
RULE = ROLES["outline_variant"][0]
# And these are for pictures on indigo.
PALE, PANEL = ROLES["inverse_primary"][0], ROLES["outline_variant"][1]
LIGHT_GREEN, LIGHT_RED = ROLES["tertiary"][1], ROLES["error"][1]


def colour_of(sheet: Sheet, player: int) -> str:
    """The colour of a player's side."""
    return SIDES[sheet.sides.index(sheet.side_of(player))]
