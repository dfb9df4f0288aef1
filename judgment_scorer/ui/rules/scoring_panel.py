"""Choosing the scoring: from what a few results score, by its name, or as a formula."""

from contextlib import suppress
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.game.formula import Formula, formula_of
from judgment_scorer.game.limits import MAX_POINTS
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.scoring_by_example import (
    CARDS,
    FIRST_QUESTIONS,
    FURTHER_QUESTIONS,
    Question,
    answer,
    proposal,
)
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry
from judgment_scorer.ui.kit.fields import Number, stepped_field
from judgment_scorer.ui.kit.layout import card, caution, column, grid, labelled, problem
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.rules.formula_form import draft_examples, examples, formula_cases, mode_choices
from judgment_scorer.ui.rules.rule_panel import RulePanel, RulesOwner
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import formula_lines, mode_name
from judgment_scorer.wording.language import N_, _

Way = Literal["examples", "names", "formula"]
_WAYS: dict[Way, str] = {
    "examples": N_("By example"),
    "names": N_("Pick by name"),
    "formula": N_("Write a formula"),
}


class ScoringPanel(RulePanel):
    def __init__(self, shell: Shell, owner: RulesOwner) -> None:
        super().__init__(shell, owner, _("How do you score?"), _("Use this scoring"))
        self.way: Way = "examples"
        self._start_from(self.draft.scoring())

    def _start_from(self, scoring: str | Formula) -> None:
        self._present = scoring
        self._answers = {question: Number(str(answer(scoring, question))) for question in FIRST_QUESTIONS}

    def _scoring(self) -> str | Formula:
        if self.way != "examples":
            return self.draft.scoring()
        found = proposal(
            {each: typed.value() for each, typed in self._answers.items()}, present=self._present
        )
        if found is None:
            raise Refusal("no_formula_fits")
        return found

    def chosen(self) -> RuleSet:
        base, scoring = self.draft.base, self._scoring()
        rules = base.rules.rescored(scoring)
        if isinstance(scoring, str) and scoring != base.rules.scoring:
            rules = rules.but(lowest_wins=False)  # Every named mode rewards a bid that is made.
        return base.but(rules=rules)

    @property
    def _is_cramped(self) -> bool:
        return self.shell.height <= 500 or zoom() > 1.5

    def body(self) -> list[ft.Control | None]:
        return [
            column(*self._form(), gap=10, data=self.way),
            self._other_ways() if self._is_cramped else None,
        ]

    def _form(self) -> list[ft.Control | None]:
        if self.way == "examples":
            return [*self._questions(), self._direction(), self._what_if()]
        if self.way == "formula":
            return [formula_cases(self.draft), draft_examples(self.draft)]
        own = column(formula_cases(self.draft), draft_examples(self.draft), data="own")
        try:
            preview = self.owner.preview(self.chosen()) if self.unsaved else []
        except Refusal as refusal:
            preview = [problem(explain(refusal))]
        if self.draft.cases is not None:
            return [mode_choices(self.draft), own]
        return [mode_choices(self.draft), *preview, None if preview else self._direction(), own]

    def actions(self) -> list[ft.Control | None]:
        [use] = super().actions()
        return [use if self._is_cramped else column(use, self._other_ways(), gap=6)]

    def _other_ways(self) -> ft.Control:
        others = [
            button(_(_WAYS[way]), partial(self._turn_to, way), expand=True)
            for way in _WAYS
            if way != self.way
        ]
        return grid(others, 2 if zoom() <= 1.5 else 1, 6)

    def _turn_to(self, way: Way) -> None:
        """Switches to another way of choosing, keeping the scoring found so far."""
        with suppress(Refusal):
            scoring = self._scoring()
            if way == "examples":
                self._start_from(scoring)
            elif self.way == "examples" and scoring != self._present:
                self.draft.use_scoring(scoring)
        if way == "formula":
            self.draft.use_mode(None)
        self.set(way=way)

    def _questions(self) -> list[ft.Control | None]:
        try:
            found: str | Formula | None = self._scoring()
            verdict = self._verdict(self._scoring())
        except Refusal as refusal:
            found, verdict = None, problem(explain(refusal))
        is_asking_more = isinstance(found, Formula) or len(self._answers) > len(FIRST_QUESTIONS)
        further = (self._question(each, found) for each in FURTHER_QUESTIONS)
        return [
            note(
                _("How many points does each result score? Think of a round of {cards} cards.", cards=CARDS),
                14,
            ),
            column(*(self._question(each, found) for each in FIRST_QUESTIONS), gap=6, data="first"),
            labelled(_("We guessed these two. Change either if it is wrong"), *further)
            if is_asking_more
            else None,
            ft.Container(verdict, data="verdict"),
        ]

    def _question(self, question: Question, found: str | Formula | None) -> ft.Control:
        """One that has not been answered shows what the proposed scoring gives."""

        def change(typed: str) -> None:
            self._answers[question] = Number(typed)
            self.redraw()

        bid, tricks = question
        shown = self._answers.get(question) or Number(str(answer(found, question)) if found else "")
        label = _("Bid {bid} and win {tricks}", bid=bid, tricks=tricks)
        return stepped_field(label, shown.typed, change, -MAX_POINTS, MAX_POINTS, signed=bid != tricks)

    def _verdict(self, found: str | Formula) -> ft.Control:
        if isinstance(found, Formula):
            return labelled(_("Is this how you score?"), examples(found))
        words = column(
            strong(_("That is {mode} scoring", mode=mode_name(found)), 15.5),
            note("\n".join(formula_lines(formula_of(found))), 13.5, theme.INK),
            gap=2,
        )
        return ft.Semantics(
            content=card(words, color=theme.MADE_WASH, padding=12), live_region=True, container=True
        )

    def _direction(self) -> ft.Control | None:
        with suppress(Refusal):
            if self.draft.base.rules.lowest_wins and not self.chosen().rules.lowest_wins:
                return caution(_("With this scoring, the highest total wins."))
        return None

    def _what_if(self) -> ft.Control | None:
        if not self.owner.fixed_rounds:
            return None
        detail = _("See this game’s totals under another scoring")
        return entry(
            _("Try another scoring"), detail, ft.Icons.COMPARE_ARROWS_ROUNDED, partial(self._turn_to, "names")
        )
