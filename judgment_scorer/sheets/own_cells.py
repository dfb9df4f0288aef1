"""What the spreadsheets that we write and the reader that takes them back must agree on.

Their cells cannot hold everything about a game, so each also carries its legend and its game file, packed.
"""

import base64
import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.table import Table
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.game_file import read_game, write_game
from judgment_scorer.sheets.legend import Legend
from judgment_scorer.sheets.steps import Steps
from judgment_scorer.sheets.text import MAX_FILE

_PIECE = re.compile(r"judgment:(\d{1,3})/(\d{1,3}):(.*)", re.IGNORECASE | re.DOTALL)
_PIECE_IN_TEXT = re.compile(r"judgment:(\d{1,3})/(\d{1,3}):[\w+/=]*", re.IGNORECASE)
_PIECE_LENGTH = 30_000
"""Excel cuts a cell at 32,767 characters."""
_DROPPED = "x005F_"
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, slots=True)
class Packed:
    table: Table
    legend: Legend


def pack(replay: Replay, legend: Legend) -> list[str]:
    contents = legend.model_dump_json(exclude_defaults=True).encode() + b"\n" + write_game(replay)
    text = base64.b64encode(zlib.compress(contents, 9)).decode()
    pieces = [text[start : start + _PIECE_LENGTH] for start in range(0, len(text), _PIECE_LENGTH)]
    return [f"judgment:{number}/{len(pieces)}:{piece}" for number, piece in enumerate(pieces, 1)]


def is_piece(cell: str) -> bool:
    return _PIECE.match(cell) is not None


def unpack(cells: Iterable[str]) -> Packed:
    legend, game = _opened(cells)
    table = read_game(game)
    if not legend.headings:
        legend = Legend.of_first_release(sheet_of(table)).but(summary_marks=legend.summary_marks)
    return Packed(table, legend)


def legends_in(text: str) -> Steps[list[Legend]]:
    """The legend of each export in a text, before its cells are told apart. A damaged one has none."""
    exports: dict[str, list[dict[str, str]]] = {}
    for piece in _PIECE_IN_TEXT.finditer(text):
        number, count = piece.groups()
        alike = exports.setdefault(count, [{}])
        if number in alike[-1]:
            alike.append({})
        if 0 < int(number) <= int(count):
            alike[-1][number] = piece[0]
        yield None
    legends = []
    for pieces in (pieces for alike in exports.values() for pieces in alike):
        with suppress(Refusal):
            legends.append(_opened(pieces.values())[0])
        yield None
    return legends


def carries_a_game(text: str) -> bool:
    return _PIECE_IN_TEXT.search(text) is not None


def _opened(cells: Iterable[str]) -> tuple[Legend, bytes]:
    pieces = {int(match[1]): match[3] for cell in cells if (match := _PIECE.match(cell))}
    stream = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        packed = base64.b64decode("".join(pieces[number] for number in sorted(pieces)), validate=True)
        legend, _, game = stream.decompress(packed, MAX_FILE).partition(b"\n")
        if legend.startswith(b"["):  # The first release packed the summary's marks alone.
            legend = b'{"summary_marks": %b}' % legend
        if stream.eof:
            return Legend.model_validate_json(legend), game
    raise Refusal("game_data_damaged")


def as_read(text: str) -> str:
    """What is left of a cell's text after a workbook is read: openpyxl drops every "x005F_"."""
    return unicodedata.normalize("NFC", text).replace(_DROPPED, "")


def row_mark(cells: Sequence[object]) -> int:
    return zlib.crc32(
        "".join("".join(map(str, cells)).replace(_DROPPED, "").split()).encode(errors="replace")
    )


def escape_formula(text: str) -> str:
    """Text for a CSV cell, with an apostrophe before anything that a spreadsheet would calculate."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
