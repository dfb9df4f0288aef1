"""The axes of the race, on a screen and in an export."""

from dataclasses import dataclass
from typing import Self

from judgment_scorer.game.sheet import Sheet

_STEPS: tuple[int, ...] = tuple(base * 10**power for power in range(12) for base in (1, 2, 5))


def _step(span: int, parts: float) -> int:
    """The smallest of 1, 2, 5, 10, 20... that cuts the span into no more than so many parts."""
    return next(step for step in _STEPS if span / step <= max(parts, 2))


@dataclass(frozen=True, slots=True)
class PointsScale:
    """Holds 0 and every running total, and ends on round numbers."""

    low: int
    high: int
    step: int

    @classmethod
    def of(cls, sheet: Sheet, *, parts: float = 6) -> Self:
        totals = [0, *(total for row in sheet.scored for total in row.totals)]
        step = _step(max(totals) - min(totals), parts)
        return cls(min(totals) // step * step, (max(totals) // step + 1) * step, step)

    @property
    def marks(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def height(self, points: int) -> float:
        """From 0 at the foot of the chart to 1 at its top."""
        return (points - self.low) / (self.high - self.low)


def round_marks(sheet: Sheet, *, most: float) -> range:
    """The rounds that are numbered along the foot."""
    every = _step(sheet.played, most)
    return range(every, sheet.played + 1, every)
