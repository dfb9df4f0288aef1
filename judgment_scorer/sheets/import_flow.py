"""Importing, for the app and the command line: every file is read and checked, and only then is any saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.imports import Imported, read_games
from judgment_scorer.sheets.paths import read_file
from judgment_scorer.sheets.text import MAX_FILE
from judgment_scorer.sheets.worded import cause
from judgment_scorer.storage.backup import MAX_BACKUP, Restored, check_backup, is_backup, restore_backup
from judgment_scorer.storage.history import Progress
from judgment_scorer.storage.library import Added, Library


@dataclass(frozen=True, slots=True)
class Source:
    """A game file, a spreadsheet, pasted cells or a backup."""

    name: str
    data: bytes
    encoding: str | None = None
    path: Path | None = None
    """Where it has one, its refusals begin with it."""

    @classmethod
    def at(cls, path: Path, encoding: str | None = None) -> Self:
        data = read_file(path)
        if len(data) > MAX_FILE and data.startswith(b"PK"):  # Only a backup may be larger.
            data = read_file(path, MAX_BACKUP)
        return cls(path.name, data, encoding, path)

    @contextmanager
    def naming(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if self.path is None:
                raise
            raise Refusal("in_file", path=self.path, cause=cause(refusal)) from None


@dataclass(frozen=True, slots=True)
class Saved:
    added: list[Added]
    """One for each of the batch's games."""
    restored: list[Restored]
    """One for each of its backups."""

    @property
    def new(self) -> int:
        from_backups = sum(len(each.added) + len(each.updated) for each in self.restored)
        return sum(game.is_new for game in self.added) + from_backups

    @property
    def known(self) -> int:
        return sum(not game.is_new for game in self.added) + sum(len(each.kept) for each in self.restored)


@dataclass(slots=True)
class Batch:
    scoring: str | None = None
    """The mode for every game, in place of its own."""
    fallback: str | None = None
    """The mode for a game whose sheet does not decide it."""
    games: list[Imported] = field(default_factory=list)
    backups: list[Source] = field(default_factory=list)

    @property
    def undecided(self) -> bool:
        """Whether a game's mode is only a default, so that someone might be asked."""
        return any(map(_undecided, self.games))

    def read(self, source: Source) -> list[Imported]:
        """Take in what the source holds, and return its games. A backup has none until it is restored."""

        def games_under(scoring: str | None) -> list[Imported]:
            return read_games(source.data, source.name, scoring=scoring, encoding=source.encoding)

        with source.naming():
            if is_backup(source.data):
                if self.scoring is not None:
                    raise Refusal("backup_rescored")
                self.backups.append(source)
                return []
            games = games_under(self.scoring)
            if self.fallback and any(map(_undecided, games)):
                both = zip(games, games_under(self.fallback), strict=True)
                games = [chosen if _undecided(game) else game for game, chosen in both]
        self.games += games
        return games

    async def save(self, library: Library, progress: Progress | None = None) -> Saved:
        for backup in self.backups[1:]:  # Restoring checks the first.
            with backup.naming():
                await check_backup(backup.data, progress)
        restored = []
        for backup in self.backups:
            with backup.naming():
                restored.append(await restore_backup(library, backup.data, progress))
        added = await library.add([game.table for game in self.games], progress) if self.games else []
        return Saved(added, restored)


def _undecided(game: Imported) -> bool:
    return game.scoring_source == "default"
