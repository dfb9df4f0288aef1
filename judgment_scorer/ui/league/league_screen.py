"""The league of a group and a season."""

import asyncio
from functools import partial
from typing import NamedTuple

import flet as ft

from judgment_scorer.game.league import Best, League
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.groups.narrowing import scope_button, scope_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable, toggle
from judgment_scorer.ui.kit.layout import column, empty_state, row, section, working
from judgment_scorer.ui.kit.text import note, strong, text
from judgment_scorer.ui.league.league_table import league_table
from judgment_scorer.ui.share.league_share_panel import LeagueSharePanel
from judgment_scorer.wording.language import _
from judgment_scorer.wording.league import best_parts, league_key, league_subtitle


class _View(NamedTuple):
    order: str = "beaten"
    regulars_only: bool = False


_AT_A_TIME = 40


class LeagueScreen(Screen):
    widest = 900.0
    parent_route = "/players"
    lists_games = shows_saved_games = True
    _league: League | None = None
    _progress: tuple[int, int] | None = None
    _counting: asyncio.Task[None] | None = None
    _showing = _AT_A_TIME

    async def load(self) -> None:
        self._order, self._regulars_only = self.shell.drafts.get(_View) or _View()

    def opened(self) -> None:
        self._refresh()

    def draw(self) -> ft.Control:
        progress = working(_("Counting games"), *self._progress) if self._progress else None
        top = column(scope_button(self.shell, self._refresh), progress)
        league = self._league
        if league is None:
            return self.page(_("League"), top)
        if not league.games:
            nothing = empty_state(_("No table yet"), _("It counts finished games of two or more players."))
            return self.page(_("League"), top, nothing)
        least = _regular(league)
        occasional = any(standing.games < least for standing in league.standings)
        shown = league.of_regulars(least) if self._regulars_only and occasional else league
        hide = toggle(
            _("Hide occasional players"),
            self._regulars_only,
            lambda on: self._view(self._order, on),
            _("Those with fewer than {count:,} games", count=least),
        )
        more = button(_("Show more"), partial(self.set, _showing=self._showing + _AT_A_TIME))
        table = column(
            note(league_subtitle(shown), 14),
            league_table(shown.standings, self._order, self._sort, self.width, self._showing),
            more if len(shown.standings) > self._showing else None,
            hide if occasional else None,
            note(league_key(), 13),
        )
        share = partial(self.shell.show, LeagueSharePanel(self.shell, shown))
        return self.page(
            _("League"),
            column(top, table),
            section(_("Records"), *map(self._best, league.bests), gap=6) if league.bests else column(),
            footer=button(_("Share"), share, "gold", icon=ft.Icons.IOS_SHARE_ROUNDED),
        )

    def _best(self, best: Best) -> ft.Control:
        heading, who, amount = best_parts(best)
        words = column(
            note(heading, 13), strong(who, 16), text(amount, 14, theme.GOLD_INK), gap=1, expand=True
        )
        return tappable(
            row(words, ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, color=theme.MUTED)),
            partial(self.shell.go, f"/games/{best.game}"),
            look=style(theme.CARD, theme.LINE, across=14, down=9, radius=16),
            data=best.kind,
        )

    def _sort(self, order: str) -> None:
        self._view(order, self._regulars_only)
        self.scroll_to_top()

    def _view(self, order: str, regulars_only: bool) -> None:
        self.shell.drafts.keep(_View(order, regulars_only))
        self.set(_order=order, _regulars_only=regulars_only)

    def _refresh(self) -> None:
        if self._counting:
            self._counting.cancel()
        self.set(_league=None)
        self._counting = self.shell.spawn(self._count)

    async def _count(self) -> None:
        history = self.shell.host.library.history
        league = await history.league(scope_of(self.shell), lambda *far: self.set(_progress=far))
        self.set(_league=league, _progress=None)
        self.shell.tell_notices()


def _regular(league: League) -> int:
    """A regular has played at least twice, and a third as often as whoever has played most."""
    most = max(standing.games for standing in league.standings)
    return min(max(2, -(-most // 3)), most)
