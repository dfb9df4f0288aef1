"""Typing a date. What was understood is said back in words."""

import datetime
from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.kit.buttons import chip
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, flow
from judgment_scorer.ui.kit.text import note
from judgment_scorer.wording.formats import long_date
from judgment_scorer.wording.language import _


def _readings(typed: str) -> list[datetime.date]:
    from judgment_scorer.sheets.spreadsheets.dates import dates_in  # Slow to load, so not at start-up.

    return sorted(dates_in(typed))


def typed_date(typed: str) -> datetime.date | None:
    """The date, or None for an empty field. Refuses text that is no date, or could be either of two."""
    if not typed.strip():
        return None
    if len(dates := _readings(typed)) != 1:
        raise Refusal("date_two_ways" if dates else "not_a_date", typed=typed.strip()[:30])
    return dates[0]


def date_field(label: str, typed: str, changed: Callable[[str], object]) -> ft.Control:
    dates = _readings(typed)
    under: ft.Control
    if not typed.strip():
        under = flow(chip(_("Today"), partial(changed, str(datetime.date.today()))))
    elif len(dates) > 1:
        under = flow(
            note(_("Which day?")), *(chip(long_date(day), partial(changed, str(day))) for day in dates)
        )
    else:
        under = note(long_date(dates[0]) if dates else _("Type a day, a month and a year."))
    return column(field(label, typed, changed), under, gap=4)
