"""Games from a game file, a spreadsheet, pasted cells or a link, told apart by what they hold."""

import difflib
import json
import re
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, Literal

from judgment_scorer.game.formula import MODES, Formula, formula_of
from judgment_scorer.game.names import as_key, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.table import Table
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.decoding import check_encoding, decoded
from judgment_scorer.sheets.game_file import keys, read_game
from judgment_scorer.sheets.imported import Imported, Reading, ScoringSource, rescored_as_asked
from judgment_scorer.sheets.json_node import parse
from judgment_scorer.sheets.link import holds_link, read_links
from judgment_scorer.sheets.steps import Steps, run_to_end, run_yielding
from judgment_scorer.sheets.text import check_size
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import hook_warnings

if TYPE_CHECKING:
    from judgment_scorer.storage.history import Progress

__all__ = ["Imported", "Reading", "read_games", "read_games_slowly", "scoring_called"]

_JSON = re.compile(rb'\s*(\{\s*["}]|\[\s*[\[{\]"])')
_NUMBERS_IN_CELLS = re.compile(r'[,;\t]"?\d+"?[,;\t]"?\d|(, \d+){4}')
_EXAMPLE = '{"made": {"base": 10, "per_bid": 1}, "missed": {}}'
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xfe\xff"


def read_games(
    data: bytes,
    name: str,
    *,
    scoring: str | Formula | None = None,
    encoding: str | None = None,
    as_written: bool = False,
    saved_rules: Sequence[HouseRules] = (),
    dates: Literal["dmy", "mdy"] | None = None,
    headings: Sequence[tuple[str, str]] = (),
) -> list[Imported]:
    """Every game in the file, checked. ``scoring`` takes the place of the file's own.

    The ``name`` only decides whether unreadable text is refused as a game file or as a spreadsheet.
    """
    return run_to_end(
        _read(data, name, Reading(scoring, as_written, tuple(saved_rules), encoding, dates, tuple(headings)))
    )


async def read_games_slowly(
    data: bytes, name: str, reading: Reading, progress: "Progress | None" = None
) -> list[Imported]:
    """As ``read_games``, but yields to the event loop as it goes."""
    return await run_yielding(_read(data, name, reading), progress)


def _read(data: bytes, name: str, reading: Reading) -> Steps[list[Imported]]:
    check_size(data)
    if reading.scoring is not None:
        formula_of(reading.scoring)
    if reading.encoding is not None:
        check_encoding(reading.encoding)
    if not data.startswith(b"PK\x03\x04") and _meant_as_json(data, name):
        return [_game_file(data, reading.scoring, reading.encoding)]
    if message := _message_with_link(data):
        games = []
        for table in read_links(message):
            games.append(_whole_game(table, reading.scoring))
            yield None
        return games
    from judgment_scorer.sheets.spreadsheets import read_spreadsheet

    yield None
    return (yield from read_spreadsheet(data, reading))


def scoring_called(text: str, saved: Sequence[HouseRules]) -> str | Formula:
    """The scoring that a mode's key, the name of saved house rules or a formula in JSON stands for."""
    if text in MODES:
        return text
    for rules in saved:
        if rules.name and name_key(rules.name) == name_key(text):
            return rules.scoring
    if as_key(text) in MODES:
        return as_key(text)
    if text.lstrip().startswith("{"):
        return _formula(text)
    return formula_of(text)


def _formula(text: str) -> str | Formula:
    """Read as a game file's is, so that the two cannot differ."""
    try:
        formula = parse(text, place=str).value
    except Refusal:
        raise Refusal("formula_not_json", example=_EXAMPLE) from None
    game = {"players": ["A"], "rules": {"scoring": formula}, "schedule": [1], "rounds": []}
    return read_game(json.dumps(game).encode()).rules.scoring


def _meant_as_json(data: bytes, name: str) -> bool:
    """Whether it looks like JSON. Apart from zero bytes, that punctuation is the same in every encoding."""
    signs = data.replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).strip()
    if _JSON.match(signs):
        return True
    if name.lower().endswith(".json"):
        return b"{" in signs or b"\n" not in signs
    return signs.startswith(b"{") and signs.endswith(b"}")


def _message_with_link(data: bytes) -> str | None:
    """A spreadsheet that has a link in one of its cells is still a spreadsheet."""
    if data.startswith(b"PK\x03\x04"):
        return None
    text = data.replace(b"\0", b"").decode(errors="ignore")
    return text if not _NUMBERS_IN_CELLS.search(text) and holds_link(text) else None


def _game_file(data: bytes, scoring: str | Formula | None, encoding: str | None) -> Imported:
    try:
        table = read_game(data, encoding)
    except Refusal:
        if _from_another_app(
            parse(data if encoding is None else decoded(data, encoding)[0], place=str).value
        ):
            raise Refusal("another_app") from None
        raise
    return _whole_game(table, scoring, encoding)


def _whole_game(table: Table, scoring: str | Formula | None, encoding: str | None = None) -> Imported:
    source: ScoringSource = "file"
    if scoring is not None:
        table, source = rescored_as_asked(table, scoring), "given"
    said = note(f"scoring_{source}", mode=mode_name(table.rules.scoring))
    return Imported(table, source, said, tuple(hook_warnings(sheet_of(table))), encoding=encoding)


def _from_another_app(game: object) -> bool:
    """Whether JSON that was refused differs too much from a game file to be one with a mistake in it."""
    if not isinstance(game, dict):
        return isinstance(game, list) and bool(game) and all(isinstance(each, dict) for each in game)
    players, rounds = (
        each if isinstance(each, list) else [] for each in map(game.get, ("players", "rounds"))
    )
    signs = (
        any(
            not difflib.get_close_matches(key[:60].lower(), keys.GAME, cutoff=0.7) for key in islice(game, 50)
        ),
        not any(isinstance(player, str) for player in players),
        not any(isinstance(round, dict) and round.keys() & {"bids", "tricks"} for round in rounds),
    )
    return all(signs) or (bool(players and rounds) and sum(signs) > 1)
