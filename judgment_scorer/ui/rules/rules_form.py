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
from judgment_scorer.wording.house_rules import trump_line
from judgment_scorer.wording.terms import trump_name


def trump_form(draft: RulesDraft, *, with_order: bool = True) -> ft.Control:
    trump, base = draft.choices.trump, draft.base.rules.trump
    rotation = trump if isinstance(trump, tuple) else base if isinstance(base, tuple) else DEFAULT_ROTATION
    sources: list[tuple[object, str]] = [
        (rotation, "In rotation"),
        ("turned", "Turned card"),
        ("chosen", "Dealer’s choice"),
    ]
    picker = choices(sources, trump, lambda source: draft.choose(trump=source))
    if not isinstance(trump, tuple):
        return column(picker, note("You tap the suit as each round begins."))
    if not with_order:
        return column(picker, note(trump_line(draft.choices), 15))
    order = (
        suit_card(
            suit,
            partial(draft.choose, trump=trump[:i] + trump[i + 1 :]),
            name=f"Remove {trump_name(suit)} from place {i + 1}",
        )
        for i, suit in enumerate(trump)
    )
    adding = (
        suit_card(
            suit, partial(draft.choose, trump=(*trump, suit)), name=f"Add {trump_name(suit)} to the rotation"
        )
        for suit in TRUMPS
    )
    return column(
        picker,
        labelled("The order (tap to remove)", flow(*order) if trump else note("Add at least one suit.")),
        labelled("Add to the end", flow(*adding)),
        gap=10,
    )


def milestones_form(draft: RulesDraft) -> ft.Control:
    switch = toggle(
        "Milestone bonuses",
        draft.milestones_on,
        lambda on: draft.set(milestones_on=on),
        "For the first player to reach each total",
    )
    if not draft.milestones_on:
        return column(switch)
    pairs = draft.milestones
    if not draft.editing_milestones:
        listed = ", ".join(f"{at.typed} gives {bonus.typed}" for at, bonus in pairs) or "None yet"
        edit = button("Edit", partial(draft.set, editing_milestones=True), name="Edit milestones")
        return column(switch, row(note(listed, expand=True), edit))
    lines = (
        row(
            number_field(f"Total {n}", at, draft.changed, expand=True),
            number_field(f"Bonus {n}", bonus, draft.changed, expand=True),
            icon_button(
                ft.Icons.CLOSE_ROUNDED,
                f"Remove milestone {n}",
                partial(draft.set, milestones=pairs[: n - 1] + pairs[n:]),
            ),
            key=str(id(at)),
        )
        for n, (at, bonus) in enumerate(pairs, 1)
    )
    add = (
        partial(draft.set, milestones=[*pairs, (Number(), Number())]) if len(pairs) < MAX_MILESTONES else None
    )
    return column(switch, *lines, button("Add a milestone", add), gap=12)


def play_form(draft: RulesDraft) -> ft.Control:
    rules = draft.choices
    hook: list[ft.Control | None] = [
        note("Bids are hidden until all are in. With no order, there is no hook.")
    ]
    if rules.bidding == "in_turn":
        hook = [
            toggle(
                "The hook",
                rules.hook_from is not None,
                lambda on: draft.choose(hook_from=1 if on else None),
                "The dealer may not make the bids add up",
            )
        ]
        if rules.hook_from is not None:
            hand = stepper(
                "hook hand size", rules.hook_from, 1, MAX_HAND, lambda n: draft.choose(hook_from=n)
            )
            hook.append(setting("From hands of", hand))
    bidding = choices(
        [("in_turn", "In turn"), ("together", "All together")],
        rules.bidding,
        lambda way: draft.choose(bidding=way),
    )
    return column(
        labelled("Bidding", bidding, *hook),
        toggle(
            "Switch Hit",
            rules.switch_hit,
            lambda on: draft.choose(switch_hit=on),
            "A player may switch a round’s trump",
        ),
        number_field("Cards in the deck", draft.deck, draft.changed),
        gap=12,
    )


def team_scoring_form(draft: RulesDraft) -> ft.Control:
    way = draft.choices.team_scoring
    ways = [("add_scores", "Add their scores"), ("add_bids", "Add their bids")]
    words = "Each partner is scored alone, and the team gets the sum."
    if way == "add_bids":
        words = "The team’s bids and tricks are added, and scored once."
    return labelled("Partners", choices(ways, way, lambda way: draft.choose(team_scoring=way)), note(words))
