"""Listing, searching and adding up the saved games, through a cache of one small summary a game."""

import datetime
import zlib
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from judgment_scorer.game.league import USUAL_RANKING, League, LeagueTable, Ranking, counts_in_a_league
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.scope import EVERYTHING, Scope
from judgment_scorer.game.statistics import Record, Records
from judgment_scorer.storage.documents import Document, Documents, reading
from judgment_scorer.storage.entry import Entry, entry_of
from judgment_scorer.storage.order import Order
from judgment_scorer.storage.pacing import Pacer, Progress
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.same_game import SameGames
from judgment_scorer.storage.saved_game import SavedGame, first_copy, ids_among, parse_game, record_name
from judgment_scorer.storage.search import matcher

__all__ = ["PAGE_SIZE", "Entry", "History", "Pacer", "Page", "Progress"]

PAGE_SIZE = 15

_CACHE_VERSION = 5
"""Raise this when an entry gains a field, or a corrected rule changes a result."""


@dataclass(frozen=True, slots=True)
class Page:
    entries: tuple[Entry, ...]
    more: bool


class History:
    def __init__(self, documents: Documents, roster: Document[Roster]) -> None:
        self._documents = documents
        self._store = documents.store
        self._roster = roster
        self.order = Order(documents)
        self._finished: dict[str, str] = {}
        """The stamp at which a game was last seen to be finished."""

    async def ids(self) -> list[str]:
        """Every saved game, newest first."""
        with reading():
            names = await self._store.names("games")
        return (await self.order.now()).newest_first(ids_among(names))

    async def entry(self, id: str) -> Entry | None:
        """None for a game that is gone or cannot be read, which is then among the notices."""
        name = record_name(id)
        try:
            with reading():
                stamp = await self._store.stamp(name)
            if stamp is None:
                return None
            if cached := await self._cached(id, stamp):
                return cached
            loaded = await self._documents.load(name, lambda data: parse_game(data, name=name))
        except Refusal as refusal:
            self._documents.report(refusal)
            return None
        return loaded and await self.remember(id, loaded[1], stamp, loaded[0])

    async def entries(
        self, ids: Sequence[str] | None = None, progress: Progress | None = None
    ) -> AsyncIterator[Entry]:
        ids = await self.ids() if ids is None else ids
        pacer = Pacer(len(ids), progress)
        for id in ids:
            if entry := await self.entry(id):
                yield entry
            await pacer.step()

    async def page(
        self,
        *,
        after: str | None = None,
        search: str = "",
        size: int = PAGE_SIZE,
        scope: Scope = EVERYTHING,
        progress: Progress | None = None,
    ) -> Page:
        """The games older than ``after`` with every word of the search in a name, title, note or date."""
        order, matches = await self.order.now(), matcher(search, await self._roster.get())
        ids = [id for id in await self.ids() if after is None or order.key(id) < order.key(after)]
        found: list[Entry] = []
        async for entry in self.entries(ids, progress):
            if scope.holds(entry.summary) and matches(entry.summary):
                found.append(entry)
                if len(found) > size:
                    break
        if await self.order.now() != order:  # One of them turned out to belong elsewhere.
            return await self.page(after=after, search=search, size=size, scope=scope, progress=progress)
        return Page(tuple(found[:size]), more=len(found) > size)

    async def unfinished(self) -> AsyncIterator[Entry]:
        """Newest first. A game once found finished is not read again until it changes."""
        ids = await self.ids()
        pacer = Pacer(len(ids), None)
        for id in ids:
            stamp = None
            with suppress(OSError):  # Reading the entry reports it.
                stamp = await self._store.stamp(record_name(id))
            if (stamp is None or stamp != self._finished.get(id)) and (entry := await self.entry(id)):
                if not entry.summary.finished:
                    if await self.counting_copy(entry, ids) is entry:
                        yield entry
                elif stamp:
                    self._finished[id] = stamp
            await pacer.step()

    async def counting_copy(self, entry: Entry, ids: Sequence[str] | None = None) -> Entry:
        """Which of this game's copies the records count."""
        first = first_copy(entry.id)
        others = [id for id in ids or await self.ids() if id.startswith(first) and id != entry.id]
        return max([entry, *[other async for other in self.entries(others)]], key=lambda copy: copy.rank)

    async def records(self, progress: Progress | None = None, scope: Scope = EVERYTHING) -> list[Record]:
        return await self.records_in(await self.counted(progress), scope)

    async def records_in(self, counted: Sequence[Entry], scope: Scope) -> list[Record]:
        records = Records((await self._roster.get()).identify)
        pacer = Pacer(len(counted), None)
        for entry in counted:
            if scope.holds(entry.summary):
                records.add(entry.summary)
            await pacer.step()
        return records.ranked()

    async def league(
        self,
        scope: Scope = EVERYTHING,
        progress: Progress | None = None,
        ranking: Ranking = USUAL_RANKING,
        night: datetime.date | None = None,
    ) -> League:
        table = LeagueTable(scope, (await self._roster.get()).identify, ranking, night)
        return await _filled(table, await self.counted(progress), progress)

    async def latest_league(self, counted: Sequence[Entry], scope: Scope, ranking: Ranking) -> League:
        """For a screen: with who moved on its latest night, and without the ratings."""
        games = (entry.summary for entry in counted if scope.holds(entry.summary))
        night = max((game.date for game in games if game.date and counts_in_a_league(game)), default=None)
        table = LeagueTable(scope, (await self._roster.get()).identify, ranking, night, rated=False)
        return await _filled(table, counted, None)

    async def years(self) -> list[int]:
        """Those that have games, the latest first."""
        order = await self.order.now()
        return sorted({int(day) for id in await self.ids() if (day := order.key(id)[:4]).isdecimal()} - {0})[
            ::-1
        ]

    async def same_games(self, progress: Progress | None = None) -> SameGames:
        games = SameGames(await self._roster.get())
        entries = [entry async for entry in self.entries(progress=progress)]
        pacer = Pacer(len(entries), None)
        # An undated import could be either of two dated games, so those are told apart first.
        for entry in sorted(entries, key=lambda entry: (not entry.has_own_identity, not entry.dates)):
            games.add(entry, games.copies_of(entry))
            await pacer.step()
        return games

    async def counted(self, progress: Progress | None = None) -> list[Entry]:
        """The games that the records count, newest first. Of differing copies, that is the one played
        further.
        """
        counted = {copies[0].id: _counting(copies) for copies in (await self.same_games(progress)).families()}
        return [counted[id] for id in (await self.order.now()).newest_first(counted)]

    async def doubled(self, progress: Progress | None = None) -> list[list[Entry]]:
        """The games that have several copies, each with the copy that counts first."""
        return [copies for copies in (await self.same_games(progress)).families() if copies[1:]]

    async def remember(
        self, id: str, replay: Replay, stamp: str | None, saved: SavedGame | None = None
    ) -> Entry:
        entry = entry_of(id, replay, saved)
        await self.order.note(id, entry.summary.date)
        body = entry.model_dump_json().encode()
        with suppress(OSError):
            async with self._store.lock(_cache_name(id)):
                await self.forget(id)
                await self._store.write(_cache_name(id), _cache_checksum(stamp, body) + b"\n" + body)
        return entry

    async def forget(self, id: str) -> None:
        with suppress(OSError):
            await self._store.remove(_cache_name(id))

    async def _cached(self, id: str, stamp: str) -> Entry | None:
        with suppress(OSError):
            seal, _, body = (await self._store.read(_cache_name(id)) or b"").partition(b"\n")
            if seal == _cache_checksum(stamp, body):
                return Entry.model_validate_json(body)
        return None


async def _filled(table: LeagueTable, counted: Sequence[Entry], progress: Progress | None) -> League:
    pacer = Pacer(len(counted), progress)
    for entry in reversed(counted):
        table.add(entry.id, entry.summary)
        await pacer.step()
    return table.league()


def _counting(copies: Sequence[Entry]) -> Entry:
    """The copy that counts. It inherits the group if it came from a device that knows no groups."""
    first, group = copies[0], next((copy.summary.group for copy in copies if copy.summary.group), "")
    return first if first.summary.group == group else first.but(summary=first.summary.but(group=group))


def _cache_name(id: str) -> str:
    return f"cache/{id}.summary"


def _cache_checksum(stamp: str | None, body: bytes) -> bytes:
    """A checksum that matches only while the game's record, its summary and the code that made it are
    unchanged.
    """
    return f"{_CACHE_VERSION} {stamp} {zlib.crc32(body)}".encode()
