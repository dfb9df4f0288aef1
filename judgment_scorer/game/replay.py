"""A game is its setup and its events. Undo is the same replay with one event fewer."""

from dataclasses import dataclass
from typing import Self

from judgment_scorer.game.events import Bid, ChangeRules, Event
from judgment_scorer.game.formula import Formula
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.setup import check_whole, checked, settled
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Table
from judgment_scorer.game.tally import hidden_bidders, sheet_of


class Game(Frozen):
    """What is stored. A game read from a file has its rounds in ``setup`` and no events."""

    setup: Table
    events: tuple[Event, ...] = ()
    undone: tuple[Event, ...] = ()
    """What Redo would bring back, the next one last."""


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
        """Without the checks on new events, which these passed on their day and which may be stricter now."""
        tables = [settled(game.setup)]
        for event in game.events:
            tables.append(event.outcome(tables[-1]))
        check_whole(tables[-1])
        return cls(game, tuple(tables), sheet_of(tables[-1]))

    @property
    def table(self) -> Table:
        return self.tables[-1]

    def apply(self, event: Event) -> Self:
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
        since = max((at for at, table in enumerate(self.tables) if not hidden_bidders(table)), default=None)
        if since is None:
            number = self.table.played + 1
            shown = self.sheet.rows[number - 1]
            public = self.table.with_round(
                number, bids=shown.bids, doubled=shown.doubled, tricks=(), secret=()
            )
            return Game(setup=public)
        later = (event for event in game.events[since:] if not (isinstance(event, Bid) and event.secret))
        return Game(setup=game.setup, events=(*game.events[:since], *later))

    def in_public(self) -> Self:
        """``without_secrets``, replayed."""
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
