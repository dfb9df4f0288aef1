"""Everyone who has played, and the way to each one's record."""

from collections.abc import Container
from functools import partial

import flet as ft

from judgment_scorer.game.scope import EVERYTHING
from judgment_scorer.game.statistics import Record
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.groups.narrowing import scope_button, scope_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry, style, tappable
from judgment_scorer.ui.kit.layout import card, centered, column, empty_state, meter, row, working
from judgment_scorer.ui.kit.lettering import zoom
from judgment_scorer.ui.kit.text import figure, note, strong
from judgment_scorer.ui.records.record_panel import RecordPanel, share
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _, ngettext

_AT_A_TIME = 30


class PlayersScreen(Screen):
    shows_saved_games = True
    _records: list[Record] | None = None
    _playing: Container[str] = ()
    """Those who are in a saved game."""
    _showing = _AT_A_TIME
    _progress: tuple[int, int] | None = None

    def draw(self) -> ft.Control:
        progress = working(_("Counting games"), *self._progress) if self._progress else None
        league = entry(
            _("League table"),
            _("Who beats the most others, and the records"),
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
        records = await library.history.records(lambda done, total: self.set(_progress=(done, total)), scope)
        if scope != scope_of(self.shell):
            return  # Another count is under way.
        playing = {record.person for record in records}
        idle = [
            Record(each.id, each.name)
            for each in (await library.roster.get()).people
            if each.id not in playing and scope == EVERYTHING
        ]
        self.set(_records=[*records, *idle], _playing=playing, _progress=None)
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

        def person(record: Record) -> ft.Control:
            made = ngettext(
                "{count:,} game · {share} of bids made",
                "{count:,} games · {share} of bids made",
                record.games,
                share=share(record.made, record.bids),
            )
            words = column(
                strong(record.name, 17),
                note(made if record.person in self._playing else _("In no saved game")),
                meter(record.made / max(record.bids, 1), theme.MADE, 5),
                gap=4,
                expand=True,
            )
            wins = centered(
                figure(number(record.wins), min(26, 36 / zoom())),
                note(ngettext("win", "wins", record.wins), 12),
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
                ft.Semantics(content=row(words, wins, gap=16)),  # As one, or the meter makes a second button.
                lambda: self.shell.show(panel()),
                look=style(theme.CARD, theme.LINE, across=14, down=11, radius=18),
                data=record.person,
            )

        more = button(_("Show more"), self._more) if len(records) > self._showing else None
        return column(*map(person, records[: self._showing]), more)
