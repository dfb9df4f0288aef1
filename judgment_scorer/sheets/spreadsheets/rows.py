"""Rows of text: all that the reader keeps of a spreadsheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from judgment_scorer.game.refusals import Refusal

MAX_CELLS = 3_000_000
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


def without_ruled_lines(rows: Iterable[TextRow]) -> list[TextRow]:
    return [row for row in rows if "".join(row.cells).strip("-–—=_:")]


class RowReader:
    """Numbers and trims rows, and counts the cells of a whole file against the limit."""

    def __init__(self) -> None:
        self._cells = 0

    def read(self, rows: Iterable[list[str]]) -> list[TextRow]:
        kept = []
        for number, row in enumerate(rows, 1):
            self._cells += len(row) or 1
            if self._cells > MAX_CELLS:
                raise Refusal("too_many_cells", limit=MAX_CELLS)
            cells = tuple(map(str.strip, row[:MAX_COLUMNS]))
            if any(cells):
                kept.append(TextRow(number, cells))
        return kept
