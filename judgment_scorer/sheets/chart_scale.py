"""The axes of the chart of totals, on a screen and in an export."""

from dataclasses import dataclass
from typing import Self

from judgment_scorer.game.sheet import Sheet

_STEPS: tuple[int, ...] = tuple(base * 10**power for power in range(12) for base in (1, 2, 5))


def _step(span: int, parts: float) -> int:
    """The smallest of 1, 2, 5, 10, 20... that cuts the span into no more than so many parts."""
    return next(step for step in _STEPS if span / step <= max(parts, 2))


@dataclass(frozen=True, slots=True)
class PointsScale:
    """The points axis. It includes 0 and every total, and ends on round numbers."""

    low: int
    high: int
    step: int

    @classmethod
    def of(cls, sheet: Sheet, *, parts: float = 6) -> Self:
        totals = [0, *(total for row in sheet.scored for total in row.totals), *sheet.totals]
        step = _step(max(totals) - min(totals), parts)
        return cls(min(totals) // step * step, (max(totals) // step + 1) * step, step)

    @property
    def marks(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def height(self, points: int) -> float:
        """From 0 at the foot of the chart to 1 at its top."""
        return (points - self.low) / (self.high - self.low)


def charted_rounds(sheet: Sheet) -> int:
    """The rounds that were scored, and one that an early finish cut off if points were given in it."""
    return sheet.played + (sheet.unplayed_adjustments is not None)


def chart_totals(sheet: Sheet, player: int) -> list[int]:
    """From 0 at the start, and then after each charted round."""
    totals = [0, *(row.totals[player] for row in sheet.scored), sheet.totals[player]]
    return totals[: charted_rounds(sheet) + 1]


def numbered_rounds(sheet: Sheet, *, most: float) -> range:
    """The rounds whose numbers are written under the chart."""
    every = _step(charted_rounds(sheet), most)
    return range(every, charted_rounds(sheet) + 1, every)
