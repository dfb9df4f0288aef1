"""Everything that is saved, behind one object that all the screens of a process share."""

import datetime
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.table import Table
from judgment_scorer.storage.access import Grant, Keys
from judgment_scorer.storage.documents import Document, Documents
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.guest import Guest
from judgment_scorer.storage.history import History, Pacer, Progress
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.saved_game import (
    SavedGame,
    day_prefix,
    fingerprint,
    new_id,
    parse_game,
    record_name,
)
from judgment_scorer.storage.settings import Settings
from judgment_scorer.storage.store import Store


@dataclass(frozen=True, slots=True)
class Added:
    id: str
    is_new: bool


class Library:
    def __init__(self, store: Store) -> None:
        self.documents = Documents(store)
        self.settings = Document(self.documents, "settings.json", Settings)
        self.roster = Document(self.documents, "players.json", Roster)
        self.history = History(self.documents, self.roster)
        self.keys = Keys(self.documents)
        self._store = store
        self._open: WeakValueDictionary[str, LiveGame] = WeakValueDictionary()
        self._last_saved = datetime.datetime.min

    def take_notices(self) -> list[Refusal]:
        """Damage that was found since the last call, for telling the user."""
        return self.documents.take_notices()

    async def open(self, id: str) -> LiveGame:
        game = self._open.get(id) or self._open.setdefault(id, LiveGame(id, self.documents, self.roster))
        await game.refresh()
        return game

    async def guest(self, grant: Grant) -> Guest:
        """Of the game that the grant's key leads to now."""
        grant = await self.keys.grant_for(grant.key or "", grant.device) or grant
        guest = Guest(grant, await self.open(grant.game_id or ""), self.keys)
        await guest.seating()
        return guest

    async def start(self, table: Table, *, after: LiveGame | None = None) -> LiveGame:
        """Save a new game, and make it the one that the home screen offers to continue.

        The phones and scoreboards of the game that it comes ``after`` follow it.
        """
        Replay.of(Game(setup=table))
        roster = await self.roster.change(lambda old: old.enrolled(table.players, to_front=True))
        id = self._new_id(table, secrets.token_hex(3))
        await self._create(id, _stamped(table, roster))
        await self.note_recent(id)
        game = await self.open(id)
        if after:
            with suppress(Refusal):  # The game is saved, and its table can still be invited afresh.
                await self.keys.hand_on(after.id, after.replay, id, game.replay)
        return game

    async def note_recent(self, id: str) -> None:
        with suppress(Refusal):  # Only a convenience: the game itself is in the history.
            await self.settings.change(lambda settings: settings.but(recent_game=id))

    async def open_sample(self, id: str, table: Table) -> LiveGame:
        """A sample can be played with like any game, but lives apart and counts nowhere."""
        with suppress(Refusal):
            return await self.open(id)
        await self._create(id, table)
        return await self.open(id)

    async def add(self, tables: Sequence[Table], progress: Progress | None = None) -> list[Added]:
        """Save games from outside: all, or on a failure none. One already saved is not saved again."""
        async with self.documents.changing("import"):
            known = await self._fingerprints(tables)
            roster = await self.roster.get()
            added: list[Added] = []
            pacer = Pacer(len(tables), progress)
            try:
                for table in tables:
                    roster = roster.enrolled(table.players)
                    added.append(await self._add_one(_stamped(table, roster), known))
                    await pacer.step()
                players = {
                    player.name: roster.stamped(player) for table in tables for player in table.players
                }
                await self.roster.change(lambda old: old.enrolled(list(players.values())))
            except BaseException:
                for game in added:
                    if game.is_new:
                        await self._store.remove(record_name(game.id))
                        await self.history.forget(game.id)
                raise
            return added

    async def delete(self, id: str) -> None:
        """Move a game to the ``deleted`` folder, from where ``undelete`` brings it back."""
        await self._move(id, record_name(id), _deleted_name(id))
        await self.history.forget(id)

    async def undelete(self, id: str) -> None:
        await self._move(id, _deleted_name(id), record_name(id))

    async def _move(self, id: str, source: str, target: str) -> None:
        async with self.documents.changing(record_name(id)):

            def whole(data: bytes) -> bytes:
                parse_game(data, name=source)
                return data

            data = await self.documents.load(source, whole, locked=True)
            if data is None:
                raise Refusal("no_such_game", id=id)
            await self.documents.create(target, data)
            await self._store.remove(source)

    async def _fingerprints(self, tables: Sequence[Table]) -> dict[str, str]:
        """An imported game's id ends in its fingerprint. One played here is sought among its day's games."""
        ids = await self.history.ids()
        known = {id.rpartition("-")[2]: id for id in ids}
        days = tuple({day_prefix(table.date) for table in tables if table.date})
        async for entry in self.history.entries([id for id in ids if id.startswith(days)]):
            known[entry.fingerprint] = entry.id
        return known

    async def _add_one(self, table: Table, known: dict[str, str]) -> Added:
        replay = Replay.of(Game(setup=table))
        mark = fingerprint(replay.sheet)
        if mark in known:
            return Added(known[mark], is_new=False)
        id = known[mark] = self._new_id(table, mark)
        await self.history.remember(id, replay, await self._create(id, table))
        return Added(id, is_new=True)

    async def _create(self, id: str, table: Table) -> str | None:
        name = record_name(id)
        async with self.documents.changing(name):
            await self.documents.create(name, encode(SavedGame(game=Game(setup=table))))
            return await self._store.stamp(name)

    def _new_id(self, table: Table, tail: str) -> str:
        self._last_saved = max(datetime.datetime.now(), self._last_saved + datetime.timedelta(milliseconds=1))
        return new_id(table.date, self._last_saved, tail)


def _stamped(table: Table, roster: Roster) -> Table:
    return table.but(players=tuple(map(roster.stamped, table.players)))


def _deleted_name(id: str) -> str:
    return f"deleted/{record_name(id).partition('/')[2]}"
