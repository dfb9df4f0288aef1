"""The commands that work on the saved games."""

import asyncio
from argparse import Namespace
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from judgment_scorer.cli import library_view
from judgment_scorer.cli.files import write_file
from judgment_scorer.cli.terminal import progress_bar, say, warn
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.imports import Imported, read_games
from judgment_scorer.sheets.paths import read_file
from judgment_scorer.sheets.text import MAX_FILE, quoted
from judgment_scorer.storage.files import FileStore, data_folder
from judgment_scorer.storage.history import Entry, Progress
from judgment_scorer.storage.library import Library
from judgment_scorer.wording import explain
from judgment_scorer.wording.sheets import note

Result = TypeVar("Result")


def _run(
    options: Namespace, label: str, work: Callable[[Library, Progress | None], Awaitable[Result]]
) -> Result:
    library = Library(FileStore(data_folder(options.data_dir)))

    async def shown() -> Result:
        with progress_bar(label) as progress:
            return await work(library, progress)

    try:
        return asyncio.run(shown())
    finally:
        for notice in library.take_notices():
            warn(explain(notice))


def saved_replay(options: Namespace, id: str) -> Replay:
    try:
        return _run(options, "Opening", lambda library, _: library.open(id)).replay
    except Refusal as refusal:
        if refusal.code == "no_such_game":
            raise Refusal("no_such_source", name=quoted(id, 200)) from None
        raise


def games(options: Namespace) -> None:
    async def entries(library: Library, progress: Progress | None) -> list[Entry]:
        return [entry async for entry in library.history.entries(progress=progress)]

    library_view.say_games(_run(options, "Reading", entries), as_json=options.json)


def stats(options: Namespace) -> None:
    records = _run(options, "Adding up", lambda library, progress: library.history.records(progress))
    library_view.say_records(records, as_json=options.json)


def backup(options: Namespace) -> None:
    from judgment_scorer.storage.backup import make_backup

    if options.out.suffix.lower() != ".zip":
        raise Refusal("export_ending", path=options.out, endings=".zip")
    write_file(options.out, _run(options, "Backing up", make_backup))


def import_files(options: Namespace) -> None:
    """Every file is read and checked before anything is saved."""
    backups: list[tuple[Path, bytes]] = []
    found: list[tuple[str, Imported]] = []
    for path in options.files:
        data = read_file(path)
        with _naming(path):
            if data.startswith(b"PK") and (whole := _backup_in(path, data)):
                if options.scoring is not None:
                    raise Refusal("backup_rescored")
                backups.append((path, whole))
                continue
            games = read_games(data, path.name, scoring=options.scoring)
        found += [
            (f"{path}, game {n}" if len(games) > 1 else str(path), game) for n, game in enumerate(games, 1)
        ]
    if backups:
        _restore(options, backups)
    if found:
        _add(options, found)


def _backup_in(path: Path, start: bytes) -> bytes | None:
    from judgment_scorer.storage.backup import MAX_BACKUP, is_backup

    whole = start if len(start) <= MAX_FILE else read_file(path, MAX_BACKUP)
    return whole if is_backup(whole) else None


def _restore(options: Namespace, backups: list[tuple[Path, bytes]]) -> None:
    from judgment_scorer.storage.backup import check_backup, restore_backup

    async def restore(library: Library, progress: Progress | None) -> tuple[list[str], list[str]]:
        for path, data in backups[1:]:  # Restoring checks the first.
            with _naming(path):
                await check_backup(data, progress)
        ids, notes = [], []
        for path, data in backups:
            with _naming(path):
                done = await restore_backup(library, data, progress)
            ids += [*done.added, *done.updated, *done.kept]
            notes.append(
                note("restored", added=len(done.added), updated=len(done.updated), kept=len(done.kept))
            )
        return ids, notes

    ids, notes = _run(options, "Restoring", restore)
    for id in ids:
        say(id)
    for sentence in notes:
        warn(sentence)


def _add(options: Namespace, found: list[tuple[str, Imported]]) -> None:
    tables = [game.table for _, game in found]
    saved = _run(options, "Saving", lambda library, progress: library.add(tables, progress))
    for (source, game), added in zip(found, saved, strict=True):
        say(added.id)
        sentences = [*(game.warnings if game.scoring_source == "file" else game.notes), *game.disagreements]
        for sentence in sentences if added.is_new else [note("already_saved", id=added.id)]:
            warn(f"{source}: {sentence}")


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("in_file", path=path, cause=explain(refusal)) from None
