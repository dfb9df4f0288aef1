"""Everything that is saved, behind one object that all the screens of a process share."""

import datetime
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial, reduce
from itertools import chain
from weakref import WeakValueDictionary

from judgment_scorer.game.events import Describe
from judgment_scorer.game.fingerprint import hashes_of
from judgment_scorer.game.names import clean_group, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.scope import Scope
from judgment_scorer.game.table import Table
from judgment_scorer.game.version import Version
from judgment_scorer.storage.access import Grant, Keys
from judgment_scorer.storage.arrivals import take_all
from judgment_scorer.storage.deleted import Deleted
from judgment_scorer.storage.documents import Document, Documents
from judgment_scorer.storage.entry import Entry
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.groups import Group, Groups, usual_rules
from judgment_scorer.storage.guest import Guest
from judgment_scorer.storage.history import History, Pacer, Progress
from judgment_scorer.storage.intake import Added, Intake
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.saved_game import SavedGame, Source, is_our_id, new_id, new_tail, record_name
from judgment_scorer.storage.settings import Settings
from judgment_scorer.storage.store import Store
from judgment_scorer.storage.trial_store import TrialStore

__all__ = ["Added", "Library"]

_LATEST_GAMES = 20


class Library:
    def __init__(self, store: Store) -> None:
        self.documents = Documents(store)
        self.settings = Document(self.documents, "settings.json", Settings)
        self.roster = Document(self.documents, "players.json", Roster)
        self.history = History(self.documents, self.roster)
        self.groups = Document(self.documents, "groups.json", Groups)
        self.deleted = Deleted(self.documents)
        self.keys = Keys(self.documents)
        self._store = store
        self._open: WeakValueDictionary[str, LiveGame] = WeakValueDictionary()
        self._last_saved: datetime.datetime | None = None

    def take_notices(self) -> list[Refusal]:
        """Damage that was found since the last call, for telling the user."""
        return self.documents.take_notices()

    async def open(self, id: str) -> LiveGame:
        game = self._open.get(id) or self._open.setdefault(
            id, LiveGame(id, self.documents, self.roster, self.history.order)
        )
        await game.refresh()
        return game

    async def guest(self, grant: Grant) -> Guest:
        """A guest's access to the game that the grant's key leads to now."""
        grant = await self.keys.grant_for(grant.key or "", grant.device) or grant
        guest = Guest(grant, await self.open(grant.game_id or ""), self.keys)
        await guest.seating()
        return guest

    async def start(
        self, table: Table, *, after: LiveGame | None = None, rules: RuleSet | None = None
    ) -> LiveGame:
        """Save a new game, and make it the one that the home screen offers to continue.

        The phones and scoreboards of the game that it comes ``after`` follow it. A group that is new with
        this game takes ``rules``.
        """
        Replay.of(Game(setup=table))
        roster = await self.roster.change(lambda old: old.enrolled(table.players, to_front=True))
        id = self._new_id(table.date, imported=False)
        await self._create(id, _stamped(table, roster).but(id=id))
        await self.note_recent(id)
        game = await self.open(id)
        if table.group:
            with suppress(Refusal):  # The game itself is saved, and in its group.
                await self.groups.change(lambda old: old.after(game.replay.table, rules))
        if after:
            with suppress(Refusal):  # The game is saved, and the phones can still join it with a new code.
                await self.keys.redirect_keys(after.id, after.replay, id, game.replay)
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

    async def add(
        self, tables: Sequence[Table], progress: Progress | None = None, came_from: Source = "file"
    ) -> list[Added]:
        """Save games from outside: all, or on a failure none. One that is already here is merged with it."""
        async with self.intake(progress) as intake:
            roster = intake.games.roster.enrolled([player for table in tables for player in table.players])
            stamped = [_stamped(table, roster) for table in tables]
            added = await take_all(intake, stamped, came_from, self._id_for, Pacer(len(tables), progress))
            await self.roster.change(lambda old: old.enrolled(intake.players))
        return added

    @asynccontextmanager
    async def intake(self, progress: Progress | None = None) -> AsyncIterator[Intake]:
        async with Intake.begun(self.documents, self.history, progress) as intake:
            yield intake
        for id in intake.written:
            if game := self._open.get(id):
                with suppress(Refusal):
                    await game.refresh()  # Screens that show it follow.
        entries = chain.from_iterable(intake.games.families())
        await self._remember_groups(
            intake.written, (e for e in entries if e.summary.group not in intake.whole_groups)
        )

    async def put_in_group(self, ids: Sequence[str], group: str, progress: Progress | None = None) -> None:
        """An empty name takes them out of any."""
        await self._regroup(ids, (await self.groups.get()).spelling(clean_group(group)), progress)
        await self._remember_groups(ids, [entry async for entry in self.history.entries()])

    async def rename_group(self, key: str, name: str, progress: Progress | None = None) -> Group:
        ids = await self._games_of(key)
        group = (await self.groups.change(lambda old: old.renamed(key, name))).named(name)
        assert group
        await self._regroup(ids, group.name, progress)
        return group

    async def remove_group(self, key: str, progress: Progress | None = None) -> None:
        """Its games stay, in no group."""
        await self._regroup(await self._games_of(key), "", progress)
        await self.groups.change(lambda old: old.without(key))

    async def _games_of(self, key: str) -> list[str]:
        scope = Scope((await self.groups.get()).with_key(key).name)
        return [entry.id async for entry in self.history.entries() if scope.holds(entry.summary)]

    async def _regroup(self, ids: Sequence[str], name: str, progress: Progress | None = None) -> None:
        pacer = Pacer(len(ids), progress)
        for id in ids:
            if (entry := await self.history.entry(id)) and entry.summary.group != name:
                game = await self.open(id)
                await game.apply(Describe(title=game.sheet.title, note=game.sheet.note, group=name))
                if entry.handed_over:
                    await game.mark_handed_over()
            await pacer.step()

    async def _remember_groups(self, changed: Iterable[str], entries: Iterable[Entry]) -> None:
        """A group learns its players from the games that have joined it, and a new one its rules too."""
        order, ids = await self.history.order.now(), set(changed)
        by_group: dict[str, list[Entry]] = {}
        with suppress(Refusal):  # Only a convenience: the games themselves say which group they are in.
            known = await self.groups.get()
            for entry in sorted(entries, key=lambda entry: order.key(entry.id)):
                if renamed := known.once_named(entry.summary.group):
                    await self._regroup([entry.id], renamed.name)
                if name := known.spelling(entry.summary.group):
                    by_group.setdefault(name_key(name), []).append(entry)
            for name, games in by_group.items():
                latest = games[-_LATEST_GAMES:]
                if not known.named(name) or any(entry.id in ids for entry in latest):
                    tables = [(await self.open(entry.id)).replay.table for entry in latest]
                    after = partial(Groups.after, rules=usual_rules(tables[::-1]))
                    await self.groups.change(partial(reduce, after, tables))

    def trial(self) -> "Library":
        """The same saved data, in which a change can be tried and is then forgotten."""
        return Library(TrialStore(self._store))

    async def keep_only(self, id: str) -> None:
        """Keeps this one of a game's several copies. The others go to Recently deleted."""
        async with self.intake() as intake:
            await intake.keep_only(id)

    async def prefer(self, ids: Iterable[str], *, arrived: bool) -> None:
        """Where these games have several copies, make them the ones that count, or else another."""
        async with self.intake() as intake:
            for id in ids:
                await intake.prefer(id, counts=arrived)

    async def set_apart(self, id: str) -> str:
        """Say that a copy is a game of its own. Gives its new id."""
        new = self._new_id((await self.open(id)).sheet.date, imported=False)
        async with self.intake() as intake:
            await intake.set_apart(id, new)
        return new

    async def delete(self, id: str) -> str:
        """Move a game to Recently deleted. Gives the id by which ``undelete`` brings it back."""
        place = await self.deleted.put(id)
        await self.history.forget(id)
        return place

    async def undelete(self, id: str) -> str:
        """Gives the id under which it is back."""
        place, replay = await self.deleted.bring_back(id)
        with suppress(Refusal):  # Without an entry in the roster, a player is known by their name.
            await self.roster.change(lambda old: old.enrolled(replay.table.players))
        if entry := await self.history.entry(place):
            await self._remember_groups((), [entry])
        return place

    async def merge_people(self, id: str, *, into: str) -> None:
        """Refused for two who sat in one game. ``Roster.unmerged`` undoes it."""
        roster = await self.roster.get()
        one, other = roster.person(id), roster.person(into)
        async for entry in self.history.entries():
            seated = {roster.identify(player.person, player.name)[0] for player in entry.summary.players}
            if one != other and {one.id, other.id} <= seated:
                raise Refusal("sat_together", name=one.name, other=other.name)
        await self.roster.change(lambda old: old.merged(id, into=into))

    async def _create(self, id: str, table: Table) -> None:
        name = record_name(id)
        game = Game(setup=table.but(origin=None))
        game = game.but(version=Version(hashes=hashes_of(Replay.of_stored(game).public_table)))
        async with self.documents.changing(name):
            await self.documents.create(name, encode(SavedGame(game=game)))

    def _id_for(self, table: Table) -> str:
        """A game keeps the id that it had on another device."""
        return table.id if table.id and is_our_id(table.id) else self._new_id(table.date, imported=True)

    def _new_id(self, date: datetime.date | None, *, imported: bool) -> str:
        now = datetime.datetime.now().astimezone()
        if self._last_saved and now < (tick := self._last_saved + datetime.timedelta(milliseconds=1)):
            now = tick.astimezone()
        self._last_saved = now
        return new_id(date or (None if imported else now.date()), now, new_tail(imported=imported))


def _stamped(table: Table, roster: Roster) -> Table:
    return table.but(players=tuple(map(roster.stamped, table.players)))
