"""The network's scoreboard: table view, with nothing to tap that changes the game."""

import flet as ft

from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.guest.guest_screen import GuestScreen
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.language.language_panel import language_button
from judgment_scorer.ui.play.game_bar import BAR_HEIGHT
from judgment_scorer.ui.table.table_view import Corners, corner_room, corner_switches


class ScoreboardScreen(GuestScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.board.table_view = self.board.upright = True

    def draw_game(self) -> ft.Control:
        return self.board.draw(self._bar, self._corners)

    def _bar(self, _width: float) -> ft.Control:
        buttons = language_button(self.shell), self.board.view_switch(), self.menu_button()
        return row(*buttons, height=BAR_HEIGHT, alignment=ft.MainAxisAlignment.END)

    def _corners(self) -> Corners:
        room = corner_room(self.sheet, self.shell.width, self.shell.height)
        return Corners(
            top_left=language_button(self.shell),
            top_right=corner_switches(self, self.board.upright, self._turn_tiles, room),
            bottom_left=self.menu_button(),
            bottom_right=self.board.view_switch(),
        )

    async def recall(self) -> None:
        if await self.shell.device.preference("facing") == "players":
            self.board.upright = False
            self.redraw()
        await super().recall()

    async def _turn_tiles(self) -> None:
        self.board.upright = not self.board.upright
        self.redraw()
        await self.shell.device.keep("facing", None if self.board.upright else "players")
