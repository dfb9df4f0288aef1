"""Which saved games are one: by identity, or for want of one, by who played and what they bid and took."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from operator import ne

from judgment_scorer.game.names import name_key
from judgment_scorer.storage.copies import Seats
from judgment_scorer.storage.entry import OUT, Columns, Entry
from judgment_scorer.storage.roster import Roster

Names = list[set[str]]
"""For each player, every name that they go by."""

Distance = tuple[int, bool, bool]
"""How far apart two games are: the corrections needed, whether the dates differ, and whether the lengths do.
"""

_OPENING = 3
"""Games are indexed by this many first rounds, which are enough to show that one game continues another."""


def names_in(entry: Entry, roster: Roster) -> Names:
    return [{name_key(each.name), *roster.names_of(each.person, each.name)} for each in entry.summary.players]


def seats_by_name(their_names: Names, our_names: Names) -> Seats:
    """Where each of their players is in our copy. One new name takes the place of one that is gone."""
    seats = _matched(their_names, our_names)
    gone = set(range(len(our_names))) - {*seats}
    if len(gone) == 1 and len(their_names) == len(our_names):
        return [seat if seat < len(our_names) else min(gone) for seat in seats]
    return seats


class SameGames:
    """Groups entries into families. A family is all the copies of one game."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._family_of: dict[str, dict[str, Entry]] = {}
        self._makeshift = False
        self._names: dict[str, Names] = {}
        self._unindexed: list[Entry] = []
        self._by_opening: defaultdict[object, defaultdict[str, list[Entry]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def copies_of(self, entry: Entry, names: Names | None = None) -> list[Entry]:
        return self.by_identity(entry) or next((family for _, family in self.alike(entry, names)), [])

    def by_identity(self, entry: Entry) -> list[Entry]:
        families = [self._family_of.get(id, {}) for id in entry.identities]
        return list({id: other for family in families for id, other in family.items()}.values())

    def add(self, entry: Entry, copies: list[Entry]) -> None:
        family = {other.id: other for other in (*copies, entry)}
        self._family_of |= {id: family for other in (*copies, entry) for id in other.identities}
        self._unindexed.append(entry)
        self._names.pop(entry.id, None)
        self._makeshift = self._makeshift or not entry.has_own_identity

    def discard(self, entry: Entry) -> None:
        self._family_of[entry.identities[0]].pop(entry.id, None)

    def families(self) -> list[list[Entry]]:
        """In each, the copy that counts comes first."""
        distinct = {id(family): family for family in self._family_of.values() if family}
        return [
            sorted(family.values(), key=lambda entry: entry.rank, reverse=True)
            for family in distinct.values()
        ]

    def alike(
        self, entry: Entry, names: Names | None = None, corrected: Collection[Entry] = ()
    ) -> list[tuple[Distance, list[Entry]]]:
        """The games that it could be a copy of, closest first. It may differ a little from those in
        ``corrected``.
        """
        if entry.has_own_identity and not self._makeshift:
            return []
        self._index()
        names, found = names or names_in(entry, self.roster), []
        exact = {other.id: other for other in self._candidates(entry, names)}
        for other in (exact | {other.id: other for other in corrected}).values():
            family = list(self._family_of[other.identities[0]].values())
            if not family or (entry.has_own_identity and any(copy.has_own_identity for copy in family)):
                continue
            if {*entry.apart_from} & {*other.identities} or {*other.apart_from} & {*entry.identities}:
                continue
            dates = {date for copy in family for date in copy.dates}
            same_day = not dates.isdisjoint(entry.dates)
            other_day = bool(dates and entry.dates and not same_day)
            if other.id not in self._names:
                self._names[other.id] = names_in(other, self.roster)
            errors = None
            if not other_day and other.id in exact:
                errors = (
                    0 if _same_game(entry, other, _matched(names, self._names[other.id]), same_day) else None
                )
            if errors is None and corrected:
                errors = _corrections(entry, other, names, self._names[other.id], other_day)
            if errors is not None:
                found.append(((errors, not same_day, entry.summary.played != other.summary.played), family))
        return sorted(found, key=lambda each: each[0])

    def _index(self) -> None:
        for entry in self._unindexed:
            names = {name for player in names_in(entry, self.roster) for name in player}
            keys = {key for columns in entry.results for key in _prefix_keys(columns, ours=True)}
            for key in (*keys, _totals_key(entry, only=not entry.summary.rounds)):
                for name in names:
                    self._by_opening[key][name].append(entry)
        self._unindexed.clear()

    def _candidates(self, entry: Entry, names: Names) -> Iterator[Entry]:
        for only in (True,) if entry.summary.rounds else (True, False):
            for name in (
                sorted(names[0]) if (key := _totals_key(entry, only=only)) in self._by_opening else ()
            ):
                yield from self._by_opening[key].get(name, ())
        for columns in entry.results:
            starters = [known for known, column in zip(names, columns, strict=False) if column[0] != OUT]
            for key in _prefix_keys(columns, ours=False):
                if by_name := self._by_opening.get(key):
                    rarest = min(starters, key=lambda known: sum(len(by_name.get(n, ())) for n in known))
                    for name in sorted(rarest):
                        yield from by_name.get(name, ())


def _prefix_keys(columns: Columns, *, ours: bool) -> list[object]:
    """Index keys. Two games share one if either game begins with the other."""
    length = min(len(columns[0]) // 2, _OPENING)

    def opening(rounds: int) -> tuple[str, ...]:
        return tuple(sorted(filter(None, (column[: 2 * rounds].strip(OUT) for column in columns))))

    if ours:
        return [("ends", opening(length)), *(("passes", opening(n)) for n in range(1, length))]
    return [("passes", opening(length)), *(("ends", opening(n)) for n in range(1, length + 1))]


def _matched(theirs: Names, ours: Names) -> Seats:
    seats: list[int] = []
    for names in theirs:
        free = (seat for seat, known in enumerate(ours) if known & names and seat not in seats)
        seats.append(next(free, len(ours) + len(seats)))
    return seats


def _totals_key(entry: Entry, *, only: bool) -> object:
    """``only`` is for a game of final totals only."""
    return only, *sorted(player.total for player in entry.summary.players)


def _corrections(theirs: Entry, ours: Entry, names: Names, our_names: Names, other_day: bool) -> int | None:
    """How many corrections turn one game into the other, if one kind is enough: a name, the date, or a fifth
    of the results.
    """
    shared = min(theirs.summary.played, ours.summary.played)
    if shared < _OPENING or len(names) != len(our_names):
        return None
    seats = seats_by_name(names, our_names)
    renamed = sum(
        seat >= len(names) or not known & our_names[seat] for known, seat in zip(names, seats, strict=True)
    )
    if renamed + other_day > 1:
        return None
    pairs = [
        (column[: 2 * shared], ours.results[0][seat])
        for column, seat in zip(theirs.results[0], seats, strict=True)
    ]
    held = sum(len(column) - column.count(OUT) for column, _ in pairs)
    errors, allowed = 0, 0 if renamed or other_day else held // 5
    for column, our_column in pairs:
        if (errors := errors + sum(map(ne, column, our_column))) > allowed:
            return None
    return errors + renamed + other_day


def _same_game(theirs: Entry, ours: Entry, seats: Seats, same_day: bool) -> bool:
    if not (theirs.summary.rounds and ours.summary.rounds):
        totals = {(seat, player.total) for seat, player in zip(seats, theirs.summary.players, strict=True)}
        return totals == {(seat, player.total) for seat, player in enumerate(ours.summary.players)}
    for their_columns, our_columns in ((one, other) for one in theirs.results for other in ours.results):
        lengths = len(their_columns[0]), len(our_columns[0])
        shared = min(lengths)
        one, other = (
            {(seat, column[:shared]) for seat, column in pairs if column[:shared].strip(OUT)}
            for pairs in (zip(seats, their_columns, strict=False), enumerate(our_columns))
        )
        # Two games may begin alike by chance, so a short beginning needs something more.
        shorter = theirs if lengths[0] < lengths[1] else ours
        large_hands = any(cards > 2 for each in shorter.summary.players for cards, _, _ in each.by_cards)
        clues = shared // 2 + same_day + large_hands + (not shorter.summary.finished)
        if one == other and (lengths[0] == lengths[1] or clues >= _OPENING):
            return True
    return False
