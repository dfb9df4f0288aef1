"""The hook, and what bids and tricks may be."""

from judgment_scorer.game.limits import check_range
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.table import Counts, Round, Table, count_of, padded, total_of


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


def breaks_its_hook(rules: HouseRules, round: Round, *, bids: Counts, playing: tuple[int, ...]) -> bool:
    """By the hook that it was played under."""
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


def tricks_add_up(table: Table, *, cards: int, tricks: Counts) -> bool:
    return table.solo or total_of(tricks) == cards


def check_counts(table: Table, number: int, *, bids: Counts, tricks: Counts) -> None:
    """Each bid and trick count that is given lies between 0 and the cards."""
    cards = table.round(number).cards
    for code, counts in (("bid_range", bids), ("tricks_range", tricks)):
        for player, count in enumerate(counts):
            if count is not None:
                check_range(code, count, 0, cards, round=number, name=table.name(player))


def check_result(table: Table, number: int, *, bids: Counts, tricks: Counts) -> None:
    """Whether these bids and tricks could be a scored round. A broken hook is no bar: it happened."""
    check_counts(table, number, bids=bids, tricks=tricks)
    for player in range(len(table.players)):
        bid, taken = count_of(bids, player), count_of(tricks, player)
        if (bid is None) != (taken is None):
            raise Refusal("no_bid" if bid is None else "no_tricks", round=number, name=table.name(player))
    if all(bid is None for bid in bids):
        raise Refusal("nobody_in_round", round=number)
    cards = table.round(number).cards
    if not tricks_add_up(table, cards=cards, tricks=tricks):
        raise Refusal("tricks_sum", round=number, total=total_of(tricks), cards=cards)
