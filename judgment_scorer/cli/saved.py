"""The commands that work on the saved games."""

import asyncio
import os
from argparse import Namespace
from collections.abc import Awaitable, Callable
from typing import TypeVar

from judgment_scorer.cli import library_view
from judgment_scorer.cli.output_file import write_file
from judgment_scorer.cli.terminal import progress_bar, say, warn
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.text import quoted
from judgment_scorer.storage.files import FileStore, data_folder
from judgment_scorer.storage.history import Entry, Progress
from judgment_scorer.storage.library import Library
from judgment_scorer.wording import explain
from judgment_scorer.wording.hosts import NOTICES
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
    folder = data_folder(options.data_dir)

    async def make(library: Library, progress: Progress | None) -> tuple[bytes, bool]:
        games, roster = await library.history.ids(), await library.roster.get()
        empty = not (games or roster.people or (await library.settings.get()).rule_sets)
        if empty and os.path.isfile(options.out) and options.out.stat().st_size:  # noqa: PTH113 - never raises
            raise Refusal("empty_backup", folder=folder, path=options.out)
        return await make_backup(library, progress), empty

    data, empty = _run(options, "Backing up", make)
    write_file(options.out, data)
    if empty:
        warn(NOTICES["empty_backup"].format(folder=folder))


def import_files(options: Namespace) -> None:
    from judgment_scorer.sheets.import_flow import Batch, Source

    batch = Batch(scoring=options.scoring)
    sources: list[str] = []
    for path in options.files:
        count = len(batch.read(Source.at(path, options.encoding)))
        sources += [f"{path}, game {n}" if count > 1 else str(path) for n in range(1, count + 1)]
    saved = _run(options, "Restoring" if batch.backups else "Saving", batch.save)
    for done in saved.restored:
        for id in (*done.added, *done.updated, *done.kept):
            say(id)
        warn(note("restored", added=len(done.added), updated=len(done.updated), kept=len(done.kept)))
    for source, game, added in zip(sources, batch.games, saved.added, strict=True):
        say(added.id)
        sentences = [*(game.warnings if game.scoring_source == "file" else game.notes), *game.disagreements]
        for sentence in sentences if added.is_new else [note("already_saved", id=added.id)]:
            warn(f"{source}: {sentence}")
