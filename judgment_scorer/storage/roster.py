"""The people who play, each with an identity that outlasts their name."""

import hashlib
import secrets
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from itertools import chain, count
from typing import Self

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.limits import MAX_NAME
from judgment_scorer.game.names import clean_name, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Player

ID_FROM_NAME = 12
"""The length of an id that was made from a name, as format 1's were. Two strangers can share one."""


def id_from(text: str, length: int = ID_FROM_NAME) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def free_name(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[: MAX_NAME - 7]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)


class Person(Frozen):
    id: str
    name: str
    spellings: tuple[str, ...] = ()
    """Other names that mean them, from merges of format 1 that cannot be told apart."""
    merged: tuple[str, ...] = ()
    """The ids that they have on other devices."""
    former: tuple[str, ...] = ()
    """The names that they had before, in order."""
    into: str | None = None
    """Who they have been merged into."""
    moves: int = 0
    """How often they have been merged or unmerged. Between two devices, the higher count wins."""


class Roster(Frozen):
    people: tuple[Person, ...] = ()
    """Those who played last come first."""
    absorbed: tuple[Person, ...] = ()
    """People who have been merged into someone else. They are kept, so that the merge can be undone."""

    @classmethod
    def of(cls, everyone: Iterable[Person]) -> Self:
        # A plain copy would carry the cached look-ups of the old lists along.
        listed = list(everyone)
        return cls(
            people=tuple(person for person in listed if person.into is None),
            absorbed=tuple(person for person in listed if person.into is not None),
        )

    @property
    def everyone(self) -> tuple[Person, ...]:
        return (*self.people, *self.absorbed)

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        aliases = {id: person for person in self.everyone for id in person.merged}
        return aliases | {person.id: person for person in self.everyone}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        spelled = {name_key(name): person for person in self.everyone for name in person.spellings}
        return spelled | {name_key(person.name): person for person in reversed(self.everyone)}

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = {person.id: set() for person in self.people}
        for name, person in self._by_name.items():
            names[self._whole(person).id].add(name)
        return names

    def _whole(self, person: Person) -> Person:
        while person.into is not None:
            person = self._by_id[person.into]
        return person

    def as_entered(self, id: str | None, name: str) -> Person | None:
        """The person as they were before any merge."""
        return self._by_id.get(id or "") or self._by_name.get(name_key(name))

    def person(self, id: str) -> Person:
        if id not in self._by_id:
            raise Refusal("no_such_person")
        return self._whole(self._by_id[id])

    def named(self, name: str) -> Person | None:
        found = self.as_entered(None, name)
        return found and self._whole(found)

    def names_of(self, id: str | None, name: str) -> set[str]:
        """The key of every name that means a game's player today."""
        return self._names.get(self.identify(id, name)[0], set())

    def identify(self, id: str | None, name: str) -> tuple[str, str]:
        """Who a game's player is today. Where the roster has lost them, the name alone decides."""
        if found := self.as_entered(id, name):
            person = self._whole(found)
            return person.id, person.name
        id = name_key(name)
        while (id := id_from(id)) in self._by_id:
            pass
        return id, name

    def merged_into(self, id: str) -> list[Person]:
        return [other for other in self.absorbed if self._whole(other).id == id]

    def enrolled(self, players: Sequence[Player], *, to_front: bool = False) -> "Roster":
        """The roster with each of these players in it."""
        new: dict[str, Person] = {}
        ids: set[str] = set()
        for player in players:
            known = player.person in ids or self.as_entered(player.person, player.name)
            if not known and (key := name_key(player.name)) not in new:
                new[key] = Person(id=player.person or secrets.token_hex(8), name=player.name)
                ids.add(new[key].id)
        roster = self.of((*self.everyone, *new.values())) if new else self
        if not to_front:
            return roster
        first = {roster.identify(player.person, player.name)[0]: None for player in players}
        rest = [person for person in roster.everyone if person.id not in first]
        return self.of((*map(roster.person, first), *rest))

    def stamped(self, player: Player) -> Player:
        """With the id of the name as entered, so that the game follows that name if a merge is undone."""
        found = self.as_entered(player.person, player.name)
        return player.but(person=found.id if found else self.identify(player.person, player.name)[0])

    def renamed(self, id: str, name: str) -> Self:
        """The old name is free for somebody else afterwards."""
        person, name = self.person(id), clean_name(name)
        if (holder := self.named(name)) and holder != person:
            raise Refusal("name_taken", name=holder.name)
        if name == person.name:
            return self
        return self._with(person.but(name=name, former=(*person.former, person.name)))

    def merged(self, id: str, *, into: str) -> Self:
        gone, kept = self.person(id), self.person(into)
        return self if gone == kept else self._with(gone.but(into=kept.id, moves=gone.moves + 1))

    def unmerged(self, id: str) -> Self:
        """Undoes the merge of this person into another."""
        self.person(id)
        person = self._by_id[id]
        if person.into is None:
            return self
        name = free_name(person.name, {name_key(other.name) for other in self.people})
        return self._with(person.but(name=name, into=None, moves=person.moves + 1))

    def without(self, id: str) -> Self:
        person = self.person(id)
        return self.of(other for other in self.everyone if self._whole(other) != person)

    def _with(self, changed: Person) -> Self:
        return self.of(changed if person.id == changed.id else person for person in self.everyone)
