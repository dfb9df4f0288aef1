"""Saying where in a spreadsheet a refusal arose."""

from collections.abc import Iterator
from contextlib import contextmanager

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.text import quoted
from judgment_scorer.sheets.worded import cause


def at_row(row: int, refusal: Refusal) -> Refusal:
    return Refusal("at_row", row=row, cause=cause(refusal))


@contextmanager
def located(*, row: int | None = None, tab: str = "") -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if row is not None:
            raise at_row(row, refusal) from None
        if tab:
            raise Refusal("on_tab", tab=quoted(tab), cause=cause(refusal)) from None
        raise
