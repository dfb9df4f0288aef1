"""Doubled bids and multiplied rounds, from a 2x or a Multiplier column."""

from typing import NamedTuple

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.scoring import points_factor
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, RoundDraft
from judgment_scorer.sheets.spreadsheets.places import at_row
from judgment_scorer.sheets.spreadsheets.values import factor_of, is_blank, whole


class Doubles(NamedTuple):
    multiplier: int = 1
    doubled: tuple[int, ...] = ()

    def factor(self, player: int) -> int:
        return points_factor(self.multiplier, player in self.doubled)


def doubles_in(draft: GameDraft) -> list[Doubles]:
    """For each round. What everyone in it shares is its multiplier."""
    if not any(round.has("doubled") or round.has("multiplier") for round in draft.rounds[:1]):
        return [Doubles()] * len(draft.rounds)
    one_is_yes = all((whole(cell) or 0) < 2 for cell in draft.values("doubled"))
    return [_doubles(round, one_is_yes=one_is_yes) for round in draft.rounds]


def doubled_marks(round: RoundDraft, *, one_is_yes: bool = True) -> list[int]:
    """Each player's factor under 2x, where a 1 is a yes unless the column counts in ones and twos."""

    def read(cell: str) -> int | None:
        return 2 if one_is_yes and whole(cell) == 1 else factor_of(cell)

    return [factor or 1 for factor in round.each("doubled", read)]


def _doubles(round: RoundDraft, *, one_is_yes: bool) -> Doubles:
    bidders = [p for p in round.lines if not is_blank(round.cell(p, "bid") or round.cell(p, "pair"))]
    own, written = doubled_marks(round, one_is_yes=one_is_yes), round.each("multiplier", factor_of)
    top = written[min(round.lines, key=lambda player: round.lines[player].row)]
    usual = 1 if top is None else top  # It may be written once, in the round's first row.
    factors = {p: own[p] * (usual if (n := written[p]) is None else n) for p in bidders or round.lines}
    least = min(factors.values())
    for player, factor in factors.items():
        if factor not in (least, 2 * least):
            refusal = Refusal("uneven_factors", round=round.number, name=round.names[player], factor=factor)
            raise at_row(round.lines[player].row, refusal)
    return Doubles(least, tuple(sorted(player for player in factors if factors[player] != least)))
