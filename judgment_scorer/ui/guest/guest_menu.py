"""The menu of a guest's screen."""

import flet as ft

from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.guide.guide_screen import GuidePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import labelled
from judgment_scorer.ui.settings.preferences import sound_switches, text_sizes
from judgment_scorer.wording.language import _


class GuestMenu(Panel):
    grows = True

    def __init__(self, screen: GameView, leave_seat: Action | None) -> None:
        super().__init__(screen.shell)
        self.title, self._screen, self._leave_seat = _("Menu"), screen, leave_seat

    def body(self) -> list[ft.Control | None]:
        shell, leave = self.shell, self._leave_seat
        return [
            entry(
                _("Our rules and the guide"),
                _("How we play and score"),
                ft.Icons.MENU_BOOK_OUTLINED,
                lambda: shell.show_over(GuidePanel(shell, self._screen.sheet)),
            ),
            entry(_("Stop bidding on this phone"), "", ft.Icons.LOGOUT_ROUNDED, leave) if leave else None,
            labelled(_("Text size"), text_sizes(shell, self._use_text_size)),
            sound_switches(shell),
        ]

    async def _use_text_size(self, percent: int) -> None:
        self.shell.use_text_size(percent)
        await self.shell.device.keep("text-size", str(percent))
