"""What the spreadsheets that we write and the reader that takes them back must agree on.

Their cells cannot hold everything about a game, so each also carries its game file, packed.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.table import Table
from judgment_scorer.sheets.game_file import read_game, write_game
from judgment_scorer.sheets.text import MAX_FILE
from judgment_scorer.wording.sheet_notes import switch_lines
from judgment_scorer.wording.terms import trump_name

GAME_DATA = "Game data"
SUMMARY = "Summary"

_PIECE = re.compile(r"judgment:(\d{1,3})/(\d{1,3}):(.*)", re.IGNORECASE | re.DOTALL)
_PIECE_LENGTH = 30_000
"""Excel cuts a cell at 32,767 characters."""
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, slots=True)
class Packed:
    table: Table
    summary_marks: frozenset[int]
    """The ``row_mark`` of each row of a workbook's summary, by which an edit there is noticed."""


def pack(replay: Replay, summary: Iterable[Sequence[object]] = ()) -> list[str]:
    marks = json.dumps([row_mark(row) for row in summary]).encode()
    text = base64.b64encode(zlib.compress(marks + b"\n" + write_game(replay), 9)).decode()
    pieces = [text[start : start + _PIECE_LENGTH] for start in range(0, len(text), _PIECE_LENGTH)]
    return [f"judgment:{number}/{len(pieces)}:{piece}" for number, piece in enumerate(pieces, 1)]


def is_piece(cell: str) -> bool:
    return _PIECE.match(cell) is not None


def unpack(cells: Iterable[str]) -> Packed:
    pieces = {int(match[1]): match[3] for cell in cells if (match := _PIECE.match(cell))}
    stream = zlib.decompressobj()
    try:
        packed = base64.b64decode("".join(pieces[number] for number in sorted(pieces)), validate=True)
        marks, _, game = stream.decompress(packed, MAX_FILE).partition(b"\n")
        if stream.eof:
            return Packed(read_game(game), frozenset(json.loads(marks)))
    except (ValueError, TypeError, RecursionError, zlib.error):
        pass
    raise Refusal("game_data_damaged")


def row_mark(cells: Sequence[object]) -> int:
    return zlib.crc32("".join("".join(map(str, cells)).split()).encode(errors="replace"))


def guarded(text: str) -> str:
    """Text for a CSV cell, with an apostrophe before anything that a spreadsheet would calculate."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def trump_cell(row: Row) -> str:
    return trump_name(row.trump) if row.trump else ""


def switch_cell(sheet: Sheet, row: Row) -> str:
    return "; ".join(switch_lines(sheet, row))
