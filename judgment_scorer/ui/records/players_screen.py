"""Everyone who has played, and the way to each one's record."""

from functools import partial

import flet as ft

from judgment_scorer.game.statistics import Record
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable
from judgment_scorer.ui.kit.layout import centered, column, empty_state, meter, row, working
from judgment_scorer.ui.kit.text import figure, note, strong
from judgment_scorer.ui.records.record_panel import RecordPanel, share
from judgment_scorer.wording.terms import counted

_AT_A_TIME = 30


class PlayersScreen(Screen):
    _records: list[Record] | None = None
    _showing = _AT_A_TIME
    _progress: tuple[int, int] | None = None

    def draw(self) -> ft.Control:
        progress = working("Counting games", *self._progress) if self._progress else None
        return self.page("Players", column(progress, self._list()))

    def opened(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.shell.spawn(self._count)

    async def _count(self) -> None:
        self._records = await self.shell.host.library.history.records(
            lambda done, total: self.set(_progress=(done, total))
        )
        self.set(_progress=None)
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
                "No records yet", "Score a game, and each player’s wins and bidding show here."
            )

        def person(record: Record) -> ft.Control:
            made = f"{counted(record.games, 'game')} · {share(record.made, record.bids)} of bids made"
            words = column(
                strong(record.name, 17),
                note(made),
                meter(record.made / max(record.bids, 1), theme.MADE, 5),
                gap=4,
                expand=True,
            )
            wins = centered(
                figure(f"{record.wins:,}", 26, theme.GOLD_INK),
                note("win" if record.wins == 1 else "wins", 12),
                width=64,
            )
            panel = partial(RecordPanel, self.shell, record, records, self.refresh)
            return tappable(
                row(words, wins),
                lambda: self.shell.show(panel()),
                look=style(theme.CARD, theme.LINE, across=14, down=11, radius=18),
            )

        more = button("Show more", self._more) if len(records) > self._showing else None
        return column(*map(person, records[: self._showing]), more)
