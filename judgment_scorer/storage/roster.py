"""The people who play, each with an identity that outlasts their name."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from typing import Self

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.names import clean_name, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Player


class Person(Frozen):
    id: str
    name: str
    spellings: tuple[str, ...] = ()
    """Other names that mean them, from merges."""
    merged: tuple[str, ...] = ()
    """Other ids that mean them."""


class Roster(Frozen):
    people: tuple[Person, ...] = ()
    """Those who played last come first."""

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {id: person for person in self.people for id in (person.id, *person.merged)}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        spelled = {name_key(name): person for person in self.people for name in person.spellings}
        return spelled | {name_key(person.name): person for person in self.people}

    def person(self, id: str) -> Person:
        if id not in self._by_id:
            raise Refusal("no_such_person")
        return self._by_id[id]

    def named(self, name: str) -> Person | None:
        return self._by_name.get(name_key(name))

    def identify(self, id: str | None, name: str) -> tuple[str, str]:
        """Who a game's player is today. Where the roster has lost them, the name alone decides."""
        person = self._by_id.get(id or "") or self.named(name)
        return (person.id, person.name) if person else (self._free_id(name), name)

    def enrolled(self, players: Sequence[Player], *, to_front: bool = False) -> "Roster":
        """The roster with each of these players in it."""
        roster = self.but_people(self.people)
        for player in players:
            id, name = roster.identify(player.person, player.name)
            if id not in roster._by_id:  # noqa: SLF001
                roster = roster.but_people((*roster.people, Person(id=player.person or id, name=name)))
        if not to_front:
            return roster
        first = {roster.identify(player.person, player.name)[0]: None for player in players}
        rest = [person for person in roster.people if person.id not in first]
        return roster.but_people((*map(roster.person, first), *rest))

    def stamped(self, player: Player) -> Player:
        return player.but(person=self.identify(player.person, player.name)[0])

    def renamed(self, id: str, name: str) -> Self:
        """The old name is free for somebody else afterwards."""
        person, name = self.person(id), clean_name(name)
        if (holder := self.named(name)) and holder != person:
            raise Refusal("name_taken", name=holder.name)
        return self.but_people([other.but(name=name) if other == person else other for other in self.people])

    def merged(self, id: str, *, into: str) -> Self:
        gone, kept = self.person(id), self.person(into)
        if gone == kept:
            return self
        both = kept.but(
            spellings=(*kept.spellings, gone.name, *gone.spellings),
            merged=(*kept.merged, gone.id, *gone.merged),
        )
        return self.but_people([both if other == kept else other for other in self.people if other != gone])

    def but_people(self, people: Sequence[Person]) -> Self:
        # A plain copy would carry the cached look-ups of the old list along.
        return type(self)(people=tuple(people))

    def _free_id(self, name: str) -> str:
        """Made from the name, so that two devices give one person the same id and their backups agree."""
        id = name_key(name)
        while (id := hashlib.sha256(id.encode()).hexdigest()[:12]) in self._by_id:
            pass
        return id
