"""What each group remembers, so that its next game is quick to start."""

from collections.abc import Iterable
from typing import Self

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.names import name_key
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.game.table import Player, Table

_MOST_REGULARS = 30


class Group(Frozen):
    name: str
    rules: RuleSet
    regulars: tuple[Player, ...] = ()
    """Those of its latest game in their seats, and then whoever played before."""
    seated: int = 0
    """How many were in that game."""


class Groups(Frozen):
    groups: tuple[Group, ...] = ()
    """The one that played last comes first."""

    def named(self, name: str) -> Group | None:
        return next((group for group in self.groups if name_key(group.name) == name_key(name)), None)

    def spelling(self, name: str) -> str:
        group = self.named(name)
        return group.name if group else name.strip()

    def after(self, table: Table, rules: RuleSet | None = None) -> Self:
        """With this as its group's latest game. Without ``rules``, they are those that the game shows."""
        old = self.named(table.group)
        if rules is None and old and old.rules.rules.but(deck_size=table.rules.deck_size) == table.rules:
            rules = old.rules
        seated = [table.players[player] for player in table.seats if player not in table.left]
        here = {key for player in seated for key in (player.person, name_key(player.name))}
        others = [p for p in (old.regulars if old else ()) if here.isdisjoint((p.person, name_key(p.name)))]
        group = Group(
            name=self.spelling(table.group),
            rules=rules or _as_played(table),
            regulars=(*seated, *others)[:_MOST_REGULARS],
            seated=len(seated),
        )
        return self.but(groups=(group, *(other for other in self.groups if other is not old)))

    def only(self, names: Iterable[str]) -> Self:
        keys = set(map(name_key, names))
        return self.but(groups=tuple(group for group in self.groups if name_key(group.name) in keys))

    def with_those_of(self, other: Self) -> Self:
        return self.but(groups=(*self.groups, *(each for each in other.groups if not self.named(each.name))))


def _as_played(table: Table) -> RuleSet:
    hands = tuple(round.cards for round in table.rounds)
    plan = SchedulePlan.behind(hands, deck_size=table.rules.deck_size, players=len(table.players_in(1)))
    return RuleSet(key="", rules=table.rules, schedule=plan)
