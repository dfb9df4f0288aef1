"""The smaller choices of house rules: trump, milestones, bidding and the deck."""

from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_HAND, MAX_MILESTONES
from judgment_scorer.game.rules import DEFAULT_ROTATION, TRUMPS
from judgment_scorer.ui.kit.buttons import button, choices, icon_button, setting, stepper, suit_card, toggle
from judgment_scorer.ui.kit.fields import Number, number_field
from judgment_scorer.ui.kit.layout import column, flow, labelled, row
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.house_rules import suit_names_line
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import trump_name, trump_word


def trump_form(draft: RulesDraft, *, with_order: bool = True, with_names: bool = True) -> ft.Control:
    trump, base = draft.choices.trump, draft.base.rules.trump
    rotation = trump if isinstance(trump, tuple) else base if isinstance(base, tuple) else DEFAULT_ROTATION
    sources: list[tuple[object, str]] = [
        (rotation, _("In rotation")),
        ("turned", _("Turned card")),
        ("chosen", _("Dealer’s choice")),
    ]
    if trump == "turned":
        detail: ft.Control = note(_("After each deal, turn up a card and tap its suit."), 14)
    elif trump == "chosen":
        detail = note(_("The dealer names a suit each round, and you tap it."), 14)
    elif with_order or not rotation:
        detail = _rotation_form(draft)
    else:
        suits = ", ".join(trump_word(suit, draft.choices) for suit in rotation)
        detail = note(_("Trump goes round in this order: {suits}.", suits=suits), 14)
    picker = choices(sources, trump, lambda source: draft.choose(trump=source))
    return column(picker, detail, suit_names_form(draft) if with_names else None, gap=10)


def _rotation_form(draft: RulesDraft) -> ft.Control:
    rules = draft.choices
    trump = rules.trump if isinstance(rules.trump, tuple) else ()
    order = (
        suit_card(
            suit,
            partial(draft.choose, trump=trump[:i] + trump[i + 1 :]),
            name=_("Remove {suit} from place {place}", suit=trump_name(suit, rules), place=i + 1),
        )
        for i, suit in enumerate(trump)
    )
    adding = (
        suit_card(
            suit,
            partial(draft.choose, trump=(*trump, suit)),
            name=_("Add {suit} to the rotation", suit=trump_name(suit, rules)),
        )
        for suit in TRUMPS
    )
    return column(
        labelled(
            _("The order of trumps. Tap one to take it out"),
            flow(*order) if trump else note(_("Add at least one suit.")),
        ),
        labelled(_("Tap one to add it at the end. NT is no trump"), flow(*adding)),
        gap=10,
    )


def suit_names_form(draft: RulesDraft) -> ft.Control:
    return toggle(
        _("Call the suits by their Gujarati names"),
        draft.choices.suit_names == "gujarati",
        lambda on: draft.choose(suit_names="gujarati" if on else "usual"),
        suit_names_line(draft.choices.but(suit_names="gujarati")),
    )


def milestones_form(draft: RulesDraft) -> ft.Control:
    switch = toggle(
        _("Milestone bonuses"),
        draft.milestones_on,
        lambda on: draft.set(milestones_on=on),
        _("Extra points for the first player to reach a total"),
    )
    if not draft.milestones_on:
        return column(switch, data="milestones")
    pairs = draft.milestones
    if not draft.editing_milestones:
        bonuses = listed(
            _("{bonus} for reaching {at}", at=at.typed, bonus=bonus.typed) for at, bonus in pairs
        )
        edit = button(_("Edit"), partial(draft.set, editing_milestones=True), name=_("Edit milestones"))
        return column(
            switch,
            row(
                note(
                    _("The bonuses are {bonuses}.", bonuses=bonuses) if pairs else _("None yet"), expand=True
                ),
                edit,
            ),
            data="milestones",
        )
    lines = (
        row(
            number_field(_("Total {number}", number=n), at, draft.changed, expand=True),
            number_field(_("Bonus {number}", number=n), bonus, draft.changed, expand=True),
            icon_button(
                ft.Icons.CLOSE_ROUNDED,
                _("Remove milestone {number}", number=n),
                partial(draft.set, milestones=pairs[: n - 1] + pairs[n:]),
            ),
            data=at,
        )
        for n, (at, bonus) in enumerate(pairs, 1)
    )
    add = (
        partial(draft.set, milestones=[*pairs, (Number(), Number())]) if len(pairs) < MAX_MILESTONES else None
    )
    return column(switch, *lines, button(_("Add a milestone"), add), gap=12, data="milestones")


def play_form(draft: RulesDraft) -> ft.Control:
    rules = draft.choices
    bidding = choices(
        [("in_turn", _("In turn")), ("together", _("All together"))],
        rules.bidding,
        lambda way: draft.choose(bidding=way),
    )
    together = note(_("Bids stay hidden until all are in. Nobody bids last, so any bid is allowed."))
    return column(
        labelled(_("Bidding"), bidding, _hook_form(draft) if rules.bidding == "in_turn" else together),
        toggle(
            _("Switch Hit"),
            rules.switch_hit,
            lambda on: draft.choose(switch_hit=on),
            _("A player may change a round’s trump to another suit"),
        ),
        number_field(_("Cards in the deck"), draft.deck, draft.changed),
        gap=12,
    )


def _hook_form(draft: RulesDraft) -> ft.Control:
    least = draft.choices.hook_from
    switch = toggle(
        _("The hook"),
        least is not None,
        lambda on: draft.choose(hook_from=1 if on else None),
        _("The dealer may not make the bids add up to the tricks, so somebody must miss"),
    )
    if least is None:
        return column(switch)
    hand = stepper(_("smallest hand with the hook"), least, 1, MAX_HAND, lambda n: draft.choose(hook_from=n))
    if least == 1:
        return column(switch, setting(_("In every round"), hand, _("Tap + to leave out the smallest hands")))
    return column(switch, setting(_("Only in rounds of {cards} cards or more", cards=least), hand))


def team_scoring_form(draft: RulesDraft) -> ft.Control:
    way = draft.choices.team_scoring
    ways = [("add_scores", _("Add their scores")), ("add_bids", _("Add their bids"))]
    words = _("Each partner must make their own bid, and the team gets all their points.")
    if way == "add_bids":
        words = _("The partners’ bids count as one bid, and their tricks count together.")
    return labelled(_("How partners score"), choices(ways, way, draft.use_team_scoring), note(words))
