"""A group's page: tonight's games, and its league table for a year or all time."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.league import League
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.scope import Scope
from judgment_scorer.storage.groups import Group
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.club.paper_panel import PaperPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.groups.narrowing import narrow
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, small_choice, style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, grid, row
from judgment_scorer.ui.kit.text import CENTER, fitted, note, strong
from judgment_scorer.ui.kit.text_scale import up_to
from judgment_scorer.ui.league.league_screen import LeagueScreen
from judgment_scorer.ui.records.game_card import game_title, progress_line, totals_line
from judgment_scorer.ui.share.link_panel import share_link
from judgment_scorer.ui.share.move_panel import MovePanel
from judgment_scorer.wording.language import _


class ClubScreen(LeagueScreen):
    parent_route = "/"
    group: Group

    def __init__(self, shell: Shell, key: str) -> None:
        super().__init__(shell)
        self._key, self._route = key, f"/groups/{key}"
        self._years: list[int] = []

    async def load(self) -> None:
        self.group = (await self.shell.host.library.groups.get()).with_key(self._key)

    async def league_of(self, counted: Sequence[Entry]) -> League:
        scope = Scope(self.group.name)
        dates = (entry.summary.date for entry in counted if scope.holds(entry.summary))
        self._years = sorted({date.year for date in dates if date}, reverse=True)
        scope = scope.in_year(self._season) if self._season else scope
        return await self.shell.host.library.history.latest_league(counted, scope, self.group.ranking)

    def draw(self) -> ft.Control:
        shell, tonight = self.shell, self._tonight()
        begin = button(
            _("Start more games") if tonight else _("Start tonight’s games"),
            partial(shell.go, f"{self._route}/tonight"),
            "plain" if tonight else "gold",
            big=not tonight,
        )
        seasons = [*((year, str(year)) for year in self._years), (0, _("All time"))]
        paper = partial(PaperPanel, shell, self.group, self.refresh)
        body = column(
            *map(self._game, tonight),
            begin,
            choices(seasons, self._season, self._show_season, across=4) if self._years else None,
            *self.table(),
            button(_("Add a game played on paper"), lambda: shell.show(paper())),
        )
        links: list[tuple[str, Action]] = [
            (_("Share"), self.share if self.league and self.league.games else self._nothing_to_share),
            (_("Past games"), self._show_games),
            (_("Group settings"), partial(shell.go, f"{self._route}/settings")),
        ]
        cells = [small_choice(label, action, across=3, lit=False) for label, action in links]
        return self.page(self.group.name, body, footer=grid(cells, 3, 6))

    @property
    def _season(self) -> int:
        chosen = self.group.season
        return chosen if chosen is not None and chosen in (0, *self._years) else max(self._years, default=0)

    def _tonight(self) -> list[Entry]:
        """A night may run past midnight."""
        today, scope = datetime.date.today(), Scope(self.group.name)
        games = [entry for entry in reversed(self.counted) if scope.holds(entry.summary)]
        yesterday = today - datetime.timedelta(days=1)
        goes_on = any(e.summary.date == yesterday and not e.summary.finished for e in games)
        return [entry for entry in games if entry.summary.date in (today, yesterday if goes_on else today)]

    def _game(self, entry: Entry) -> ft.Control:
        game = entry.summary
        state = _("Finished") if game.finished else progress_line(game)
        words = column(
            strong(_("Tonight: {game}", game=game_title(game)), 16),
            strong(_("Moved to another phone") if entry.handed_over else state, 13, theme.GOLD_INK),
            note(totals_line(game), 13.5),
            gap=1,
        )
        go = partial(self.shell.go, f"/games/{entry.id}")
        opener = tappable(words, go, look=style(across=12, down=8, radius=18), expand=True)
        move = None
        if not (game.finished or entry.handed_over):
            label = fitted(
                _("Move to another phone"), up_to(12.5, 1.2), 84, font=theme.BOLD, lines=3, text_align=CENTER
            )
            name = _("Move {game} to another phone", game=game_title(game))
            move = tappable(
                label, partial(self._move, entry), name=name, look=style(theme.SUNK), width=92, height=56
            )
        return card(row(opener, move, gap=0), padding=ft.Padding(0, 0, 6, 0), data=entry.id)

    async def _move(self, entry: Entry) -> None:
        game = await self.shell.host.library.open(entry.id)
        self.shell.watch(game.watch, self.refresh)
        await share_link(self.shell, game, MovePanel)

    def _nothing_to_share(self) -> None:
        self.shell.toast.say(_("There is nothing to share until a game is finished."))

    async def _show_season(self, year: int) -> None:
        season = None if year == self._years[0] else year
        self.group = self.group.but(season=season)
        self.set(league=await self.league_of(self.counted))
        with suppress(Refusal):  # It then holds until the page is left.
            groups = self.shell.host.library.groups
            await groups.change(lambda old: old.changed(self._key, season=season))

    async def _show_games(self) -> None:
        await narrow(self.shell, Scope(self.group.name))
        await self.shell.go(f"{self._route}/games")
