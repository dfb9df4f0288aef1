"""Choosing a scoring mode, or writing a formula, with a live table of examples."""

from functools import partial

import flet as ft

from judgment_scorer.game.formula import MODES, Case, Formula, formula_of
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, chip, icon_button, small_choice
from judgment_scorer.ui.kit.fields import Number, number_field
from judgment_scorer.ui.kit.layout import (
    card,
    column,
    even_grid,
    even_rows,
    flow,
    labelled,
    problem,
    room,
    row,
)
from judgment_scorer.ui.kit.text import figure, note, strong, text
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.rules.rules_draft import RulesDraft, Terms
from judgment_scorer.wording import explain
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.house_rules import CASE_NAMES, EXAMPLE_CARDS, EXAMPLES, formula_lines, mode_name
from judgment_scorer.wording.language import N_, _

_WEIGHTS = {
    "base": N_("Fixed points"),
    "per_bid": N_("Points for each trick bid"),
    "per_bid_squared": N_("Points × bid × bid"),
    "per_trick": N_("Points for each trick won"),
    "per_card": N_("Points for each card in the round"),
    "per_off": N_("Points for each trick of the gap"),
    "per_off_squared": N_("Points × gap × gap"),
    "per_off_triangle": N_("Points × (1+2+…+gap)"),
}


def examples(formula: Formula) -> ft.Control:
    def example(bid: int, tricks: int) -> ft.Control:
        points = formula.points(bid=bid, tricks=tricks, cards=EXAMPLE_CARDS)
        shown = row(
            text(_("Bid {bid}, won {tricks}", bid=bid, tricks=tricks), 14.5, expand=True),
            figure(number(points), 16, theme.MADE if bid == tricks else theme.MISSED),
        )
        said = _("Bid {bid} and win {tricks}: you score {points:,}", bid=bid, tricks=tricks, points=points)
        return ft.Semantics(content=shown, label=said, exclude_semantics=True, container=True)

    return card(
        column(
            strong("\n".join(formula_lines(formula)), 14.5),
            note(_("For example, the points in a round of {cards} cards:", cards=EXAMPLE_CARDS)),
            *(example(*pair) for pair in EXAMPLES),
            gap=6,
        ),
        padding=12,
    )


def formula_form(draft: RulesDraft) -> ft.Control:
    return column(mode_choices(draft), formula_cases(draft), draft_examples(draft), gap=10)


def mode_choices(draft: RulesDraft) -> ft.Control:
    usable = [key for key, mode in MODES.items() if not (draft.lacks_counts and mode.needs_counts)]
    modes: list[tuple[str | None, str]] = [
        *((key, mode_name(key)) for key in usable),
        (None, _("Our own scoring")),
    ]
    fewer = _("You are not counting tricks, so scorings that need them are not shown.")
    if draft.played.no_counts:
        fewer = _("Tricks were not counted in some rounds, so scorings that need them are not shown.")
    chosen = draft.choices.scoring if draft.cases is None else None
    across = 3 if room() > 250 * zoom() else 2
    cells = [
        small_choice(
            mode,
            partial(draft.use_mode, key),
            across=across,
            lit=key == chosen,
            name=_("{mode} scoring", mode=mode),
        )
        for key, mode in modes
    ]
    return column(
        even_grid(cells, even_rows(len(cells), across), 5),
        note(fewer) if draft.lacks_counts else None,
        data="modes",
    )


def draft_examples(draft: RulesDraft) -> ft.Control:
    try:
        table = examples(formula_of(draft.scoring()))
    except Refusal as refusal:
        table = problem(explain(refusal))
    return ft.Container(table, data="examples")


def formula_cases(draft: RulesDraft) -> ft.Control | None:
    if (cases := draft.cases) is None:
        return None

    def add_case(name: str) -> None:
        draft.set(cases={**cases, name: {"base": Number("0")}})

    unused = [
        chip(_(words), partial(add_case, name), name=_("Give “{case}” its own points", case=_(words)))
        for name, words in CASE_NAMES.items()
        if name not in cases and _offered(draft, name, "base")
    ]
    how = _("The points in each box are added up. The gap is how many tricks too many or too few were won.")
    return column(
        note(how, 14),
        *(_case(draft, cases, name) for name in CASE_NAMES if name in cases),
        labelled(_("Give different points for"), flow(*unused)) if unused else None,
        gap=10,
        data="cases",
    )


def _offered(draft: RulesDraft, case: str, weight: str) -> bool:
    tried = Formula(made=Case(), missed=Case()).but(**{case: Case(**{weight: 1})})
    return not (draft.lacks_counts and tried.needs_counts)


def _case(draft: RulesDraft, cases: dict[str, Terms], name: str) -> ft.Control:
    terms, title = cases[name], _(CASE_NAMES[name])

    def add_term(weight: str) -> None:
        terms[weight] = Number()
        draft.set(adding_to=None)

    def remove() -> None:
        del cases[name]
        draft.changed()

    optional = not Formula.model_fields[name].is_required()
    fields = [
        number_field(_(words), terms[weight], draft.changed, signed=True, data=weight)
        for weight, words in _WEIGHTS.items()
        if weight in terms and _offered(draft, name, weight)
    ]
    unused = [weight for weight in _WEIGHTS if weight not in terms and _offered(draft, name, weight)]
    adding: ft.Control | None = None
    if draft.adding_to == name:
        adding = flow(*(chip(_(_WEIGHTS[weight]), partial(add_term, weight)) for weight in unused))
    elif unused:
        adding = button(
            _("Give points for something else"),
            partial(draft.set, adding_to=name),
            name=_("Give points for something else in “{case}”", case=title),
        )
    heading = row(
        strong(title, expand=True),
        icon_button(ft.Icons.CLOSE_ROUNDED, _("Remove “{case}”", case=title), remove) if optional else None,
    )
    box = card(column(heading, *fields, adding, gap=12), padding=12)
    return ft.Semantics(content=box, container=True, data=name)
