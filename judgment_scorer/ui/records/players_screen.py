"""Everyone who has played, and the way to each one's record."""

from collections.abc import Container
from functools import partial

import flet as ft

from judgment_scorer.game.league import League
from judgment_scorer.game.scope import EVERYTHING
from judgment_scorer.game.statistics import Record
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.groups.narrowing import scope_button, scope_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry, style, tappable
from judgment_scorer.ui.kit.layout import card, centered, column, empty_state, meter, row, working
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, note, strong
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.records.record_panel import RecordPanel, share
from judgment_scorer.wording.formats import ordinal
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.league import figure_heading, figure_of

_AT_A_TIME = 30


class PlayersScreen(Screen):
    shows_saved_games = True
    _records: list[Record] | None = None
    _playing: Container[str] = ()
    """The people who are in a saved game."""
    _league: League | None = None
    _showing = _AT_A_TIME
    _progress: tuple[int, int] | None = None

    def draw(self) -> ft.Control:
        progress = working(_("Counting games"), *self._progress) if self._progress else None
        league = entry(
            _("League table"),
            _("The ranking and the records, to share"),
            ft.Icons.EMOJI_EVENTS_OUTLINED,
            partial(self.shell.go, "/league"),
        )
        top = (
            [scope_button(self.shell, self.refresh), card(league, padding=4)]
            if self._records or scope_of(self.shell) != EVERYTHING
            else []
        )
        return self.page(_("Players"), column(*top, progress, self._list()))

    def opened(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.shell.spawn(self._count)

    async def _count(self) -> None:
        library = self.shell.host.library
        scope = scope_of(self.shell)
        counted = await library.history.counted(lambda done, total: self.set(_progress=(done, total)))
        ranking = (await library.groups.get()).ranking_of(scope.group)
        league = await library.history.latest_league(counted, scope, ranking)
        order = {standing.person: place for place, standing in enumerate(league.as_listed)}
        records = await library.history.records_in(counted, scope)
        records.sort(key=lambda record: order.get(record.person, len(order)))
        if scope != scope_of(self.shell):
            return  # Another count is under way.
        playing = {record.person for record in records}
        idle = [
            Record(each.id, each.name)
            for each in (await library.roster.get()).people
            if each.id not in playing and scope == EVERYTHING
        ]
        self.set(_records=[*records, *idle], _league=league, _playing=playing, _progress=None)
        self.shell.tell_notices()

    def _more(self) -> None:
        self._showing += _AT_A_TIME
        self.redraw()

    def _list(self) -> ft.Control | None:
        records = self._records
        if records is None:
            return None
        if not records:
            return empty_state(
                _("No records yet"), _("Score a game, and each player’s wins and bidding show here.")
            )

        league = self._league
        standings = {standing.person: standing for standing in league.standings} if league else {}

        def person(record: Record) -> ft.Control:
            standing = standings.get(record.person)
            made = ngettext(
                "{count:,} game · {share} of bids made",
                "{count:,} games · {share} of bids made",
                record.games,
                share=share(record.made, record.bids),
            )
            if not record.bids:
                made = ngettext("{count:,} game", "{count:,} games", record.games)
            if standing and standing.place:
                made = f"{ordinal(standing.place)} · {made}"
            words = column(
                strong(record.name, 17),
                note(made if record.person in self._playing else _("In no saved game")),
                meter(record.made / max(record.bids, 1), theme.MADE, 5),
                gap=4,
                expand=True,
            )
            ranked, width = None, 72 * min(zoom(), 1.4)
            if league and standing:
                ranked = centered(
                    figure(figure_of(standing, league.ranking), min(24, 32 / zoom())),
                    fitted(
                        figure_heading(league.ranking), 12, width, theme.MUTED, lines=2, text_align=CENTER
                    ),
                    width=width,
                )
            panel = partial(
                RecordPanel,
                self.shell,
                record,
                records,
                self.refresh,
                idle=record.person not in self._playing,
            )
            return tappable(
                ft.Semantics(
                    content=row(words, ranked, gap=12)
                ),  # As one, or the meter makes a second button.
                lambda: self.shell.show(panel()),
                look=style(theme.CARD, theme.LINE, across=14, down=11, radius=18),
                data=record.person,
            )

        more = button(_("Show more"), self._more) if len(records) > self._showing else None
        return column(*map(person, records[: self._showing]), more)
