"""The race: its chart, who is who, and who can still win."""

from dataclasses import dataclass, field

import flet as ft

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.game.news import contenders, race_line
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import card, column, dot, empty_state, flow, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import line, note, short, strong
from judgment_scorer.ui.sheet.race_chart import race_chart
from judgment_scorer.wording.terms import side_name


@dataclass(frozen=True, slots=True)
class Raced:
    """A sheet, taken for the same until something that the chart shows has changed."""

    shows: object
    sheet: Sheet = field(compare=False)

    @classmethod
    def of(cls, sheet: Sheet) -> "Raced":
        return cls((sheet.scored, sheet.players, sheet.totals, sheet.rules), sheet)


@pane
def race_picture(raced: Raced, scale: float) -> ft.Control:
    return column(race_chart(raced.sheet, scale), expand=True, tight=False, data=(raced, scale))


def race_pane(sheet: Sheet) -> ft.Control:
    return card(_race(sheet, contenders(sheet)), expand=True)


def _race(sheet: Sheet, alive: tuple[bool, ...] | None) -> ft.Control:
    if not sheet.played:
        return empty_state("No race yet", "The running totals are drawn here once a round is scored.")
    legend = (
        row(
            dot(theme.SERIES[sheet.sides.index(side)]),
            line(short(side_name(sheet, side), 24), 14),
            strong(f"{sheet.totals[side[0]]:,}", 14),
            gap=5,
            tight=True,
        )
        for side in sheet.standings
    )
    marked = (
        note("Rounds run along the foot. A ★ on a line is a milestone won.", 12.5) if sheet.awards else None
    )
    return column(
        note(race_line(sheet, alive), 15, theme.INK, font_family=theme.BOLD) if alive else None,
        race_picture(Raced.of(sheet), 1),
        flow(*legend, gap=12),
        marked,
        tight=False,
    )
