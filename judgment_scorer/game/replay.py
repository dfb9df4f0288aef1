"""A game is its setup and its events. Undo is the same replay with one event fewer."""

from dataclasses import dataclass, replace
from typing import Self

from judgment_scorer.game.events import Bid, CatchUp, ChangeRules, Describe, Event, Rename
from judgment_scorer.game.formula import Formula
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.setup import check_whole, checked, settled
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Table
from judgment_scorer.game.tally import hidden_bidders, sheet_of
from judgment_scorer.game.version import Version


class Game(Frozen):
    """What is stored. A game read from a file has its rounds in ``setup`` and no events."""

    setup: Table
    events: tuple[Event, ...] = ()
    undone: tuple[Event, ...] = ()
    """What Redo would bring back, the next one last."""
    version: Version | None = None
    """The version vector of a saved game, as of its last save."""


@dataclass(frozen=True, slots=True)
class Replay:
    """A game with the table after each of its events, so that a step either way costs one event."""

    game: Game
    tables: tuple[Table, ...]
    sheet: Sheet

    @classmethod
    def of(cls, game: Game) -> Self:
        tables = [checked(game.setup)]
        for event in game.events:
            tables.append(event.applied_to(tables[-1]))
        return cls(game, tuple(tables), sheet_of(tables[-1]))

    @classmethod
    def of_stored(cls, game: Game) -> Self:
        """Replays without checking the events, since the checks may have grown stricter since they were
        stored.
        """
        tables = [settled(game.setup)]
        for event in game.events:
            tables.append(event.outcome(tables[-1]))
        check_whole(tables[-1])
        return cls(game, tuple(tables), sheet_of(tables[-1]))

    @property
    def table(self) -> Table:
        return self.tables[-1]

    def apply(self, event: Event) -> Self:
        if self.table.totals and not isinstance(event, CatchUp | ChangeRules | Describe | Rename):
            raise Refusal("no_rounds_on_record")
        event.check(self.table)
        return self._forward(event, undone=())

    def undo(self) -> Self:
        if not self.game.events:
            raise Refusal("nothing_to_undo")
        game = self.game.but(events=self.game.events[:-1], undone=(*self.game.undone, self.game.events[-1]))
        return self._moved(game, self.tables[:-1])

    def redo(self) -> Self:
        if not self.game.undone:
            raise Refusal("nothing_to_redo")
        return self._forward(self.game.undone[-1], undone=self.game.undone[:-1])

    def without_secrets(self) -> Game:
        """The game for handing to someone: bids that are still hidden are left out, to be made again."""
        game = self.game
        if any(isinstance(event, Bid) and event.secret for event in game.undone):
            game = game.but(undone=())
        if not hidden_bidders(self.table):
            return game
        since = self._last_without_secrets()
        if since is None:
            return game.but(setup=self.public_table, events=(), undone=())
        return game.but(events=(*game.events[:since], *self._public_events(since)), undone=())

    @property
    def public_table(self) -> Table:
        """The table of ``without_secrets``."""
        since = self._last_without_secrets()
        if since is None:
            shown = self.sheet.rows[self.table.played]
            return self.table.with_round(
                shown.number, bids=shown.bids, doubled=shown.doubled, tricks=(), secret=()
            )
        table = self.tables[since]
        for event in self._public_events(since):
            table = event.outcome(table)
        return table

    def with_version(self, version: Version) -> Self:
        return replace(self, game=self.game.but(version=version))

    def _last_without_secrets(self) -> int | None:
        return next(
            (at for at in reversed(range(len(self.tables))) if not hidden_bidders(self.tables[at])), None
        )

    def _public_events(self, since: int) -> list[Event]:
        return [event for event in self.game.events[since:] if not (isinstance(event, Bid) and event.secret)]

    def in_public(self) -> Self:
        """The replay of ``without_secrets``."""
        game = self.without_secrets()
        return self if game is self.game else self.of_stored(game)

    def _forward(self, event: Event, *, undone: tuple[Event, ...]) -> Self:
        table = event.outcome(self.table)
        return self._moved(
            self.game.but(events=(*self.game.events, event), undone=undone), (*self.tables, table)
        )

    def _moved(self, game: Game, tables: tuple[Table, ...]) -> Self:
        return type(self)(game, tables, sheet_of(tables[-1], (self.table, self.sheet)))


def rescored(replay: Replay, scoring: str | Formula) -> Replay:
    """The same game under another scoring mode."""
    return replay.apply(ChangeRules(rules=replay.table.rules.rescored(scoring)))


def score(game: Game, scoring: str | Formula | None = None) -> Sheet:
    """Replay a game into its sheet, under its own scoring or another."""
    replay = Replay.of(game)
    return (replay if scoring is None else rescored(replay, scoring)).sheet
