"""Sending a league table out."""

from functools import partial

import flet as ft

from judgment_scorer.game.league import League
from judgment_scorer.sheets.exports import FORMATS, Exported
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.share.sending_panels import FilePanel
from judgment_scorer.wording.language import _


class LeagueSharePanel(Panel):
    def __init__(self, shell: Shell, league: League) -> None:
        super().__init__(shell)
        self.title, self._league = _("Share"), league

    def body(self) -> list[ft.Control | None]:
        return [entry(_(FORMATS["csv"].label), "", ft.Icons.NOTES_ROUNDED, partial(self._send, "csv"))]

    async def _send(self, ending: str) -> None:
        from judgment_scorer.sheets.exports.league import export_league

        async def make(_progress: object) -> Exported:
            return export_league(self._league, ending)

        await FilePanel(self.shell, _(FORMATS[ending].label)).make(make)
