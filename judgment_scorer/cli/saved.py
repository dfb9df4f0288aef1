"""The commands that work on the saved games."""

import asyncio
import os
from argparse import Namespace
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from judgment_scorer.cli import library_view
from judgment_scorer.cli.output_file import write_file
from judgment_scorer.cli.terminal import progress_bar, warn
from judgment_scorer.game.names import clean_group
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.text import quoted
from judgment_scorer.storage.files import FileStore, data_folder
from judgment_scorer.storage.history import Entry, Progress
from judgment_scorer.storage.library import Library
from judgment_scorer.wording import explain
from judgment_scorer.wording.hosts import NOTICES

Result = TypeVar("Result")


def with_library(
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
        return with_library(options, "Opening", lambda library, _: library.open(id)).replay
    except Refusal as refusal:
        if refusal.code == "no_such_game":
            raise Refusal("no_such_source", name=quoted(id, 200)) from None
        raise


def games(options: Namespace) -> None:
    async def entries(library: Library, progress: Progress | None) -> tuple[list[Entry], set[str]]:
        families = (await library.history.same_games(progress)).families()
        found = {entry.id: entry for copies in families for entry in copies}
        uncounted = {entry.id for copies in families for entry in copies[1:]}
        # Reading an entry can correct its place, so the order is asked for afterwards.
        return [found[id] for id in await library.history.ids() if id in found], uncounted

    library_view.say_games(*with_library(options, "Reading", entries), as_json=options.json)


def stats(options: Namespace) -> None:
    records = with_library(options, "Adding up", lambda library, progress: library.history.records(progress))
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

    data, empty = with_library(options, "Backing up", make)
    write_file(options.out, data)
    if empty:
        warn(NOTICES["empty_backup"].format(folder=folder))


def import_files(options: Namespace) -> None:
    from judgment_scorer.cli.import_view import say_imported
    from judgment_scorer.sheets.import_flow import Batch, Saved, Source
    from judgment_scorer.sheets.imports import scoring_called
    from judgment_scorer.sheets.link import holds_link

    async def read(library: Library, progress: Progress | None) -> Batch:
        saved_rules = tuple(saved.rules for saved in (await library.settings.get()).rule_sets)
        scoring = None if options.scoring is None else scoring_called(options.scoring, saved_rules)
        batch = Batch(
            scoring=scoring,
            saved_rules=saved_rules,
            group=clean_group(options.group),
            prefer=options.prefer,
            keeps_points=options.as_written,
        )
        for number, given in enumerate(options.files, 1):
            if holds_link(given) and not os.path.lexists(given):
                source = Source(f"link {number}" if options.files[1:] else "link", os.fsencode(given))
            else:
                source = Source.at(Path(given), options.encoding, options.dates)
            await batch.read_slowly(replace(source, headings=tuple(options.heading)), progress)
        return batch

    async def save(library: Library, progress: Progress | None) -> tuple[Saved, dict[str, str]]:
        saved = await batch.save(library, progress)
        doubled = await library.history.doubled() if options.prefer or saved.counts.second_copies else []
        return saved, {copy.id: copies[0].id for copies in doubled for copy in copies}

    batch = with_library(options, "Reading", read)
    say_imported(batch, *with_library(options, "Restoring" if batch.backups else "Saving", save))
