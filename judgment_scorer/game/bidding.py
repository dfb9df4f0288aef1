"""The dealer's forbidden bid (the "hook"), and which bids and trick counts are valid."""

from judgment_scorer.game.limits import MAX_MULTIPLIER, check_range
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.table import Counts, Flags, Round, Table, count_of, padded, total_of


def hook_applies(rules: HouseRules, *, cards: int, players: int) -> bool:
    return (
        players > 1
        and rules.bidding == "in_turn"
        and rules.hook_from is not None
        and cards >= rules.hook_from
    )


def forbidden_bid(
    rules: HouseRules, *, cards: int, bids: Counts, dealer: int, playing: tuple[int, ...]
) -> int | None:
    """What the dealer may not bid, once the others have. The dealer's own bid plays no part in it."""
    others = [count_of(bids, player) for player in playing if player != dealer]
    if None in others or not hook_applies(rules, cards=cards, players=len(playing)):
        return None
    left = cards - total_of(others)
    return left if left >= 0 else None


def hook_broken(
    rules: HouseRules, *, cards: int, bids: Counts, dealer: int, playing: tuple[int, ...]
) -> bool:
    forbidden = forbidden_bid(rules, cards=cards, bids=bids, dealer=dealer, playing=playing)
    return forbidden is not None and forbidden == count_of(bids, dealer)


def had_forbidden_bid(rules: HouseRules, round: Round, *, bids: Counts, playing: tuple[int, ...]) -> bool:
    """Whether the dealer made the forbidden bid, by the rule that held when the round was played."""
    held = hook_applies(rules, cards=round.cards, players=len(playing)) if round.hook is None else round.hook
    return (
        held and None not in (count_of(bids, player) for player in playing) and total_of(bids) == round.cards
    )


def all_bids_in(round: Round, playing: tuple[int, ...]) -> bool:
    return all(count_of(round.bids, player) is not None for player in playing)


def tricks_so_far(round: Round, players: int) -> Counts:
    """Each player's tricks, which start at those counted, or with none counted, at their bid."""
    starts = padded(round.bids, players)
    if round.counted:
        starts = tuple(None if bid is None else round.counted.count(p) for p, bid in enumerate(starts))
    pairs = zip(starts, padded(round.tricks, players), strict=True)
    return tuple(start if tricks is None else tricks for start, tricks in pairs)


def keeps_counts(rules: HouseRules, round: Round) -> bool:
    """Whether the round records tricks, and not only made or missed. What was entered overrides the rules."""
    if round.made:
        return False
    return rules.results == "tricks" or bool(round.counted) or any(n is not None for n in round.tricks)


def made_so_far(round: Round, players: int) -> Flags:
    """Where no counts are kept: everyone has made their bid until they are marked otherwise."""
    bids, made = padded(round.bids, players), padded(round.made, players)
    return tuple(None if bid is None else mark is not False for bid, mark in zip(bids, made, strict=True))


def tricks_add_up(table: Table, *, cards: int, tricks: Counts, void: int = 0) -> bool:
    return total_of(tricks) + void <= cards if table.solo else total_of(tricks) + void == cards


def could_happen(table: Table, *, cards: int, bids: Counts, made: Flags, void: int = 0) -> bool:
    """Whether any trick counts could give these results."""
    sums = {void}
    for bid, flag in zip(bids, made, strict=False):
        if bid is not None:
            taken = [bid] if flag else [n for n in range(cards + 1) if n != bid]
            sums = {so_far + n for so_far in sums for n in taken if so_far + n <= cards}
    return bool(sums) if table.solo else cards in sums


def check_extras(table: Table, number: int, round: Round) -> None:
    """A round's multiplier, void tricks, doubles and way of keeping results, against the house rules."""
    rules = table.rules
    check_range("multiplier_range", round.multiplier, 1, MAX_MULTIPLIER, round=number)
    check_range("void_range", round.void, 0, round.cards, round=number)
    if round.void and not rules.void_tricks:
        raise Refusal("void_off", round=number)
    if round.doubled and not rules.doubling:
        raise Refusal("doubling_off", round=number)
    if round.made and rules.formula.needs_counts:
        raise Refusal("round_has_no_counts", round=number)
    if round.made:
        check_bids_stand_alone(table)


def check_bids_stand_alone(table: Table) -> None:
    if table.teams and table.rules.team_scoring == "add_bids":
        raise Refusal("added_bids_need_counts")


def check_counts(table: Table, number: int, *, bids: Counts, tricks: Counts) -> None:
    """Each bid and trick count that is given lies between 0 and the cards."""
    cards = table.round(number).cards
    for code, counts in (("bid_range", bids), ("tricks_range", tricks)):
        for player, count in enumerate(counts):
            if count is not None:
                check_range(code, count, 0, cards, round=number, name=table.name(player))


def check_result(
    table: Table, number: int, *, bids: Counts, tricks: Counts, made: Flags = (), void: int = 0
) -> None:
    """Refuses bids and results that no round could have. A forbidden bid is accepted, since it was really
    played.
    """
    check_counts(table, number, bids=bids, tricks=tricks)
    if made and any(taken is not None for taken in tricks):
        raise Refusal("tricks_and_made", round=number)
    for player in range(len(table.players)):
        bid, result = count_of(bids, player), count_of(made or tricks, player)
        if (bid is None) != (result is None):
            codes = ("result_without_bid", "no_result") if made else ("no_bid", "no_tricks")
            raise Refusal(codes[bid is not None], round=number, name=table.name(player))
    if all(bid is None for bid in bids):
        raise Refusal("nobody_in_round", round=number)
    cards = table.round(number).cards
    if made:
        if not could_happen(table, cards=cards, bids=bids, made=made, void=void):
            raise Refusal("results_impossible", round=number, cards=cards)
    elif not tricks_add_up(table, cards=cards, tricks=tricks, void=void):
        code = "tricks_and_void_sum" if void else "tricks_sum"
        raise Refusal(code, round=number, total=total_of(tricks) + void, cards=cards)
