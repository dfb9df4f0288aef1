"""Importing, for the app and the command line: every file is read and checked, and only then is any saved."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Literal, Self

from judgment_scorer.game.formula import Formula
from judgment_scorer.game.names import clean_group, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.sheets.import_outcome import Saved
from judgment_scorer.sheets.imports import Imported, Reading, read_games, read_games_slowly
from judgment_scorer.sheets.link import holds_link
from judgment_scorer.sheets.paths import read_file
from judgment_scorer.sheets.text import MAX_FILE, printable
from judgment_scorer.sheets.worded import cause
from judgment_scorer.storage.backup import MAX_BACKUP, Restored, check_backup, is_backup, restore_backup
from judgment_scorer.storage.history import Progress
from judgment_scorer.storage.library import Added, Library
from judgment_scorer.wording.importing import at

__all__ = ["Batch", "Saved", "Source", "is_inferred", "is_undecided"]


@dataclass(frozen=True, slots=True)
class Source:
    """A game file, a spreadsheet, pasted cells, a link or a backup."""

    name: str
    data: bytes
    encoding: str | None = None
    path: Path | None = None
    dates: Literal["dmy", "mdy"] | None = None
    is_pasted: bool = False
    headings: tuple[tuple[str, str], ...] = ()

    @classmethod
    def at(cls, path: Path, encoding: str | None = None, dates: Literal["dmy", "mdy"] | None = None) -> Self:
        data = read_file(path)
        if len(data) > MAX_FILE and data.startswith(b"PK"):  # Only a backup may be larger.
            data = read_file(path, MAX_BACKUP)
        return cls(path.name, data, encoding, path, dates)

    @classmethod
    def pasted(cls, cells: str) -> Self:
        return cls("", cells.encode(errors="replace"), "utf-8", is_pasted=True)

    @property
    def label(self) -> str:
        """What a sentence about it begins with. Empty for pasted cells."""
        return printable(str(self.path or self.name))

    @property
    def start(self) -> str:
        return self.data[:2000].decode(errors="ignore")

    @contextmanager
    def naming(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if self.is_pasted:
                raise
            raise Refusal("in_file", path=self.path or self.label, cause=cause(refusal)) from None


def is_undecided(game: Imported) -> bool:
    """Whether its scoring is only a default, so that the user should be asked."""
    return game.scoring_source == "default"


def is_inferred(game: Imported) -> bool:
    """Its scoring was worked out from the sheet's figures."""
    return game.scoring_source in ("matched", "written")


@dataclass(slots=True)
class Batch:
    scoring: str | Formula | None = None
    """A scoring for every game, in place of its own."""
    fallback: str | Formula | None = None
    """The scoring for a game whose sheet does not show one."""
    games: list[Imported] = field(default_factory=list)
    backups: list[Source] = field(default_factory=list)
    instead: str | Formula | None = None
    """The scoring for a game whose scoring would otherwise be inferred from the sheet's figures."""
    as_written: bool = False
    """Whether such a game keeps the sheet's figures."""
    saved_rules: tuple[HouseRules, ...] = ()
    group: str = ""
    """The group that the new games are put in."""
    regroups: bool = True
    """Whether games that were already saved move to that group too."""
    prefer: Literal["file", "saved"] | None = None
    """Which copy counts, where both have changed."""
    keeps_points: bool = False
    """Every sheet's own figures stand."""
    sheets: list[tuple[Source, list[Imported]]] = field(default_factory=list)
    """The games again, by where they came from."""
    first_readings: dict[Source, list[Imported]] = field(default_factory=dict)
    """Before ``fallback``, ``instead`` and ``as_written``, so that changing those costs one reading."""

    def emptied(self) -> Self:
        """A new batch with the same choices and no games."""
        return replace(self, games=[], backups=[], sheets=[], first_readings=dict(self.first_readings))

    def read(self, source: Source) -> list[Imported]:
        """Take in what the source holds, and return its games. A backup has none until it is restored."""

        def under(reading: Reading) -> list[Imported]:
            settled = {name: getattr(reading, name) for name in reading.__dataclass_fields__}
            return read_games(source.data, source.name, **settled)

        with source.naming():
            if self._took_backup(source):
                return []
            first = under(self._reading(source))
            return self._take(source, first, [(to, under(how)) for to, how in self._again(source, first)])

    async def read_slowly(self, source: Source, progress: Progress | None = None) -> list[Imported]:
        """As ``read``, but yields to the event loop as it goes."""

        async def under(reading: Reading) -> list[Imported]:
            return await read_games_slowly(source.data, source.name, reading, progress)

        with source.naming():
            if self._took_backup(source):
                return []
            first = self.first_readings.get(source) or await under(self._reading(source))
            again = [(to, await under(how)) for to, how in self._again(source, first)]
            return self._take(source, first, again)

    def remarks(self, of: Callable[[Imported], Iterable[str]]) -> list[str]:
        """Each warning once, with its place. One about every game of a file is given for the file."""
        said = []
        for source, games in self.sheets:
            sentences = [dict.fromkeys(of(game)) for game in games]
            times = Counter(sentence for each in sentences for sentence in each)
            for game, each in zip(games, sentences, strict=True):
                said += [at(source.label, game.place if times[s] < len(games) else "", s) for s in each]
        return list(dict.fromkeys(said))

    def mistakes(self) -> list[str]:
        """Each figure that the rules do not give, with its file, worksheet and game."""
        return [
            at(source.label, game.place, mistake)
            for source, games in dict(self.sheets).items()
            for game in games
            for mistake in game.disagreements
        ]

    async def preview(self, library: Library, progress: Progress | None = None) -> Saved:
        """What ``save`` would do, found by running it on a store that keeps nothing."""
        return await self.save(library.trial(), progress)

    async def save(self, library: Library, progress: Progress | None = None) -> Saved:
        for backup in self.backups[1:]:  # Restoring checks the first.
            with backup.naming():
                await check_backup(backup.data, progress)
        restored: list[Restored] = []
        try:
            for backup in self.backups:
                with backup.naming():
                    restored.append(await restore_backup(library, backup.data, progress))
            added: list[Added] = []
            for is_link, sheets in groupby(self.sheets, lambda sheet: holds_link(sheet[0].start)):
                tables = [game.table for _source, games in sheets for game in games]
                added += await library.add(tables, progress, "link" if is_link else "file")
            saved = Saved(added, restored)
            if self.prefer:
                await library.prefer([game.id for game in saved.games], arrived=self.prefer == "file")
            return await self._grouped(saved, library, progress)
        except Refusal as refusal:
            if not restored:
                raise
            names = ", ".join(backup.label for backup in self.backups[: len(restored)])
            raise Refusal("partly_imported", names=names, cause=cause(refusal)) from None

    async def _grouped(self, saved: Saved, library: Library, progress: Progress | None) -> Saved:
        if not (group := clean_group(self.group)):
            return saved
        new = {game.id for game in saved.games if game.is_new}
        entries = library.history.entries(list(dict.fromkeys(g.id for g in saved.games if g.id not in new)))
        elsewhere = [entry.id async for entry in entries if name_key(entry.summary.group) != name_key(group)]
        moved = elsewhere if self.regroups else []
        await library.put_in_group([*new, *moved], group, progress)
        return replace(saved, regrouped=len(moved))

    def _took_backup(self, source: Source) -> bool:
        if not is_backup(source.data):
            return False
        if self.scoring is not None:
            raise Refusal("backup_rescored")
        self.backups.append(source)
        return True

    def _reading(self, source: Source) -> Reading:
        return Reading(
            self.scoring, self.keeps_points, self.saved_rules, source.encoding, source.dates, source.headings
        )

    def _again(
        self, source: Source, games: list[Imported]
    ) -> Iterator[tuple[Callable[[Imported], bool], Reading]]:
        """The further readings that the choices call for, each with the games that it is for."""
        reading = self._reading(source)
        if self.fallback and any(map(is_undecided, games)):
            yield is_undecided, replace(reading, scoring=self.fallback)
        if (self.instead or self.as_written) and any(map(is_inferred, games)):
            yield is_inferred, replace(reading, scoring=self.instead, as_written=self.as_written)

    def _take(
        self,
        source: Source,
        first: list[Imported],
        again: list[tuple[Callable[[Imported], bool], list[Imported]]],
    ) -> list[Imported]:
        games = [
            next((others[index] for is_for, others in again if is_for(game)), game)
            for index, game in enumerate(first)
        ]
        for index, game in enumerate(first):
            # A scoring that was picked only because the sheet showed none does not re-score a saved game.
            if is_undecided(game):
                table = games[index].table.but(origin=game.table.origin)
                games[index] = replace(games[index], table=table)
        self.first_readings[source] = first
        self.sheets.append((source, games))
        self.games += games
        return games
