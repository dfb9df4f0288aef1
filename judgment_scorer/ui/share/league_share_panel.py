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
from judgment_scorer.ui.share.ordering import ICONS, makes_pdfs, send_order
from judgment_scorer.wording.formats import long_date
from judgment_scorer.wording.language import N_, _

_PURPOSES = {
    "png": N_("Only the league table"),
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
            if format.ending != "pdf" or makes_pdfs(self.shell)
        )
        league, night = self._league, None
        if league.night and league.scope.group:
            title = _("Picture of {date}", date=long_date(league.night))
            send = partial(send_order, self.shell, title, LeagueOrder(league, "png", night=True))
            night = entry(title, _("That night’s results, and the league table"), ICONS["png"], send)
        return [column(night, *entries, gap=0)]

    async def _send(self, ending: str) -> None:
        league = self._league
        if ending in ("xlsx", "csv"):  # Only these have the ratings, which are slow to work out.
            league = await self.shell.host.library.history.league(league.scope, None, league.ranking)
        await send_order(self.shell, _(FORMATS[ending].label), LeagueOrder(league, ending))
