"""The commands that work on one game, from a file, a link or those saved."""

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from judgment_scorer.cli.output_file import write_export
from judgment_scorer.cli.sheet_view import say_sheet, sheet_json
from judgment_scorer.cli.terminal import say, say_json, warn
from judgment_scorer.game.formula import MODES
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay, rescored
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.sheets import exports
from judgment_scorer.sheets.imports import read_games, scoring_called
from judgment_scorer.sheets.link import app_address, holds_link, write_link
from judgment_scorer.sheets.paths import read_file
from judgment_scorer.wording import explain
from judgment_scorer.wording.terms import hook_warnings


def score(options: Namespace) -> None:
    replay, notes, warnings = _load(options)
    if options.json:
        say_json(sheet_json(replay.sheet, warnings))
    else:
        say_sheet(replay.sheet)
    for sentence in notes if options.json else notes + warnings:
        warn(sentence)


def export(options: Namespace) -> None:
    out: Path = options.out
    format = out.suffix.lower().removeprefix(".")
    if format not in exports.FORMATS:
        raise Refusal("export_ending", path=out, endings=", ".join(f".{each}" for each in exports.FORMATS))
    if os.path.realpath(out) == os.path.realpath(options.source):
        raise Refusal("same_file", path=out)
    replay, notes, warnings = _load(options)
    make = partial(exports.export, replay, format, blank=options.blank, card=options.card)
    for sentence in (*notes, *warnings, *write_export(out, options.language, make)):
        warn(sentence)


def link(options: Namespace) -> None:
    base = app_address(options.base)
    replay, notes, warnings = _load(options)
    say(write_link(replay, base))
    for sentence in notes + warnings:
        warn(sentence)


def _load(options: Namespace) -> tuple[Replay, list[str], list[str]]:
    """Returns the game, the scoring that was assumed if it names none, and any warnings."""
    path = Path(options.source)
    unknown = options.scoring is not None and options.scoring not in MODES
    saved = _saved_rules(options) if unknown else ()
    scoring = None if options.scoring is None else scoring_called(options.scoring, saved)
    is_file = os.path.lexists(path)
    if not is_file and not holds_link(options.source):
        from judgment_scorer.cli.saved import saved_replay

        replay = saved_replay(options, options.source)
        if scoring is not None:
            replay = rescored(replay, scoring)
        return replay, [], hook_warnings(replay.sheet)
    if is_file and not unknown and path.suffix.lower() != ".json":
        saved = _saved_rules(options)
    games = read_games(
        read_file(path) if is_file else os.fsencode(options.source),
        path.name if is_file else "",
        scoring=scoring,
        encoding=options.encoding,
        saved_rules=saved,
        dates=options.dates,
        as_written=options.as_written,
        headings=options.heading,
    )
    if options.game is None and len(games) > 1:
        raise Refusal("several_games", count=len(games))
    if options.game is not None and not 1 <= options.game <= len(games):
        raise Refusal("no_game_number", number=options.game, count=len(games))
    game = games[(options.game or 1) - 1]
    mistakes = [
        f"{path.name}, {game.place}: {mistake}" if game.place else mistake for mistake in game.disagreements
    ]
    notes = [] if game.scoring_source == "file" else [game.scoring_note]
    return (
        Replay.of(Game(setup=game.table)),
        notes,
        [*filter(None, [game.other_winner]), *game.warnings, *mistakes],
    )


def _saved_rules(options: Namespace) -> tuple[HouseRules, ...]:
    """Imported late, since scoring a game file needs no storage."""
    import asyncio

    from judgment_scorer.storage.files import FileStore, data_folder
    from judgment_scorer.storage.library import Library

    folder = data_folder(options.data_dir)
    if not folder.is_dir():
        return ()
    library = Library(FileStore(folder))
    settings = asyncio.run(library.settings.get())
    for notice in library.take_notices():
        warn(explain(notice))
    return tuple(saved.rules for saved in settings.rule_sets)
