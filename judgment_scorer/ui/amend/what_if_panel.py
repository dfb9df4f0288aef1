"""The same game under another scoring mode."""

import flet as ft

from judgment_scorer.game.events import ChangeRules
from judgment_scorer.game.formula import MODES
from judgment_scorer.game.replay import rescored
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.people import badge_of, badge_size
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.layout import card, column, labelled, row
from judgment_scorer.ui.kit.lettering import fitting, fitting_lines, names_in, zoom
from judgment_scorer.ui.kit.text import RIGHT, figure, note
from judgment_scorer.wording.formats import number, ordinal
from judgment_scorer.wording.house_rules import formula_lines, mode_name
from judgment_scorer.wording.language import _

_END = ft.MainAxisAlignment.END
_PADDING = 12


class WhatIfPanel(GamePanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("What if")
        sheet = game.sheet
        self._uncounted = sheet.rules.results != "tricks" or not all(row.keeps_counts for row in sheet.rows)
        self._modes = [
            key
            for key, formula in MODES.items()
            if key != sheet.rules.scoring and not (self._uncounted and formula.needs_counts)
        ]
        self.mode = self._modes[0]

    def body(self) -> list[ft.Control | None]:
        modes = choices(
            [(key, mode_name(key)) for key in self._modes], self.mode, lambda key: self.set(mode=key)
        )
        return [
            labelled(_("What if this game were scored another way?"), modes),
            card(self._comparison(self.sheet, rescored(self.game.replay, self.mode).sheet), padding=_PADDING),
            note(" · ".join(formula_lines(MODES[self.mode]))),
            note(_("The other scorings need trick counts, which this game does not keep."))
            if self._uncounted
            else None,
        ]

    def actions(self) -> list[ft.Control | None]:
        adopt = self.do(lambda: ChangeRules(rules=self.sheet.rules.rescored(self.mode)))
        return [
            button(_("Score this game as {mode}", mode=mode_name(self.mode)), adopt, "main", data="adopt")
        ]

    def _comparison(self, real: Sheet, other: Sheet) -> ft.Control:
        """Each name stands beside its figures, or above them where large text leaves no room."""
        inside = self.width - 2 * _PADDING - 2
        beside = inside >= 280 * zoom()
        wide = 80 * zoom() if beside else inside / 2
        names = names_in(real.players, 14.5, inside - beside * 2 * wide - badge_size(22) - 8)

        def cell(sheet: Sheet, player: int) -> ft.Control:
            place, total = sheet.places[player], number(sheet.totals[player])
            ink = theme.GOLD_INK if place == 1 else theme.INK
            size = fitting(total, 18, wide - 36 * zoom(), theme.BOLD)
            parts = note(ordinal(place), 12, no_wrap=True), figure(total, size, ink)
            return row(*parts, gap=5, width=wide, alignment=_END)

        def line(side: tuple[int, ...]) -> ft.Control:
            members = (row(badge_of(real, p, 22), figure(names[p], 14.5), gap=6) for p in side)
            who, cells = column(*members, gap=2, expand=beside), (cell(real, side[0]), cell(other, side[0]))
            return (
                row(who, *cells, gap=0, data=side)
                if beside
                else column(who, row(*cells, gap=0), gap=2, data=side)
            )

        headings = (
            note(words, fitting_lines(words, 13, wide - 4, 2), width=wide, text_align=RIGHT)
            for words in (_("As played"), mode_name(self.mode))
        )
        return column(row(*headings, gap=0, alignment=_END), *map(line, real.standings))
