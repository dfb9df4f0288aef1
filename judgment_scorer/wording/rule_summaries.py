"""House rules as the four short lines that a newcomer reads: scoring, rounds, trump and the rest."""

from collections.abc import Sequence
from itertools import groupby

from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.game.scoring_by_example import answer
from judgment_scorer.wording import house_rules as words
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.terms import cards_count, points_count, rounds_count, trump_name, trump_sign

_SOME_MISSES = ((3, 1), (0, 1), (1, 0), (2, 3), (1, 5))


def scoring_summary(rules: HouseRules) -> list[str]:
    made, missed = (points_count(answer(rules.scoring, (3, tricks))) for tricks in (3, 1))
    alike = len({answer(rules.scoring, miss) for miss in _SOME_MISSES}) == 1
    miss = N_("Miss your bid: {points}") if alike else N_("Bid 3 and win 1: {points}")
    return [_("Bid 3 and win 3: {points}", points=made), _(miss, points=missed)]


def rounds_summary(hands: Sequence[int]) -> str:
    sizes = [cards for cards, _repeats in groupby(hands)]
    back = len(sizes) > 2 and sizes == sizes[::-1]
    out = sizes[: len(sizes) // 2 + 1] if back else sizes
    if len(out) == 1:
        sentence = N_("{rounds} of {high}")
    elif out == sorted(out):
        sentence = (
            N_("{rounds}: {low} up to {high}, and back") if back else N_("{rounds}: {low} up to {high}")
        )
    elif out == sorted(out, reverse=True):
        sentence = (
            N_("{rounds}: {high} down to {low}, and back") if back else N_("{rounds}: {high} down to {low}")
        )
    else:
        sentence = N_("{rounds}, from {low} to {high}")
    return _(sentence, rounds=rounds_count(len(hands)), low=min(hands), high=cards_count(max(hands)))


def trump_summary(rules: HouseRules) -> list[str]:
    if rules.trump == "turned":
        source = _("Turn up a card each round")
    elif rules.trump == "chosen":
        source = _("The dealer chooses each round")
    elif len(rules.trump) == 1:
        suit = trump_name(rules.trump[0], rules)
        source = suit if rules.trump[0] == "none" else _("Always {suit}", suit=suit)
    else:
        signs = (trump_name(suit) if suit == "none" else trump_sign(suit) for suit in rules.trump)
        source = _("One suit a round: {suits}", suits=" → ".join(signs))
    return [source, *([_("Switch Hit: a player may change the trump")] if rules.switch_hit else [])]


def forbidden_bid_summary(rules: HouseRules) -> str:
    if rules.bidding == "together":
        return _("Everyone bids at once")
    if rules.hook_from is None:
        return _("The dealer may bid any number")
    if rules.hook_from == 1:
        return _("The dealer can’t make the bids add up to the number of cards")
    return _(
        "In rounds of {cards} cards or more, the dealer can’t make the bids add up to the number of cards",
        cards=rules.hook_from,
    )


def other_rules_summary(rules: HouseRules, *, teams: bool) -> list[str]:
    """The other rules, the most important first."""
    further = words.further_parts(rules)
    first = [further.pop("lowest_wins")[1]] if rules.lowest_wins else []
    if teams:
        first.append(words.teams_line(rules))
    for milestone in rules.milestones[:1]:
        first.append(_("The first to reach {at:,} points gets {bonus:+,}", **dict(milestone)))
    deck = [_("A deck of {cards} cards", cards=rules.deck_size)] if rules.deck_size != 52 else []
    return [*first, forbidden_bid_summary(rules), *(line for _heading, line in further.values()), *deck]


def rule_differences(old: HouseRules, new: HouseRules, *, teams: bool = True) -> list[str]:
    """What ``new`` has in place of ``old``, a line for each rule."""
    before, after = (words.rules_parts(rules, [1], teams=teams) for rules in (old, new))
    if isinstance(new.scoring, str) and new.scoring != old.scoring:
        after["scoring"] = (_("Scoring"), words.mode_name(new.scoring))
    gone = {part: (heading, _USUAL.get(part, N_("Off"))) for part, (heading, _line) in before.items()}
    changed = [line for part, line in after.items() if before.get(part) != line]
    changed += [(heading, _(line)) for part, (heading, line) in gone.items() if part not in after]
    return [_("{heading}: {rule}", heading=heading, rule=line) for heading, line in changed]


_USUAL = {
    "lowest_wins": N_("The highest total wins"),
    "results": N_("Tricks are counted"),
    "leads": N_("The player after the dealer plays the first card"),
    "void_tricks": N_("Every trick is won by someone"),
    "suit_names": N_("The usual names"),
}


def set_differences(old: RuleSet, new: RuleSet, hands: Sequence[int]) -> list[str]:
    """``hands`` are those of ``new`` at the table in question."""
    lines = rule_differences(old.rules, new.rules, teams=False)
    if old.schedule != new.schedule and hands:
        lines.append(rounds_summary(hands))
        lines += singled_out_rounds(new, len(hands))
    return lines


def singled_out_rounds(rule_set: RuleSet, rounds: int) -> list[str]:
    plan, numbers = rule_set.schedule, range(1, rounds + 1)
    lines = (
        words.no_trump_line([n for n in numbers if n in plan.no_trump]),
        words.multiplied_line([2 if n in plan.doubled else 1 for n in numbers]),
    )
    return [line for line in lines if line]
