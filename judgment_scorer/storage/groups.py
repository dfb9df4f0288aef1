"""Each group's name, house rules and ranking, and who comes to it."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.league import USUAL_RANKING, Ranking
from judgment_scorer.game.names import clean_group, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.game.table import Player, Table
from judgment_scorer.game.version import digest

_MOST_REGULARS = 60


class Group(Frozen):
    name: str
    rules: RuleSet
    """No game changes them, once the group has them."""
    regulars: tuple[Player, ...] = ()
    """The players of its latest game in seat order, and then whoever played before."""
    seated: int = 0
    """How many were in that game."""
    ranking: Ranking = USUAL_RANKING
    former: tuple[str, ...] = ()
    """Its earlier names. A game that arrives under one of them is this group's."""
    edits: int = 0
    """How often its settings were changed. Between a backup and this device, the higher count wins."""
    season: int | None = None
    """The year that its page shows: 0 for all time, and None for the latest."""

    @property
    def key(self) -> str:
        """An id for use in a route, which cannot hold every name."""
        return digest(name_key(self.name))


class Groups(Frozen):
    groups: tuple[Group, ...] = ()
    """The one that played last comes first."""

    def named(self, name: str) -> Group | None:
        return next((group for group in self.groups if name_key(group.name) == name_key(name)), None)

    def once_named(self, name: str) -> Group | None:
        """The group that has since been renamed from this."""
        found = (group for group in self.groups if name_key(name) in map(name_key, group.former))
        return None if self.named(name) else next(found, None)

    def with_key(self, key: str) -> Group:
        for group in self.groups:
            if group.key == key:
                return group
        raise Refusal("group_gone")

    def spelling(self, name: str) -> str:
        group = self.named(name) or self.once_named(name)
        return group.name if group else name.strip()

    def ranking_of(self, name: str) -> Ranking:
        group = self.named(name)
        return group.ranking if group else USUAL_RANKING

    def after(self, table: Table, rules: RuleSet | None = None) -> Self:
        """With this as its group's latest game. A new group takes ``rules``, or else those of the game."""
        old = self.named(table.group) or Group(name=table.group.strip(), rules=rules or _as_played(table))
        seated = [table.players[player] for player in table.seats if player not in table.left]
        here = {key for player in seated for key in (player.person, name_key(player.name))}
        others = [p for p in old.regulars if here.isdisjoint((p.person, name_key(p.name)))]
        group = old.but(regulars=(*seated, *others)[:_MOST_REGULARS], seated=len(seated))
        return self.but(groups=(group, *(other for other in self.groups if other is not old)))

    def changed(self, key: str, **changes: object) -> Self:
        old = self.with_key(key)
        new = old.but(edits=old.edits + ("season" not in changes), **changes)
        return self.but(groups=tuple(new if group is old else group for group in self.groups))

    def renamed(self, key: str, name: str) -> Self:
        old, name = self.with_key(key), clean_group(name)
        if not name:
            raise Refusal("group_needs_name")
        if (holder := self.named(name)) and holder is not old:
            raise Refusal("group_name_taken", name=holder.name)
        return self.changed(key, name=name, former=tuple(dict.fromkeys((*old.former, old.name))))

    def without(self, key: str) -> Self:
        return self.but(groups=tuple(group for group in self.groups if group.key != key))

    def with_those_of(self, other: Self) -> Self:
        groups = list(self.groups)
        for theirs in other.groups:
            now = self.but(groups=tuple(groups))
            known = (now.named(name) or now.once_named(name) for name in (theirs.name, *theirs.former))
            if (ours := next(filter(None, known), None)) is None:
                groups.append(theirs)
            elif theirs.edits > ours.edits:
                groups[groups.index(ours)] = theirs.but(
                    former=tuple(sorted({*theirs.former, *ours.former, ours.name} - {theirs.name}))
                )
        return self.but(groups=tuple(groups))


def usual_rules(tables: Sequence[Table]) -> RuleSet:
    """The rules that most of these games were played under, as the first of those games had them."""
    ways = [(table.rules.but(deck_size=52), bool(table.rounds)) for table in tables]
    counts = Counter(ways)
    return _as_played(tables[ways.index(max(ways, key=lambda way: (way[1], counts[way])))])


def _as_played(table: Table) -> RuleSet:
    if not (hands := tuple(round.cards for round in table.rounds)):
        return RuleSet(key="", rules=table.rules)
    plan = SchedulePlan.from_hands(hands, deck_size=table.rules.deck_size, players=len(table.players_in(1)))
    return RuleSet(key="", rules=table.rules, schedule=plan)
