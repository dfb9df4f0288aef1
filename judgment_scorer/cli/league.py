"""The league table, for the terminal, as JSON or as a file."""

from argparse import Namespace
from dataclasses import replace

from judgment_scorer.cli.output_file import write_export
from judgment_scorer.cli.saved import with_library
from judgment_scorer.cli.terminal import say, say_json, say_table, warn
from judgment_scorer.game.league import League, Standing
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.scope import Scope
from judgment_scorer.sheets.text import quoted
from judgment_scorer.storage.history import Progress
from judgment_scorer.storage.library import Library
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.league import COLUMNS, best_parts, league_key, league_subtitle, league_title
from judgment_scorer.wording.sheet_notes import shortened

_ENDINGS = ("png", "pdf", "xlsx", "csv")


def league(options: Namespace) -> None:
    ending = options.out and options.out.suffix.lower().removeprefix(".")
    if options.out and ending not in _ENDINGS:
        raise Refusal("export_ending", path=options.out, endings=", ".join(f".{each}" for each in _ENDINGS))
    scope = Scope(options.group.strip(), options.first, options.last)

    async def add_up(library: Library, progress: Progress | None) -> League:
        group = await _group_called(library, scope.group, progress) if scope.group else ""
        return await library.history.league(replace(scope, group=group), progress)

    table = with_library(options, "Adding up", add_up).of_regulars(options.min_games)
    if options.out:
        from judgment_scorer.sheets.exports.league import export_league

        for sentence in write_export(options.out, options.language, lambda: export_league(table, ending)):
            warn(sentence)
    if options.json:
        say_json(list(map(_json, table.standings)))
    elif not options.out:
        _say(table)


async def _group_called(library: Library, name: str, progress: Progress | None) -> str:
    """A mistyped name must not pass for a group with no games."""
    groups = [entry.summary.group async for entry in library.history.entries(progress=progress)]
    known = {name_key(group): group for group in groups if group}
    if name_key(name) not in known:
        names = listed(map(quoted, sorted(known.values())))
        raise Refusal("no_such_group" if known else "no_groups", name=quoted(name), known=names)
    return known[name_key(name)]


def _json(standing: Standing) -> dict[str, object]:
    figures = ("name", "games", "wins", "average_place", "beaten", "bids", "made", "rating", "form")
    return {figure: getattr(standing, figure) for figure in figures} | {"beaten": float(standing.beaten)}


def _say(table: League) -> None:
    say(f"{league_title(table)} · {league_subtitle(table)}")
    if not table.standings:
        return
    rows = (
        [str(place), shortened(standing.name, 24), *(column.words(standing) for column in COLUMNS.values())]
        for place, standing in enumerate(table.standings, 1)
    )
    say_table(["", "Player", *(column.heading for column in COLUMNS.values())], rows, left=(1,))
    say(league_key())
    for best in table.bests:
        say("{}: {}, {} (game {})".format(*best_parts(best), best.game))
