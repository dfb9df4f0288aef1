"""A game arranged for the window: the round or result, and beside or behind it the sheet and the race."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import chip
from judgment_scorer.ui.kit.layout import column, is_squat, row
from judgment_scorer.ui.kit.lettering import zoom
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import line
from judgment_scorer.ui.play.game_bar import BAR_HEIGHT, bar_button
from judgment_scorer.ui.play.round_pane import RoundPane
from judgment_scorer.ui.sheet.race_pane import race_pane
from judgment_scorer.ui.sheet.result import result
from judgment_scorer.ui.sheet.sheet_pane import SheetPane
from judgment_scorer.ui.table.table_view import in_a_grid
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.language import _

BoardTab = Literal["round", "sheet", "race"]
Bar = Callable[[float], ft.Control]
"""Draws the top bar at a width."""

_TABS = 50


class Board:
    """What is not in view is not drawn, so a phone pays nothing for its sheet during a round."""

    def __init__(
        self, view: GameView, result_actions: Callable[[float], list[ft.Control | None]] = lambda _width: []
    ) -> None:
        self._view, self._result_actions = view, result_actions
        self.input = RoundInput(view)
        self.tab: BoardTab = "round"
        self.table_view = False
        self.evening: tuple[tuple[str, int], ...] = ()
        self._sheet = SheetPane(view)
        self._landed = True
        self._wanted: dict[str, float] = {}
        self._scrolled: dict[str, float] = {}

    @property
    def arrangement(self) -> Literal["beside", "stacked", "tabs"]:
        shell = self._view.shell
        if self.table_view:
            return "tabs"
        if shell.width >= 900 and shell.height >= 520 and shell.width > shell.height:
            return "beside"
        round_needs = 300 + 50 * len(self._view.sheet.players)
        return (
            "stacked"
            if shell.width >= 600 and shell.height >= max(900, round_needs * zoom() + 280)
            else "tabs"
        )

    def follow(self) -> None:
        """Before each drawing."""
        self.input.follow(self._view.sheet.turn)
        self._wanted = {}
        if self._view.sheet.turn:
            self._landed = False

    def draw(self, bar: Bar) -> ft.Control:
        shell, sheet, arrangement = self._view.shell, self._view.sheet, self.arrangement
        margin = 8 if shell.width < 600 or shell.height < 520 else 14
        width, height = shell.width - 2 * margin, shell.height - BAR_HEIGHT - margin
        if arrangement == "beside":
            main = min(width * 0.45, 640) if len(sheet.players) <= 8 else max(width * 0.36, 380)
            left = column(bar(main), self._main(main, height), gap=0, width=main, tight=False)
            side = self._side(width - main - margin, height - 4, 2)
            whole: ft.Control = row(left, side, gap=margin, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        elif arrangement == "stacked":
            tall = max(height * 0.56, (240 + 50 * len(sheet.players)) * zoom())
            top = column(self._main(width, tall), height=tall, tight=False)
            whole = column(
                bar(width), top, self._side(width, height - tall - _TABS - margin, margin), gap=0, tight=False
            )
        elif self.tab != "round":
            whole = column(bar(width), self._side(width, height - _TABS, 0), gap=0, tight=False, data="side")
        elif sheet.turn and is_squat(width, height) and not self.table_view:
            whole = self._round(
                RoundPane(self.input, sheet.turn, width, shell.height - margin, bar(width / 2 - 4))
            )
        else:
            whole = column(bar(width), self._main(width, height), gap=0, tight=False)
        return Box(whole, padding=ft.Padding(margin, 0, margin, margin), data=arrangement)

    def drawn(self) -> None:
        for data, offset in self._wanted.items():
            if offset != self._scrolled.get(data, 0):
                self._view.shell.scroll(data, offset)
        self._scrolled = self._wanted
        if self._view.sheet.finished and not self._landed:
            self._view.shell.spawn(self._celebrate)

    def tab_button(self) -> ft.Control | None:
        """For the top bar, where the sheet is not already in view."""
        return (
            _tab_button(self, self.tab == "round", self._view.sheet.finished)
            if self.arrangement == "tabs"
            else None
        )

    def go(self, tab: BoardTab) -> None:
        self.tab = tab
        self._view.shell.redraw()

    def back(self) -> bool:
        if self.arrangement == "tabs" and self.tab != "round":
            self.go("round")
            return True
        return self.input.back()

    async def _celebrate(self) -> None:
        await asyncio.sleep(0.25)
        if self._view.sheet.finished and not self._landed:
            self._landed = True
            self._view.shell.redraw()

    def _round(self, round: RoundPane) -> ft.Control:
        shown = round.draw()
        self._wanted |= round.scroll
        return shown

    def _main(self, width: float, height: float) -> ft.Control:
        sheet = self._view.sheet
        if sheet.turn is None:
            shown = result(
                sheet, self._result_actions(width), self.evening, (width, height), landed=self._landed
            )
        elif self.table_view:
            shown = in_a_grid(self.input, sheet.turn, width, height)
        else:
            shown = self._round(RoundPane(self.input, sheet.turn, width, height))
        return Box(shown, expand=True, data="main")

    def _side(self, width: float, height: float, above: float) -> ft.Control:
        sheet, racing = self._view.sheet, self.tab == "race"
        tabs = _tabs(self, racing, sheet.title or rules_name(sheet.rules))
        shown = race_pane(sheet) if racing else self._sheet.draw(width, height)
        if not racing:
            self._wanted |= self._sheet.scroll
        return Box(
            column(tabs, shown, gap=6, tight=False),
            padding=ft.Padding(0, above, 0, 0),
            expand=True,
            data="side",
        )


@pane
def _tab_button(board: Board, on_the_round: bool, finished: bool) -> ft.Control:
    if on_the_round:
        return bar_button(ft.Icons.TABLE_ROWS_OUTLINED, _("Sheet"), partial(board.go, "sheet"))
    return bar_button(
        ft.Icons.STYLE_OUTLINED, _("Result") if finished else _("Round"), partial(board.go, "round")
    )


@pane
def _tabs(board: Board, racing: bool, title: str) -> ft.Control:
    return row(
        chip(_("Scores"), partial(board.go, "sheet"), chosen=not racing),
        chip(_("Race"), partial(board.go, "race"), chosen=racing),
        line(title, 14, theme.MUTED, expand=True, text_align=ft.TextAlign.RIGHT) if zoom() < 1.4 else None,
        gap=6,
    )
