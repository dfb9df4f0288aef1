"""Giving a sheet the headings that the reader knows: by an export's legend, or as the user says."""

from collections.abc import Iterable, Sequence
from functools import partial

from judgment_scorer.sheets.legend import Legend
from judgment_scorer.sheets.own_cells import unescape_formula
from judgment_scorer.sheets.spreadsheets.headings import heading_for, kind_of
from judgment_scorer.sheets.spreadsheets.layout import has_figures
from judgment_scorer.sheets.spreadsheets.rows import TextRow
from judgment_scorer.sheets.steps import Steps, mapped

_LEAST_HEADINGS = 4
"""A round, its cards, a bid and tricks."""


Meanings = Sequence[tuple[str, str]]
"""Words, each with the kind of column that it heads, or "ignore"."""


def with_meanings(rows: list[TextRow], meanings: Meanings) -> list[TextRow]:
    """A word may be a whole heading, or follow a name as in "Asha P"."""
    headings = {_key(word): heading_for(kind) for word, kind in meanings}

    def meant(cell: str) -> str:
        name, _space, word = cell.rpartition(" ")
        if _key(cell) in headings:
            return headings[_key(cell)]
        return headings[_key(word)] and f"{name} {headings[_key(word)]}" if _key(word) in headings else cell

    if not headings:
        return rows
    rows = [row if has_figures(row) else TextRow(row.number, tuple(map(meant, row.cells))) for row in rows]
    return [row for row in rows if row.filled]


def relabelled(rows: Sequence[TextRow], legends: Iterable[Legend]) -> Steps[list[TextRow]]:
    """A legend's header is the row with most of its headings, since a name can be one of them too."""
    result = list(rows)
    claims: dict[int, int] = {}
    for headings, total in dict.fromkeys((legend.headings, legend.total) for legend in legends):
        words = {_key(text) for text, _ in headings}
        counts = yield from mapped(partial(_count, words), rows)
        most = max(counts, default=0)
        if most < _LEAST_HEADINGS:
            continue
        for index in range(counts.index(most), len(rows)):
            row = rows[index]
            yield None
            if counts[index] == most > claims.get(index, 0):
                claims[index], result[index] = most, _header(row, headings)
            elif total and _key(row.filled[0]) == _key(total):
                label = row.cells.index(row.filled[0])
                result[index] = TextRow(row.number, (*row.cells[:label], "Total", *row.cells[label + 1 :]))
    return result


def _count(words: set[str], row: TextRow) -> int:
    return sum(_key(cell) in words for cell in row.cells)


def _header(row: TextRow, headings: Iterable[tuple[str, str]]) -> TextRow:
    """Where one word heads several kinds of column, they come in the order that they were written in."""
    kinds: dict[str, list[str]] = {}
    for text, kind in headings:
        kinds.setdefault(_key(text), []).append(kind)
    cells = list(row.cells)
    for column, cell in enumerate(row.cells):
        if waiting := kinds.get(_key(cell)):
            kind = waiting.pop(0) if len(waiting) > 1 else waiting[0]
            cells[column] = cell if kind_of(cell) == kind else heading_for(kind)
    return TextRow(row.number, tuple(cells))


def _key(cell: str) -> str:
    return unescape_formula(cell.strip()).casefold()
