"""The league of all games, or of a group, in a season."""

import asyncio
from collections.abc import Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.league import League
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.groups.narrowing import scope_button, scope_of
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import column, empty_state, working
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.league.league_table import AT_A_TIME, league_records, league_table, record_opener
from judgment_scorer.ui.records.dates_panel import undated_in, undated_notice
from judgment_scorer.ui.share.league_share_panel import LeagueSharePanel
from judgment_scorer.wording.language import _
from judgment_scorer.wording.league import league_subtitle


class LeagueScreen(Screen):
    parent_route = "/players"
    lists_games = shows_saved_games = True
    league: League | None = None
    counted: Sequence[Entry] = ()
    _progress: tuple[int, int] | None = None
    _counting: asyncio.Task[None] | None = None
    _showing = AT_A_TIME

    def opened(self) -> None:
        self.refresh()

    def draw(self) -> ft.Control:
        share = button(_("Share"), self.share, "gold", icon=ft.Icons.IOS_SHARE_ROUNDED)
        body = column(scope_button(self.shell, self.refresh), *self.table(), gap=10)
        return self.page(_("League"), body, footer=share if self.league and self.league.games else None)

    def table(self) -> list[ft.Control | None]:
        shell, league = self.shell, self.league
        if league is None:
            return [working(_("Counting games"), *self._progress) if self._progress else None]
        is_a_season = league.scope.first or league.scope.last
        undated = undated_in(self.counted, league.scope.group) if is_a_season or league.scope.group else []
        notice = undated_notice(shell, undated, self.refresh)
        if not league.games:
            why = _("The league table counts finished games of two or more players.")
            if is_a_season:
                why = _("No finished game is dated in this season.")
            return [notice, empty_state(_("No league table yet"), why)]
        more = button(_("Show more"), partial(self.set, _showing=self._showing + AT_A_TIME))
        return [
            notice,
            note(league_subtitle(league), 14),
            league_table(league, record_opener(shell, self.counted, league, self.refresh), self._showing),
            more if len(league.standings) > self._showing else None,
            league_records(shell, league),
        ]

    def share(self) -> None:
        if self.league:
            self.shell.show(LeagueSharePanel(self.shell, self.league))

    def refresh(self) -> None:
        if self._counting:
            self._counting.cancel()
        self.set(league=None)
        self._counting = self.shell.spawn(self._count)

    async def league_of(self, counted: Sequence[Entry]) -> League:
        library, scope = self.shell.host.library, scope_of(self.shell)
        ranking = (await library.groups.get()).ranking_of(scope.group)
        return await library.history.latest_league(counted, scope, ranking)

    async def _count(self) -> None:
        counted = await self.shell.host.library.history.counted(lambda *far: self.set(_progress=far))
        self.set(league=await self.league_of(counted), counted=counted, _progress=None)
        self.shell.tell_notices()
