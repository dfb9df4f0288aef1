"""An open game, and the only way to change one: check the event, save it, then tell the screens."""

from collections.abc import Callable

from judgment_scorer.game.events import Event, Join, Rename
from judgment_scorer.game.fingerprint import PLAY, hashes_of
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.version import Version
from judgment_scorer.storage.documents import Document, Documents
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.order import Order
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.saved_game import SAMPLE_PREFIX, SavedGame, parse_game, record_name
from judgment_scorer.storage.watchers import Watchers


class LiveGame:
    """Shared by every screen of this process that shows the game. ``Library.open`` makes one."""

    replay: Replay
    _saved: SavedGame

    def __init__(self, id: str, documents: Documents, roster: Document[Roster], order: Order) -> None:
        self.id = id
        self._name = record_name(id)
        self._documents = documents
        self._roster = roster
        self._order = order
        self._stored: bytes | None = None
        self._watchers = Watchers()

    @property
    def sheet(self) -> Sheet:
        return self.replay.sheet

    @property
    def revision(self) -> int:
        return self._saved.revision

    @property
    def handed_over(self) -> bool:
        return self._saved.handed_over

    @property
    def is_sample(self) -> bool:
        return self.id.startswith(SAMPLE_PREFIX)

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back after every change, until the returned function is called."""
        return self._watchers.add(callback)

    async def refresh(self) -> None:
        """Follow what another process or tab has saved."""
        await self._read(locked=False)

    async def apply(self, event: Event, *, permit: Callable[[Sheet], None] | None = None) -> None:
        """``permit`` may refuse the event, given the game as it stands under the lock."""
        if isinstance(event, Join | Rename) and not self.is_sample:
            event.applied_to(self.replay.table)  # A refused name must not reach the roster.
            who = event.who
            event = event.but(who=(await self._roster.change(lambda old: old.enrolled([who]))).stamped(who))

        def step(replay: Replay) -> Replay:
            if permit:
                permit(replay.sheet)
            return replay.apply(event)

        await self._change(step, None)

    async def undo(self, *, seen: int | None = None) -> None:
        """``seen`` is the revision that was on the screen. If the game has moved on, nothing is undone."""
        await self._change(Replay.undo, seen)

    async def redo(self, *, seen: int | None = None) -> None:
        await self._change(Replay.redo, seen)

    async def mark_handed_over(self, handed_over: bool = True) -> None:
        async with self._documents.changing(self._name):
            await self._read(locked=True)
            await self._save(self.replay, handed_over=handed_over)
        self._watchers.tell()

    async def _change(self, step: Callable[[Replay], Replay], seen: int | None) -> None:
        async with self._documents.changing(self._name):
            await self._read(locked=True)
            if seen is not None and seen != self.revision:
                raise Refusal("moved_on")
            before, replay = self.replay, step(self.replay)
            was, past = before.game.version or Version(), self._saved.past
            version = self._documents.writer.record(self.id, was, hashes_of(replay.public_table))
            if len(replay.game.events) < len(before.game.events):
                past = tuple(dict.fromkeys((*past, was.hashes[PLAY])))
            await self._save(replay.with_version(version), past=past, handed_over=False)
        if replay.table.date != before.table.date and not self.is_sample:
            await self._order.note(self.id, replay.table.date)
        self._watchers.tell()

    async def _save(self, replay: Replay, **changes: object) -> None:
        saved = self._saved.but(revision=self.revision + 1, game=replay.game, **changes)
        data = encode(saved)
        await self._documents.store.write(self._name, data)
        self._stored, self._saved, self.replay = data, saved, replay

    async def _read(self, *, locked: bool) -> None:
        before = self._stored
        state = await self._documents.load(self._name, self._parse, locked=locked)
        if state is None:
            raise Refusal("no_such_game", id=self.id)
        # If a change was saved while the read was under way, what was read is the older of the two.
        if state[0] != before and self._stored is before:
            self._stored, self._saved, self.replay = state
            self._watchers.tell()

    def _parse(self, data: bytes) -> tuple[bytes, SavedGame, Replay]:
        if data == self._stored:
            return data, self._saved, self.replay
        return data, *parse_game(data, name=self._name)
