"""The league table, for the terminal, as JSON or as a file."""

from argparse import Namespace
from dataclasses import replace
from functools import partial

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
from judgment_scorer.wording.league import (
    best_parts,
    league_subtitle,
    league_title,
    movement,
    occasional_heading,
    printed_columns,
    ranking_key,
)
from judgment_scorer.wording.sheet_notes import shortened

_ENDINGS = ("png", "pdf", "xlsx", "csv")


def league(options: Namespace) -> None:
    ending = options.out and options.out.suffix.lower().removeprefix(".")
    if options.out and ending not in _ENDINGS:
        raise Refusal("export_ending", path=options.out, endings=", ".join(f".{each}" for each in _ENDINGS))
    night = options.night
    scope = Scope(
        options.group.strip(), options.first, min(filter(None, [options.last, night]), default=None)
    )
    is_night_picture = bool(night) and ending == "png"

    async def add_up(library: Library, progress: Progress | None) -> League:
        group = await _group_called(library, scope.group, progress) if scope.group else ""
        asked = {key: value for key in ("by", "points") if (value := getattr(options, key))}
        ranking = (await library.groups.get()).ranking_of(group).edited(**asked)
        return await library.history.league(replace(scope, group=group), progress, ranking, night)

    table = with_library(options, "Adding up", add_up).of_regulars(options.min_games)
    if is_night_picture and not table.games_that_night:
        raise Refusal("no_games_that_night", date=night)
    if options.out:
        from judgment_scorer.sheets.exports.league import export_league

        make = partial(export_league, table, ending, night=is_night_picture)
        for sentence in write_export(options.out, options.language, make):
            warn(sentence)
    if options.json:
        say_json([_json(standing, with_movement=bool(night)) for standing in table.standings])
    elif not options.out:
        _say(table)


async def _group_called(library: Library, name: str, progress: Progress | None) -> str:
    """A mistyped name must not pass for a group with no games."""
    groups = [entry.summary.group async for entry in library.history.entries(progress=progress)]
    known = {name_key(group): group for group in groups if group}
    known |= {name_key(group.name): group.name for group in (await library.groups.get()).groups}
    if name_key(name) not in known:
        names = listed(map(quoted, sorted(known.values())))
        raise Refusal("no_such_group" if known else "no_groups", name=quoted(name), known=names)
    return known[name_key(name)]


def _json(standing: Standing, *, with_movement: bool) -> dict[str, object]:
    figures = (
        *("name", "games", "wins", "average_place", "beaten", "bids", "made", "rating", "form"),
        *("place", "points", "average_score", *["moved"] * with_movement),
    )
    return {figure: getattr(standing, figure) for figure in figures} | {"beaten": float(standing.beaten)}


def _say(table: League) -> None:
    say(f"{league_title(table)} · {league_subtitle(table)}")
    if not table.standings:
        return
    columns = printed_columns(table.ranking).values()
    rows = (
        [str(each.place or "-"), shortened(each.name, 24), *(c.words(each) for c in columns), movement(each)]
        for each in table.as_listed
    )
    say_table(["", "Player", *(column.heading for column in columns), ""], rows, left=(1,))
    say(ranking_key(table.ranking))
    if any(each.place is None for each in table.standings):
        say(f"- {occasional_heading()}")
    for best in table.bests:
        say("{}: {}, {} (game {})".format(*best_parts(best), best.game))
