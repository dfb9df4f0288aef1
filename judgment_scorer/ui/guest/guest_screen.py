"""What a player's screen and the scoreboard share: following one game."""

from abc import abstractmethod
from contextlib import suppress

import flet as ft

from judgment_scorer.game.events import Event
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.state import Viewer
from judgment_scorer.storage.guest import Guest
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_view import follow
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import empty_state
from judgment_scorer.ui.play.board import Board
from judgment_scorer.wording.language import _


class GuestScreen(Screen):
    guest: Guest
    stays_awake = True
    _gone = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.board = Board(self, lambda view: shell.device.keep("view", view))

    @property
    def viewer(self) -> Viewer:
        guest = self.guest
        return Viewer(False, guest.seat, guest.secret_bid, guest.secret_double)

    @property
    def sheet(self) -> Sheet:
        return self.guest.sheet

    async def load(self) -> None:
        try:
            self.guest = await self.shell.host.library.guest(self.shell.host.grant)
        except Refusal:
            self._gone = True
        else:
            self.board.input.follow()

    def draw(self) -> ft.Control:
        if self._gone:
            return self.page(
                None,
                empty_state(_("This game is not here any more"), _("Ask the scorekeeper for a new code.")),
            )
        return self.draw_game()

    def opened(self) -> None:
        if not self._gone:
            self.shell.watch(self.guest.watch, self._changed)
            self.shell.watch(self.guest.watch_keys, self._keys_changed)
            self.shell.spawn(lambda: follow(self.shell, self.guest.refresh))
            self.shell.spawn(lambda: self.shell.device.keep_awake(True))
            self.shell.spawn(self._recall_view)
            if not self.shell.device.secure:
                self.shell.toast.say(_("This screen may sleep. It catches up when it wakes."))

    def drawn(self) -> None:
        if not self._gone:
            self.board.drawn()

    def back(self) -> bool:
        return not self._gone and self.board.back()

    @abstractmethod
    def draw_game(self) -> ft.Control: ...

    async def apply(self, event: Event) -> None:
        await self.guest.apply(event)

    def trump_action(self, number: int) -> Action | None:
        return None

    def round_action(self, number: int) -> None:
        return None

    async def _recall_view(self) -> None:
        if await self.shell.device.preference("view") == "sheet" and not self.board.table_view:
            self.board.view = "sheet"
            self.redraw()

    def _keys_changed(self) -> None:
        self.shell.spawn(self._follow_keys)

    async def _follow_keys(self) -> None:
        if await self.guest.has_moved():
            await self.shell.go("/")
            return
        with suppress(Refusal):  # The server drops a screen whose key was replaced.
            await self.guest.seating()
            self._changed()

    def _changed(self) -> None:
        self.board.input.follow()
        self.redraw()
        self.shell.dialog.redraw()
