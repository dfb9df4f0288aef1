"""House rules while they are being edited, half-typed numbers and all."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Self

from judgment_scorer.game.formula import Case, Formula, formula_of
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules, Milestone, RuleSet, RunBonus
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.kit.attributes import set_attributes
from judgment_scorer.ui.kit.fields import Number, whole_numbers

Terms = dict[str, Number]
Hand = Literal["largest", "smallest"]


@dataclass(eq=False)
class RunDraft:
    of: Literal["made", "missed"]
    length: Number
    points: Number
    from_cards: Number

    @classmethod
    def like(cls, run: RunBonus) -> Self:
        return cls(run.of, *(Number(str(n)) for n in (run.length, run.points, run.from_cards)))

    def run(self) -> RunBonus:
        return RunBonus(
            of=self.of,
            length=self.length.value(),
            points=self.points.value(),
            from_cards=self.from_cards.value(),
        )


@dataclass(frozen=True, slots=True)
class Played:
    """What the rounds of a game under way already hold, and its rules must therefore go on allowing."""

    no_counts: bool = False
    void_tricks: bool = False
    doubles: bool = False

    @classmethod
    def on(cls, sheet: Sheet) -> Self:
        entered = [*sheet.scored, *([sheet.turn.row] if sheet.turn and sheet.turn.entered else [])]
        return cls(
            no_counts=any(not row.keeps_counts for row in entered),
            void_tricks=any(row.void for row in sheet.rows),
            doubles=any(row.doubled for row in sheet.rows),
        )


class RulesDraft:
    """``rules`` and ``plan`` give the checked values, or the refusal that says what is wrong."""

    def __init__(self, base: RuleSet, changed: Callable[[], None]) -> None:
        self.base, self.changed = base, changed
        self.choices = base.rules
        """All that is picked rather than typed."""
        if self.made_or_missed:
            self.choices = base.rules.but(team_scoring="add_scores")
        self.played = Played()
        self.shape = base.schedule
        self.typed_hands: dict[Hand, Number] = {}
        """The numbers of cards that were typed, which override the plan."""
        self.cases: dict[str, Terms] | None = None
        """The formula being written, or None while a named mode is used."""
        if isinstance(base.rules.scoring, Formula):
            self.cases = _terms(base.rules.scoring)
        self.set_aside: dict[str, Terms] | None = None
        """The formula that was being written when a named mode was picked."""
        self.adding_to: str | None = None
        self.deck = Number(str(base.rules.deck_size))
        self.milestones_on = bool(base.rules.milestones)
        self.milestones = [
            (Number(str(m.at)), Number(str(m.bonus))) for m in base.rules.milestones or DEFAULT_MILESTONES
        ]
        self.editing_milestones = False
        self.custom = ", ".join(map(str, base.schedule.custom))
        self.no_trump = ", ".join(map(str, base.schedule.no_trump))
        self.doubled = ", ".join(map(str, base.schedule.doubled))
        self.runs = [RunDraft.like(run) for run in base.rules.runs]

    @property
    def made_or_missed(self) -> bool:
        return self.choices.results == "made_or_missed"

    @property
    def lacks_counts(self) -> bool:
        """Whether tricks are not counted. Scorings that need them are then not offered."""
        return self.made_or_missed or self.played.no_counts

    def drop_counts(self, on: bool) -> None:
        if on:
            self.choose(results="made_or_missed", team_scoring="add_scores")
        else:
            self.choose(results="tricks")

    def set(self, **values: object) -> None:
        set_attributes(self, values)
        self.changed()

    def choose(self, **choices: object) -> None:
        self.set(choices=self.choices.but(**choices))

    def reshape(self, **changes: object) -> None:
        self.set(shape=self.shape.but(**changes))

    def use_hand(self, hand: Hand, typed: str) -> None:
        self.set(typed_hands={**self.typed_hands, hand: Number(typed)})

    def use_mode(self, key: str | None) -> None:
        """A named mode, or with None, a formula: the one set aside, or else the present mode's."""
        if key is not None:
            self.cases, self.set_aside = None, self.cases or self.set_aside
            self.choose(scoring=key)
        elif self.cases is None:
            self.set(cases=self.set_aside or _terms(formula_of(self.choices.scoring)))

    def use_scoring(self, scoring: str | Formula) -> None:
        if isinstance(scoring, str):
            self.use_mode(scoring)
        else:
            self.set(cases=_terms(scoring))

    def scoring(self) -> str | Formula:
        if self.cases is None:
            return self.choices.scoring
        weights = {case: {w: n.value() for w, n in terms.items()} for case, terms in self.cases.items()}
        return Formula(**{case: Case(**terms) for case, terms in weights.items()})

    def chosen_milestones(self) -> tuple[Milestone, ...]:
        pairs = self.milestones if self.milestones_on else ()
        return tuple(Milestone(at=at.value(), bonus=bonus.value()) for at, bonus in pairs)

    def rules(self) -> HouseRules:
        rules = self.choices.but(scoring=self.base.rules.scoring).rescored(self.scoring())
        return rules.edited(
            deck_size=self.deck.value(),
            milestones=self.chosen_milestones(),
            runs=[each.run() for each in self.runs],
        )

    def deck_for(self, players: int) -> int:
        """Refuses a number of players that the set is not for."""
        return self.base.but(rules=HouseRules(deck_size=self.deck.value())).rules_for(players).deck_size

    def plan(self) -> SchedulePlan:
        plan = self.shape.but(no_trump=whole_numbers(self.no_trump), doubled=whole_numbers(self.doubled))
        if plan.shape == "custom":
            return plan.edited(custom=whole_numbers(self.custom), ends="once")
        if "largest" in self.typed_hands:
            plan = plan.but(otherwise=None)
        return plan.edited(custom=(), **{hand: typed.value() for hand, typed in self.typed_hands.items()})


def _terms(formula: Formula) -> dict[str, Terms]:
    return {
        name: {weight: Number(str(value)) for weight, value in case if value or weight == "base"}
        for name, case in formula
        if case is not None
    }
