"""What each player needs in the last round to come first, alone or shared.

Every way in which the remaining tricks can fall is scored under the game's own rules.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from judgment_scorer.game.dealing import seats_after
from judgment_scorer.game.rules import HouseRules, Milestone
from judgment_scorer.game.runs import RunCounts, runs_after
from judgment_scorer.game.scoring import Sides, bids_made, milestone_award, round_points
from judgment_scorer.game.sheet import Row, Sheet

MOST_ENDINGS = 1_750
"""Enough for one deck and any number of players. With more, nothing is said until tricks are counted."""


class Needs(NamedTuple):
    is_certain: bool = False
    making_is_enough: bool = False
    must_make: bool = False
    must_miss: tuple[int, ...] = ()
    """Opponents who can still make their bids, and who miss in every ending that this player wins."""
    may_tie: bool = False
    """The win that is certain, or that making the bid ensures, may be shared."""


class _Position(NamedTuple):
    rules: HouseRules
    sides: Sides
    row: Row
    won: tuple[int, ...]
    totals: tuple[int, ...]
    """By side, before this round and its adjustments."""
    made_before: tuple[int, ...]
    run_counts: RunCounts
    milestones: tuple[Milestone, ...]
    seats: tuple[int, ...]


def needs_to_win(sheet: Sheet) -> dict[int, Needs]:
    """What each player needs. Left out are those who cannot win, and those whose needs are not simple."""
    turn, rules = sheet.turn, sheet.rules
    if turn is None or turn.waiting or turn.hand_is_over or turn.row.number < len(sheet.rows):
        return {}
    if len(sheet.sides) < 2 or rules.scoring == "skull_king":  # Its bonus points cannot be foreseen.
        return {}
    earlier = [row.made for row in sheet.scored]
    return _needs(
        _Position(
            rules,
            sheet.sides,
            replace(turn.row, switches=(), trump=None),
            tuple(map(turn.counted.count, range(len(sheet.players)))),
            tuple(sheet.totals[side[0]] - turn.row.adjustments[side[0]] for side in sheet.sides),
            tuple(bids_made(rules, side, earlier) for side in sheet.sides),
            sheet.scored[-1].run_counts if sheet.played else (),
            sheet.open_milestones,
            sheet.seats,
        )
    )


@lru_cache(maxsize=8)
def _needs(now: _Position) -> dict[int, Needs]:
    row, sides = now.row, now.sides
    left, takers = row.cards - row.void - sum(now.won), len(row.order) + now.rules.void_tricks
    count = math.comb(left + takers - 1, takers - 1)
    if count > MOST_ENDINGS:
        return {}
    wins, makes = _outcomes(now, _shares(left, takers))
    found = {}
    for side, won in zip(sides, wins, strict=True):
        rivals = (other for other in now.seats if other not in side and makes[other])
        must_miss = tuple(other for other in rivals if not makes[other] & won)
        for player in (player for player in side if won and player in row.order):
            made = makes[player]
            is_certain, is_enough = len(won) == count, bool(made) and made <= won
            ensured = won if is_certain else made if is_enough else set()
            may_tie = any(ensured & other for other in wins if other is not won)
            needs = Needs(is_certain, is_enough, won <= made, must_miss, may_tie)
            if any(needs):
                found[player] = needs
    return found


def _shares(tricks: int, takers: int) -> Iterator[list[int]]:
    """Every way to share out the tricks."""
    for cuts in combinations(range(tricks + takers - 1), takers - 1):
        yield [end - start - 1 for start, end in zip((-1, *cuts), (*cuts, tricks + takers - 1), strict=True)]


def _outcomes(now: _Position, shares: Iterator[list[int]]) -> tuple[list[set[int]], list[set[int]]]:
    """The numbers of the endings that each side wins, and of those in which each player makes their bid."""
    row, rules, sides = now.row, now.rules, now.sides
    wins: list[set[int]] = [set() for _ in sides]
    makes: list[set[int]] = [set() for _ in now.won]
    places = [[row.order.index(player) for player in side if player in row.order] for side in sides]
    known: list[dict[tuple[int, ...], tuple[int, int, list[int]]]] = [{} for _ in sides]
    order, sign = seats_after(row.dealer, now.seats), -1 if rules.lowest_wins else 1
    for ending, share in enumerate(shares):
        gains, made = [], []
        for index, side in enumerate(sides):
            more = tuple([share[place] for place in places[index]])
            if (result := known[index].get(more)) is None:
                result = known[index][more] = _result(now, side, more)
            gains.append(result[0])
            made.append(now.made_before[index] + result[1] if rules.tie_break == "most_made" else 0)
            for player in result[2]:
                makes[player].add(ending)
        totals = [total + gain for total, gain in zip(now.totals, gains, strict=True)]
        if now.milestones:
            winner, reached = milestone_award(now.milestones, sides, totals, gains, order)
            totals[winner] += sum(milestone.bonus for milestone in reached)
        merits = [(sign * total, count) for total, count in zip(totals, made, strict=True)]
        best = max(merits)
        for index, merit in enumerate(merits):
            if merit == best:
                wins[index].add(ending)
    return wins, makes


def _result(now: _Position, side: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, int, list[int]]:
    """A side's gain, its count of bids made, and who made theirs, if its players win so many more tricks."""
    row, rules = now.row, now.rules
    extra = dict(zip((player for player in side if player in row.order), more, strict=True))
    tricks = tuple(won + extra[player] if player in extra else None for player, won in enumerate(now.won))
    points = round_points(
        rules,
        (side,),
        cards=row.cards,
        bids=row.bids,
        tricks=tricks,
        multiplier=row.multiplier,
        doubled=row.doubled,
    )
    runs = runs_after(rules, (side,), now.run_counts, cards=row.cards, made=points.made)[1]
    gain = points.sides[0] + row.adjustments[side[0]] + sum(won.run.points for won in runs)
    return gain, bids_made(rules, side, [points.made]), [player for player in side if points.made[player]]
