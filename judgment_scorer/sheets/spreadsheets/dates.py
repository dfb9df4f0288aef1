"""Dates in their common spellings. 03/06/2026 is two dates until something else in the file decides."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from judgment_scorer.sheets.spreadsheets.month_names import in_figures

Order = Literal["day_first", "month_first"]

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_MONTH_ENDINGS = "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember"
_MONTH = rf"\b(?P<month>{'|'.join(MONTHS)})(?:{_MONTH_ENDINGS})?(?![a-z])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"'?(?P<year>\d{4}|\d\d)(?!\d|st|nd|rd|th)"
_GAP = r"[ ,./-]{1,3}"
_CERTAIN = [
    re.compile(pattern)
    for pattern in (
        r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)",
        r"^(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
        rf"(?<!\d)(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}(?!\d)",
        rf"(?<!\d){_DAY}(?: of)?{_GAP}{_MONTH}{_GAP}{_YEAR}",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"(?<!\d)(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
    )
]
_EITHER_WAY = re.compile(rf"(?<!\d)(\d\d?)[/-](\d\d?)[/-]{_YEAR}")
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


@lru_cache(maxsize=1024)
def readings(cell: str) -> dict[Order, datetime.date]:
    """The date in a text under each order that gives one."""
    text = in_figures(" ".join(cell[:300].lower().split()))
    found: dict[Order, datetime.date | None] = {}
    if serial := _SERIAL.fullmatch(text):
        date: datetime.date | None = _EXCEL_EPOCH + datetime.timedelta(int(serial[1]))
        found = {"day_first": date, "month_first": date}
    elif match := next(filter(None, (pattern.search(text) for pattern in _CERTAIN)), None):
        date = _date(match["year"], match["month"], match["day"])
        found = {"day_first": date, "month_first": date}
    elif match := _EITHER_WAY.search(text):
        first, second, year = match.groups()
        found = {"day_first": _date(year, second, first), "month_first": _date(year, first, second)}
    return {order: date for order, date in found.items() if date}


def dates_in(cell: str, order: Order | None = None) -> frozenset[datetime.date]:
    """Every date that the text can be."""
    found = readings(cell)
    return frozenset([found[order]] if order in found else found.values())


def order_of(cells: Iterable[str]) -> Order | None:
    """The order that a file's dates prove, as 25/03/2026 does."""
    proved = {order for found in map(readings, cells) if len(found) == 1 for order in found}
    return proved.pop() if len(proved) == 1 else None


def is_only_a_date(cell: str) -> bool:
    words = re.findall(r"[^\W\d_]{3,}", in_figures(cell.lower()))
    fillers = (*MONTHS, "mon", "tue", "wed", "thu", "fri", "sat", "sun", "dat")
    return bool(readings(cell)) and all(word.startswith(fillers) for word in words)


def is_dated(title: str) -> bool:
    """Among other words, "Game 2 May 26" is too weak: a date needs its whole year, or to be all figures."""
    is_plain = re.search(r"\d{4}|\d[-/.] ?\d\d?[-/.] ?\d", title) is not None
    return bool(readings(title)) and (is_plain or is_only_a_date(title))


def _date(year: str, month: str, day: str) -> datetime.date | None:
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    with suppress(ValueError):
        return datetime.date(
            century + int(year), MONTHS.index(month) + 1 if month in MONTHS else int(month), int(day)
        )
    return None
