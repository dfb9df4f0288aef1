"""Listing, searching and adding up the saved games, through a cache of one small summary a game."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.statistics import Record, Records
from judgment_scorer.game.summary import Summary, summary_of
from judgment_scorer.storage.documents import Document, Documents, reading
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.saved_game import fingerprint, is_id, parse_game, record_name
from judgment_scorer.wording.formats import long_date

Progress = Callable[[int, int], None]
"""Given how many things are done, and how many there are."""

PAGE_SIZE = 15

_CACHE_VERSION = 2
"""Raise this when a summary gains a field, or a corrected rule changes a result."""
_BREATH = 0.02


class Entry(Frozen):
    id: str
    summary: Summary
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Page:
    entries: tuple[Entry, ...]
    more: bool


class Pacer:
    """Lets screens and taps through during long work, which has no thread to run on."""

    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total = total
        self._progress = progress
        self._done = 0
        self._last = time.monotonic()

    async def step(self) -> None:
        self._done += 1
        if time.monotonic() - self._last > _BREATH:
            if self._progress:
                self._progress(self._done, self._total)
            await asyncio.sleep(0.001)
            self._last = time.monotonic()


class History:
    def __init__(self, documents: Documents, roster: Document[Roster]) -> None:
        self._documents = documents
        self._store = documents.store
        self._roster = roster
        self._finished: dict[str, str] = {}
        """The stamp at which a game was last seen to be finished."""

    async def ids(self) -> list[str]:
        """Every saved game, newest first."""
        with reading():
            names = await self._store.names("games")
        found = (
            name.removeprefix("games/").removesuffix(".json") for name in names if name.endswith(".json")
        )
        return sorted(filter(is_id, found), reverse=True)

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
        return loaded and await self.remember(id, loaded[1], stamp)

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
        progress: Progress | None = None,
    ) -> Page:
        """The games older than ``after`` with every word of the search in a name, title, note or date."""
        ids = [id for id in await self.ids() if after is None or id < after]
        words = name_key(search).split()
        roster = await self._roster.get()
        found: list[Entry] = []
        async for entry in self.entries(ids, progress):
            if not words or _matches(entry.summary, words, roster):
                if len(found) == size:
                    return Page(tuple(found), more=True)
                found.append(entry)
        return Page(tuple(found), more=False)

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
                    yield entry
                elif stamp:
                    self._finished[id] = stamp
            await pacer.step()

    async def records(self, progress: Progress | None = None) -> list[Record]:
        records = Records((await self._roster.get()).identify)
        async for entry in self.entries(progress=progress):
            records.add(entry.summary)
        return records.ranked()

    async def remember(self, id: str, replay: Replay, stamp: str | None) -> Entry:
        entry = Entry(id=id, summary=summary_of(replay), fingerprint=fingerprint(replay.sheet))
        body = entry.model_dump_json().encode()
        with suppress(OSError):
            async with self._store.lock(_cache_name(id)):
                await self.forget(id)
                await self._store.write(_cache_name(id), _seal(stamp, body) + b"\n" + body)
        return entry

    async def forget(self, id: str) -> None:
        with suppress(OSError):
            await self._store.remove(_cache_name(id))

    async def _cached(self, id: str, stamp: str) -> Entry | None:
        with suppress(OSError):
            seal, _, body = (await self._store.read(_cache_name(id)) or b"").partition(b"\n")
            if seal == _seal(stamp, body):
                return Entry.model_validate_json(body)
        return None


def _cache_name(id: str) -> str:
    return f"cache/{id}.summary"


def _seal(stamp: str | None, body: bytes) -> bytes:
    """Matches only while the game's record, the summary's bytes and the code that made them are unchanged."""
    return f"{_CACHE_VERSION} {stamp} {zlib.crc32(body)}".encode()


def _matches(game: Summary, words: Sequence[str], roster: Roster) -> bool:
    parts = [game.title, game.note]
    for player in game.players:
        parts += [player.name, roster.identify(player.person, player.name)[1]]
    if game.date:
        parts += [game.date.isoformat(), long_date(game.date), f"{game.date:%d/%m/%Y %d.%m.%Y}"]
    text = name_key(" ".join(parts))
    tokens = text.split()
    # "6" should find the sixth of a month, and not every game of 2026.
    return all(word in tokens if word.isdigit() else word in text for word in words)
