"""Rows of text: all that the reader keeps of a spreadsheet."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.steps import Steps

MAX_CELLS = 3_000_000
_ROWS_A_STEP = 20
MAX_COLUMNS = 256
"""Anything further to the right is no part of a score sheet."""


@dataclass(frozen=True, slots=True)
class TextRow:
    number: int
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Worksheet:
    rows: list[TextRow]
    """Those that are not empty."""
    name: str = ""
    hidden: bool = False


def is_ruled_line(row: TextRow) -> bool:
    return not "".join(row.cells).strip("-–—=_:")


class RowReader:
    """Trims rows, and counts the cells of a whole file against the limit."""

    def __init__(self) -> None:
        self._cells = 0

    def read(
        self, records: Iterable[tuple[int, list[str]]], share_read: Callable[[int], float]
    ) -> Steps[list[TextRow]]:
        """``share_read`` tells how far the reading is, given a row's number."""
        kept = []
        for count, (number, row) in enumerate(records):
            self._cells += len(row) or 1
            if self._cells > MAX_CELLS:
                raise Refusal("too_many_cells", limit=MAX_CELLS)
            cells = tuple(map(str.strip, row[:MAX_COLUMNS]))
            if any(cells):
                kept.append(TextRow(number, cells))
            if count % _ROWS_A_STEP == 0:
                yield share_read(number)
        return kept
