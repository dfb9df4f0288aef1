"""Games from a game file, a spreadsheet or pasted cells, told apart by what they hold."""

import re

from judgment_scorer.game.formula import formula_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.decoding import check_encoding
from judgment_scorer.sheets.game_file import read_game
from judgment_scorer.sheets.imported import Imported, ScoringSource
from judgment_scorer.sheets.text import check_size
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import hook_warnings

__all__ = ["Imported", "read_games"]

_JSON = re.compile(rb'\s*(\{\s*["}]|\[\s*[\[{\]"])')
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xfe\xff"


def read_games(
    data: bytes, name: str, *, scoring: str | None = None, encoding: str | None = None
) -> list[Imported]:
    """Every game in the file, checked. ``scoring`` takes the place of the file's own.

    The ``name`` only decides whether unreadable text is refused as a game file or as a spreadsheet.
    """
    check_size(data)
    if scoring is not None:
        formula_of(scoring)
    if encoding is not None:
        check_encoding(encoding)
    if not data.startswith(b"PK\x03\x04") and _meant_as_json(data, name):
        return [_game_file(data, scoring, encoding)]
    from judgment_scorer.sheets.spreadsheets import read_spreadsheet

    return read_spreadsheet(data, scoring, encoding)


def _meant_as_json(data: bytes, name: str) -> bool:
    """By its punctuation, which but for zeros is the same bytes in every encoding."""
    signs = data.replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).strip()
    if _JSON.match(signs):
        return True
    if name.lower().endswith(".json"):
        return b"{" in signs or b"\n" not in signs
    return signs.startswith(b"{") and signs.endswith(b"}")


def _game_file(data: bytes, scoring: str | None, encoding: str | None) -> Imported:
    table = read_game(data, encoding)
    source: ScoringSource = "file"
    if scoring is not None:
        table, source = table.but(rules=table.rules.rescored(scoring)), "given"
    said = note(f"scoring_{source}", mode=mode_name(table.rules.scoring))
    return Imported(table, source, said, tuple(hook_warnings(sheet_of(table))))
