"""The app's colours, for the workbook and the typeset sheet."""

INDIGO = "#1E1B4B"
MARIGOLD = "#F5A623"
IVORY = "#FBF6EC"
RED = "#C2283C"
GREEN = "#1F7A4D"
MADE_TINT = "#DFF0E3"
MISSED_TINT = "#FBE6E4"
MUTED = "#625F7E"
RULE = "#D9D2C3"

LINES = (
    *("#3F37B5", "#E08A00", RED, GREEN, "#0E86A8", "#9B3FB5"),
    *("#7A4B22", "#E0568F", "#6B8E12", INDIGO, "#6F7385", "#E2571E"),
)
"""A colour for each side's line in the race."""
