"""What a sheet's own figures say that each player scored, before any rules are tried on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from judgment_scorer.game.table import Counts
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind
from judgment_scorer.sheets.spreadsheets.results import Result, gains_in
from judgment_scorer.sheets.spreadsheets.values import points

_Outcomes = list[tuple[int, int, int]]
"""Results: each a bid, its tricks and the points gained."""


@dataclass(frozen=True, slots=True)
class Column:
    rows: list[Counts]
    """A row a round."""
    running: bool

    @property
    def gains(self) -> list[Counts]:
        return gains_in(self.rows) if self.running else self.rows


def figures_under(draft: GameDraft, kind: Kind) -> list[Counts]:
    players = range(len(draft.names))
    return [tuple(points(round.cell(player, kind)) for player in players) for round in draft.rounds]


def columns_of(draft: GameDraft, results: Sequence[Result]) -> list[Column]:
    """The Score and Total columns. Each holds what its heading says, unless the other reading is clearly
    better.
    """
    columns = []
    for kind in ("score", "total"):
        rows = figures_under(draft, kind) if draft.has(kind) else []
        if any(figure is not None for row in rows for figure in row):
            usual, other = Column(rows, kind == "total"), Column(rows, kind != "total")
            better = _is_likelier(_outcomes(other, results), _outcomes(usual, results))
            columns.append(other if better else usual)
    return columns


def _outcomes(column: Column, results: Sequence[Result]) -> _Outcomes:
    return [
        (bid, taken, gain)
        for result, row in zip(results, column.gains, strict=True)
        for bid, taken, gain in zip(result.bids, result.outcomes, row, strict=True)
        if bid is not None and taken is not None and gain is not None
    ]


def _is_likelier(one: _Outcomes, other: _Outcomes) -> bool:
    """Under any scoring the same bid and tricks mostly gain the same, and a made bid more than a missed."""
    fewer, more = sorted([len(set(one)), len(set(other))])
    if fewer <= 0.75 * more:
        return len(set(one)) < more
    return _rewards(one) >= 0.9 > _rewards(other)


def _rewards(outcomes: _Outcomes) -> float:
    made = [gain for bid, taken, gain in outcomes[:300] if bid == taken]
    missed = [gain for bid, taken, gain in outcomes[:300] if bid != taken]
    return sum(one > other for one in made for other in missed) / (len(made) * len(missed) or 1)


def starting_scores(draft: GameDraft, results: Sequence[Result], columns: Sequence[Column]) -> list[Counts]:
    """For each round, what a running total gives those who have yet to play, beyond their adjustments."""
    running = next((column for column in reversed(columns) if column.running), None)
    if running is None or draft.teams():
        return [() for _ in results]
    owed = dict.fromkeys(range(len(draft.names)), 0)
    starts: list[Counts] = []
    for (bids, _, _), gains, given in zip(
        results, running.gains, figures_under(draft, "adjustment"), strict=True
    ):
        owed = {player: n - (given[player] or 0) for player, n in owed.items() if bids[player] is None}
        shown = {player: owed[player] + gain for player, gain in enumerate(gains) if player in owed and gain}
        owed |= dict.fromkeys(shown, 0)
        starts.append(tuple(map(shown.get, range(len(bids)))))
    return starts
