"""Who can still win: end first, alone or shared.

A side cannot win only when that is proved, and can only when a way has been found. Bids that show and tricks
that were counted stand. Whoever is away may come back between rounds. A hidden bid is not on the sheet, so
what is said holds whatever it is. Adjustments, newcomers and extra rounds cannot be foreseen.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from judgment_scorer.game.bidding import hook_applies
from judgment_scorer.game.dealing import seats_after
from judgment_scorer.game.race.results import Seat
from judgment_scorer.game.race.search import Budget, Deal, Future, OutOfSteps, Search
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.sheet import Row, Sheet, Turn

LAST_ROUNDS = 3
"""From this many rounds before the end, screens say who can still win."""

STEPS = 3_000
"""For all the sides together. A step takes about a microsecond."""

MODELLED = frozenset(
    {"scoring", "deck_size", "hook_from", "bidding", "milestones", "team_scoring"}
    | {"name", "trump", "suit_names", "switch_hit", "results", "leads"}
)
"""The house rules that the search follows, and those that change no points. Under any other it is silent."""

Verdict = bool | None

_SEARCH_STEPS = 50
"""What setting up a search costs."""


class _Race(NamedTuple):
    loose: Future
    """A relaxed problem: hidden bids may be anything, and absent players may play any round or none."""
    hidden: tuple[tuple[int, int], ...]
    """Each hidden bid's side, and its place among that side's seats."""
    smaller_hands: tuple[int, ...]
    """What the deck would cut the hands to, as more and more came back."""


def verdicts(sheet: Sheet, steps: int = STEPS) -> tuple[Verdict, ...]:
    """For each side, whether it can still win, or None where that is not known."""
    turn = sheet.turn
    if turn is None:
        return tuple(sheet.places[side[0]] == 1 for side in sheet.sides)
    unmodelled = HouseRules.model_fields.keys() - MODELLED
    if sheet.solo or any(getattr(sheet.rules, n) != HouseRules.model_fields[n].default for n in unmodelled):
        return (None,) * len(sheet.sides)
    if any(row.multiplier != 1 for row in sheet.rows[sheet.played :]):
        return (None,) * len(sheet.sides)
    found = _verdicts(_race(sheet, turn), steps)
    # Once results are being entered the cards have been played, so a way to win may no longer exist.
    return tuple(None if verdict and turn.entered else verdict for verdict in found)


def _race(sheet: Sheet, turn: Turn) -> _Race:
    playing, coming = turn.row.order, sheet.rows[sheet.played :]
    under_way = turn.has_bids
    counted = () if turn.entered else turn.counted
    any_dealer = tuple(seats_after(player, sheet.seats) for player in sheet.seats)

    def deal(row: Row) -> Deal:
        closed = under_way and row is coming[0]
        seats = tuple(
            tuple(
                Seat(row.bids[p], counted.count(p)) if closed else Seat(optional=p not in playing)
                for p in side
                if p in playing or not closed
            )
            for side in sheet.sides
        )
        hooked = hook_applies(sheet.rules, cards=row.cards, players=len(playing))
        settled = closed or len(playing) == len(sheet.players)
        orders = (seats_after(row.dealer, sheet.seats),) if settled else any_dealer
        return Deal(row.cards, seats, hooked and not (closed and not turn.waiting), orders)

    loose = Future(
        rules=sheet.rules,
        sides=sheet.sides,
        totals=tuple(sheet.totals[side[0]] for side in sheet.sides),
        given=tuple(turn.row.adjustments[side[0]] for side in sheet.sides),
        milestones=sheet.open_milestones,
        deals=tuple(map(deal, coming)),
    )
    hidden = tuple(
        (index, place)
        for index, side in enumerate(sheet.sides)
        for place, player in enumerate(p for p in side if p in playing)
        if player in turn.hidden
    )
    largest = max((row.cards for row in coming[under_way:]), default=0)
    fits = {sheet.rules.deck_size // count for count in range(len(playing) + 1, len(sheet.players) + 1)}
    return _Race(loose, hidden, tuple(sorted(cards for cards in fits if cards < largest)))


@lru_cache(maxsize=32)
def _verdicts(race: _Race, steps: int) -> tuple[Verdict, ...]:
    searches: dict[Future, Search] = {}
    loose, sides = Search(race.loose), len(race.loose.sides)

    def verdict(side: int) -> Verdict:
        budget = Budget(steps // sides)

        def within(future: Future) -> Verdict:
            budget.spend(_SEARCH_STEPS)
            if future not in searches:
                searches[future] = Search(future)
            return searches[future].verdict(side, budget)

        found = loose.verdict(side, budget)
        if not race.hidden and not race.smaller_hands:
            return found
        if found is False and all(within(future) is False for future in _with_smaller_hands(race)):
            return False
        # A win must be shown for every possible hidden bid, so none is searched for unless the budget allows
        # all.
        budget.spend(_SEARCH_STEPS * (race.loose.deals[0].cards + 1) ** len(race.hidden))
        sure = (any(map(within, _surely_possible(race, future))) for future in _with_each_hidden_bid(race))
        return True if all(sure) else None

    def within_budget(side: int) -> Verdict:
        try:
            return verdict(side)
        except OutOfSteps:
            return None

    return tuple(map(within_budget, range(sides)))


def _open_to_all(deal: Deal) -> bool:
    return any(seat.optional for seats in deal.seats for seat in seats)


def _resized(rules: HouseRules, deal: Deal, most: int) -> Deal:
    cards = min(deal.cards, max(most, 1))
    return deal._replace(cards=cards, hooked=hook_applies(rules, cards=cards, players=len(deal.seats)))


def _with_smaller_hands(race: _Race) -> Iterator[Future]:
    rules = race.loose.rules
    sizes = (
        dict.fromkeys([deal, *(_resized(rules, deal, most) for most in race.smaller_hands)])
        if _open_to_all(deal)
        else [deal]
        for deal in race.loose.deals
    )
    return (race.loose._replace(deals=deals) for deals in product(*sizes) if deals != race.loose.deals)


def _with_each_hidden_bid(race: _Race) -> Iterator[Future]:
    first, *later = race.loose.deals
    for bids in product(range(first.cards + 1), repeat=len(race.hidden)):
        made = dict(zip(race.hidden, map(Seat, bids), strict=True))
        seats = tuple(
            tuple(made.get((side, place), seat) for place, seat in enumerate(seats))
            for side, seats in enumerate(first.seats)
        )
        yield race.loose._replace(deals=(first._replace(seats=seats), *later))


def _surely_possible(race: _Race, future: Future) -> Iterator[Future]:
    """For when returning players would shrink the rounds: tries both nobody returning and everybody
    returning.
    """
    if not race.smaller_hands:
        yield future
        return

    def nobody(deal: Deal) -> Deal:
        return deal._replace(seats=tuple(tuple(s for s in seats if not s.optional) for seats in deal.seats))

    def everybody(deal: Deal) -> Deal:
        back = deal._replace(seats=tuple((Seat(),) * len(seats) for seats in deal.seats))
        return _resized(future.rules, back, race.smaller_hands[0]) if _open_to_all(deal) else deal

    yield future._replace(deals=tuple(map(nobody, future.deals)))
    if race.smaller_hands[0]:
        yield future._replace(deals=tuple(map(everybody, future.deals)))
