"""The names and final totals of a sheet whose rounds cannot be read."""

from collections.abc import Sequence
from itertools import pairwise

from judgment_scorer.game.limits import MAX_HAND, MAX_PLAYERS
from judgment_scorer.game.names import name_key
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Player, Table
from judgment_scorer.game.version import Origin
from judgment_scorer.sheets.imported import Imported
from judgment_scorer.sheets.own_cells import unescape_formula
from judgment_scorer.sheets.spreadsheets.captions import date_of, title_of
from judgment_scorer.sheets.spreadsheets.dates import Order
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind, kind_of, means_no_round, means_total
from judgment_scorer.sheets.spreadsheets.layout import HEADER_WITHIN, has_figures
from judgment_scorer.sheets.spreadsheets.lines import Block, Line
from judgment_scorer.sheets.spreadsheets.rows import TextRow, Worksheet, is_ruled_line
from judgment_scorer.sheets.spreadsheets.values import points, whole
from judgment_scorer.wording.sheets import note

_Found = tuple[int, list[tuple[str, int]]]
"""The index of the header's row, and each name with its total."""


def read_totals(tab: Worksheet, order: Order | None) -> Imported | None:
    """Only where there is one row or one column of totals, so that they have one meaning."""
    rows = [row for row in tab.rows if not is_ruled_line(row)]
    if not (found := _in_a_row(rows) or _in_a_column(rows)):
        return None
    header, totals = found
    if not 1 < len({name_key(name) for name, _ in totals}) == len(totals) <= MAX_PLAYERS:
        return None
    line = Line(0, Block([row.filled for row in rows[:header]], None), "", {})
    draft, warnings = GameDraft([], [], [line], order, tab.name), [note("totals_only")]
    table = Table(
        title=title_of(draft),
        date=date_of(draft, warnings),
        players=tuple(Player(name=unescape_formula(name)) for name, _ in totals),
        rounds=(),
        totals=tuple(total for _, total in totals),
        origin=Origin(unstated=frozenset({*HouseRules.model_fields, "teams", "seats"})),
    )
    return Imported(checked(table), "file", "", tuple(warnings), first_rows=first_rows(tab))


def first_rows(tab: Worksheet) -> tuple[tuple[str, ...], ...]:
    return tuple(row.cells for row in tab.rows[:6])


def _label(row: TextRow) -> str:
    return next((cell for cell in row.cells if cell), "")


def _in_a_row(rows: Sequence[TextRow]) -> _Found | None:
    labelled = [row for row in rows if sum(points(cell) is not None for cell in row.cells) > 1]
    total_rows = [row for row in labelled if means_total(_label(row)) or kind_of(_label(row)) == "total"]
    scores = [row for row in labelled if kind_of(_label(row)) == "score"]
    if len(scores) > 1:  # Each round has such a row.
        total_rows = [row for row in total_rows if row not in scores]
    if len(total_rows := total_rows or scores) != 1:
        return None
    [foot] = total_rows
    start = foot.cells.index(_label(foot)) + 1
    for index, header in enumerate(rows[: min(rows.index(foot), HEADER_WITHIN)]):
        names = [column for column, cell in enumerate(header.cells) if cell and column >= start]
        if has_figures(header) or len(names) < 2:
            continue
        totals = []
        for column, end in zip(names, [*names[1:], len(foot.cells)], strict=True):
            figures = [n for cell in foot.cells[column:end] if (n := points(cell)) is not None]
            name = header.at(column)
            if kind_of(name) in ("round", "cards") and _are_hands(column, rows[index + 1 :], foot):
                continue
            if len(figures) > 1 or (not figures and not kind_of(name) and not means_no_round(name)):
                break
            totals += [(name, figure) for figure in figures]
        else:
            if (
                len(totals) > 2
                and means_total(totals[-1][0])
                and 2 * totals[-1][1] == sum(n for _, n in totals)
            ):
                totals.pop()
            if len(totals) > 1 and not all(kind_of(name) for name, _ in totals):
                return index, totals
    return None


def _are_hands(column: int, rows: Sequence[TextRow], foot: TextRow) -> bool:
    sizes = [whole(row.at(column)) for row in rows if row is not foot and row.at(column)]
    steps = [abs((b or 0) - (a or 0)) for a, b in pairwise(sizes)]
    return all(size and size <= MAX_HAND for size in sizes) and max(steps, default=0) <= 2


def _in_a_column(rows: Sequence[TextRow]) -> _Found | None:
    for index, header in enumerate(rows[:HEADER_WITHIN]):
        kinds = [kind_of(cell) for cell in header.cells]
        kind: Kind = "total" if "total" in kinds else "score"
        if kinds.count("player") == kinds.count(kind) == 1 and "bid" not in kinds:
            who, total = kinds.index("player"), kinds.index(kind)
            cells = [(row.at(who), points(row.at(total))) for row in rows[index + 1 :] if row.at(who)]
            totals = [(name, figure) for name, figure in cells if figure is not None]
            if (
                len(totals) > 2
                and means_total(totals[-1][0])
                and 2 * totals[-1][1] == sum(n for _, n in totals)
            ):
                return index, totals[:-1]
            return (index, totals) if len(totals) == len(cells) else None
    return None
