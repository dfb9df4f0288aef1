"""House rules while they are being edited, half-typed numbers and all."""

from collections.abc import Callable

from judgment_scorer.game.formula import Case, Formula, formula_of
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules, Milestone, RuleSet
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.ui.kit.fields import Number, whole_numbers
from judgment_scorer.wording.house_rules import CASE_NAMES

Terms = dict[str, Number]


class RulesDraft:
    """``rules`` and ``plan`` give the checked values, or the refusal that says what is wrong."""

    def __init__(self, base: RuleSet, changed: Callable[[], None]) -> None:
        self.base, self.changed = base, changed
        self.choices = base.rules
        """All that is picked rather than typed."""
        self.shape = base.schedule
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

    def set(self, **values: object) -> None:
        vars(self).update(values)
        self.changed()

    def choose(self, **choices: object) -> None:
        self.set(choices=self.choices.but(**choices))

    def reshape(self, **changes: object) -> None:
        self.set(shape=self.shape.but(**changes))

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
        return Formula(
            **{
                case: Case(
                    **{weight: n.value(f"Each weight of “{CASE_NAMES[case]}”") for weight, n in terms.items()}
                )
                for case, terms in self.cases.items()
            }
        )

    def rules(self) -> HouseRules:
        milestones = [
            Milestone(
                at=at.value(f"The total of milestone {n}"), bonus=bonus.value(f"The bonus of milestone {n}")
            )
            for n, (at, bonus) in enumerate(self.milestones if self.milestones_on else (), 1)
        ]
        rules = self.choices.edited(
            scoring=self.base.rules.scoring, deck_size=self.deck.value("The deck size"), milestones=milestones
        )
        return rules.rescored(self.scoring())

    def plan(self) -> SchedulePlan:
        custom = whole_numbers(self.custom, "Each round’s cards") if self.shape.shape == "custom" else ()
        return self.shape.edited(custom=custom, no_trump=whole_numbers(self.no_trump, "Each no-trump round"))

    def rule_set(self) -> RuleSet:
        return self.base.but(rules=self.rules(), schedule=self.plan())


def _terms(formula: Formula) -> dict[str, Terms]:
    return {
        name: {weight: Number(str(value)) for weight, value in case if value or weight == "base"}
        for name, case in formula
        if case is not None
    }
