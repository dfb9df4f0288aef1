"""Everything that is saved, as one zip, and merging such a zip back in."""

import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, count

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.storage.backup_merge import goes_further, merged_roster, merged_settings, reached
from judgment_scorer.storage.envelope import LEFT_ALONE, Damaged, decode, encode
from judgment_scorer.storage.history import Pacer, Progress
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.migrations import FORMAT
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.saved_game import SAMPLE_PREFIX, SavedGame, is_id, parse_game, record_name
from judgment_scorer.storage.settings import Settings

__all__ = ["MAX_BACKUP", "Restored", "check_backup", "is_backup", "make_backup", "restore_backup"]

MAX_BACKUP = 1024**3
_MAX_PART = 100 * 1024**2
_CONTENTS = "backup.json"
_FINGERPRINT_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Restored:
    added: tuple[str, ...]
    """Games that were not here, and second copies of those that went another way here."""
    updated: tuple[str, ...]
    kept: tuple[str, ...]
    """Games that are as far on here as in the backup, or further."""


async def make_backup(library: Library, progress: Progress | None = None) -> bytes:
    """Games, players, house rules and settings. Never samples, keys, or a bid that is still secret."""
    ids, saved = await library.history.ids(), []
    pacer, out = Pacer(len(ids), progress), io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for id in ids:
            try:
                stored = await _stored(library, id)
            except Refusal as refusal:
                if refusal.code not in LEFT_ALONE:
                    raise
                library.documents.report(refusal)
                stored = None
            if stored:
                archive.writestr(record_name(id), encode(stored[0].but(game=stored[1].without_secrets())))
                saved.append(id)
            await pacer.step()
        settings = await library.settings.get()
        if settings.recent_game not in saved:
            settings = settings.but(recent_game=None)
        archive.writestr(library.settings.name, encode(settings))
        archive.writestr(library.roster.name, encode(await library.roster.get()))
        archive.writestr(_CONTENTS, json.dumps({"app": "judgment-scorer", "format": FORMAT, "games": saved}))
    return out.getvalue()


def is_backup(data: bytes) -> bool:
    try:
        return _CONTENTS in _opened(data).namelist()
    except Refusal:
        return False


async def check_backup(data: bytes, progress: Progress | None = None) -> None:
    """Raises ``Refusal`` for a backup that ``restore_backup`` would refuse."""
    backup = _Backup(data)
    await backup.check(Pacer(len(backup.ids), progress))


async def restore_backup(library: Library, data: bytes, progress: Progress | None = None) -> Restored:
    """Merge a backup in. The whole of it is checked first, and a failure while saving is taken back."""
    backup = _Backup(data)
    pacer = Pacer(2 * len(backup.ids), progress)
    await backup.check(pacer)
    async with library.documents.changing("import"):
        merge = _Merge(library, await library.history.ids())
        try:
            for id in backup.ids:
                await merge.game(id, backup.part(record_name(id)))
                await pacer.step()
            await library.roster.change(lambda ours: merged_roster(ours, backup.roster))
            await library.settings.change(lambda ours: merged_settings(ours, backup.settings))
        except BaseException:
            await merge.take_back()
            raise
    for id in merge.replaced:
        await library.open(id)  # Screens that show it follow.
    return Restored(tuple(merge.added), tuple(merge.replaced), tuple(merge.kept))


async def _stored(library: Library, id: str, *, locked: bool = False) -> tuple[SavedGame, Replay] | None:
    name = record_name(id)
    return await library.documents.load(name, partial(parse_game, name=name), locked=locked)


def _opened(data: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # A broken zip fails in many ways, with one remedy.
        raise Refusal("not_a_backup") from None


class _Backup:
    """Only the parts that its list of contents names are ever read, and none is unpacked to a path."""

    def __init__(self, data: bytes) -> None:
        self._archive = _opened(data)
        if _CONTENTS not in self._archive.namelist():
            raise Refusal("not_a_backup")
        if sum(member.file_size for member in self._archive.infolist()) > MAX_BACKUP:
            raise Refusal("unpacks_too_large", limit="1 GB")
        with _reading(_CONTENTS):
            contents = json.loads(self.part(_CONTENTS))
            if contents["format"] > FORMAT:
                raise Refusal("newer_backup", found=contents["format"])
            self.ids: list[str] = list(dict.fromkeys(contents["games"]))
            if not all(is_id(id) and not id.startswith(SAMPLE_PREFIX) for id in self.ids):
                raise Damaged
        with _reading("players.json"):
            self.roster = decode(self.part("players.json"), Roster, name="players.json")
        with _reading("settings.json"):
            self.settings = decode(self.part("settings.json"), Settings, name="settings.json")

    def part(self, name: str) -> bytes:
        member = self._archive.getinfo(name)
        if member.file_size > _MAX_PART or member.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise Damaged
        with self._archive.open(member) as file:
            return file.read(_MAX_PART + 1)

    async def check(self, pacer: Pacer) -> None:
        for name in map(record_name, self.ids):
            with _reading(name):
                parse_game(self.part(name), name=name)
            await pacer.step()


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "newer_format":
            raise Refusal("newer_backup", found=refusal.details["found"]) from None
        raise
    except Exception:
        raise Refusal("backup_damaged", part=part) from None


class _Merge:
    def __init__(self, library: Library, ids: list[str]) -> None:
        self._library = library
        self._store = library.documents.store
        self._ids = set(ids)
        # One file imported on two devices gets two ids, which end in the same fingerprint.
        self._imported = {tail: id for id in ids if len(tail := id.rpartition("-")[2]) == _FINGERPRINT_LENGTH}
        self.added: list[str] = []
        self.kept: list[str] = []
        self.replaced: dict[str, tuple[SavedGame, bytes]] = {}
        """What each updated game was, and what was written over it."""

    async def game(self, id: str, data: bytes) -> None:
        """Where the two copies have gone different ways, the backup's is saved beside ours."""
        if id not in self._ids:
            id = self._imported.get(id.rpartition("-")[2], id)
        for place in chain([id], (f"{id[:56]}-{copy}" for copy in count(2))):
            async with self._library.documents.changing(record_name(place)):
                if await self._settled(place, data):
                    return

    async def _settled(self, id: str, data: bytes) -> bool:
        name = record_name(id)
        ours = None if await self._store.read(name) == data else await _stored(self._library, id, locked=True)
        if await self._store.stamp(name) is None:
            await self._library.documents.create(name, data)
            self.added.append(id)
            return True
        if ours is not None:
            (our_record, our_game), (their_record, their_game) = ours, parse_game(data, name=name)
            undone_since = our_record.revision > their_record.revision
            if not reached(our_game, their_game, or_undid=undone_since):
                if not goes_further(their_game, our_game):
                    return False
                written = encode(
                    their_record.but(revision=max(our_record.revision + 1, their_record.revision))
                )
                await self._store.write(name, written)
                self.replaced[id] = our_record, written
                return True
        self.kept.append(id)
        return True

    async def take_back(self) -> None:
        for id in self.added:
            with suppress(OSError):
                await self._store.remove(record_name(id))
        for id, (record, written) in self.replaced.items():
            with suppress(OSError):
                async with self._store.lock(name := record_name(id)):
                    if await self._store.read(name) == written:
                        await self._store.write(name, encode(record))
