"""What one side can get out of one round, for each number of tricks that it takes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.scoring import bid_points


class Seat(NamedTuple):
    """One member of the side, with as much of their round as is already known."""

    bid: int | None = None
    tricks: int = 0
    optional: bool = False
    """They are away, and may or may not come back for it."""


Result = tuple[int, int]
"""The side's points, and what its bids add up to."""
Results = Mapping[int, tuple[Result, ...]]
"""The results for each number of tricks, the most wanted first."""
Aim = Literal[1, -1]
"""For the most points, or for the fewest."""


@lru_cache(maxsize=256)
def results(
    rules: HouseRules, cards: int, seats: tuple[Seat, ...], aim: Aim, *, every: bool = False
) -> Results:
    """Without ``every``, only the best result and the best with another bid, in case the hook forbids it."""
    if len(seats) > 1 and rules.team_scoring == "add_scores":
        first, others = (results(rules, cards, part, aim, every=every) for part in (seats[:1], seats[1:]))
        found: dict[int, list[Result]] = {}
        for tricks, own in first.items():
            for more, theirs in others.items():
                if tricks + more <= cards:
                    found.setdefault(tricks + more, []).extend(
                        (a + b, bid + other) for a, bid in own for b, other in theirs
                    )
    else:
        found = _on_one_bid(rules, cards, seats)
    ranked = {tricks: _ranked(each, aim, every) for tricks, each in found.items()}
    return dict(sorted(ranked.items(), key=lambda pair: -aim * pair[1][0][0]))


def _on_one_bid(rules: HouseRules, cards: int, seats: tuple[Seat, ...]) -> dict[int, list[Result]]:
    found: dict[int, list[Result]] = {}
    if seats:
        least = sum(seat.bid or 0 for seat in seats)
        bids = range(least, least + cards * sum(seat.bid is None for seat in seats) + 1)
        points = [_points_by_tricks(rules, cards, bid) for bid in bids]
        for tricks in range(sum(seat.tricks for seat in seats), cards + 1):
            found[tricks] = [(scored[tricks], bid) for scored, bid in zip(points, bids, strict=True)]
    if all(seat.optional for seat in seats):
        found.setdefault(0, []).append((0, 0))
    return found


@lru_cache(maxsize=512)
def _points_by_tricks(rules: HouseRules, cards: int, bid: int) -> tuple[int, ...]:
    return tuple(bid_points(rules, bid=bid, tricks=tricks, cards=cards) for tricks in range(cards + 1))


def _ranked(found: Iterable[Result], aim: Aim, every: bool) -> tuple[Result, ...]:
    ranked = sorted(set(found), reverse=aim > 0)
    if every:
        return tuple(ranked)
    other = next((result for result in ranked if result[1] != ranked[0][1]), None)
    return (ranked[0],) if other is None else (ranked[0], other)
