"""Working a formula's weights out from results whose points are known."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from judgment_scorer.game.formula import Case
from judgment_scorer.game.limits import MAX_POINTS

MADE_TERMS = ("base", "per_bid", "per_bid_squared", "per_card")
MISSED_TERMS = ("base", "per_off", "per_trick", "per_bid", "per_off_triangle", "per_off_squared", "per_card")
UNCOUNTED_TERMS = ("base", "per_bid", "per_card")
"""The terms that a missed bid can have where no tricks are counted. Each list has the usual terms first."""


class Scored(NamedTuple):
    bid: int
    tricks: int
    cards: int
    points: int


def term_values(terms: Sequence[str], result: Scored) -> tuple[int, ...]:
    """What each term would give for this result, with a weight of 1."""
    return tuple(_unit(t).points(bid=result.bid, tricks=result.tricks, cards=result.cards) for t in terms)


@cache
def _unit(term: str) -> Case:
    return Case(**{term: 1})


def solved(rows: Sequence[tuple[int, ...]], points: Sequence[int]) -> tuple[int, ...] | None:
    """The whole weights that give each row of term values its points, by Cramer's rule. Up to three terms."""
    if not (divisor := _determinant(rows)):
        return None
    tops = [
        _determinant(
            [(*row[:term], given, *row[term + 1 :]) for row, given in zip(rows, points, strict=True)]
        )
        for term in range(len(rows))
    ]
    if all(top % divisor == 0 and abs(top // divisor) <= MAX_POINTS for top in tops):
        return tuple(top // divisor for top in tops)
    return None


def _determinant(rows: Sequence[tuple[int, ...]]) -> int:
    if len(rows) == 1:
        return rows[0][0]
    if len(rows) == 2:
        return rows[0][0] * rows[1][1] - rows[0][1] * rows[1][0]
    (a, b, c), (d, e, f), (g, h, i) = rows
    return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
