"""Which saved games are one: by identity, or for want of one, by who played and what they bid and took."""

from collections import defaultdict
from collections.abc import Iterator

from judgment_scorer.game.names import name_key
from judgment_scorer.storage.copies import Seats
from judgment_scorer.storage.entry import OUT, Columns, Entry
from judgment_scorer.storage.roster import Roster

Names = list[set[str]]
"""For each player, every name that they go by."""

_OPENING = 3
"""So many rounds index a game, and are proof enough that a longer game continues a shorter."""


def names_in(entry: Entry, roster: Roster) -> Names:
    return [{name_key(each.name), *roster.names_of(each.person, each.name)} for each in entry.summary.players]


def seats_of(theirs: Entry, their_names: Names, ours: Entry, roster: Roster) -> Seats:
    """Where each of their players is in our copy of the game."""
    written = [[name_key(player.name) for player in entry.summary.players] for entry in (theirs, ours)]
    if sorted(written[0]) == sorted(written[1]):
        return [written[1].index(name) for name in written[0]]
    if {*theirs.identities} & {*ours.identities}:
        return range(len(their_names))
    return _matched(their_names, names_in(ours, roster))


class SameGames:
    """Gathers entries into families, each the copies of one game."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._family_of: dict[str, dict[str, Entry]] = {}
        self._makeshift = False
        self._unindexed: list[Entry] = []
        self._by_opening: defaultdict[object, defaultdict[str, list[Entry]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def copies_of(self, entry: Entry, names: Names | None = None) -> list[Entry]:
        families = [self._family_of[id] for id in entry.identities if id in self._family_of]
        if not any(families):
            families = self._played_alike(entry, names)
        return list({id: other for family in families for id, other in family.items()}.values())

    def add(self, entry: Entry, copies: list[Entry]) -> None:
        family = {other.id: other for other in (*copies, entry)}
        self._family_of |= {id: family for other in (*copies, entry) for id in other.identities}
        self._unindexed.append(entry)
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

    def _played_alike(self, entry: Entry, names: Names | None) -> list[dict[str, Entry]]:
        """At most one family: that of the same date before one of none, and the same length before a part."""
        if entry.has_own_identity and not self._makeshift:
            return []
        self._index()
        names, best = names or names_in(entry, self.roster), None
        for other in self._candidates(entry, names):
            family = self._family_of[other.identities[0]]
            dates = {date for copy in family.values() for date in copy.dates}
            same_day = not dates.isdisjoint(entry.dates)
            if not family or (dates and entry.dates and not same_day):
                continue
            if entry.has_own_identity and any(copy.has_own_identity for copy in family.values()):
                continue
            if _continue_each_other(entry, other, _matched(names, names_in(other, self.roster)), same_day):
                fit = (same_day, entry.summary.played == other.summary.played)
                if best is None or fit > best[0]:
                    best = fit, family
        return [best[1]] if best else []

    def _index(self) -> None:
        for entry in self._unindexed:
            names = {name for player in names_in(entry, self.roster) for name in player}
            for key in {key for columns in entry.results for key in _openings(columns, ours=True)}:
                for name in names:
                    self._by_opening[key][name].append(entry)
        self._unindexed.clear()

    def _candidates(self, entry: Entry, names: Names) -> Iterator[Entry]:
        for columns in entry.results:
            starters = [known for known, column in zip(names, columns, strict=False) if column[0] != OUT]
            for key in _openings(columns, ours=False):
                if by_name := self._by_opening.get(key):
                    rarest = min(starters, key=lambda known: sum(len(by_name.get(n, ())) for n in known))
                    for name in sorted(rarest):
                        yield from by_name.get(name, ())


def _openings(columns: Columns, *, ours: bool) -> list[object]:
    """Keys, of which two games share one if either begins with the other."""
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


def _continue_each_other(theirs: Entry, ours: Entry, seats: Seats, same_day: bool) -> bool:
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
