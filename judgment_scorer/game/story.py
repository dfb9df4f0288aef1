"""What is worth telling about the round just scored, and about how a game was won."""

from dataclasses import dataclass
from itertools import takewhile

from judgment_scorer.game.scoring import scored_together
from judgment_scorer.game.sheet import Sheet, Turn

Side = tuple[int, ...]


def leaders(sheet: Sheet, totals: tuple[int, ...]) -> tuple[Side, ...]:
    best = min(totals) if sheet.rules.lowest_wins else max(totals)
    return tuple(side for side in sheet.sides if totals[side[0]] == best)


@dataclass(frozen=True, slots=True)
class Lead:
    sides: tuple[Side, ...]
    margin: int
    """Over the next side: 0 when it is shared, or held only on the tie-break."""
    new: bool
    """Whether they took the sole lead in the last round."""


def lead_of(sheet: Sheet) -> Lead | None:
    if not sheet.has_scores or len(sheet.sides) < 2:
        return None
    first, second = (sheet.totals[side[0]] for side in sheet.standings[:2])
    ahead = tuple(side for side in sheet.sides if sheet.places[side[0]] == 1)
    before = leaders(sheet, sheet.rows[sheet.played - 2].totals) if sheet.played > 1 else sheet.sides
    return Lead(ahead, abs(first - second), new=ahead != before)


def present_run(sheet: Sheet, player: int) -> int:
    """How many bids in a row they have just made. A round that they sat out is passed over."""
    results = (row.made[player] for row in reversed(sheet.scored) if row.made[player] is not None)
    return sum(1 for _ in takewhile(bool, results))


def tricks_needed(sheet: Sheet, turn: Turn, player: int) -> int:
    """How many more they must win, with any partner whose bid is added to theirs. Negative when over."""
    together = scored_together(sheet.rules, sheet.side_of(player), player)
    bid = sum(turn.row.bids[member] or 0 for member in together)
    return bid - sum(winner in together for winner in turn.counted)
