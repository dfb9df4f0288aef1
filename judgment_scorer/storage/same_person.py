"""Matching a backup's people to ours: by name, by the user's merge, or by the same seat in one game."""

from collections import defaultdict
from collections.abc import Iterable

from judgment_scorer.game.names import name_key
from judgment_scorer.storage.entry import Entry
from judgment_scorer.storage.roster import ID_FROM_NAME, Person, Roster, free_name, id_from


class RosterMerge:
    """``seated`` pairs an id of theirs with one of ours."""

    def __init__(self, ours: Roster, theirs: Roster, seated: Iterable[tuple[str, str]]) -> None:
        self._theirs = theirs
        self._games: defaultdict[str, set[str]] = defaultdict(set)
        self._twins: list[tuple[str, str]] = []
        self._people = {person.id: person for person in ours.everyone}
        self._ids = {id: each.id for each in ours.everyone for id in each.merged} | {
            i: i for i in self._people
        }
        self._names = {name_key(name): each.id for each in ours.everyone for name in each.spellings}
        self._names |= {name_key(person.name): person.id for person in reversed(ours.everyone)}
        self.links: dict[str, str] = {}
        """Our id for each of their people."""
        self.named_otherwise: list[tuple[str, str]] = []
        """Their name and ours, for each person whose name there was not taken up."""
        self._link_the_known(seated)
        self._rename()
        self._link_the_rest()

    def roster(self, games: Iterable[Entry]) -> Roster:
        """Given the games as they stand after the restore, since two who sat in one are never merged."""
        unmerged = Roster.of(self._people.values())
        for game in games:
            for player in game.summary.players:
                self._games[unmerged.identify(player.person, player.name)[0]].add(game.id)
        for id, into in self._twins:
            self._merge(id, into, moves=1)
        self._follow_merges()
        return Roster.of(self._people.values())

    def _link_the_known(self, seated: Iterable[tuple[str, str]]) -> None:
        in_a_seat = defaultdict(list)
        for their_id, our_id in sorted(seated):
            in_a_seat[their_id].append(our_id)
        for person in self._theirs.everyone:
            found = [self._ids[id] for id in _unique_ids(person) if id in self._ids] + in_a_seat[person.id]
            if found:
                self.links[person.id] = found[0]
            for other in found[1:]:
                if not self._people[other].moves and not self._people[found[0]].moves:
                    self._twins.append((other, found[0]))

    def _rename(self) -> None:
        pairs = ((person, self.links.get(person.id)) for person in self._theirs.people)
        waiting = [(person, id) for person, id in pairs if id and self._people[id].name != person.name]
        # Where one person has taken the name that another gave up, the order matters.
        while len(still := [pair for pair in waiting if not self._took_name(*pair)]) < len(waiting):
            waiting = still
        self.named_otherwise = [
            (person.name, self._people[self._whole(id)].name)
            for person, id in waiting
            if not _was_called(self._people[id], person.name) and name_key(person.name) != self._key(id)
        ]

    def _took_name(self, theirs: Person, id: str) -> bool:
        ours, key = self._people[id], name_key(theirs.name)
        later = not _was_called(ours, theirs.name) or len(theirs.former) > len(ours.former)
        if not (_was_called(theirs, ours.name) and later) or self._whole(self._names.get(key, id)) != id:
            return False
        former = theirs.former if ours.name in theirs.former else (*theirs.former, ours.name)
        self._people[id] = ours.but(name=theirs.name, former=former)
        self._names.pop(name_key(ours.name), None)
        self._names[key] = id
        return True

    def _link_the_rest(self) -> None:
        claimed = {id: self._theirs.person(their_id).id for their_id, id in self.links.items()}
        for person in self._theirs.everyone:
            whole = self._theirs.person(person.id).id
            if person.id not in self.links:
                namesake = self._names.get(name_key(person.name))
                free = namesake is not None and claimed.get(namesake, whole) == whole
                self.links[person.id] = namesake if namesake and free else self._enrol(person)
            ours = self._people[self.links[person.id]]
            claimed[ours.id] = whole
            ids = [
                id for id in (person.id, *person.merged) if len(id) != ID_FROM_NAME and id not in self._ids
            ]
            spellings = [name for name in person.spellings if name_key(name) not in self._names]
            self._ids |= dict.fromkeys(ids, ours.id)
            self._names |= dict.fromkeys(map(name_key, spellings), ours.id)
            self._people[ours.id] = ours.but(
                merged=(*ours.merged, *ids), spellings=(*ours.spellings, *spellings)
            )

    def _enrol(self, person: Person) -> str:
        name = free_name(person.name, self._names)
        id = person.id if person.id not in self._ids and name == person.name else _unique_ids(person)[0]
        self._people[id] = Person(id=id, name=name, former=person.former)
        self._ids[id] = self._names[name_key(name)] = id
        return id

    def _follow_merges(self) -> None:
        for person in self._theirs.everyone:
            ours = self._people[self.links[person.id]]
            if person.moves <= ours.moves:
                continue
            if person.into is not None:
                self._merge(ours.id, self.links[person.into], moves=person.moves)
            else:
                clash = self._names.get(name_key(ours.name), ours.id) != ours.id
                name = free_name(ours.name, self._names) if clash else ours.name
                self._names[name_key(name)] = ours.id
                self._people[ours.id] = ours.but(name=name, into=None, moves=person.moves)

    def _merge(self, id: str, into: str, *, moves: int) -> None:
        one, other = (self._games[each] for each in (id, self._whole(into)))
        if self._whole(id) != self._whole(into) and one.isdisjoint(other):
            self._people[id] = self._people[id].but(into=into, moves=moves)

    def _whole(self, id: str) -> str:
        while into := self._people[id].into:
            id = into
        return id

    def _key(self, id: str) -> str:
        return name_key(self._people[id].name)


def _unique_ids(person: Person) -> list[str]:
    """The ids that no other person can share. An id made from a name qualifies only while the name is
    unchanged.
    """
    ids = [id for id in (person.id, *person.merged) if len(id) != ID_FROM_NAME]
    return ids if len(person.id) != ID_FROM_NAME else [id_from(person.id + name_key(person.name), 16), *ids]


def _was_called(person: Person, name: str) -> bool:
    """Format 1 kept no former names, but an id there tells the first."""
    first = person.id == id_from(name_key(name)) != id_from(name_key(person.name))
    return first or name in person.former
