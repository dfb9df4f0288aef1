"""The smaller choices of house rules: trump, bidding, results and the deck."""

from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.formula import formula_of
from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.rules import DEFAULT_ROTATION, TRUMPS
from judgment_scorer.ui.kit.buttons import choices, setting, stepper, suit_card, toggle
from judgment_scorer.ui.kit.fields import number_field
from judgment_scorer.ui.kit.layout import column, flow, labelled
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.wording.house_rules import suit_names_line
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import trump_name


def trump_form(draft: RulesDraft) -> ft.Control:
    trump, base = draft.choices.trump, draft.base.rules.trump
    rotation = trump if isinstance(trump, tuple) else base if isinstance(base, tuple) else DEFAULT_ROTATION
    sources: list[tuple[object, str]] = [
        (rotation, _("In a fixed order")),
        ("turned", _("Turn up a card")),
        ("chosen", _("Dealer’s choice")),
    ]
    if trump == "turned":
        detail: ft.Control = note(_("After each deal, turn up a card and tap its suit."), 14)
    elif trump == "chosen":
        detail = note(_("The dealer names a suit each round, and you tap it."), 14)
    else:
        detail = _rotation_form(draft)
    picker = choices(sources, trump, lambda source: draft.choose(trump=source))
    switch_hit = toggle(
        _("Switch Hit"),
        draft.choices.switch_hit,
        lambda on: draft.choose(switch_hit=on),
        _("A player may change a round’s trump to another suit"),
    )
    return column(picker, detail, switch_hit, suit_names_form(draft), gap=10)


def _rotation_form(draft: RulesDraft) -> ft.Control:
    rules = draft.choices
    trump = rules.trump if isinstance(rules.trump, tuple) else ()
    order = (
        suit_card(
            suit,
            partial(draft.choose, trump=trump[:i] + trump[i + 1 :]),
            name=_("Remove {suit}, number {place} in the order", suit=trump_name(suit, rules), place=i + 1),
        )
        for i, suit in enumerate(trump)
    )
    adding = (
        suit_card(
            suit,
            partial(draft.choose, trump=(*trump, suit)),
            name=_("Add {suit} to the order", suit=trump_name(suit, rules)),
        )
        for suit in TRUMPS
    )
    return column(
        labelled(
            _("The order of trumps. Tap a suit to remove it"),
            flow(*order) if trump else note(_("Add at least one suit.")),
        ),
        labelled(_("Tap a suit to add it at the end"), flow(*adding)),
        gap=10,
    )


def suit_names_form(draft: RulesDraft) -> ft.Control:
    return toggle(
        _("Call the suits by their Gujarati names"),
        draft.choices.suit_names == "gujarati",
        lambda on: draft.choose(suit_names="gujarati" if on else "usual"),
        suit_names_line(draft.choices.but(suit_names="gujarati")),
    )


def bidding_form(draft: RulesDraft) -> ft.Control:
    rules = draft.choices
    bidding = choices(
        [("in_turn", _("One after another")), ("together", _("All at once"))],
        rules.bidding,
        lambda way: draft.choose(bidding=way),
    )
    together = note(_("Bids stay hidden until all are in. Nobody bids last, so any bid is allowed."))
    doubling = toggle(
        _("Double points"),
        rules.doubling,
        lambda on: draft.choose(doubling=on),
        _("A player may play a round for double points, whether they make the bid or miss it"),
    )
    if draft.played.doubles:
        doubling = note(_("This stays on, because someone has played for double points in this game."))
    leaders = [
        ("after_dealer", _("Player after the dealer")),
        ("dealer", _("The dealer")),
        ("highest_bid", _("Highest bidder")),
    ]
    leads = choices(leaders, rules.leads, lambda who: draft.choose(leads=who))
    return column(
        bidding,
        _hook_form(draft) if rules.bidding == "in_turn" else together,
        doubling,
        labelled(_("Who plays the first card?"), leads),
        gap=12,
    )


def deck_form(draft: RulesDraft) -> ft.Control:
    if each := draft.base.cards_each:
        return note(_("The deck has {cards} cards for each player.", cards=each), 14)
    return number_field(_("Cards in the deck"), draft.deck, draft.changed)


def made_or_missed_form(draft: RulesDraft, *, teams: bool) -> ft.Control:
    title = _("Don’t count tricks")
    if formula_of(draft.scoring()).needs_counts:
        return toggle(title, False, None, _("This scoring needs the tricks to be counted"))
    if teams and draft.choices.team_scoring == "add_bids":
        return toggle(title, False, None, _("Partners can combine their bids only if you count tricks"))
    detail = _("After each round, just tap who missed")
    return toggle(title, draft.made_or_missed, draft.drop_counts, detail)


def tie_break_form(draft: RulesDraft) -> ft.Control:
    return toggle(
        _("Break ties by bids made"),
        draft.choices.tie_break == "most_made",
        lambda on: draft.choose(tie_break="most_made" if on else "shared"),
        _("On equal totals, whoever made more bids is ahead"),
    )


def void_tricks_form(draft: RulesDraft) -> ft.Control:
    if draft.played.void_tricks:
        return note(_("Tricks that nobody wins stay allowed, because this game has had one."))
    return toggle(
        _("Tricks that nobody wins"),
        draft.choices.void_tricks,
        lambda on: draft.choose(void_tricks=on),
        _("For decks with a card that cancels a trick"),
    )


def lowest_wins_form(draft: RulesDraft) -> ft.Control:
    if draft.milestones_on:
        return toggle(_("Lowest total wins"), False, None, _("Turn off the milestone bonuses first"))
    return toggle(
        _("Lowest total wins"),
        draft.choices.lowest_wins,
        lambda on: draft.choose(lowest_wins=on),
        _("For a scoring that gives points for missing"),
    )


def _hook_form(draft: RulesDraft) -> ft.Control:
    least = draft.choices.hook_from
    switch = toggle(
        _("The dealer’s forbidden bid"),
        least is not None,
        lambda on: draft.choose(hook_from=1 if on else None),
        _("The dealer can’t make the bids add up to the number of cards, so somebody must miss"),
    )
    if least is None:
        return column(switch)
    hand = stepper(
        _("fewest cards for the forbidden bid"), least, 1, MAX_HAND, lambda n: draft.choose(hook_from=n)
    )
    if least == 1:
        return column(
            switch,
            setting(
                _("It applies in every round"),
                hand,
                _("Tap + to allow any bid in the rounds with the fewest cards"),
            ),
        )
    return column(switch, setting(_("Only in rounds of {cards} cards or more", cards=least), hand))


def team_scoring_form(way: str, pick: Callable[[str], object] | None) -> ft.Control:
    """Without ``pick``, where no tricks are counted, it says why there is no choice."""
    ways = [("add_scores", _("Add their scores")), ("add_bids", _("Add their bids"))]
    words = _("Each partner must make their own bid, and the team gets all their points.")
    if way == "add_bids":
        words = _("The partners’ bids count as one bid, and their tricks count together.")
    if pick is None:
        why = _("Partners can combine their bids only if you count tricks")
        return labelled(_("How partners score"), note(words), note(why))
    return labelled(_("How partners score"), choices(ways, way, pick), note(words))
