"""A round's points for each side, milestones, and places. A side is a team, or a player alone."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from judgment_scorer.game.rules import HouseRules, Milestone
from judgment_scorer.game.table import Counts, Flags, total_of

Sides = tuple[tuple[int, ...], ...]


class RoundPoints(NamedTuple):
    sides: tuple[int, ...]
    own: Counts
    """Each player's own points, or None when they are out or only their team is scored."""
    made: tuple[bool | None, ...]
    """Whether the bid that each player is scored on was made."""


def points_factor(multiplier: int, is_doubled: bool) -> int:
    """What the points for a bid are multiplied by."""
    return multiplier * (2 if is_doubled else 1)


def scored_together(rules: HouseRules, side: tuple[int, ...], player: int) -> tuple[int, ...]:
    """The players whose bids and tricks are added to this player's, including the player."""
    return side if rules.team_scoring == "add_bids" else (player,)


def round_points(
    rules: HouseRules,
    sides: Sides,
    *,
    cards: int,
    bids: Counts,
    tricks: Counts,
    missed: Collection[int] = (),
    multiplier: int = 1,
    doubled: Collection[int] = (),
) -> RoundPoints:
    """What a round scores. Whatever needs points asks here, so a rule that changes them is written once.

    ``missed`` is those who missed by a number of tricks that was not kept.
    """
    formula = rules.formula
    points = [0] * len(sides)
    own: list[int | None] = [None] * len(bids)
    made: list[bool | None] = [None] * len(bids)
    for index, side in enumerate(sides):
        for group in {scored_together(rules, side, player) for player in side}:
            playing = [p for p in group if bids[p] is not None and (tricks[p] is not None or p in missed)]
            if not playing:
                continue
            bid, taken = (total_of([counts[player] for player in playing]) for counts in (bids, tricks))
            if playing[0] in missed:
                taken = bid + 1  # Such a formula scores every miss alike.
            factor = points_factor(multiplier, any(player in doubled for player in playing))
            scored = factor * formula.points(bid=bid, tricks=taken, cards=cards)
            points[index] += scored
            for player in playing:
                made[player], own[player] = bid == taken, None if group[1:] else scored
    return RoundPoints(tuple(points), tuple(own), tuple(made))


def bid_points(rules: HouseRules, *, bid: int, tricks: int, cards: int) -> int:
    """``round_points`` for one bid on its own."""
    return round_points(rules, ((0,),), cards=cards, bids=(bid,), tricks=(tricks,)).sides[0]


def milestone_winner(
    *, sides: Sides, totals: Sequence[int], gains: Sequence[int], order: Sequence[int]
) -> int:
    """The side that wins any milestone reached: highest total, then larger gain, then earlier seat.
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


def milestone_award(
    still_open: Sequence[Milestone],
    sides: Sides,
    totals: Sequence[int],
    gains: Sequence[int],
    order: Sequence[int],
) -> tuple[int, tuple[Milestone, ...]]:
    """The side that wins this round's milestones, and which those are. There may be none."""
    reached = milestones_reached(still_open, totals)
    return milestone_winner(sides=sides, totals=totals, gains=gains, order=order) if reached else 0, reached


def places(
    totals: Sequence[int], *, lowest_wins: bool = False, tie_break: Sequence[int] = ()
) -> tuple[int, ...]:
    """Equal totals share a place, and the next is skipped. The higher ``tie_break`` goes first."""
    signed = [-total if lowest_wins else total for total in totals]
    merits = list(zip(signed, tie_break or [0] * len(totals), strict=True))
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def bids_made(rules: HouseRules, side: tuple[int, ...], rounds: Iterable[Flags]) -> int:
    """How many bids a side made. Partners who add their bids have one bid between them."""
    groups = {scored_together(rules, side, player) for player in side}
    return sum(any(made[player] for player in group) for made in rounds for group in groups)
