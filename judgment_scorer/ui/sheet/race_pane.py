"""The race: its chart, who is who, and who can still win."""

import flet as ft

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.news import contenders, race_line
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import card, column, dot, empty_state, flow, row
from judgment_scorer.ui.kit.panes import change, island
from judgment_scorer.ui.kit.text import line, note, short, strong
from judgment_scorer.ui.sheet.race_chart import race_chart
from judgment_scorer.wording.terms import side_name


class RacePane:
    def __init__(self, view: GameView) -> None:
        self._view = view
        self._shown: object = None
        self.control = island(expand=True, tight=False)

    def show(self) -> None:
        sheet = self._view.sheet
        alive = contenders(sheet)
        showing = (sheet.scored, sheet.players, sheet.totals, sheet.rules, alive)
        if showing != self._shown:
            self._shown = showing
            change(self.control, controls=[card(_race(sheet, alive), expand=True)])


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
        race_chart(sheet),
        flow(*legend, gap=12),
        marked,
        tight=False,
    )
