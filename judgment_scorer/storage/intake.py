"""Saving imported games as one transaction: all of them, or on a failure none."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

from judgment_scorer.game.fingerprint import PLAY, hashes_of
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.renumbering import renumbered
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.setup import checked
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Player, Table
from judgment_scorer.game.version import Version
from judgment_scorer.storage.copies import Comparison, Copy, Newer, compare, differing_results, replaced
from judgment_scorer.storage.deleted import Deleted, free_id
from judgment_scorer.storage.documents import Documents
from judgment_scorer.storage.entry import Entry, entry_of
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.history import History
from judgment_scorer.storage.pacing import Progress
from judgment_scorer.storage.same_game import Names, SameGames, names_in, seats_by_name
from judgment_scorer.storage.saved_game import is_generated_on_import, parse_game, record_name


@dataclass(frozen=True, slots=True)
class Added:
    id: str
    is_new: bool
    updated: bool = False
    """It was here, and has changed."""
    differs: bool = False
    """It is new only as a further copy of a game that has changed here too."""
    is_older: bool = field(default=False, compare=False)
    """What arrived is an earlier version of the saved game."""
    before: Sheet | None = field(default=None, compare=False, repr=False)
    """The game that was here, if any."""
    after: Sheet | None = field(default=None, compare=False, repr=False)
    """The game that is now saved under ``id``."""
    same_day: str = field(default="", compare=False)
    """For a new game of final totals only: a saved game of the same players on its date."""


class Intake:
    def __init__(self, documents: Documents, history: History, games: SameGames) -> None:
        self._documents, self._store, self._history = documents, documents.store, history
        self.games = games
        self.written: dict[str, tuple[bytes | None, bytes]] = {}
        """For each game that was written, what it was at first and what it is now."""
        self.players: list[Player] = []
        """The players of those games."""
        self.whole_groups: set[str] = set()
        """Groups that a backup brought with their settings and players, which must not be learnt again from
        the games.
        """
        self._redundant: list[str] = []

    @classmethod
    @asynccontextmanager
    async def begun(
        cls, documents: Documents, history: History, progress: Progress | None = None
    ) -> AsyncIterator[Self]:
        async with documents.changing("import"):
            intake = cls(documents, history, await history.same_games(progress))
            try:
                yield intake
            except BaseException:
                await intake._take_back()
                raise
            for id in intake._redundant:
                with suppress(Refusal):  # It would only go on showing as a second copy.
                    await Deleted(documents).put(id)

    async def take(
        self, theirs: Copy, family: list[Entry], new_id: Callable[[], str], names: Names | None = None
    ) -> Added:
        """Saves or merges a copy. ``family`` is the saved copies of that game. ``new_id`` gives an id if one
        is needed.
        """
        compared = [(entry, await self._compared(entry, theirs, names)) for entry in family]
        compared.sort(key=lambda each: (bool(each[1].conflicts), not each[1].brings_nothing))
        if compared and not compared[0][1].conflicts:
            return await self._merge(compared[0][0], theirs, names, family)
        arriving = entry_of("", theirs.replay, theirs.saved)
        id = await free_id(self._store, family[0].id if family else new_id())
        identities = (*(family[0].identities if family else ()), *arriving.identities)
        first, *others = dict.fromkeys(identities or [id])
        game = theirs.saved.game
        if compared and not game.events:
            comparison = compared[0][1]
            stands_alone = (
                theirs.table.played < comparison.ours.table.played or theirs.saved.came_from == "backup"
            )
            table = _as_asked(theirs.table if stands_alone else comparison.their_table, theirs)
            game = game.but(setup=table, version=comparison.theirs.version.but(hashes=hashes_of(table)))
        game = game.but(setup=game.setup.but(id=first))
        saved = theirs.saved.but(game=game, aliases=tuple(others), preference=0, handed_over=False)
        copy = Copy(saved, Replay.of_stored(game))
        async with self._documents.changing(record_name(id)):
            await self._write(id, copy, family)
        if not compared:
            return Added(id, is_new=True)
        return Added(id, True, differs=True, before=compared[0][1].ours.replay.sheet, after=copy.replay.sheet)

    async def keep_only(self, id: str) -> None:
        """Settle a game's copies in favour of this one. The others do not come back with a backup."""
        for other in self._family(id):
            if other.id != id:
                await self._pass_over(other.id, id, share_details=True)
                self._redundant.append(other.id)

    async def set_apart(self, id: str, new_id: str) -> None:
        """Make this copy a game of its own."""
        copy, others = await self._load(id), [entry for entry in self._family(id) if entry.id != id]
        game = copy.saved.game.but(setup=copy.saved.game.setup.but(id=new_id))
        apart_from = (
            *copy.saved.apart_from,
            *(identity for other in others for identity in other.identities),
        )
        async with self._documents.changing(record_name(new_id)):
            saved = copy.saved.but(game=game, aliases=(), apart_from=apart_from)
            await self._write(new_id, Copy(saved, Replay.of_stored(game)), [])
        for other in others:
            await self._pass_over(id, other.id, share_details=False)
        async with self._documents.changing(name := record_name(id)):
            await self._store.remove(name)

    async def prefer(self, id: str, *, counts: bool) -> None:
        """Make this copy count, or the best of the others. All are kept."""
        family = self._family(id)
        chosen = next((entry for entry in family if (entry.id == id) == counts), family[0])
        if chosen is not family[0]:
            async with self._documents.changing(record_name(chosen.id)):
                copy = await self._load(chosen.id, locked=True)
                saved = copy.saved.but(preference=family[0].rank[0] + 1)
                await self._write(chosen.id, Copy(saved, copy.replay), family)

    def _family(self, id: str) -> list[Entry]:
        for family in self.games.families():
            if any(entry.id == id for entry in family):
                return family
        raise Refusal("no_such_game", id=id)

    async def _merge(self, entry: Entry, theirs: Copy, names: Names | None, family: list[Entry]) -> Added:
        async with self._documents.changing(record_name(entry.id)):
            comparison = await self._compared(entry, theirs, names, locked=True)
            if comparison.conflicts:  # Another screen has just changed it.
                raise Refusal("moved_on")
            ours = comparison.ours
            table, version = comparison.merged()
            if comparison.brings_nothing and theirs.is_unversioned(PLAY):
                version = ours.version
            both = self._changed(entry.id, comparison, _as_asked(table, theirs), version)
            for other in family:
                if other.id != entry.id:
                    rest = compare(both, self._aligned(await self._load(other.id, locked=True), both))
                    if not rest.conflicts and rest.newer[PLAY] != "theirs":
                        both = self._changed(entry.id, rest, *rest.merged())
                        self._redundant.append(other.id)
            if both.saved != ours.saved:
                await self._write(entry.id, both, family)
            for other in family:
                if other.id in self._redundant:
                    self.games.discard(other)
        before, after = ours.replay.sheet, both.replay.sheet
        updated = both.version.hashes != ours.version.hashes
        is_older = not updated and "ours" in comparison.newer.values()
        return Added(entry.id, False, updated, is_older=is_older, before=before, after=after)

    async def _pass_over(self, other_id: str, id: str, *, share_details: bool) -> None:
        theirs = await self._load(other_id)
        async with self._documents.changing(record_name(id)):
            ours = await self._load(id, locked=True)
            comparison = compare(ours, self._aligned(theirs, ours))
            ours_stand: dict[str, Newer] = {
                part: "both"
                for part, newer in comparison.newer.items()
                if newer != "neither" and (part == PLAY or not share_details)
            }
            comparison = replace(comparison, newer=comparison.newer | ours_stand)
            await self._write(id, self._changed(id, comparison, *comparison.merged()), self._family(id))

    def _changed(self, id: str, comparison: Comparison, table: Table, version: Version) -> Copy:
        """Our copy, holding this table and known by the identities of both."""
        ours, theirs = comparison.ours, comparison.theirs
        replay = replaced(ours.replay, table)
        hashes = hashes_of(replay.public_table)
        if ours.is_unchanged_file and theirs.is_unversioned(PLAY) and not comparison.conflicts:
            stale = [part for part in hashes if hashes[part] != version.hashes.get(part)]
            version = version.merged(Version.unversioned(hashes), stale) if stale else version
        version = self._documents.writer.record(id, version, hashes).but(hashes=hashes)
        ids = dict.fromkeys(
            id for copy in (ours, theirs) for id in (copy.table.id, *copy.saved.aliases) if id
        )
        first, *aliases = sorted(ids, key=is_generated_on_import)
        game = replay.game.but(setup=replay.game.setup.but(id=first), version=version)
        saved = ours.saved.but(game=game, aliases=tuple(aliases))
        if replay is not ours.replay:
            saved = saved.but(revision=saved.revision + 1, handed_over=False)
        return ours if saved == ours.saved else Copy(saved, Replay.of_stored(game))

    async def _compared(
        self, entry: Entry, theirs: Copy, names: Names | None, *, locked: bool = False
    ) -> Comparison:
        ours = await self._load(entry.id, locked=locked)
        if own := theirs.origin.own_rules:
            table = theirs.table.but(rules=own, origin=theirs.origin)
            theirs = Copy.of_file(table)
        return compare(ours, self._aligned(theirs, ours, names))

    def _aligned(self, theirs: Copy, ours: Copy, names: Names | None = None) -> Copy:
        """With its players in the order of ours. A file with no version takes our spellings of them too."""
        table, roster = theirs.table, self.games.roster
        our_names = names_in(entry_of("", ours.replay), roster)
        seats = list(seats_by_name(names or names_in(entry_of("", theirs.replay), roster), our_names))
        in_order = list(range(len(seats)))
        if sorted(seats) != in_order or (
            table.id == ours.table.id
            and differing_results(table, ours.table, in_order) <= differing_results(table, ours.table, seats)
        ):
            seats = in_order
        if seats == in_order and (theirs.origin.version or theirs.saved.came_from == "backup" or table.id):
            return theirs
        table = renumbered(table, sorted(in_order, key=seats.__getitem__))
        known = zip(table.players, ours.table.players, our_names, strict=False)
        players = [our if name_key(their.name) in spellings else their for their, our, spellings in known]
        players += table.players[len(players) :]
        return Copy.of_file(table.but(players=tuple(players), origin=theirs.origin.but(version=None)))

    async def _load(self, id: str, *, locked: bool = False) -> Copy:
        name = record_name(id)
        if loaded := await self._documents.load(name, partial(parse_game, name=name), locked=locked):
            return Copy(*loaded)
        raise Refusal("no_such_game", id=id)

    async def _write(self, id: str, copy: Copy, family: Sequence[Entry]) -> None:
        name, data = record_name(id), encode(copy.saved)
        before = await self._store.read(name)
        await (self._documents.create if before is None else self._store.write)(name, data)
        self.written[id] = self.written.get(id, (before,))[0], data
        self.players += copy.table.players
        stamp = await self._store.stamp(name)
        self.games.add(await self._history.remember(id, copy.replay, stamp, copy.saved), list(family))

    async def _take_back(self) -> None:
        for id, (before, written) in self.written.items():
            with suppress(OSError):
                async with self._store.lock(name := record_name(id)):
                    if await self._store.read(name) != written:
                        continue
                    await (self._store.remove(name) if before is None else self._store.write(name, before))
                await self._history.forget(id)


def _as_asked(table: Table, arrived: Copy) -> Table:
    """The table under the scoring that the user asked for, if any."""
    scoring = arrived.table.rules.scoring
    if arrived.origin.own_rules is None or table.rules.scoring == scoring:
        return table
    return checked(table.but(rules=table.rules.rescored(scoring)))
