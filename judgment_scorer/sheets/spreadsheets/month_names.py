"""Dates whose month is written in another language."""

import re

from judgment_scorer.sheets.spreadsheets.other_languages import AFTER_DAY, BEFORE_MONTH, BEFORE_YEAR, MONTHS

_NUMBERS = {name: number for number, names in enumerate(MONTHS, 1) for name in names.split()}
_DATE = re.compile(
    rf"(?<!\d)(\d\d?)(?:{AFTER_DAY})? (?:(?:{BEFORE_MONTH}) )?"
    rf"({'|'.join(_NUMBERS)}),? (?:(?:{BEFORE_YEAR}) )?(\d{{4}})(?!\d)"
)


def in_figures(text: str) -> str:
    """Lower-case text, with a date such as "6 de marzo de 2026" rewritten as 2026-3-6."""
    return _DATE.sub(lambda date: f"{date[3]}-{_NUMBERS[date[2]]}-{date[1]}", text)
