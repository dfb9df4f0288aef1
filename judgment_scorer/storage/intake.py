"""Games from outside joining those that are saved: all of them, or on a failure none."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Self

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Player
from judgment_scorer.storage.copies import Copy, Seats, winner
from judgment_scorer.storage.deleted import Deleted, free_id
from judgment_scorer.storage.documents import Documents
from judgment_scorer.storage.entry import Entry, entry_of
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.history import History
from judgment_scorer.storage.joining import joined
from judgment_scorer.storage.pacing import Progress
from judgment_scorer.storage.play_marks import footprint
from judgment_scorer.storage.same_game import Names, SameGames, names_in, seats_of
from judgment_scorer.storage.saved_game import parse_game, record_name


@dataclass(frozen=True, slots=True)
class Added:
    id: str
    is_new: bool
    updated: bool = False
    """It was here, and has gained play or a detail."""
    differs: bool = False
    """It is new only as a further copy of a game that was played differently here."""


class Intake:
    def __init__(self, documents: Documents, history: History, games: SameGames) -> None:
        self._documents, self._store, self._history = documents, documents.store, history
        self.games = games
        self.written: dict[str, tuple[bytes | None, bytes]] = {}
        """For each game that was written, what it was at first and what it is now."""
        self.players: list[Player] = []
        """Of those games."""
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

    async def take(self, theirs: Copy, new_id: Callable[[], str], names: Names | None = None) -> Added:
        """``new_id`` gives its record's id, should it need one."""
        arriving = entry_of("", theirs.replay, theirs.saved.aliases)
        names = names or names_in(arriving, self.games.roster)
        family = self.games.copies_of(arriving, names)
        seats = {entry.id: seats_of(arriving, names, entry, self.games.roster) for entry in family}
        # A copy that has already been there comes first, so that no other is moved on to make a twin of it.
        for only_if_ours_wins in (True, False) if family[1:] else (False,):
            for entry in family:
                if added := await self._join(entry, theirs, seats[entry.id], family, only_if_ours_wins):
                    return added
        id = await free_id(self._store, family[0].id if family else new_id())
        identities = dict.fromkeys((*(family[0].identities if family else ()), *arriving.identities))
        first, *others = identities or [id]
        game = theirs.saved.game
        saved = theirs.saved.but(game=game.but(setup=game.setup.but(id=first)), aliases=tuple(others))
        async with self._documents.changing(record_name(id)):
            await self._write(id, None, Copy(saved, theirs.replay.of_stored(saved.game)), family)
        return Added(id, is_new=True, differs=bool(family))

    async def keep_only(self, id: str) -> None:
        """Settle a game's copies in favour of this one. The others do not come back with a backup."""
        family = self._family(id)
        for other in family:
            if other.id != id:
                await self._pass_over(other, self._family(id), id, share_details=True)
                self._redundant.append(other.id)

    async def set_apart(self, id: str, new_id: str) -> None:
        """Make this copy a game of its own."""
        family = self._family(id)
        [entry] = [entry for entry in family if entry.id == id]
        copy = await self._needed(id)
        game = copy.saved.game.but(setup=copy.saved.game.setup.but(id=new_id))
        async with self._documents.changing(record_name(new_id)):
            apart = Copy(copy.saved.but(game=game, aliases=()), copy.replay.of_stored(game))
            await self._write(new_id, None, apart, [])
        for other in family:
            if other.id != id:
                await self._pass_over(entry, family, other.id, share_details=False)
        async with self._documents.changing(name := record_name(id)):
            await self._store.remove(name)

    def _family(self, id: str) -> list[Entry]:
        for family in self.games.families():
            if any(entry.id == id for entry in family):
                return family
        raise Refusal("no_such_game", id=id)

    async def _pass_over(self, other: Entry, family: list[Entry], id: str, *, share_details: bool) -> None:
        [entry] = [entry for entry in family if entry.id == id]
        theirs, roster = await self._needed(other.id), self.games.roster
        async with self._documents.changing(name := record_name(id)):
            ours = await self._needed(id, locked=True)
            if share_details:
                ours = joined(ours, theirs, seats_of(other, names_in(other, roster), entry, roster), won=ours)
            passed = (*ours.saved.left_behind, *theirs.trail, *footprint(theirs.replay))
            left = tuple(mark for mark in dict.fromkeys(passed) if mark not in ours.trail)
            saved = ours.saved.but(revision=ours.saved.revision + 1, edits=ours.edits, left_behind=left)
            await self._write(id, await self._store.read(name), Copy(saved, ours.replay), family)

    async def _join(
        self, entry: Entry, theirs: Copy, seats: Seats, family: list[Entry], only_if_ours_wins: bool
    ) -> Added | None:
        async with self._documents.changing(name := record_name(entry.id)):
            if (ours := await self._load(entry.id, locked=True)) is None:
                return None
            won = ours if _only_scored_otherwise(ours, theirs) else winner(ours, theirs, seats)
            if won is None or (only_if_ours_wins and won is not ours):
                return None
            both = joined(ours, theirs, seats, won=won)
            for other in family:
                if other.id != entry.id and (copy := await self._load(other.id, locked=True)):
                    roster = self.games.roster
                    its_seats = seats_of(other, names_in(other, roster), entry, roster)
                    if winner(both, copy, its_seats) is both:
                        both = joined(both, copy, its_seats, won=both)
                        self._redundant.append(other.id)
            if both is not ours:
                await self._write(entry.id, await self._store.read(name), both, family)
            for other in family:
                if other.id in self._redundant:
                    self.games.discard(other)
        return Added(entry.id, is_new=False, updated=both.replay.sheet != ours.replay.sheet)

    async def _load(self, id: str, *, locked: bool = False) -> Copy | None:
        name = record_name(id)
        loaded = await self._documents.load(name, partial(parse_game, name=name), locked=locked)
        return loaded and Copy(*loaded)

    async def _needed(self, id: str, *, locked: bool = False) -> Copy:
        if (copy := await self._load(id, locked=locked)) is None:
            raise Refusal("no_such_game", id=id)
        return copy

    async def _write(self, id: str, before: bytes | None, copy: Copy, family: list[Entry]) -> None:
        name, data = record_name(id), encode(copy.saved)
        await (self._documents.create if before is None else self._store.write)(name, data)
        self.written[id] = self.written.get(id, (before,))[0], data
        self.players += copy.table.players
        stamp = await self._store.stamp(name)
        self.games.add(await self._history.remember(id, copy.replay, stamp, copy.saved.aliases), family)

    async def _take_back(self) -> None:
        for id, (before, written) in self.written.items():
            with suppress(OSError):
                async with self._store.lock(name := record_name(id)):
                    if await self._store.read(name) != written:
                        continue
                    await (self._store.remove(name) if before is None else self._store.write(name, before))
                await self._history.forget(id)


def _only_scored_otherwise(ours: Copy, theirs: Copy) -> bool:
    """A sheet read under another scoring may need adjustments to match its own figures. That is not play."""
    return (
        theirs.table.id is None
        and theirs.table.rules.formula != ours.table.rules.formula
        and theirs.table.played <= ours.table.played
    )
