"""Cells such as ``2/3``, and what is left of them when a spreadsheet has taken them for dates."""

import re

from judgment_scorer.sheets.spreadsheets.dates import MONTHS, Order, readings

_PAIR = re.compile(r"'?(\d\d?)(?:\s*[/\\⁄:–-]\s*(\d\d?)?)(?:\s*\(([-−+]?\d{1,5})\))?")
_DAY_MONTH = re.compile(rf"(\d\d?)[ ./-]+({'|'.join(MONTHS)})[a-z]*\.?")
_MONTH_DAY = re.compile(rf"({'|'.join(MONTHS)})[a-z]*[ ./-]+(\d\d?)")

Pair = tuple[int, int | None]


def typed_pair(cell: str) -> Pair | None:
    """The numbers as they were typed. ``2/`` is a bid that waits for its tricks."""
    match = _PAIR.fullmatch(cell)
    return (int(match[1]), int(match[2]) if match[2] else None) if match else None


def points_beside(cell: str) -> str:
    """The "+6" of ``1/1 (+6)``."""
    match = _PAIR.fullmatch(cell)
    return (match and match[3]) or ""


def pair_of(cell: str, order: Order) -> Pair | None:
    """What was typed, if the spreadsheet that made a date of it read dates in this order."""
    if typed := typed_pair(cell):
        return typed
    text = cell.lower()
    if match := _DAY_MONTH.fullmatch(text):
        day, month = int(match[1]), MONTHS.index(match[2]) + 1
    elif match := _MONTH_DAY.fullmatch(text):
        day, month = int(match[2]), MONTHS.index(match[1]) + 1
    elif not cell.isdecimal() and (date := readings(cell).get(order)):
        # 2/0 has no day, so it becomes the first of February 2000.
        day, month = 0 if (date.year, date.day) == (2000, 1) else date.day, date.month
    else:
        return None
    return (day, month) if order == "day_first" and day else (month, day)


def is_pair(cell: str) -> bool:
    return bool(pair_of(cell, "day_first") or pair_of(cell, "month_first"))
