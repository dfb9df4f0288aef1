"""A round's points for each side, milestones, and places. A side is a team, or a player alone."""

from collections.abc import Sequence

from judgment_scorer.game.rules import HouseRules, Milestone
from judgment_scorer.game.table import Counts

Sides = tuple[tuple[int, ...], ...]


def scored_pairs(
    rules: HouseRules, side: tuple[int, ...], bids: Counts, tricks: Counts
) -> list[tuple[int, int]]:
    """The (bid, tricks) pairs that a side is scored on: one for each member, or one in all."""
    pairs = [(bid, taken) for p in side if (bid := bids[p]) is not None and (taken := tricks[p]) is not None]
    if rules.team_scoring == "add_bids" and len(pairs) > 1:
        return [(sum(bid for bid, _ in pairs), sum(taken for _, taken in pairs))]
    return pairs


def side_points(rules: HouseRules, side: tuple[int, ...], *, cards: int, bids: Counts, tricks: Counts) -> int:
    formula = rules.formula
    pairs = scored_pairs(rules, side, bids, tricks)
    return sum(formula.points(bid=bid, tricks=taken, cards=cards) for bid, taken in pairs)


def milestone_winner(
    *, sides: Sides, totals: Sequence[int], gains: Sequence[int], order: Sequence[int]
) -> int:
    """The side first in line for any milestone: highest total, then larger gain, then earlier seat.

    ``totals`` leave out this round's bonuses, and ``order`` starts at the seat after the dealer.
    """
    seat = {player: position for position, player in enumerate(order)}

    def claim(side: int) -> tuple[int, int, int]:
        return (
            totals[side],
            gains[side],
            -min(seat.get(player, len(order) + player) for player in sides[side]),
        )

    return max(range(len(sides)), key=claim)


def milestones_reached(still_open: Sequence[Milestone], totals: Sequence[int]) -> tuple[Milestone, ...]:
    best = max(totals)
    return tuple(milestone for milestone in still_open if best >= milestone.at)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Equal totals share a place, and the next is skipped."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
