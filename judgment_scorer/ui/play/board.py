"""A game arranged for the window: the round or result, and beside or behind it the sheet and the race."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import chip, tappable
from judgment_scorer.ui.kit.layout import centered, column, is_squat, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import line
from judgment_scorer.ui.play.round_input import RoundInput
from judgment_scorer.ui.play.round_pane import round_pane
from judgment_scorer.ui.sheet.race_pane import race_pane
from judgment_scorer.ui.sheet.result import result
from judgment_scorer.ui.sheet.sheet_pane import sheet_pane
from judgment_scorer.wording.house_rules import rules_name

BoardTab = Literal["round", "sheet", "race"]

_MARGIN, _BAR, _TABS = 8, 48, 50


class Board:
    """What is not in view is not drawn, so a phone pays nothing for its sheet during a round."""

    def __init__(self, view: GameView, result_actions: Callable[[], list[ft.Control | None]]) -> None:
        self._view, self._result_actions = view, result_actions
        self.input = RoundInput(view)
        self.tab: BoardTab = "round"
        self._wanted: dict[str, float] = {}
        self._scrolled: dict[str, float] = {}

    @property
    def arrangement(self) -> Literal["beside", "stacked", "tabs"]:
        shell = self._view.shell
        if shell.width >= 900 and shell.height >= 520 and shell.width > shell.height:
            return "beside"
        return "stacked" if shell.width >= 600 and shell.height >= 900 else "tabs"

    def draw(self, bar: list[ft.Control | None]) -> ft.Control:
        shell, arrangement = self._view.shell, self.arrangement
        self.input.follow(self._view.sheet.turn)
        self._wanted = {}
        margin = _MARGIN if arrangement == "tabs" else 14
        width, height = shell.width - 2 * margin, shell.height - _BAR - margin
        top = row(*bar, gap=0, height=_BAR)
        if arrangement == "beside":
            main_width = (
                min(width * 0.45, 640) if len(self._view.sheet.players) <= 8 else max(width * 0.36, 380)
            )
            left = column(top, self._main(main_width, height), gap=0, width=main_width, tight=False)
            side = self._side(width - main_width - margin, height - 4, 2)
            whole: ft.Control = row(left, side, gap=margin, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        elif arrangement == "stacked":
            main = column(self._main(width, height * 0.6), height=height * 0.6, tight=False)
            whole = column(top, main, self._side(width, height * 0.4 - _TABS, margin), gap=0, tight=False)
        else:
            shown = self._main(width, height) if self.tab == "round" else self._side(width, height - _TABS, 0)
            whole = column(top, shown, gap=0, tight=False)
        return Box(whole, padding=ft.Padding(margin, 0, margin, margin), expand=True, data=arrangement)

    def drawn(self) -> None:
        for data, offset in self._wanted.items():
            if offset != self._scrolled.get(data, 0):
                self._view.shell.scroll(data, offset)
        self._scrolled = self._wanted

    def tab_button(self) -> ft.Control | None:
        """For the top bar, where the sheet is not already in view."""
        if self.arrangement != "tabs":
            return None
        to: BoardTab = "sheet" if self.tab == "round" else "round"
        label = "Sheet" if to == "sheet" else "Result" if self._view.sheet.finished else "Round"
        icon = ft.Icons.TABLE_ROWS_OUTLINED if to == "sheet" else ft.Icons.STYLE_OUTLINED
        face = centered(
            ft.Icon(icon, size=20, color=theme.INK),
            line(label, 11 / self._view.shell.zoom, font_family=theme.BOLD),
        )
        return tappable(face, partial(self.go, to), name=label, width=52, height=46)

    def go(self, tab: BoardTab) -> None:
        self.tab = tab
        self._view.shell.redraw()

    def back(self) -> bool:
        away = self.arrangement == "tabs" and self.tab != "round"
        if away:
            self.go("round")
        return away

    def _main(self, width: float, height: float) -> ft.Control:
        view = self._view
        if view.sheet.turn:
            return round_pane(view, self.input, view.sheet.turn, width, height, self._wanted)
        scale = max(1, min(width / 420, height / 560, 1.3) / view.shell.zoom)
        shown = result(view.sheet, self._result_actions(), scale, split=is_squat(width, height))
        return column(shown, expand=True, tight=False, data="result")

    def _side(self, width: float, height: float, above: float) -> ft.Control:
        view, racing = self._view, self.tab == "race"
        tabs = _tabs(self, racing, view.sheet.title or rules_name(view.sheet.rules))
        shown = race_pane(view.sheet) if racing else sheet_pane(view, width, height, self._wanted)
        return Box(column(tabs, shown, gap=6, tight=False), padding=ft.Padding(0, above, 0, 0), expand=True)


@pane
def _tabs(board: Board, racing: bool, title: str) -> ft.Control:
    return row(
        chip("Scores", partial(board.go, "sheet"), chosen=not racing),
        chip("Race", partial(board.go, "race"), chosen=racing),
        line(title, 14, theme.MUTED, expand=True, text_align=ft.TextAlign.RIGHT),
        gap=6,
    )
