"""A new game as far as it has been chosen. It lasts until the game starts."""

import random
from dataclasses import dataclass, field

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.setup import new_table, opposite_teams, team_sizes
from judgment_scorer.game.table import Table
from judgment_scorer.palette import SIDES
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.schedule_form import hands_of

USUAL_SEATS = 4


@dataclass(eq=False)
class Seat:
    name: str = ""


AT_RANDOM = Seat()
"""In place of the first dealer."""


@dataclass(eq=False)
class GameDraft:
    rules: RulesDraft
    seats: list[Seat] = field(default_factory=lambda: [Seat() for _ in range(USUAL_SEATS)])
    dealer: Seat | None = None
    team_size: int = 1
    title: str = ""
    group: str = ""
    save_as: str = ""
    all_sets: bool = False

    def set(self, **values: object) -> None:
        vars(self).update(values)
        self.rules.changed()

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
        """As it will be in the game."""
        player = self.taken.index(seat)
        return SIDES[next((side for side, team in enumerate(self.teams) if player in team), player)]

    def table(self) -> Table:
        taken = self.taken
        if not taken:
            raise Refusal("no_names")
        rule_set, dealer = self.rules.rule_set(), self.first_dealer
        return new_table(
            self.names,
            rules=rule_set.rules_for(len(taken)),
            hands=hands_of(self.rules, len(taken)),
            no_trump=rule_set.schedule.no_trump,
            doubled=rule_set.schedule.doubled,
            first_dealer=random.randrange(len(taken)) if dealer is AT_RANDOM else taken.index(dealer),
            teams=self.teams,
            title=self.title,
        ).but(group=self.group)
