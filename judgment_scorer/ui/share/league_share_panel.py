"""Sending a league table out."""

from functools import partial

import flet as ft

from judgment_scorer.game.league import League
from judgment_scorer.sheets.exports import FORMATS
from judgment_scorer.sheets.exports.orders import LeagueOrder
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.share.ordering import ICONS, has_typst, send_order
from judgment_scorer.wording.language import N_, _

_PURPOSES = {
    "png": N_("For the group’s chat"),
    "pdf": N_("To print or keep"),
    "xlsx": N_("To sort and filter"),
    "csv": N_("A row for each player"),
}


class LeagueSharePanel(Panel):
    def __init__(self, shell: Shell, league: League) -> None:
        super().__init__(shell)
        self.title, self._league = _("Share"), league

    def body(self) -> list[ft.Control | None]:
        formats = [FORMATS[ending] for ending in _PURPOSES]
        entries = (
            entry(
                _(format.label),
                _(_PURPOSES[format.ending]),
                ICONS[format.ending],
                partial(self._send, format.ending),
            )
            for format in formats
            if has_typst(self.shell) or not format.needs_typst
        )
        return [column(*entries, gap=0)]

    async def _send(self, ending: str) -> None:
        await send_order(self.shell, _(FORMATS[ending].label), LeagueOrder(self._league, ending))
