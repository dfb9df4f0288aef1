"""Games from spreadsheets, ours and other people's.

Bytes become tabs of text (``grid``), a header gives the ``layout``, and every layout becomes the same
``lines``, one for a player in a round. Those are gathered into ``drafts``, and a draft into a table.
"""

from dataclasses import replace

from judgment_scorer.game.formula import Formula
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.imported import Imported
from judgment_scorer.sheets.own_cells import Packed, is_piece, row_mark, unpack
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, drafts_of
from judgment_scorer.sheets.spreadsheets.grid import read_tabs
from judgment_scorer.sheets.spreadsheets.lines import read_lines
from judgment_scorer.sheets.spreadsheets.ours import read_ours
from judgment_scorer.sheets.spreadsheets.places import located
from judgment_scorer.sheets.spreadsheets.rows import Worksheet
from judgment_scorer.sheets.spreadsheets.theirs import read_theirs
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

__all__ = ["read_spreadsheet"]


def read_spreadsheet(
    data: bytes, scoring: str | Formula | None, encoding: str | None = None
) -> list[Imported]:
    tabs, warnings = read_tabs(data, encoding)
    packed = _packed_workbook(tabs)
    summary = packed.legend.summary_name if packed else None
    shown = [tab for tab in tabs if not tab.hidden and tab.rows and tab.name != summary]
    games: list[Imported] = []
    for tab in shown:
        with located(tab=tab.name if len(shown) > 1 else ""):
            lines, left_out = read_lines(tab, ours=packed is not None)
            warnings += left_out if lines else [note("tab_skipped", tab=quoted(tab.name))]
            for draft in drafts_of(lines):
                games.append(_game(draft, packed, scoring))
                packed = None
    if not games:
        raise Refusal("no_scores" if shown else "empty_file")
    return [replace(games[0], warnings=(*warnings, *games[0].warnings)), *games[1:]]


def _game(draft: GameDraft, packed: Packed | None, scoring: str | Formula | None) -> Imported:
    if pieces := [piece for line in draft.lines for piece in line.pieces]:
        packed = unpack(pieces)
    return read_ours(draft, packed, scoring) if packed else read_theirs(draft, scoring)


def _packed_workbook(tabs: list[Worksheet]) -> Packed | None:
    """The game that a workbook of ours carries on a tab of its own."""
    carrier = next((tab for tab in tabs if tab.rows and is_piece(tab.rows[0].at(0))), None)
    if carrier is None or len(tabs) == 1:
        return None
    packed = unpack(row.at(0) for row in carrier.rows)
    for row in (row for tab in tabs if tab.name == packed.legend.summary_name for row in tab.rows):
        if row_mark(row.cells) not in packed.legend.summary_marks:
            raise Refusal("summary_edited", row=row.number)
    return packed
