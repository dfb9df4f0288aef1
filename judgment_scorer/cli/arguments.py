"""The commands and their flags."""

import argparse
import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.decoding import check_encoding
from judgment_scorer.sheets.exports import FORMATS
from judgment_scorer.wording.language import ENGLISH, languages

AS_WRITTEN = "as-written"
_GAME = "a game file, a spreadsheet, a link, or a saved game's id"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("usage", problem=message[0].upper() + message[1:], command=self.prog)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """The options, with ``run`` naming the module and the function that carry the command out."""
    parser = _Parser(
        prog="judgment-scorer",
        description="A scorekeeper for the card game Judgment. With no command, it opens the app.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    _add_data_dir(parser, None)
    parser.set_defaults(run=("app", "open_window"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, function: str, help: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=help, description=f"{help[0].upper()}{help[1:]}.", allow_abbrev=False
        )
        _add_data_dir(sub, argparse.SUPPRESS)
        sub.set_defaults(run=(module, function))
        return sub

    serve = command("serve", "app", "serve", "serve the app to a browser, and print its address")
    serve.add_argument("--port", type=int, metavar="N", help="the port to listen on; 0 for any free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    serve.add_argument("--lan", action="store_true", help="let invited devices on the home network in")

    score = command("score", "one_game", "score", "print a game's sheet")
    _add_game(score)
    _add_json(score)

    export = command("export", "one_game", "export", "write a game's sheet to a file")
    _add_game(export)
    *endings, last = (f".{ending}" for ending in FORMATS)
    export.add_argument("out", metavar="OUT", type=Path, help=f"ends in {', '.join(endings)} or {last}")
    export.add_argument("--blank", action="store_true", help="the schedule alone, to fill in at the table")
    export.add_argument(
        "--card", action="store_true", help="the short picture for a chat, in place of the sheet"
    )
    _add_language(export)

    save = command("import", "saved", "import_files", "save game files, spreadsheets, links or a backup")
    save.add_argument("files", metavar="FILE", nargs="+")
    _add_reading(save)
    save.add_argument("--group", metavar="G", default="", help="put the games in this group")
    save.add_argument("--prefer", choices=("file", "saved"), help="which copy counts where both have changed")

    link = command("link", "one_game", "link", "print a link that holds the whole game")
    _add_game(link)
    link.add_argument("--base", metavar="URL", required=True, help="the address of the phone app")

    league = command("league", "league", "league", "print the league table")
    league.add_argument("--group", metavar="G", default="", help="only this group's games")
    league.add_argument(
        "--from", dest="first", type=_day, metavar="DATE", help="the first day, as 2026-03-06"
    )
    league.add_argument("--to", dest="last", type=_day, metavar="DATE", help="the last day")
    league.add_argument(
        "--min-games", type=int, default=0, metavar="N", help="leave out those with fewer games"
    )
    league.add_argument(
        "--by", choices=("beaten", "points", "wins"), help="the ranking, in place of the group's"
    )
    league.add_argument("--points", type=_points, metavar="5,3,2,1", help="the points for each place")
    league.add_argument(
        "--night", type=_day, metavar="DATE", help="the table at the end of that day, with who moved"
    )
    league.add_argument("--out", type=Path, metavar="FILE", help="write a .png, .pdf, .xlsx or .csv")
    _add_language(league)
    _add_json(league)

    _add_json(command("games", "saved", "games", "list the saved games, newest first"))
    _add_json(command("stats", "saved", "stats", "print each player's record"))
    backup = command("backup", "saved", "backup", "write everything that is saved to one zip")
    backup.add_argument("out", metavar="OUT.zip", type=Path)

    options = parser.parse_args(arguments)
    if getattr(options, "encoding", None) is not None:
        check_encoding(options.encoding)
    if hasattr(options, "scoring"):
        options.as_written = options.scoring == AS_WRITTEN
        options.scoring = None if options.as_written else options.scoring
    if options.version:
        options.run = ("app", "version")
    return options


def _heading(text: str) -> tuple[str, str]:
    from judgment_scorer.sheets.imported import MEANINGS

    word, _sign, meaning = text.rpartition("=")
    if not word.strip() or meaning.strip().lower() not in MEANINGS:
        raise Refusal("unknown_meaning", meanings=", ".join(MEANINGS), found=repr(text[:60]))
    return word.strip(), meaning.strip().lower()


def _points(text: str) -> tuple[int, ...]:
    try:
        return tuple(map(int, text.split(",")))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a list such as 5,3,2,1") from None


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:30]!r} is not a date such as 2026-03-06") from None


def _add_data_dir(parser: argparse.ArgumentParser, default: str | None) -> None:
    help = "where games are saved (or set JUDGMENT_SCORER_DATA)"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", default=default, help=help)


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="GAME", help=_GAME)
    parser.add_argument("--game", type=int, metavar="N", help="which game, where a spreadsheet has several")
    _add_reading(parser)


def _add_reading(parser: argparse.ArgumentParser) -> None:
    scoring = "score under this mode, such as enhanced, these saved house rules, or this formula in JSON"
    scoring += f"; {AS_WRITTEN} keeps a spreadsheet's own points"
    heading = "what a spreadsheet's heading means, such as P=bid; may be repeated"
    parser.add_argument(
        "--heading", type=_heading, action="append", default=[], metavar="WORD=MEANING", help=heading
    )
    parser.add_argument("--scoring", metavar="KEY", help=scoring)
    parser.add_argument(
        "--dates", choices=("dmy", "mdy"), help="whether 03/06/2026 has the day or the month first"
    )
    parser.add_argument("--encoding", metavar="NAME", help="read text in this encoding, such as cp1250")


def _add_language(parser: argparse.ArgumentParser) -> None:
    help = f"the language of the file: {', '.join(languages())}"
    parser.add_argument("--language", choices=languages(), default=ENGLISH, metavar="CODE", help=help)


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
