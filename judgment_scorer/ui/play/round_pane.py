"""The round being played: its header, a row for each player, and the controls under them."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Words
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.news import contenders, news_line
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import column, is_squat, pad, row
from judgment_scorer.ui.kit.panes import change, is_showing, island
from judgment_scorer.ui.kit.text import CENTER, line
from judgment_scorer.ui.play.player_row import PlayerRow, RowActions, RowSizes
from judgment_scorer.ui.play.round_controls import Controls
from judgment_scorer.ui.play.round_header import Header
from judgment_scorer.ui.play.round_input import RoundInput

_GAP = 2
_HEADER, _NEWS, _CAPTIONS = 62, 20, 15


class RoundPane:
    def __init__(self, view: GameView, input: RoundInput, *, width: float, height: float) -> None:
        self._view, self._input, self._height = view, input, height
        # On a phone held sideways, the players stand beside the header and the pad.
        self._split = is_squat(width, height)
        self._width = width / 2 - 4 if self._split else width
        players = max(len(view.sheet.players), 4)
        self._scale = scale = max(
            1, min(self._width / 360, height / (250 + 44 * players), 1.6) / view.shell.zoom
        )
        self._header = Header(view, scale=scale, width=self._width)
        self._news = line("", 13 * scale, theme.MUTED, text_align=CENTER, visible=False)
        self._controls = Controls(view, input, self.show, width=self._width, scale=scale)
        self._rows: dict[int, PlayerRow] = {}
        self._rows_for: object = None
        self._sizes = RowSizes(self._width, theme.TOUCH, 1, 1)
        self._overflows = False
        self._active: int | None = None
        self._captions = island()
        self._total_caption = self._tricks_caption = line("")
        self._list = island(spacing=_GAP, scroll=ft.ScrollMode.AUTO, expand=True, tight=False)
        top, players_part = (self._header.control, self._news), (self._captions, self._list)
        if self._split:
            side = column(
                *top, self._controls.control, gap=4, expand=True, tight=False, scroll=ft.ScrollMode.AUTO
            )
            self.control: ft.Control = row(
                column(*players_part, gap=2, expand=True, tight=False),
                side,
                expand=True,
                vertical_alignment=ft.CrossAxisAlignment.STRETCH,
            )
        else:
            self.control = column(
                *top, *players_part, self._controls.control, gap=4, expand=True, tight=False
            )

    def show(self) -> None:
        sheet, input = self._view.sheet, self._input
        turn = sheet.turn
        input.follow(turn)
        if turn is None:
            return
        self._controls.show(turn)
        self._header.show(turn.row)
        alive = contenders(sheet)
        news, cheer = news_line(sheet, alive)
        change(self._news, value=news, visible=bool(news), color=theme.GOLD_INK if cheer else theme.MUTED)
        ask = input.ask(turn)
        active = (
            ask.player if ask else turn.waiting[0] if turn.waiting and not input.together else input.cursor
        )
        counting = not turn.waiting and not input.changing_bids
        rebuilt = self._make_rows(turn)
        for player, shown in self._rows.items():
            out = alive is not None and not alive[player]
            shown.show(sheet, turn, active=player == active, counting=counting, out_of_race=out)
        change(self._tricks_caption, visible=counting)
        change(self._total_caption, visible=self._sizes.shows_total(counting))
        if rebuilt:
            change(self._list, controls=[shown.control for shown in self._rows.values()])
        self._keep_in_view(active)

    def _make_rows(self, turn: Turn) -> bool:
        sheet = self._view.sheet
        playing = [player for player in sheet.seats if player in turn.row.order]
        largest = max(row.cards for row in sheet.rows)
        if (playing, sheet.players, largest) == self._rows_for:
            return False
        self._rows_for = (playing, sheet.players, largest)
        zoom = self._view.shell.zoom
        room = self._height - _CAPTIONS * self._scale * zoom - 16
        if not self._split:
            room -= (_HEADER + _NEWS) * self._scale * zoom + self._controls.height(largest)
        each = room / len(playing) - _GAP
        least = max(theme.TOUCH, 40 * zoom)
        self._overflows = each < least
        height = max(least, min(each, 72 * self._scale * zoom))
        scale = max(1, min(height / 48, self._width / 330) / zoom)
        sizes = self._sizes = RowSizes(self._width, height, scale, zoom)
        keeper = self._view.seat is None
        self._rows = {p: PlayerRow(sheet, p, sizes, self._actions(p) if keeper else None) for p in playing}

        def caption(words: str, width: float) -> Words:
            return line(
                words, 11 * self._scale, theme.MUTED, width=width, text_align=CENTER, semantics_label=""
            )

        self._tricks_caption = caption("Tricks", sizes.key * (3 if keeper else 1) + (height - sizes.key) / 2)
        total = self._total_caption = caption("Team" if sheet.teams else "Total", sizes.total)
        captions = row(
            total, caption("Bid", sizes.bid), self._tricks_caption, gap=0, alignment=ft.MainAxisAlignment.END
        )
        change(self._captions, controls=[ft.Container(captions, padding=pad(2))])
        return True

    def _actions(self, player: int) -> RowActions:
        def choosing(choose: Callable[[Turn, int], None]) -> None:
            if (turn := self._view.sheet.turn) and not self._input.bouncing:
                choose(turn, player)
                self.show()

        def step(by: Literal[-1, 1]) -> object:
            return self._input.step(self._view.sheet.played + 1, player, by)

        return RowActions(
            choose=partial(choosing, self._input.choose),
            fewer=partial(step, -1),
            count=partial(choosing, self._input.count),
            more=partial(step, 1),
        )

    def _keep_in_view(self, active: int | None) -> None:
        if not is_showing(self._list):
            return
        if self._overflows and active is not None and active != self._active:
            offset = max(list(self._rows).index(active) - 2, 0) * (self._sizes.height + _GAP)
            self._view.shell.spawn(lambda: self._list.scroll_to(offset=float(offset), duration=150))
        self._active = active
