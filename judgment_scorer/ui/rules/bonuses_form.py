"""Editing milestones, and bonuses and penalties for bids in a row."""

from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_MILESTONES, MAX_RUNS
from judgment_scorer.game.rules import RunBonus
from judgment_scorer.ui.kit.buttons import button, icon_button, toggle
from judgment_scorer.ui.kit.fields import Number, number_field
from judgment_scorer.ui.kit.layout import card, column, flow, labelled, row
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.ui.rules.rules_draft import RulesDraft, RunDraft
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _


def bonuses_form(draft: RulesDraft) -> ft.Control:
    return column(_milestones(draft), _runs(draft), gap=14)


def _milestones(draft: RulesDraft) -> ft.Control:
    if draft.choices.lowest_wins:
        return note(_("There are no milestones where the lowest total wins."))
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


def _runs(draft: RulesDraft) -> ft.Control:
    def add(run: RunBonus) -> None:
        draft.set(runs=[*draft.runs, RunDraft.like(run)])

    good = -10 if draft.choices.lowest_wins else 10
    adding = flow(
        button(
            _("Add a bonus for bids made in a row"), partial(add, RunBonus(of="made", length=5, points=good))
        ),
        button(
            _("Add a penalty for bids missed in a row"),
            partial(add, RunBonus(of="missed", length=5, points=-good)),
        ),
    )
    return labelled(
        _("Bids made, or missed, in a row"),
        *(_run(draft, number, run) for number, run in enumerate(draft.runs, 1)),
        adding if len(draft.runs) < MAX_RUNS else None,
    )


def _run(draft: RulesDraft, number: int, run: RunDraft) -> ft.Control:
    remove = partial(draft.set, runs=[other for other in draft.runs if other is not run])
    heading = row(
        strong(_("Bids made in a row") if run.of == "made" else _("Bids missed in a row"), expand=True),
        icon_button(
            ft.Icons.CLOSE_ROUNDED, _("Remove rule {number} for bids in a row", number=number), remove
        ),
    )
    fields = column(
        heading,
        number_field(_("How many in a row"), run.length, draft.changed),
        number_field(_("Points"), run.points, draft.changed, signed=True),
        number_field(_("Only in rounds with at least this many cards"), run.from_cards, draft.changed),
        gap=12,
    )
    return ft.Semantics(content=card(fields, padding=12), container=True, data=run)
