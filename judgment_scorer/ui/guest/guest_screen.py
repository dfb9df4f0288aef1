"""What a player's screen and the scoreboard share: following one game."""

from abc import abstractmethod
from contextlib import suppress

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.guest import Guest
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.game_view import follow
from judgment_scorer.ui.kit.layout import empty_state
from judgment_scorer.wording.language import _


class GuestScreen(Screen):
    guest: Guest
    stays_awake = True
    _gone = False

    @property
    def sheet(self) -> Sheet:
        return self.guest.sheet

    async def load(self) -> None:
        try:
            self.guest = await self.shell.host.library.guest(self.shell.host.grant)
        except Refusal:
            self._gone = True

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
            if not self.shell.device.secure:
                self.shell.toast.say(_("This screen may sleep. It catches up when it wakes."))

    @abstractmethod
    def draw_game(self) -> ft.Control: ...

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
        self.redraw()
        self.shell.dialog.redraw()
