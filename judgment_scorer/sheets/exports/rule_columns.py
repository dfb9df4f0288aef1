"""The columns that a spreadsheet has only under some house rules."""

from judgment_scorer.game.sheet import Row, Sheet

_MARKS = {True: "✓", False: "✗", None: None}
"""The same in every language."""


def round_columns(sheet: Sheet) -> list[str]:
    used = {
        "multiplier": any(row.multiplier > 1 for row in sheet.rows),
        "label": any(row.label for row in sheet.rows),
        "void": sheet.rules.void_tricks,
    }
    return [kind for kind, is_used in used.items() if is_used]


def player_columns(sheet: Sheet) -> list[str]:
    used = {
        "made": not all(row.keeps_counts for row in sheet.rows),
        "doubled": sheet.rules.doubling,
        "runs": bool(sheet.rules.runs),
    }
    return [kind for kind, is_used in used.items() if is_used]


def round_cells(row: Row) -> dict[str, str | int | None]:
    return {"multiplier": row.multiplier, "label": row.label, "void": row.void or None}


def player_cells(row: Row, player: int) -> dict[str, str | int | None]:
    """A round has tricks or marks, and never both, so that an edit to either is clear."""
    scored = row.status == "scored"
    return {
        "tricks": row.tricks[player] if scored and row.keeps_counts else None,
        "made": _MARKS[row.made[player]] if scored and not row.keeps_counts else None,
        "doubled": _MARKS[player in row.doubled or None],
        "runs": (row.run_points[player] or None) if scored else None,
    }
