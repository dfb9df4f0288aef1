"""Preferences, and the house rules that a group has saved."""

import datetime
from functools import cache
from typing import Literal, Self

from pydantic import TypeAdapter

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.scope import EVERYTHING, Scope
from judgment_scorer.resources import SEEDS


@cache
def ready_made() -> tuple[RuleSet, ...]:
    return TypeAdapter(tuple[RuleSet, ...]).validate_json((SEEDS / "house-rules.json").read_bytes())


TextSize = Literal[100, 125, 150, 175, 200]


def _own_key(name: str) -> str:
    return f"own:{name_key(name)}"


def _play_alike(one: RuleSet, other: RuleSet) -> bool:
    played = ("key", "rules", "schedule", "cards_each", "players")
    return all(getattr(one, part) == getattr(other, part) for part in played)


class Settings(Frozen):
    theme: Literal["system", "light", "dark"] = "system"
    text_size: TextSize = 100
    """In per cent. If the device asks for larger text, that size is used instead."""
    table_view: tuple[Literal["phone", "tablet"], ...] = ()
    """The kinds of screen on which games open in table view. One server may have both."""
    table_view_offered: bool = False
    tiles_upright: bool = False
    phone_view: Literal["round", "sheet"] = "round"
    """Which of a phone's two views was used last."""
    last_backup: datetime.date | None = None
    """When a backup was last known to be saved or sent."""
    rule_sets: tuple[RuleSet, ...] = ()
    last_rules: RuleSet | None = None
    """The rules of the last game that was started, whether saved under a name or not."""
    scope: Scope = EVERYTHING
    """The group and season that History, Players and the league are narrowed to."""
    recent_game: str | None = None
    phone_app: str = ""
    """The phone app's address, for the links that a laptop makes."""

    def offered_rules(self) -> tuple[RuleSet, ...]:
        """Every set to choose from: the last one used, then the group's own, then the ready-made."""
        sets = (*self.rule_sets, *ready_made())
        if (stored := self.last_rules) is None:
            return sets
        last = next((other for other in sets if _play_alike(other, stored)), stored)
        return (last, *(other for other in sets if other is not last))

    def saved_as(self, name: str) -> RuleSet | None:
        """The set that saving under this name would replace."""
        return next((saved for saved in self.rule_sets if saved.key == _own_key(name)), None)

    def with_rule_set(self, rule_set: RuleSet, *, name: str) -> Self:
        """Save a set under a name, in place of any that has it. It becomes the first of ``rule_sets``."""
        rules = rule_set.rules.edited(name=name)
        if not rules.name:
            raise Refusal("rules_need_name")
        if any(name_key(ready.rules.name) == name_key(name) for ready in ready_made()):
            raise Refusal("rules_name_taken", name=rules.name)
        saved = RuleSet(
            key=_own_key(name),
            rules=rules,
            schedule=rule_set.schedule,
            cards_each=rule_set.cards_each,
            players=rule_set.players,
        )
        return self.but(rule_sets=(saved, *self.without_rule_set(saved.key).rule_sets), last_rules=saved)

    def without_rule_set(self, key: str) -> Self:
        last = None if self.last_rules and self.last_rules.key == key else self.last_rules
        return self.but(
            rule_sets=tuple(other for other in self.rule_sets if other.key != key), last_rules=last
        )

    def with_rule_set_back(self, key: str, before: "Settings") -> Self:
        """Takes back ``without_rule_set``, unless another set has been saved under that name since."""
        sets = list(self.rule_sets)
        for place, forgotten in enumerate(before.rule_sets):
            if forgotten.key == key and all(other.key != key for other in sets):
                sets.insert(place, forgotten)
        return self.but(rule_sets=tuple(sets), last_rules=self.last_rules or before.last_rules)
