"""House rules in words, with every number taken from the rules themselves."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.rules import HouseRules, RunBonus, Trump
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.wording.formats import listed, number, signed
from judgment_scorer.wording.language import N_, _, ngettext, spoken
from judgment_scorer.wording.terms import cards_count, trump_name, trump_sign

EXAMPLES = ((0, 0), (1, 1), (3, 3), (3, 1), (1, 3))
"""The (bid, tricks) pairs that scoring modes are compared on."""
EXAMPLE_CARDS = 5

CASE_NAMES = {
    "made": N_("Bid made"),
    "made_zero": N_("Bid of 0 made"),
    "missed": N_("Bid missed"),
    "missed_zero": N_("Bid of 0 missed"),
    "missed_over": N_("Won more tricks than bid"),
}
_TERM_NAMES = {
    "per_bid": N_("bid"),
    "per_bid_squared": N_("bid²"),
    "per_trick": N_("tricks won"),
    "per_card": N_("cards"),
    "per_off": N_("tricks over or under"),
    "per_off_squared": N_("(tricks over or under)²"),
    "per_off_triangle": N_("(1 + 2 + … + tricks over or under)"),
}
_MODE_NAMES = {
    "standard": N_("Standard"),
    "enhanced": N_("Enhanced"),
    "penalty": N_("Penalty"),
    "kachuful": N_("Kachuful"),
    "times_ten": N_("Times Ten"),
    "oh_heck": N_("Oh Heck"),
    "boerenbridge": N_("Boerenbridge"),
    "pocha": N_("Pocha"),
    "wizard": N_("Wizard"),
    "squares": N_("Squares"),
    "skull_king": N_("Skull King"),
}
# The ready-made rules, by their names in seeds/house-rules.json.
_READY_MADE = {
    N_("Standard"): N_("A missed bid still earns a point for each trick."),
    N_("Enhanced"): N_("High bids score a lot, and the first player to reach each hundred gets a bonus."),
    N_("Penalty"): N_("Each trick too many or too few costs ten points."),
    N_("Kachuful"): N_(
        "Ka-Chu-Fu-L is the order of its trumps in Gujarati: Kali (spades), Charkat (diamonds), "
        "Falli (clubs) and Lal (hearts)."
    ),
    N_("Oh Hell"): N_("A card is turned up to decide trump."),
    N_("Oh Heck"): N_("A short game, with small scores."),
    N_("Boerenbridge"): N_("The Dutch game. Each trick gains or costs two points."),
    N_("Pocha"): N_("The Spanish game, with 40 cards."),
    N_("Romanian whist"): N_(
        "For 3 to 6 players. Get 5 bids right in a row for +10. Miss 5 in a row for −10."
    ),
    N_("Plump"): N_("The Swedish game. You do not count tricks, and only note who missed."),
    N_("Wizard"): N_(
        "Played with 60 cards. Each round has one more card, and the dealer may bid any number."
    ),
    N_("Skull King"): N_("The pirate game, with 70 cards. Everyone bids at once."),
}
_OWN_GAMES = {
    "hi": "kachuful",
    "gu": "kachuful",
    "nl": "boerenbridge",
    "es": "pocha",
    "de": "oh_hell",
    "fr": "oh_hell",
}
_KACHUFUL: tuple[Trump, ...] = ("spades", "diamonds", "clubs", "hearts")
# The first leg of a schedule and any later one, by their step.
_LEGS = {
    -2: (N_("{first} down to {last}, two cards at a time"), N_("down to {last}, two cards at a time")),
    -1: (N_("{first} down to {last}"), N_("down to {last}")),
    0: (N_("{first} played {times} times"), N_("played {times} times")),
    1: (N_("{first} up to {last}"), N_("up to {last}")),
    2: (N_("{first} up to {last}, two cards at a time"), N_("up to {last}, two cards at a time")),
}


def own_game() -> str:
    """The key of the ready-made rules that speakers of this language are most likely to play."""
    return _OWN_GAMES.get(spoken().code, "standard")


def mode_name(scoring: str | Formula) -> str:
    return _(_MODE_NAMES[scoring]) if isinstance(scoring, str) else _("Custom")


def rules_name(rules: HouseRules) -> str:
    return _(rules.name) if rules.name in _READY_MADE else rules.name or mode_name(rules.scoring)


def ready_made_summary(rules: HouseRules) -> str:
    return _(_READY_MADE[rules.name])


def case_sum(case: Case) -> str:
    """A case as arithmetic: "10 + 11 × bid"."""
    text = ""
    for weight, value in case:
        if value:
            part = number(abs(value))
            if weight in _TERM_NAMES:
                term = _(_TERM_NAMES[weight])
                part = term if abs(value) == 1 else f"{part} × {term}"
            text += (f" {'+' if value > 0 else '−'} " if text else "" if value > 0 else "−") + part
    return text or "0"


def formula_lines(formula: Formula) -> list[str]:
    cases = dict(formula)
    return [
        _("{case}: {sum}", case=_(name), sum=case_sum(cases[key]))
        for key, name in CASE_NAMES.items()
        if cases[key] is not None
    ]


def worked_example(formula: Formula) -> str:
    made, missed = (formula.points(bid=3, tricks=tricks, cards=EXAMPLE_CARDS) for tricks in (3, 1))
    return _(
        "Bid 3 and win 3 tricks: you score {made:,}.\nBid 3 and win only 1: you score {missed:,}.",
        made=made,
        missed=missed,
    )


def schedule_line(hands: Sequence[int]) -> str:
    """ "25 rounds: 13 down to 1, up to 13", or the hands themselves where they follow no such line."""
    steps = [after - before for before, after in pairwise(hands)]
    legs = [(step, len(list(run))) for step, run in groupby(steps)]
    parts = list(map(str, hands))
    if steps and len(legs) <= 3 and all(step in _LEGS for step in steps):
        parts, at = [], hands[0]
        for step, length in legs:
            parts.append(_(_LEGS[step][bool(parts)], first=at, last=at + step * length, times=length + 1))
            at += step * length
    return ngettext("{count} round: {hands}", "{count} rounds: {hands}", len(hands), hands=", ".join(parts))


def trump_line(rules: HouseRules) -> str:
    if rules.trump == "turned":
        return _("Turn up a card each round")
    if rules.trump == "chosen":
        return _("The dealer chooses each round")
    signs = " ".join(map(trump_sign, rules.trump))
    return (
        _("Always {suit}", suit=signs)
        if len(rules.trump) == 1
        else _("One suit a round, in this order: {suits}", suits=signs)
    )


def suit_names_line(rules: HouseRules) -> str:
    names = (_("{name} for {sign}", name=trump_name(s, rules), sign=trump_sign(s)) for s in _KACHUFUL)
    return _("We say {names}", names=listed(names))


def bidding_line(rules: HouseRules) -> str:
    if rules.bidding == "together":
        return _("Everyone bids at once, and any bid is allowed")
    if rules.hook_from is None:
        return _("Players bid in turn. The dealer may bid any number")
    if rules.hook_from == 1:
        return _("Players bid in turn. The dealer can’t make the bids add up to the number of cards")
    return _(
        "Players bid in turn. In rounds of {cards} cards or more, the dealer can’t make the bids "
        "add up to the number of cards",
        cards=rules.hook_from,
    )


def milestones_line(rules: HouseRules, *, alone: bool = False) -> str:
    """``alone`` when it begins a line, and does not stand inside a sentence."""
    first, later = N_("First to {at:,} gets {bonus:+,}"), N_("first to {at:,} gets {bonus:+,}")
    parts = (_(first if alone and not i else later, **dict(m)) for i, m in enumerate(rules.milestones))
    return ", ".join(parts) or _("None")


def run_bonus_line(run: RunBonus) -> str:
    made = run.of == "made"
    if run.length == 1:
        words = N_("{points} for each bid made") if made else N_("{points} for each bid missed")
    elif made:
        words = N_("{points} for {length} bids made in a row")
    else:
        words = N_("{points} for {length} bids missed in a row")
    line = _(words, points=signed(run.points), length=run.length)
    if run.from_cards == 1:
        return line
    return _("{run}, in rounds of {cards} cards or more", run=line, cards=run.from_cards)


def further_parts(rules: HouseRules) -> dict[str, tuple[str, str]]:
    """The rules that most tables do not play. Only those that are on."""
    leader = N_("The dealer plays the first card")
    if rules.leads == "highest_bid":
        leader = N_("The highest bidder plays the first card")
    parts = {
        "results": (rules.results != "tricks", _("Results"), _("Tricks are not counted, only who missed")),
        "lowest_wins": (rules.lowest_wins, _("Winner"), _("The lowest total wins")),
        "tie_break": (
            rules.tie_break == "most_made",
            _("Tie-break"),
            _("On equal totals, whoever made more bids is ahead"),
        ),
        "runs": (bool(rules.runs), _("Bids in a row"), "; ".join(map(run_bonus_line, rules.runs))),
        "doubling": (rules.doubling, _("Double points"), _("A player may play for double points")),
        "void_tricks": (rules.void_tricks, _("Tricks"), _("A trick may be won by nobody")),
        "leads": (rules.leads != "after_dealer", _("Who plays first"), _(leader)),
    }
    return {key: (heading, line) for key, (on, heading, line) in parts.items() if on}


def multiplied_line(multipliers: Sequence[int]) -> str:
    """From every round's multiplier. Empty where all count once."""
    lines = []
    for times in sorted({*multipliers} - {1}):
        rounds = [str(n) for n, each in enumerate(multipliers, 1) if each == times]
        lines.append(
            ngettext(
                "Round {rounds} counts ×{times}",
                "Rounds {rounds} count ×{times}",
                len(rounds),
                rounds=listed(rounds),
                times=times,
            )
        )
    return "; ".join(lines)


def no_trump_line(rounds: Collection[int]) -> str:
    if not rounds:
        return ""
    numbers = listed(map(str, sorted(rounds)))
    return ngettext("No trump in round {rounds}", "No trump in rounds {rounds}", len(rounds), rounds=numbers)


def teams_line(rules: HouseRules) -> str:
    pooled = rules.team_scoring == "add_bids"
    return _("Partners add their bids and tricks") if pooled else _("Partners add their scores")


def rules_parts(
    rules: HouseRules, hands: Sequence[int], *, teams: bool = False, multipliers: Sequence[int] = ()
) -> dict[str, tuple[str, str]]:
    """A table's house rules, each part with its heading and its line."""
    parts = {
        "scoring": (_("Scoring"), "; ".join(formula_lines(rules.formula))),
        "schedule": (_("Rounds"), schedule_line(hands)),
        "trump": (_("Trump"), trump_line(rules)),
        "bidding": (_("Bidding"), bidding_line(rules)),
        "milestones": (_("Milestones"), milestones_line(rules, alone=True)),
        "switch_hit": (_("Switch Hit"), _("On") if rules.switch_hit else _("Off")),
        "deck": (_("Deck"), cards_count(rules.deck_size)),
    }
    if rules.suit_names != "usual":
        parts["suit_names"] = (_("Suit names"), suit_names_line(rules))
    if teams:
        parts["teams"] = (_("Teams"), teams_line(rules))
    if multiplied := multiplied_line(multipliers):
        parts["multipliers"] = (_("Rounds that count more"), multiplied)
    return parts | further_parts(rules)


def game_rules_parts(sheet: Sheet) -> dict[str, tuple[str, str]]:
    """``rules_parts`` of a game, with the no-trump rounds that its rotation does not explain."""
    rules, rows = sheet.rules, sheet.rows
    parts = rules_parts(
        rules, [row.cards for row in rows], teams=bool(sheet.teams), multipliers=[r.multiplier for r in rows]
    )
    if sheet.solo:
        del parts["bidding"]
    rotation = rules.trump if isinstance(rules.trump, tuple) else ()
    plain = [row.number for row in rows if row.first_trump == "none"]
    if any(not rotation or rotation[(number - 1) % len(rotation)] != "none" for number in plain):
        parts["trump"] = (_("Trump"), f"{trump_line(rules)}. {no_trump_line(plain)}")
    return parts
