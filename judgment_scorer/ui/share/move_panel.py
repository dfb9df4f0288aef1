"""Handing a game to another phone, and what this one shows afterwards."""

from functools import partial

import flet as ft

from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import column, labelled, row
from judgment_scorer.ui.kit.text import display, note, text
from judgment_scorer.ui.share.link_panel import LinkPanel
from judgment_scorer.ui.sheet.standings import standing
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import headline


class MovePanel(LinkPanel):
    """This phone cannot tell that the other has read the code, so the user says so."""

    stays_after_copying = True
    around_the_code = 300

    def __init__(self, shell: Shell, game: LiveGame, base: str) -> None:
        super().__init__(shell, game, base)
        self.title = _("Move to another phone")

    def explanation(self) -> str:
        if self.game.sheet.finished:
            return _("On that phone, open the link and tap Save.")
        return _("On that phone, open the link and tap “Carry on scoring here”.")

    def body(self) -> list[ft.Control | None]:
        sending = [each for each in super().actions() if each]
        for each in sending:
            each.expand = True
        no_camera = labelled(_("Or send the link"), row(*sending)) if sending else None
        return [*super().body(), no_camera]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("The other phone has it now"), self._hand_over, "main")]

    async def _hand_over(self) -> None:
        await self.game.mark_handed_over()
        self.shell.dialog.close()


def handed_over_notice(game: LiveGame) -> ft.Control:
    sheet = game.sheet
    return column(
        display(_("This game was moved to another phone"), 21),
        text(_("To get it back, choose “Move to another phone” there, and point this phone at the code.")),
        note(_("When it was moved: {progress}", progress=headline(sheet))),
        column(*(standing(sheet, side) for side in sheet.standings), gap=3),
        note(_("If nobody is scoring it there, you can carry on from these totals.")),
        button(_("Carry on scoring here"), partial(game.mark_handed_over, handed_over=False)),
        gap=12,
    )
