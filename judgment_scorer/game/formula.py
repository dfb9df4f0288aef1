"""How a bid and its tricks become points."""

import difflib
from collections.abc import Mapping
from types import MappingProxyType
from typing import Self

from pydantic import model_validator

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.limits import MAX_POINTS, check_range
from judgment_scorer.game.refusals import Refusal


class Case(Frozen):
    """A sum with whole-number weights. "Off" is the gap between bid and tricks."""

    base: int = 0
    per_bid: int = 0
    per_bid_squared: int = 0
    per_trick: int = 0
    per_card: int = 0
    per_off: int = 0
    per_off_squared: int = 0
    per_off_triangle: int = 0

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        for weight, value in self:
            check_range("weight_range", value, -MAX_POINTS, MAX_POINTS, weight=weight)
        return self

    def points(self, *, bid: int, tricks: int, cards: int) -> int:
        off = abs(bid - tricks)
        return (
            self.base
            + self.per_bid * bid
            + self.per_bid_squared * bid * bid
            + self.per_trick * tricks
            + self.per_card * cards
            + self.per_off * off
            + self.per_off_squared * off * off
            + self.per_off_triangle * (off * (off + 1) // 2)
        )


class Formula(Frozen):
    """The cases of a scoring mode. The most specific one that is given applies."""

    made: Case
    missed: Case
    made_zero: Case | None = None
    missed_zero: Case | None = None
    missed_over: Case | None = None

    def points(self, *, bid: int, tricks: int, cards: int) -> int:
        return self._case(bid, tricks).points(bid=bid, tricks=tricks, cards=cards)

    @property
    def needs_counts(self) -> bool:
        """Whether a miss can score differently according to the tricks that were taken."""
        return self.missed_over is not None or any(
            case.per_trick or case.per_off or case.per_off_squared or case.per_off_triangle
            for case in (self.missed, self.missed_zero)
            if case is not None
        )

    def _case(self, bid: int, tricks: int) -> Case:
        if bid == tricks:
            return self.made_zero if bid == 0 and self.made_zero is not None else self.made
        if bid == 0 and self.missed_zero is not None:
            return self.missed_zero
        if tricks > bid and self.missed_over is not None:
            return self.missed_over
        return self.missed


MODES: Mapping[str, Formula] = MappingProxyType(
    {
        "standard": Formula(made=Case(base=10, per_bid=1), missed=Case(per_trick=1)),
        "enhanced": Formula(made=Case(base=10, per_bid=11), missed=Case()),
        "penalty": Formula(made=Case(per_bid=10), made_zero=Case(base=10), missed=Case(per_off=-10)),
        "kachuful": Formula(made=Case(base=10, per_bid=1), missed=Case()),
        "times_ten": Formula(made=Case(per_bid=10), made_zero=Case(base=10), missed=Case()),
        "oh_heck": Formula(made=Case(base=5, per_bid=1), missed=Case(per_off=-1)),
        "boerenbridge": Formula(made=Case(base=10, per_bid=2), missed=Case(per_off=-2)),
        "pocha": Formula(made=Case(base=10, per_bid=5), missed=Case(per_off=-5)),
        "wizard": Formula(made=Case(base=20, per_bid=10), missed=Case(per_off=-10)),
        "squares": Formula(made=Case(base=10, per_bid_squared=1), missed=Case(per_off_triangle=-5)),
        "skull_king": Formula(
            made=Case(per_bid=20),
            made_zero=Case(per_card=10),
            missed=Case(per_off=-10),
            missed_zero=Case(per_card=-10),
        ),
    }
)


def formula_of(scoring: str | Formula) -> Formula:
    """The formula behind a mode's key, or the formula itself."""
    if isinstance(scoring, Formula):
        return scoring
    if scoring not in MODES:
        nearest = difflib.get_close_matches(scoring.lower(), MODES, n=1, cutoff=0)[0]
        raise Refusal("unknown_scoring", key=repr(scoring[:40]), nearest=nearest, known=", ".join(MODES))
    return MODES[scoring]
