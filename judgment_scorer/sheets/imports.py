"""Games from a game file, a spreadsheet or pasted cells, told apart by what they hold."""

import re

from judgment_scorer.game.formula import formula_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.game_file import read_game
from judgment_scorer.sheets.imported import Imported, ScoringSource
from judgment_scorer.sheets.text import check_size, legacy_text, unicode_text
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import hook_warnings

__all__ = ["Imported", "read_games"]

_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]"])')


def read_games(data: bytes, name: str, *, scoring: str | None = None) -> list[Imported]:
    """Every game in the file, checked. ``scoring`` takes the place of the file's own.

    The ``name`` only decides whether unreadable text is refused as a game file or as a spreadsheet.
    """
    check_size(data)
    if scoring is not None:
        formula_of(scoring)
    text = None if data.startswith(b"PK\x03\x04") else unicode_text(data) or legacy_text(data)[0]
    if text is not None and (_JSON.match(text) or _meant_as_json(text, name)):
        return [_game_file(data, scoring)]
    from judgment_scorer.sheets.spreadsheets import read_spreadsheet

    return read_spreadsheet(data, scoring)


def _meant_as_json(text: str, name: str) -> bool:
    if name.lower().endswith(".json"):
        return "{" in text or "\n" not in text.strip()
    return text.lstrip().startswith("{") and text.rstrip().endswith("}")


def _game_file(data: bytes, scoring: str | None) -> Imported:
    table = read_game(data)
    source: ScoringSource = "file"
    if scoring is not None:
        table, source = table.but(rules=table.rules.rescored(scoring)), "given"
    said = note(f"scoring_{source}", mode=mode_name(table.rules.scoring))
    return Imported(table, source, said, tuple(hook_warnings(sheet_of(table))))
