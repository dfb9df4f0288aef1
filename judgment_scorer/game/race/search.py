"""Looking for a way in which one side ends first.

The side tries its best results, and its rivals their worst. Unless a milestone is in reach, no other results
need trying, so a search that finds nothing is a proof. With one in reach, every result is tried.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from judgment_scorer.game.race.results import Result, Results, Seat, results
from judgment_scorer.game.rules import HouseRules, Milestone
from judgment_scorer.game.scoring import Sides, milestone_winner, milestones_reached

Totals = tuple[int, ...]
Milestones = tuple[Milestone, ...]


class Deal(NamedTuple):
    cards: int
    seats: tuple[tuple[Seat, ...], ...]
    """For each side."""
    hooked: bool
    orders: tuple[tuple[int, ...], ...]
    """The seats from the one after the dealer, for everyone who may turn out to deal."""


class Future(NamedTuple):
    rules: HouseRules
    sides: Sides
    totals: Totals
    given: Totals
    """Adjustments of the open round, which are in ``totals`` already."""
    milestones: Milestones
    deals: tuple[Deal, ...]


class OutOfSteps(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfSteps


class Search:
    """A depth-first search of the remaining rounds, for any one side."""

    def __init__(self, future: Future) -> None:
        self._future = future
        self._best, self._worst = (
            [[results(future.rules, d.cards, seats, aim) for seats in d.seats] for d in future.deals]
            for aim in (1, -1)
        )
        self._highs, self._lows = (
            [[next(iter(side.values()))[0][0] for side in deal] for deal in tables]
            for tables in (self._best, self._worst)
        )
        peak = max(
            total + sum(max(deal[side], 0) for deal in self._highs)
            for side, total in enumerate(future.totals)
        )
        self._milestones = _in_reach(future.milestones, peak)

    def verdict(self, side: int, budget: Budget) -> bool | None:
        """Whether the side can win, or None if that depends on who deals. Raises ``OutOfSteps``."""
        self._side, self._budget, self._doubt = side, budget, False
        for thorough in (False, True) if self._milestones else (False,):
            self._thorough = thorough
            self._seen: set[tuple[int, Totals, int, bool]] = set()
            if self._wins(0, self._future.totals, self._milestones, sure=True):
                return True
        return None if self._doubt else False

    def _wins(self, step: int, totals: Totals, still_open: Milestones, *, sure: bool) -> bool:
        if step == len(self._future.deals):
            won = totals[self._side] == max(totals)
            self._doubt |= won
            return won and sure
        state = (step, totals, len(still_open), sure)
        if state in self._seen:
            return False
        self._seen.add(state)
        for points in self._outcomes(step, totals, still_open):
            after = tuple(total + gained for total, gained in zip(totals, points, strict=True))
            reached = milestones_reached(still_open, after)
            ends = self._with_bonuses(step, after, points, reached) if reached else {after}
            for end in ends:
                if self._wins(step + 1, end, still_open[len(reached) :], sure=sure and len(ends) == 1):
                    return True
        return False

    def _with_bonuses(self, step: int, totals: Totals, points: Totals, reached: Milestones) -> set[Totals]:
        future, bonus = self._future, sum(milestone.bonus for milestone in reached)
        gains = points if step else [a + b for a, b in zip(points, future.given, strict=True)]
        orders = future.deals[step].orders[: None if totals.count(max(totals)) > 1 else 1]
        self._budget.spend(3 * len(orders) * len(totals))
        winners = {milestone_winner(sides=future.sides, totals=totals, gains=gains, order=o) for o in orders}
        return {tuple(total + bonus * (i == winner) for i, total in enumerate(totals)) for winner in winners}

    def _outcomes(self, step: int, totals: Totals, still_open: Milestones) -> Iterator[Totals]:
        """Each side's points, for those ways of playing a round after which this side might still win."""
        me, deal = self._side, self._future.deals[step]
        losses = sum(min(milestone.bonus, 0) for milestone in still_open)
        # A bonus in the last round goes to whoever is first without it.
        every = self._thorough and bool(still_open) and (losses < 0 or step + 1 < len(self._lows))
        tables = self._tables(step, every)
        floors = [
            total + losses + sum(lows[side] for lows in self._lows[step + 1 :])
            for side, total in enumerate(totals)
        ]
        rivals = sorted(set(range(len(totals))) - {me}, key=lambda side: -floors[side])
        for tricks, own in tables[me].items():
            ceiling = self._ceiling(step, totals[me] + own[0][0], still_open)
            harmless = [
                [taken for taken, found in tables[side].items() if floors[side] + found[0][0] <= ceiling]
                for side in rivals
            ]
            self._budget.spend(len(totals) + sum(map(len, harmless)) // 4)
            if not all(harmless):
                return
            for shares in _shares(harmless, deal.cards - tricks):
                taken = {me: tricks, **dict(zip(rivals, shares, strict=True))}
                choices = [table[taken[side]] for side, table in enumerate(tables)]
                for chosen in product(*choices) if every else _best_choices(choices, deal):
                    self._budget.spend(2 * len(totals))
                    if not deal.hooked or sum(bid for _, bid in chosen) != deal.cards:
                        yield tuple(points for points, _ in chosen)

    def _tables(self, step: int, every: bool) -> list[Results]:
        me, deal = self._side, self._future.deals[step]
        if not every:
            return [*self._worst[step][:me], self._best[step][me], *self._worst[step][me + 1 :]]
        self._budget.spend(sum((deal.cards + 1) ** (2 * len(seats)) for seats in deal.seats) // 4)
        return [
            results(self._future.rules, deal.cards, seats, 1 if side == me else -1, every=True)
            for side, seats in enumerate(deal.seats)
        ]

    def _ceiling(self, step: int, total: int, still_open: Milestones) -> int:
        """The most that this side can have before the last round's bonuses, given ``total`` after this."""
        for highs in self._highs[step + 1 :]:
            reached = milestones_reached(still_open, [total])
            total += sum(max(milestone.bonus, 0) for milestone in reached) + highs[self._side]
            still_open = still_open[len(reached) :]
        return total


def _in_reach(milestones: Milestones, peak: int) -> Milestones:
    for count, milestone in enumerate(milestones):
        if milestone.at > peak:
            return milestones[:count]
        peak += max(milestone.bonus, 0)
    return milestones


def _shares(allowed: Sequence[Sequence[int]], tricks: int) -> Iterator[tuple[int, ...]]:
    """Every way to share out the tricks, each side taking a number that it is allowed."""
    sums = [1]  # Bit n is set if the sides from here on can take n tricks between them.
    for counts in reversed(allowed):
        possible = 0
        for count in counts:
            possible |= sums[0] << count
        sums.insert(0, possible)

    def from_side(side: int, left: int) -> Iterator[tuple[int, ...]]:
        if side == len(allowed):
            yield ()
            return
        for count in allowed[side]:
            if count <= left and sums[side + 1] >> (left - count) & 1:
                for rest in from_side(side + 1, left - count):
                    yield (count, *rest)

    return from_side(0, tricks)


def _best_choices(choices: Sequence[Sequence[Result]], deal: Deal) -> list[Sequence[Result]]:
    """Everyone's first choice. If the hook forbids that, one side or another takes its second."""
    firsts = [each[0] for each in choices]
    if not deal.hooked or sum(bid for _, bid in firsts) != deal.cards:
        return [firsts]
    return [[*firsts[:i], each[1], *firsts[i + 1 :]] for i, each in enumerate(choices) if len(each) > 1]
