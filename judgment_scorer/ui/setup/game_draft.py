"""A new game as far as it has been chosen. It lasts until the game starts."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Self

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.setup import new_table, opposite_teams, team_sizes
from judgment_scorer.game.table import Table
from judgment_scorer.palette import SIDES
from judgment_scorer.ui.kit.attributes import set_attributes

USUAL_SEATS = 4


@dataclass(eq=False)
class Seat:
    name: str = ""


AT_RANDOM = Seat()
"""Stands for the first dealer until one is picked at random."""


@dataclass(eq=False)
class GameDraft:
    base: RuleSet
    """The set that is picked, as it is ready-made or saved."""
    changed: Callable[[], None]
    seats: list[Seat] = field(default_factory=lambda: [Seat() for _ in range(USUAL_SEATS)])
    edits: dict[str, RuleSet] = field(default_factory=dict)
    """By key, each set as the user has changed it, so that looking at another loses nothing."""
    dealer: Seat | None = None
    team_size: int = 1
    team_scoring: str = "add_scores"
    """How partners score. It stays the same when another set of rules is picked."""
    title: str = ""
    group: str = ""

    @classmethod
    def remembering(cls, last: RuleSet, sets: Sequence[RuleSet], changed: Callable[[], None]) -> Self:
        """A draft with rules that were played before, shown as changes to the set that they came from."""
        draft = cls(next((each for each in sets if each.key == last.key), last), changed)
        draft.team_scoring = last.rules.team_scoring
        draft.edit(draft.base.but(rules=last.rules, schedule=last.schedule))
        return draft

    def set(self, **values: object) -> None:
        set_attributes(self, values)
        self.changed()

    @property
    def rule_set(self) -> RuleSet:
        chosen = self.edits.get(self.base.key, self.base)
        way = self.team_scoring if self.teams and chosen.rules.results == "tricks" else "add_scores"
        return chosen.but(rules=chosen.rules.but(team_scoring=way))

    def edit(self, rule_set: RuleSet) -> None:
        if self.teams and rule_set.rules.results == "tricks":
            self.team_scoring = rule_set.rules.team_scoring
        rules = rule_set.rules.but(team_scoring=self.base.rules.team_scoring)
        if rules.scoring == self.base.rules.scoring:
            rules = rules.but(name=self.base.rules.name)
        self.edits[self.base.key] = rule_set.but(rules=rules)
        if self.edits[self.base.key] == self.base:
            del self.edits[self.base.key]

    def pick(self, base: RuleSet) -> None:
        if base.rules.team_scoring == "add_bids":
            self.team_scoring = "add_bids"
        self.set(base=base)

    def hands(self, rule_set: RuleSet) -> tuple[int, ...]:
        players = self.player_count
        return rule_set.schedule.hands(deck_size=rule_set.rules_for(players).deck_size, players=players)

    @property
    def taken(self) -> list[Seat]:
        """Empty boxes are ignored."""
        return [seat for seat in self.seats if seat.name.strip()]

    @property
    def names(self) -> list[str]:
        return [seat.name.strip() for seat in self.taken]

    @property
    def player_count(self) -> int:
        """Before any name is typed, the rounds are shown for a usual table."""
        return len(self.taken) or USUAL_SEATS

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        count = len(self.taken)
        return opposite_teams(count, self.team_size) if self.team_size in team_sizes(count) else ()

    @property
    def first_dealer(self) -> Seat:
        taken = self.taken
        return self.dealer if self.dealer and self.dealer in (*taken, AT_RANDOM) else taken[-1]

    def colour_of(self, seat: Seat) -> str:
        """The colour that this seat will have in the game."""
        player = self.taken.index(seat)
        return SIDES[next((side for side, team in enumerate(self.teams) if player in team), player)]

    def table(self) -> Table:
        taken = self.taken
        if not taken:
            raise Refusal("no_names")
        rule_set, dealer = self.rule_set, self.first_dealer
        return new_table(
            self.names,
            rules=rule_set.rules_for(len(taken)),
            hands=self.hands(rule_set),
            no_trump=rule_set.schedule.no_trump,
            doubled=rule_set.schedule.doubled,
            first_dealer=random.randrange(len(taken)) if dealer is AT_RANDOM else taken.index(dealer),
            teams=self.teams,
            title=self.title,
        ).but(group=self.group)
