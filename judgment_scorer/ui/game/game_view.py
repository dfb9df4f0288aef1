"""What the panes of a game need from the screen that holds them, be it the scorekeeper's or a player's."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from judgment_scorer.game.events import Event
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.state import Viewer
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.handlers import Action

_POLL_SECONDS = 1.0


class SheetView(Protocol):
    @property
    def sheet(self) -> Sheet: ...

    def trump_action(self, number: int) -> Action | None:
        """What tapping a round's trump does here."""

    def round_action(self, number: int) -> Action | None:
        """What tapping a round of the sheet does here."""


class GameView(SheetView, Protocol):
    shell: Shell
    message_room: tuple[float, float] | None

    @property
    def viewer(self) -> Viewer: ...

    async def apply(self, event: Event) -> None: ...


async def follow(shell: Shell, refresh: Callable[[], Awaitable[None]]) -> None:
    """Keep up with other processes and tabs. Screens of this process are told at once."""
    told = None
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        try:
            await refresh()
            told = None
        except Refusal as refusal:
            if refusal.code != told:
                told = refusal.code
                shell.refuse(refusal)
        shell.tell_notices()
