"""The same game under another scoring mode."""

import flet as ft

from judgment_scorer.game.events import ChangeRules
from judgment_scorer.game.formula import MODES
from judgment_scorer.game.replay import rescored
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.layout import card, column, row
from judgment_scorer.ui.kit.text import RIGHT, figure, line, note, strong
from judgment_scorer.wording.house_rules import formula_lines, mode_name
from judgment_scorer.wording.terms import ordinal, side_name

_COLUMN = 92


class WhatIfPanel(GamePanel):
    title = "What if"

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self._modes = [key for key in MODES if key != game.sheet.rules.scoring]
        self.mode = self._modes[0]

    def body(self) -> list[ft.Control | None]:
        real, other = self.sheet, rescored(self.game.replay, self.mode).sheet

        def cell(sheet: Sheet, player: int) -> ft.Control:
            place = sheet.places[player]
            ink = theme.GOLD_INK if place == 1 else theme.INK
            parts = line(ordinal(place), 12.5, theme.MUTED), figure(f"{sheet.totals[player]:,}", 19, ink)
            return row(*parts, gap=6, width=_COLUMN, alignment=ft.MainAxisAlignment.END)

        names = (
            line(mode_name(s.rules.scoring), 13, theme.MUTED, width=_COLUMN, text_align=RIGHT)
            for s in (real, other)
        )
        lines = (
            row(strong(side_name(real, side), expand=True), cell(real, side[0]), cell(other, side[0]), gap=0)
            for side in real.standings
        )
        return [
            card(column(row(*names, gap=0, alignment=ft.MainAxisAlignment.END), *lines)),
            note(" · ".join(formula_lines(MODES[self.mode]))),
            choices(
                [(key, mode_name(key)) for key in self._modes], self.mode, lambda key: self.set(mode=key)
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        adopt = self.do(lambda: ChangeRules(rules=self.sheet.rules.rescored(self.mode)))
        return [button(f"Score this game as {mode_name(self.mode)}", adopt, "main")]
