"""Everything that is saved, as one zip, and merging such a zip back in."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from judgment_scorer.game.events import CatchUp, Event, Join, Rename
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.table import Player, Table
from judgment_scorer.storage.backup_merge import merged_settings
from judgment_scorer.storage.copies import Copy
from judgment_scorer.storage.entry import Entry, entry_of
from judgment_scorer.storage.envelope import LEFT_ALONE, Damaged, decode, encode
from judgment_scorer.storage.groups import Groups
from judgment_scorer.storage.history import Pacer, Progress
from judgment_scorer.storage.intake import Added
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.migrations import FORMAT
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.same_game import Names, SameGames, names_in
from judgment_scorer.storage.same_person import RosterMerge
from judgment_scorer.storage.saved_game import (
    SAMPLE_PREFIX,
    SavedGame,
    first_copy,
    is_id,
    parse_game,
    record_name,
)
from judgment_scorer.storage.settings import Settings

__all__ = ["MAX_BACKUP", "Restored", "check_backup", "is_backup", "make_backup", "restore_backup"]

MAX_BACKUP = 1024**3
_MAX_PART = 100 * 1024**2
_CONTENTS = "backup.json"


@dataclass(frozen=True, slots=True)
class Restored:
    added: tuple[str, ...]
    """Games that were not here, and second copies of those that had changed differently here."""
    updated: tuple[str, ...]
    kept: tuple[str, ...]
    """Games whose copy here is the same as the backup's, or newer."""
    differing: tuple[str, ...] = ()
    """Those of ``added`` that are second copies."""
    named_otherwise: tuple[tuple[str, str], ...] = ()
    """A person's name in the backup, and the name that they keep here."""
    games: tuple[Added, ...] = field(default=(), compare=False, repr=False)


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
                archive.writestr(record_name(id), encode(_in_public(*stored)))
                saved.append(id)
            await pacer.step()
        settings = await library.settings.get()
        if settings.recent_game not in saved:
            settings = settings.but(recent_game=None)
        archive.writestr(library.settings.name, encode(settings))
        archive.writestr(library.roster.name, encode(await library.roster.get()))
        if (groups := await library.groups.get()).groups:
            archive.writestr(library.groups.name, encode(groups))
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
    count = len(backup.ids)  # Each game is checked, and then saved.
    pacer = Pacer(2 * count, progress and (lambda done, _all: progress(done // 2, count)))
    entries = await backup.check(pacer)
    taken: list[Added] = []
    async with library.intake(progress) as intake:
        before = intake.games.roster
        # A game's player may be missing from the backup's own list, as after that was damaged.
        seats = [
            Player.model_construct(name=p.name, person=p.person) for e in entries for p in e.summary.players
        ]
        theirs = backup.roster.enrolled(seats)
        names = [names_in(entry, theirs) for entry in entries]
        people = await _people_merged(intake.games, theirs, zip(entries, names, strict=True))
        for entry, its_names in zip(entries, names, strict=True):
            saved, _ = parse_game(backup.part(name := record_name(entry.id)), name=name)
            game = _with_our_people(saved.game, theirs, people.links)
            saved = saved.but(game=game, aliases=entry.identities[1:], came_from="backup")
            family = intake.games.copies_of(entry, its_names)
            taken.append(
                await intake.take(
                    Copy(saved, Replay.of_stored(game)), family, partial(first_copy, entry.id), its_names
                )
            )
            await pacer.step()
        roster = people.roster(chain.from_iterable(intake.games.families()))
        await library.roster.change(lambda now: roster if now == before else now.enrolled(intake.players))
        had = await library.groups.get()
        await library.groups.change(lambda ours: ours.with_those_of(backup.groups))
        intake.whole_groups = {group.name for group in backup.groups.groups if not had.named(group.name)}
        await library.settings.change(lambda ours: merged_settings(ours, backup.settings))
    added = dict.fromkeys(game.id for game in taken if game.is_new)
    updated = dict.fromkeys(game.id for game in taken if game.updated and game.id not in added)
    kept = dict.fromkeys(game.id for game in taken if game.id not in added and game.id not in updated)
    differing = tuple(game.id for game in taken if game.differs)
    return Restored(
        tuple(added), tuple(updated), tuple(kept), differing, tuple(people.named_otherwise), tuple(taken)
    )


async def _people_merged(
    games: SameGames, theirs: Roster, arriving: Iterable[tuple[Entry, Names]]
) -> RosterMerge:
    ours, seated, pacer = games.roster, set(), Pacer(0, None)
    for entry, names in arriving:
        for copy in games.copies_of(entry, names):
            here = {name_key(player.name): player for player in copy.summary.players}
            for player in entry.summary.players:
                them, same = theirs.as_entered(player.person, player.name), here.get(name_key(player.name))
                if them and same and (us := ours.as_entered(same.person, same.name)):
                    seated.add((them.id, us.id))
        await pacer.step()
    return RosterMerge(ours, theirs, seated)


def _with_our_people(game: Game, theirs: Roster, links: Mapping[str, str]) -> Game:
    def ours(player: Player) -> Player:
        person = theirs.as_entered(player.person, player.name)
        return player.but(person=links[person.id] if person else None)

    def at(table: Table) -> Table:
        return table.but(players=tuple(map(ours, table.players)))

    def of(event: Event) -> Event:
        if isinstance(event, CatchUp):
            return event.but(table=at(event.table))
        return event.but(who=ours(event.who)) if isinstance(event, Join | Rename) else event

    return game.but(
        setup=at(game.setup), events=tuple(map(of, game.events)), undone=tuple(map(of, game.undone))
    )


def _in_public(saved: SavedGame, replay: Replay) -> SavedGame:
    return saved.but(game=replay.without_secrets())


async def _stored(library: Library, id: str) -> tuple[SavedGame, Replay] | None:
    name = record_name(id)
    return await library.documents.load(name, partial(parse_game, name=name))


def _opened(data: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # A broken zip raises many kinds of error, and the user is told the same for all.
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
        self.groups = Groups()
        if "groups.json" in self._archive.namelist():
            with _reading("groups.json"):
                self.groups = decode(self.part("groups.json"), Groups, name="groups.json")

    def part(self, name: str) -> bytes:
        member = self._archive.getinfo(name)
        if member.file_size > _MAX_PART or member.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise Damaged
        with self._archive.open(member) as file:
            return file.read(_MAX_PART + 1)

    async def check(self, pacer: Pacer) -> list[Entry]:
        entries = []
        # A game's further copies come after it and in order, so that each keeps its id.
        for id in sorted(self.ids, key=lambda id: "" if id == first_copy(id) else id):
            with _reading(name := record_name(id)):
                saved, replay = parse_game(self.part(name), name=name)
                entries.append(entry_of(id, replay, saved))
            await pacer.step()
        return entries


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
