"""What the panels over a game share."""

from collections.abc import Callable, Iterable

import flet as ft

from judgment_scorer.game.events import Event
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import choices
from judgment_scorer.ui.kit.handlers import Action


class GamePanel(Panel):
    """It is drawn again whenever the game changes, from this screen or another."""

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell)
        self.game = game

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    def do(self, event: Callable[[], Event], *, close: bool = True) -> Action:
        """A tap that saves an event. The event is made at the tap, so that its refusal shows in the panel."""

        async def run() -> None:
            before = self.sheet
            await self.game.apply(event())
            if close:
                self.shell.dialog.close()
            self._tell_shrunk(before)

        return run

    def players(
        self,
        players: Iterable[int],
        chosen: int | None,
        pick: Callable[[int], object],
        name: Callable[[str], str],
    ) -> ft.Control:
        wanted = set(players)
        return choices(
            ((p, self.sheet.players[p]) for p in self.sheet.seats if p in wanted), chosen, pick, name=name
        )

    def _tell_shrunk(self, before: Sheet) -> None:
        after = self.sheet
        crowded = len(after.rows[-1].order) > len(before.rows[-1].order) or after.rules != before.rules
        shrunk = [new for old, new in zip(before.rows, after.rows, strict=False) if new.cards < old.cards]
        if crowded and shrunk:
            hands = "One hand no longer fits" if len(shrunk) == 1 else f"{len(shrunk)} hands no longer fit"
            self.shell.toast.say(f"{hands} the deck, so the largest is now {shrunk[0].cards}.")
