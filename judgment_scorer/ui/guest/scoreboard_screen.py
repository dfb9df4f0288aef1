"""The network's scoreboard: table view, with nothing to tap that changes the game."""

from functools import partial

import flet as ft

from judgment_scorer.game.events import Event
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.guest.guest_screen import GuestScreen
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.language.language_panel import language_button
from judgment_scorer.ui.play.board import Board
from judgment_scorer.ui.play.game_bar import BAR_HEIGHT
from judgment_scorer.ui.table.table_view import Corners, corner_room, facing_switch, is_tablet, round_the_edge


class ScoreboardScreen(GuestScreen):
    seat = secret_bid = None

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._board = Board(self)
        self._board.table_view = True
        self.upright = True

    def draw_game(self) -> ft.Control:
        board, turn, width, height = self._board, self.sheet.turn, self.shell.width, self.shell.height
        board.follow()
        if turn and board.tab == "round" and is_tablet(width, height):
            switch = facing_switch(
                self.upright,
                partial(self.set, upright=not self.upright),
                corner_room(self.sheet, width, height),
            )
            corners = Corners(
                top_left=language_button(self.shell), top_right=switch, bottom_right=board.tab_button()
            )
            return round_the_edge(board.input, turn, width, height, corners, upright=self.upright)
        return board.draw(
            lambda _width: row(
                language_button(self.shell),
                board.tab_button(),
                height=BAR_HEIGHT,
                alignment=ft.MainAxisAlignment.END,
            )
        )

    def drawn(self) -> None:
        if not self._gone:
            self._board.drawn()

    async def apply(self, event: Event) -> None:
        await self.guest.apply(event)

    def trump_action(self, number: int) -> None:
        return None

    def round_action(self, number: int) -> None:
        return None
