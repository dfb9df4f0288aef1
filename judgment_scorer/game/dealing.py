"""Who deals, and the order of play."""

from collections.abc import Collection, Sequence

from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.table import Counts, Round, Table


def seats_after(dealer: int, seats: Sequence[int]) -> tuple[int, ...]:
    """Every seat, starting after the dealer and ending with the dealer."""
    start = seats.index(dealer) + 1
    return (*seats[start:], *seats[:start])


def next_dealer(previous: int | None, seats: Sequence[int], playing: Collection[int]) -> int:
    """The next seat in play. With no deal before it, the last seat in play deals."""
    order = reversed(seats) if previous is None else seats_after(previous, seats)
    return next(player for player in order if player in playing)


def first_leader(rules: HouseRules, order: Sequence[int], bids: Counts) -> int | None:
    """Who leads the first trick, given the bidding order. None while bids that decide it are missing."""
    if rules.leads != "highest_bid":
        return order[-1 if rules.leads == "dealer" else 0]
    return None if any(bids[p] is None for p in order) else max(order, key=lambda p: bids[p] or 0)


def _dealer(round: Round, previous: int | None, table: Table, playing: Collection[int]) -> int:
    if round.dealer is None:
        return next_dealer(previous, round.seats or table.seats, playing)
    return round.dealer if round.dealer in playing else next_dealer(round.dealer, table.seats, playing)


def dealers(table: Table) -> tuple[int, ...]:
    """The dealer of every round. Where a round names none, the deal passes on from the round before."""
    found: list[int] = []
    in_play = table.in_play
    for index, round in enumerate(table.rounds):
        playing = round.bidders if index < table.played else in_play
        found.append(_dealer(round, found[-1] if found else None, table, playing))
    return tuple(found)


def open_dealer(table: Table) -> int:
    """The dealer of the round being played."""
    previous = table.rounds[table.played - 1].dealer if table.played else None
    return _dealer(table.rounds[table.played], previous, table, table.in_play)
