"""House rules while they are being edited, half-typed numbers and all."""

from collections.abc import Callable
from typing import Literal

from judgment_scorer.game.formula import Case, Formula, formula_of
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules, Milestone, RuleSet
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.ui.kit.fields import Number, whole_numbers

Terms = dict[str, Number]
Hand = Literal["largest", "smallest"]


class RulesDraft:
    """``rules`` and ``plan`` give the checked values, or the refusal that says what is wrong."""

    def __init__(self, base: RuleSet, changed: Callable[[], None]) -> None:
        self.base, self.changed = base, changed
        self.choices = base.rules
        """All that is picked rather than typed."""
        self.partners_chosen = False
        self.shape = base.schedule
        self.typed_hands: dict[Hand, Number] = {}
        """Those that were typed, which stand in place of the shape's."""
        self.cases: dict[str, Terms] | None = None
        """The formula being written, or None while a named mode is used."""
        if isinstance(base.rules.scoring, Formula):
            self.cases = _terms(base.rules.scoring)
        self.adding_to: str | None = None
        self.deck = Number(str(base.rules.deck_size))
        self.milestones_on = bool(base.rules.milestones)
        self.milestones = [
            (Number(str(m.at)), Number(str(m.bonus))) for m in base.rules.milestones or DEFAULT_MILESTONES
        ]
        self.editing_milestones = False
        self.custom = ", ".join(map(str, base.schedule.custom))
        self.no_trump = ", ".join(map(str, base.schedule.no_trump))

    @property
    def has_own_changes(self) -> bool:
        """Beyond what ``started_from`` would keep."""
        try:
            return self.rule_set() != self.started_from(self.base).rule_set()
        except Refusal:
            return True

    def started_from(self, base: RuleSet) -> "RulesDraft":
        """Other rules. How partners score goes with the people, so a choice of that stays."""
        draft = RulesDraft(base, self.changed)
        if self.partners_chosen:
            draft.partners_chosen = True
            draft.choices = base.rules.but(team_scoring=self.choices.team_scoring)
        return draft

    def set(self, **values: object) -> None:
        vars(self).update(values)
        self.changed()

    def choose(self, **choices: object) -> None:
        self.set(choices=self.choices.but(**choices))

    def reshape(self, **changes: object) -> None:
        self.set(shape=self.shape.but(**changes))

    def use_team_scoring(self, way: str) -> None:
        self.partners_chosen = True
        self.choose(team_scoring=way)

    def use_hand(self, hand: Hand, typed: str) -> None:
        self.set(typed_hands={**self.typed_hands, hand: Number(typed)})

    def use_mode(self, key: str | None) -> None:
        """A named mode, or with None, a formula of one's own that starts from the present one."""
        if key is not None:
            self.cases = None
            self.choose(scoring=key)
        elif self.cases is None:
            self.set(cases=_terms(formula_of(self.choices.scoring)))

    def scoring(self) -> str | Formula:
        if self.cases is None:
            return self.choices.scoring
        weights = {case: {w: n.value() for w, n in terms.items()} for case, terms in self.cases.items()}
        return Formula(**{case: Case(**terms) for case, terms in weights.items()})

    def rules(self) -> HouseRules:
        pairs = self.milestones if self.milestones_on else ()
        milestones = [Milestone(at=at.value(), bonus=bonus.value()) for at, bonus in pairs]
        rules = self.choices.edited(
            scoring=self.base.rules.scoring, deck_size=self.deck.value(), milestones=milestones
        )
        return rules.rescored(self.scoring())

    def plan(self) -> SchedulePlan:
        plan = self.shape.but(no_trump=whole_numbers(self.no_trump))
        if plan.shape == "custom":
            return plan.edited(custom=whole_numbers(self.custom))
        if "largest" in self.typed_hands:
            plan = plan.but(otherwise=None)
        return plan.edited(custom=(), **{hand: typed.value() for hand, typed in self.typed_hands.items()})

    def rule_set(self) -> RuleSet:
        return self.base.but(rules=self.rules(), schedule=self.plan())


def _terms(formula: Formula) -> dict[str, Terms]:
    return {
        name: {weight: Number(str(value)) for weight, value in case if value or weight == "base"}
        for name, case in formula
        if case is not None
    }
