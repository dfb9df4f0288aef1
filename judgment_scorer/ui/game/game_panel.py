"""What the panels over a game share."""

from collections.abc import Callable
from functools import partial

from judgment_scorer.game.events import Event
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.wording.language import _


class GamePanel(Panel):
    """It is drawn again whenever the game changes, from this screen or another."""

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell)
        self.game = game

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    @property
    def width(self) -> float:
        return self.shell.dialog.width

    def do(self, event: Callable[[], Event], *, close: bool = True, offer_undo: str = "") -> Action:
        """A tap that saves an event. The event is made at the tap, so that its refusal shows in the panel.

        ``offer_undo`` says what was done, for when the panel stays over the screen's own Undo.
        """

        async def run() -> None:
            await self.game.apply(event())
            if close:
                self.close_after_saving()
            if offer_undo:
                revision = self.game.revision
                undo = _("Undo"), partial(self.game.undo, seen=revision)
                self.shell.toast.say(offer_undo, undo, is_true=lambda: self.game.revision == revision)

        return run

    def close_after_saving(self) -> None:
        """Closes it once its event is saved, returning to a panel underneath only if that has unsaved
        changes.
        """
        dialog = self.shell.dialog
        if dialog.panel is self:
            dialog.done()
        while dialog.panel and not dialog.panel.unsaved:
            dialog.done()
