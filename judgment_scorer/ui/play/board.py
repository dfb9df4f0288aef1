"""A game arranged for the window: the round or the result, with the sheet and the chart beside or behind."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.events import Event
from judgment_scorer.round_view.moments import during
from judgment_scorer.round_view.parts import RoundView
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.moments import Moments
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import segments, segments_width
from judgment_scorer.ui.kit.layout import column, is_wide_and_low, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.scrolling import Scrolling
from judgment_scorer.ui.kit.text import line
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.play.game_bar import BAR_HEIGHT
from judgment_scorer.ui.play.round_pane import RoundPane
from judgment_scorer.ui.sheet.chart_pane import chart_pane
from judgment_scorer.ui.sheet.result import FAR_SIDE, headline_for_the_far_side, result
from judgment_scorer.ui.sheet.sheet_pane import SheetPane
from judgment_scorer.ui.table.table_view import Corners, is_tablet, table_layout
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.language import _

View = Literal["round", "sheet"]
Bar = Callable[[float], ft.Control]
"""Draws the top bar at a width."""

_TABS = 50
_WIDEST_SWITCH = 128


class Board:
    """Lays a game out for the window. Only what is in view is drawn, so Round view builds no sheet."""

    def __init__(
        self,
        screen: GameView,
        remember: Callable[[View], object],
        result_actions: Callable[[float], list[ft.Control | None]] = lambda _width: [],
    ) -> None:
        self._screen, self._remember, self._result_actions = screen, remember, result_actions
        self.input = RoundInput(screen)
        self.moments = Moments(screen)
        self.extra_line: tuple[Bar, float] | None = None
        """An extra line and its height. It stands over the sheet, or over the round where the sheet is not in
        view.
        """
        self.view: View = "round"
        self.table_view = False
        self.upright = False
        self.evening: tuple[tuple[str, int], ...] = ()
        self._view_at_the_end: View = "round"
        """A game ends on its result, whichever view it was scored in."""
        self._charting = False
        self._scrolling = Scrolling()
        self._sheet = SheetPane(self.input, self._scrolling)
        self._landed = True

    @property
    def arrangement(self) -> Literal["beside", "stacked", "tabs"]:
        shell = self._screen.shell
        if self.table_view or self._screen.sheet.totals_only:
            return "tabs"
        if shell.width >= 900 and shell.height >= 520 and shell.width > shell.height:
            return "beside"
        round_needs = 300 + 50 * len(self._screen.sheet.players)
        return (
            "stacked"
            if shell.width >= 600 and shell.height >= max(900, round_needs * zoom() + 280)
            else "tabs"
        )

    @property
    def _has_views(self) -> bool:
        return self.arrangement == "tabs" and not self._screen.sheet.totals_only

    @property
    def _showing(self) -> View:
        return self._view_at_the_end if self._screen.sheet.finished else self.view

    @property
    def _uses_table_layout(self) -> bool:
        return self.table_view and is_tablet(self._screen.shell.width, self._screen.shell.height)

    def draw(self, bar: Bar, corners: Callable[[], Corners] = Corners) -> ft.Control:
        shell, sheet, arrangement = self._screen.shell, self._screen.sheet, self.arrangement
        self.input.on_sheet = arrangement == "tabs" and self.view == "sheet"
        self._screen.message_room = None
        round = self.input.view()
        if round and self.moments.frame:
            round = during(self.moments.frame, round)
        if round:
            self._landed, self._view_at_the_end = False, "round"
            if self._uses_table_layout and self.view == "round":
                return table_layout(self.input, round, corners(), upright=self.upright)
        margin = 14 if shell.width >= 600 and shell.height >= 520 else 8 if len(sheet.players) < 7 else 4
        width, height = shell.width - 2 * margin, shell.height - BAR_HEIGHT - margin
        if arrangement == "beside":
            main = min(width * 0.45, 640) if len(sheet.players) <= 8 else max(width * 0.36, 380)
            left = column(bar(main), self._main(round, main, height), gap=0, width=main, tight=False)
            side = self._side(round, width - main - margin, height - 4, 2)
            whole: ft.Control = row(left, side, gap=margin, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        elif arrangement == "stacked":
            tall = max(height * 0.56, (280 + 50 * len(sheet.players)) * zoom())
            top = column(self._main(round, width, tall), height=tall, tight=False)
            below = self._side(round, width, height - tall - _TABS - margin, margin)
            whole = column(bar(width), top, below, gap=0, tight=False)
        elif round is None and self._showing == "sheet":
            below = self._side(None, width, height - _TABS, 0)
            whole = column(bar(width), below, shell.draw_message(width), gap=0, tight=False, data="side")
        elif round and is_wide_and_low(width, height):
            whole = self._round(round, (width, shell.height - margin), bar(width / 2 - 4))
        else:
            extra, tall = self._extra(width)
            whole = column(bar(width), extra, self._main(round, width, height - tall), gap=0, tight=False)
        return Box(whole, padding=ft.Padding(margin, 0, margin, margin), data=arrangement)

    def follow(self, undone: Event | None = None) -> None:
        """Call it whenever the game has changed, before drawing."""
        self.input.follow(undone)
        self.moments.follow()

    def drawn(self) -> None:
        self._scrolling.apply(self._screen.shell.scroll)
        if self._screen.sheet.finished and not self._landed and not self.moments.frame:
            self._screen.shell.spawn(self._celebrate)

    def view_switch(self) -> ft.Control | None:
        """The Round and Sheet buttons for the top bar, where the sheet is not already in view."""
        return _view_switch(self, self._showing, self._view_names()) if self._has_views else None

    def view_switch_width(self) -> float:
        return segments_width(self._view_names(), _WIDEST_SWITCH) if self._has_views else 0

    def show(self, view: View) -> object:
        finished = self._screen.sheet.finished
        if finished:
            self._view_at_the_end = view
        else:
            self.view = view
        self._screen.shell.redraw()
        return None if finished or self._uses_table_layout else self._remember(view)

    def show_chart(self, charting: bool) -> None:
        self._charting = charting
        self._screen.shell.redraw()

    def back(self) -> bool:
        """Back returns from the sheet to the result or to table view. It never switches a phone's views."""
        if self.input.back():
            return True
        above = self._screen.sheet.finished or self._uses_table_layout
        if goes_up := above and self.arrangement == "tabs" and self._showing == "sheet":
            self.show("round")
        return goes_up

    def _extra(self, width: float) -> tuple[ft.Control | None, float]:
        return (self.extra_line[0](width), self.extra_line[1]) if self.extra_line else (None, 0)

    def _view_names(self) -> tuple[str, str]:
        return _("Result") if self._screen.sheet.finished else _("Round"), _("Sheet")

    async def _celebrate(self) -> None:
        await asyncio.sleep(0.25)
        if self._screen.sheet.finished and not self._landed:
            self._landed = True
            self._screen.shell.redraw()

    def _round(
        self, round: RoundView, size: tuple[float, float], bar: ft.Control | None = None
    ) -> ft.Control:
        sheet = partial(self._sheet.draw, round) if self.input.on_sheet else None
        return RoundPane(self.input, round, self._scrolling, size, bar).draw(
            tiles=self.table_view, sheet=sheet
        )

    def _main(self, round: RoundView | None, width: float, height: float) -> ft.Control:
        if round:
            return Box(self._round(round, (width, height)), expand=True, data="main")
        sheet, hidden = self._screen.sheet, self.moments.frame.hidden_places if self.moments.frame else 0
        far_side = None
        if self._uses_table_layout and not self.upright:
            far_side, height = headline_for_the_far_side(sheet, width, hidden=bool(hidden)), height - FAR_SIDE
        shown = result(
            sheet,
            self._result_actions(width),
            () if hidden else self.evening,
            (width, height),
            self._screen.shell.draw_message,
            landed=self._landed,
            hidden=hidden,
        )
        return Box(column(far_side, Box(shown, expand=True), gap=0, tight=False), expand=True, data="main")

    def _side(self, round: RoundView | None, width: float, height: float, above: float) -> ft.Control:
        sheet = self._screen.sheet
        tabs = _tabs(self, self._charting, sheet.title or rules_name(sheet.rules))
        extra, tall = self._extra(width)
        height -= tall + 6 if extra else 0
        shown = chart_pane(sheet) if self._charting else self._sheet.draw(round, width, height, height)
        return Box(
            column(extra, tabs, shown, gap=6, tight=False),
            padding=ft.Padding(0, above, 0, 0),
            expand=True,
            data="side",
        )


@pane
def _view_switch(board: Board, showing: View, names: tuple[str, str]) -> ft.Control:
    views: tuple[View, View] = ("round", "sheet")
    return segments(list(zip(views, names, strict=True)), showing, board.show, _WIDEST_SWITCH, key="view")


@pane
def _tabs(board: Board, charting: bool, title: str) -> ft.Control:
    return row(
        segments([(False, _("Scores")), (True, _("Chart"))], charting, board.show_chart, 220, key="chart"),
        line(title, 14, theme.MUTED, expand=True, text_align=ft.TextAlign.RIGHT) if zoom() < 1.4 else None,
        gap=6,
    )
