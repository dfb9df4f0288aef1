"""What a player's screen and the scoreboard share: following one game."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import get_args

import flet as ft

from judgment_scorer.game.events import Event
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.state import Viewer
from judgment_scorer.storage.guest import Guest
from judgment_scorer.storage.settings import TextSize
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_view import follow
from judgment_scorer.ui.guest.guest_menu import GuestMenu
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import empty_state
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.play.board import Board
from judgment_scorer.ui.play.game_bar import bar_button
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
            self.board.follow()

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
            self.shell.spawn(lambda: follow(self.shell, self._refresh))
            self.shell.spawn(lambda: self.shell.device.keep_awake(True))
            self.shell.spawn(self.recall)
            self.shell.spawn(self.board.moments.begin)
            if not self.shell.device.secure:
                self.shell.toast.say(
                    _("This screen may switch off. It will show the latest scores when you wake it.")
                )

    def drawn(self) -> None:
        if not self._gone:
            self.board.drawn()

    def back(self) -> bool:
        return not self._gone and self.board.back()

    @abstractmethod
    def draw_game(self) -> ft.Control: ...

    async def apply(self, event: Event) -> None:
        with self._noticing_deletion():
            await self.guest.apply(event)

    def menu_button(self, leave_seat: Action | None = None) -> ft.Control:
        return _menu_button(self, leave_seat)

    def trump_action(self, number: int) -> Action | None:
        return None

    def round_action(self, number: int) -> None:
        return None

    @contextmanager
    def _noticing_deletion(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.code != "no_such_game":
                raise
            self.shell.dialog.close()
            self.set(_gone=True)

    async def _refresh(self) -> None:
        with self._noticing_deletion():
            await self.guest.refresh()
            if self._gone:  # The scorekeeper has restored it.
                self.set(_gone=False)

    async def recall(self) -> None:
        """Loads the text size and view that were chosen on this device."""
        size = await self.shell.device.preference("text-size")
        if size and size in map(str, get_args(TextSize)):
            self.shell.use_text_size(int(size))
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
        self.board.follow()
        self.redraw()
        self.shell.dialog.redraw()


@pane
def _menu_button(screen: GuestScreen, leave_seat: Action | None) -> ft.Control:
    def show() -> None:
        screen.shell.show(GuestMenu(screen, leave_seat))

    return bar_button(ft.Icons.MORE_VERT_ROUNDED, _("Menu"), show, name=_("Game menu"), key="menu")
