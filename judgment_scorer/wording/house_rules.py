"""House rules in words, with every number taken from the rules themselves."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.wording.terms import TRUMP_SIGNS, counted, signed

EXAMPLES = ((0, 0), (1, 1), (3, 3), (3, 1), (1, 3))
"""The (bid, tricks) pairs that scoring modes are compared on."""
EXAMPLE_CARDS = 5

CASE_NAMES = {
    "made": "Bid made",
    "made_zero": "Bid of 0 made",
    "missed": "Bid missed",
    "missed_zero": "Bid of 0 missed",
    "missed_over": "More tricks than bid",
}
TERM_NAMES = {
    "base": "",
    "per_bid": "bid",
    "per_bid_squared": "bid²",
    "per_trick": "tricks",
    "per_card": "cards",
    "per_off": "tricks off",
    "per_off_squared": "(tricks off)²",
    "per_off_triangle": "(1 + 2 + … + tricks off)",
}


def mode_name(scoring: str | Formula) -> str:
    return scoring.replace("_", " ").title() if isinstance(scoring, str) else "Custom"


def rules_name(rules: HouseRules) -> str:
    return rules.name or mode_name(rules.scoring)


def case_sum(case: Case) -> str:
    """A case as arithmetic: "10 + 11 × bid"."""
    text = ""
    for weight, value in case:
        if value:
            term = TERM_NAMES[weight]
            size = f"{abs(value):,}"
            part = size if not term else term if abs(value) == 1 else f"{size} × {term}"
            text += (f" {'+' if value > 0 else '−'} " if text else "" if value > 0 else "−") + part
    return text or "0"


def formula_lines(formula: Formula) -> list[str]:
    cases = dict(formula)
    return [f"{name}: {case_sum(cases[key])}" for key, name in CASE_NAMES.items() if cases[key] is not None]


def worked_example(formula: Formula) -> str:
    made, missed = (formula.points(bid=3, tricks=tricks, cards=EXAMPLE_CARDS) for tricks in (3, 1))
    return f"Bid 3: take 3 for {signed(made)}, take 1 for {signed(missed) if missed else 0}"


def schedule_line(hands: Sequence[int]) -> str:
    """ "25 rounds: 13 down to 1, up to 13", or the hands themselves where they follow no such line."""
    rounds = counted(len(hands), "round")
    steps = [after - before for before, after in pairwise(hands)]
    legs = [(step, len(list(run))) for step, run in groupby(steps)]
    if not steps or len(legs) > 3 or any(abs(step) > 2 for step in steps):
        return f"{rounds}: {', '.join(map(str, hands))}"
    parts, at = [], hands[0]
    for step, length in legs:
        at += step * length
        twos = " in twos" if abs(step) == 2 else ""
        parts.append(
            f"{'up' if step > 0 else 'down'} to {at}{twos}" if step else f"played {length + 1} times"
        )
    return f"{rounds}: {hands[0]} {', '.join(parts)}"


def trump_line(rules: HouseRules) -> str:
    if rules.trump == "turned":
        return "A turned card"
    if rules.trump == "chosen":
        return "The dealer's choice"
    signs = " ".join(TRUMP_SIGNS[trump] for trump in rules.trump)
    return f"Always {signs}" if len(rules.trump) == 1 else f"{signs} in rotation"


def bidding_line(rules: HouseRules) -> str:
    if rules.bidding == "together":
        return "All together, with no hook"
    if rules.hook_from is None:
        return "In turn, with no hook"
    hook = "In turn; the dealer may not make the bids add up to the cards"
    return hook if rules.hook_from == 1 else f"{hook}, in hands of {rules.hook_from} or more"


def milestones_line(rules: HouseRules) -> str:
    return ", ".join(f"first to {m.at:,} gets {signed(m.bonus)}" for m in rules.milestones) or "None"


def rules_lines(rules: HouseRules, hands: Sequence[int], *, teams: bool = False) -> list[tuple[str, str]]:
    """A table's house rules, as headings and their lines."""
    milestones = milestones_line(rules)
    lines = [
        ("Scoring", "; ".join(formula_lines(rules.formula))),
        ("Schedule", schedule_line(hands)),
        ("Trump", trump_line(rules)),
        ("Bidding", bidding_line(rules)),
        ("Milestones", milestones[0].upper() + milestones[1:]),
        ("Switch Hit", "On" if rules.switch_hit else "Off"),
        ("Deck", counted(rules.deck_size, "card")),
    ]
    if teams:
        pooled = rules.team_scoring == "add_bids"
        lines.append(("Teams", f"Partners add their {'bids and tricks' if pooled else 'scores'}"))
    return lines
