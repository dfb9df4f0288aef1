"""A game arranged for the window: the round or result, and beside or behind it the sheet and the race."""

from collections.abc import Callable
from functools import partial
from typing import Literal, Protocol

import flet as ft

from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import chip, tappable
from judgment_scorer.ui.kit.layout import centered, column, is_squat, row
from judgment_scorer.ui.kit.panes import Pane, change, island
from judgment_scorer.ui.kit.text import line
from judgment_scorer.ui.play.round_input import RoundInput
from judgment_scorer.ui.play.round_pane import RoundPane
from judgment_scorer.ui.sheet.race_pane import RacePane
from judgment_scorer.ui.sheet.result import result
from judgment_scorer.ui.sheet.sheet_pane import SheetPane
from judgment_scorer.wording.house_rules import rules_name

BoardTab = Literal["round", "sheet", "race"]

_MARGIN, _BAR, _TABS = 8, 48, 50


class _Pane(Protocol):
    @property
    def control(self) -> ft.Control: ...

    def show(self) -> None: ...


class Board:
    """A pane that is not in view is not built, so a phone pays nothing for its sheet during a round."""

    def __init__(self, view: GameView, result_actions: Callable[[], list[ft.Control | None]]) -> None:
        self._view, self._result_actions = view, result_actions
        self.input = RoundInput(view)
        self.tab: BoardTab = "round"
        self._main, self._side = island(), island()
        self._round: RoundPane | None = None
        self._side_pane: _Pane | None = None
        self._result_for: object = None
        self._tabs = Pane(self._draw_tabs)
        self._main_size = self._side_size = (0.0, 0.0)

    @property
    def arrangement(self) -> Literal["beside", "stacked", "tabs"]:
        shell = self._view.shell
        if shell.width >= 900 and shell.height >= 520 and shell.width > shell.height:
            return "beside"
        return "stacked" if shell.width >= 600 and shell.height >= 900 else "tabs"

    def build(self, bar: list[ft.Control | None]) -> ft.Control:
        shell, arrangement = self._view.shell, self.arrangement
        margin = _MARGIN if arrangement == "tabs" else 14
        width, height = shell.width - 2 * margin, shell.height - _BAR - margin
        self._main, self._side = island(expand=True, tight=False), island(expand=True, tight=False)
        self._round = self._side_pane = self._result_for = None
        self._tabs = Pane(self._draw_tabs)
        side = column(self._tabs.control, self._side, gap=6, expand=True, tight=False)
        top = row(*bar, gap=0, height=_BAR)
        if arrangement == "beside":
            main_width = (
                min(width * 0.45, 640) if len(self._view.sheet.players) <= 8 else max(width * 0.36, 380)
            )
            self._main_size, self._side_size = (main_width, height), (width - main_width - margin, height - 4)
            left = column(top, self._main, gap=0, width=main_width, tight=False)
            side.margin = ft.Margin(0, 2, 0, 0)
            whole: ft.Control = row(left, side, gap=margin, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        elif arrangement == "stacked":
            main_height = height * 0.6
            self._main_size, self._side_size = (width, main_height), (width, height - main_height - _TABS)
            self._main.expand, self._main.height = None, main_height
            side.margin = ft.Margin(0, margin, 0, 0)
            whole = column(top, self._main, side, gap=0, tight=False)
        else:
            self._main_size, self._side_size = (width, height), (width, height - _TABS)
            whole = column(top, self._main if self.tab == "round" else side, gap=0, tight=False)
        self.show()
        return ft.Container(whole, padding=ft.Padding(margin, 0, margin, margin), expand=True)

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
        rebuild = self.arrangement == "tabs" and "round" in (tab, self.tab)
        self.tab, self._side_pane = tab, None
        if rebuild:
            self._view.shell.rebuild()
        else:
            self.show()

    def back(self) -> bool:
        away = self.arrangement == "tabs" and self.tab != "round"
        if away:
            self.go("round")
        return away

    def show(self) -> None:
        tabs = self.arrangement == "tabs"
        if not tabs or self.tab == "round":
            self._show_main()
        if not tabs or self.tab != "round":
            self._show_side()

    def _show_main(self) -> None:
        sheet = self._view.sheet
        width, height = self._main_size
        if sheet.finished:
            self.input.follow(None)
            if sheet is not self._result_for:
                self._round, self._result_for = None, sheet
                scale = max(1, min(width / 420, height / 560, 1.3) / self._view.shell.zoom)
                shown = result(sheet, self._result_actions(), scale, split=is_squat(width, height))
                change(self._main, controls=[shown])
        elif self._round is None:
            self._round, self._result_for = (
                RoundPane(self._view, self.input, width=width, height=height),
                None,
            )
            self._round.show()
            change(self._main, controls=[self._round.control])
        else:
            self._round.show()

    def _show_side(self) -> None:
        sheet = self._view.sheet
        self._tabs.show(self.tab == "race", sheet.title or rules_name(sheet.rules))
        if self._side_pane is None:
            if self.tab == "race":
                self._side_pane = RacePane(self._view)
            else:
                self._side_pane = SheetPane(self._view, width=self._side_size[0], height=self._side_size[1])
            self._side_pane.show()
            change(self._side, controls=[self._side_pane.control])
        self._side_pane.show()

    def _draw_tabs(self, racing: bool, title: str) -> ft.Control:
        return row(
            chip("Scores", partial(self.go, "sheet"), chosen=not racing),
            chip("Race", partial(self.go, "race"), chosen=racing),
            line(title, 14, theme.MUTED, expand=True, text_align=ft.TextAlign.RIGHT),
            gap=6,
        )
