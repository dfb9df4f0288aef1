"""Choosing a scoring mode, or writing a formula, with a live table of examples."""

from functools import partial

import flet as ft

from judgment_scorer.game.formula import MODES, Formula, formula_of
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, chip, choices, icon_button
from judgment_scorer.ui.kit.fields import Number, number_field
from judgment_scorer.ui.kit.layout import card, centered, column, flow, problem, row
from judgment_scorer.ui.kit.text import figure, note, strong
from judgment_scorer.ui.rules.rules_draft import RulesDraft, Terms
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import CASE_NAMES, EXAMPLE_CARDS, EXAMPLES, formula_lines, mode_name

_WEIGHTS = {
    "base": "Flat points",
    "per_bid": "Per trick bid",
    "per_bid_squared": "Per bid squared",
    "per_trick": "Per trick taken",
    "per_card": "Per card dealt",
    "per_off": "Per trick off",
    "per_off_squared": "Per tricks off squared",
    "per_off_triangle": "Per 1 + 2 + … + tricks off",
}


def examples(formula: Formula) -> ft.Control:
    def example(bid: int, tricks: int) -> ft.Control:
        points = formula.points(bid=bid, tricks=tricks, cards=EXAMPLE_CARDS)
        ink = theme.MADE if bid == tricks else theme.MISSED
        shown = centered(note(f"Bid {bid}", 12), note(f"took {tricks}", 12), figure(f"{points:,}", 19, ink))
        said = f"A bid of {bid} that takes {tricks} scores {points}"
        return ft.Semantics(content=shown, label=said, exclude_semantics=True, container=True, expand=True)

    words = [*formula_lines(formula), f"Examples are for a hand of {EXAMPLE_CARDS}."]
    return card(
        column(row(*(example(*pair) for pair in EXAMPLES), gap=0), note("\n".join(words))), padding=12
    )


def formula_form(draft: RulesDraft) -> ft.Control:
    modes: list[tuple[str | None, str]] = [*((key, mode_name(key)) for key in MODES), (None, "Our own")]
    try:
        table = examples(formula_of(draft.scoring()))
    except Refusal as refusal:
        table = problem(explain(refusal))
    chosen = draft.choices.scoring if draft.cases is None else None
    cases = draft.cases or {}

    def add_case(name: str) -> None:
        draft.set(cases={**cases, name: {"base": Number("0")}})

    unused = [
        chip(f"+ {words}", partial(add_case, name), name=f"Add the case “{words}”")
        for name, words in CASE_NAMES.items()
        if name not in cases
    ]
    return column(
        choices(modes, chosen, draft.use_mode, name="{} scoring".format),
        *(_case(draft, cases, name) for name in CASE_NAMES if name in cases),
        flow(*unused, key="unused") if cases and unused else None,
        ft.Container(table, key="examples"),
        gap=10,
    )


def _case(draft: RulesDraft, cases: dict[str, Terms], name: str) -> ft.Control:
    terms, title = cases[name], CASE_NAMES[name]

    def add_term(weight: str) -> None:
        terms[weight] = Number()
        draft.set(adding_to=None)

    def remove() -> None:
        del cases[name]
        draft.changed()

    optional = not Formula.model_fields[name].is_required()
    fields = [
        number_field(f"{title}: {words.lower()}", terms[weight], draft.changed, signed=True, key=weight)
        for weight, words in _WEIGHTS.items()
        if weight in terms
    ]
    unused = [weight for weight in _WEIGHTS if weight not in terms]
    adding: ft.Control | None = None
    if draft.adding_to == name:
        adding = flow(*(chip(_WEIGHTS[weight], partial(add_term, weight)) for weight in unused))
    elif unused:
        adding = button("Add a term", partial(draft.set, adding_to=name), name=f"Add a term to “{title}”")
    heading = row(
        strong(title, expand=True),
        icon_button(ft.Icons.CLOSE_ROUNDED, f"Remove “{title}”", remove) if optional else None,
    )
    return card(column(heading, *fields, adding, gap=12), padding=12, key=name)
