"""Who can still win.

A side is called out only when that is proved: by a bound on what the rounds left can give, or, where those
rounds are small enough, by trying every way that they could go. Bids of the open round play no part, since
they can still be changed and may be secret. Adjustments and extra rounds cannot be foreseen.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from judgment_scorer.game.bidding import hook_applies
from judgment_scorer.game.dealing import seats_after
from judgment_scorer.game.rules import HouseRules, Milestone
from judgment_scorer.game.scoring import Sides, bid_points, milestone_winner, milestones_reached, round_points
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Counts

LAST_ROUNDS = 3
"""From this many rounds before the end, screens say who can still win."""

_MOST_OUTCOMES = 1_500
_MOST_STEPS = 20_000

Totals = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class _Race:
    rules: HouseRules
    sides: Sides
    playing: tuple[int, ...]
    hands: tuple[int, ...]
    orders: tuple[tuple[int, ...], ...]
    totals: Totals
    given: Totals
    """Adjustments of the open round, which are in ``totals`` already."""
    milestones: tuple[Milestone, ...]


def can_still_win(sheet: Sheet) -> tuple[bool, ...]:
    """For each player, whether some way of playing the rounds left puts them first, alone or shared."""
    if sheet.turn is None:
        return tuple(place == 1 for place in sheet.places)
    coming = sheet.rows[sheet.played :]
    race = _Race(
        rules=sheet.rules,
        sides=sheet.sides,
        playing=tuple(sorted(coming[0].order)),
        hands=tuple(row.cards for row in coming),
        orders=tuple(seats_after(row.dealer, sheet.seats) for row in coming),
        totals=tuple(sheet.totals[side[0]] for side in sheet.sides),
        given=tuple(coming[0].adjustments[side[0]] for side in sheet.sides),
        milestones=sheet.open_milestones,
    )
    alive = _alive(race)
    return tuple(alive[sheet.sides.index(sheet.side_of(player))] for player in range(len(sheet.players)))


@lru_cache(maxsize=16)
def _alive(race: _Race) -> tuple[bool, ...]:
    return tuple(_Search(race, side).possible() for side in range(len(race.sides)))


class _Search:
    def __init__(self, race: _Race, side: int) -> None:
        self.race = race
        self.side = side
        self.steps = 0
        self.seen: set[tuple[int, Totals, int]] = set()
        members = [sum(player in race.playing for player in other) for other in race.sides]
        self.ranges = [[_point_range(race.rules, count, cards) for count in members] for cards in race.hands]

    def possible(self) -> bool:
        race = self.race
        if not self._within_reach(0, race.totals, race.milestones):
            return False
        if any(_outcome_count(cards, len(race.playing)) > _MOST_OUTCOMES for cards in race.hands):
            return True
        return self._wins(0, race.totals, race.milestones)

    def _within_reach(self, step: int, totals: Totals, still_open: tuple[Milestone, ...]) -> bool:
        """False only if this side's best, against each rival's worst, is not enough."""
        best = totals[self.side]
        unclaimed = list(still_open)
        for ranges in self.ranges[step:]:
            best += ranges[self.side][1]
            reached = milestones_reached(unclaimed, [best])
            best += sum(max(milestone.bonus, 0) for milestone in reached)
            del unclaimed[: len(reached)]
        losses = sum(min(milestone.bonus, 0) for milestone in still_open) if self.ranges[step:] else 0
        return all(
            best >= total + losses + sum(ranges[rival][0] for ranges in self.ranges[step:])
            for rival, total in enumerate(totals)
            if rival != self.side
        )

    def _wins(self, step: int, totals: Totals, still_open: tuple[Milestone, ...]) -> bool:
        race = self.race
        self.steps += 1
        if self.steps > _MOST_STEPS:
            return True
        state = (step, totals, len(still_open))
        if state in self.seen or not self._within_reach(step, totals, still_open):
            return False
        if step == len(race.hands):
            return True
        self.seen.add(state)
        outcomes = _outcomes(race.rules, race.sides, race.playing, race.hands[step])
        for points in sorted(outcomes, key=lambda points: sum(points) - len(points) * points[self.side]):
            after = [total + gained for total, gained in zip(totals, points, strict=True)]
            if reached := milestones_reached(still_open, after):
                gains = points if step else [a + b for a, b in zip(points, race.given, strict=True)]
                winner = milestone_winner(
                    sides=race.sides, totals=after, gains=gains, order=race.orders[step]
                )
                after[winner] += sum(milestone.bonus for milestone in reached)
            if self._wins(step + 1, tuple(after), still_open[len(reached) :]):
                return True
        return False


@lru_cache(maxsize=256)
def _point_range(rules: HouseRules, members: int, cards: int) -> tuple[int, int]:
    """The least and the most that a side with so many members in play can score in a round."""
    if members == 0:
        return 0, 0
    pooled = rules.team_scoring == "add_bids"
    bids = range((cards * members if pooled else cards) + 1)
    points = [bid_points(rules, bid=b, tricks=t, cards=cards) for b in bids for t in range(cards + 1)]
    times = 1 if pooled else members
    return min(points) * times, max(points) * times


def _outcome_count(cards: int, players: int) -> int:
    return int((cards + 1) ** players) * math.comb(cards + players - 1, players - 1)


@lru_cache(maxsize=32)
def _outcomes(rules: HouseRules, sides: Sides, playing: tuple[int, ...], cards: int) -> frozenset[Totals]:
    """Every different way that one round can score."""
    everyone = range(sum(map(len, sides)))
    choices = [range(cards + 1) if player in playing else (None,) for player in everyone]
    counts: list[tuple[Counts, int]] = [(c, sum(n or 0 for n in c)) for c in product(*choices)]
    hooked = hook_applies(rules, cards=cards, players=len(playing))
    return frozenset(
        round_points(rules, sides, cards=cards, bids=bids, tricks=tricks).sides
        for tricks, taken in counts
        if taken == cards or len(everyone) == 1
        for bids, bid in counts
        if not (hooked and bid == cards)
    )
