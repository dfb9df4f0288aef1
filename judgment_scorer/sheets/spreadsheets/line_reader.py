"""Reading the rows of any layout into lines, each of one player in one round."""

from judgment_scorer.game.limits import MAX_NAME
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.own_cells import is_piece, unescape_formula
from judgment_scorer.sheets.spreadsheets.headings import COUNTS, Kind, means_no_round, pair_order
from judgment_scorer.sheets.spreadsheets.layout import ColumnsByKind, Layout, has_figures, has_results
from judgment_scorer.sheets.spreadsheets.lines import Block, Cells, Line
from judgment_scorer.sheets.spreadsheets.pairs import points_beside
from judgment_scorer.sheets.spreadsheets.row_roles import Entries, RowRoles, own_figures
from judgment_scorer.sheets.spreadsheets.rows import TextRow, Worksheet, is_ruled_line
from judgment_scorer.sheets.spreadsheets.sections import sections_of
from judgment_scorer.sheets.spreadsheets.size_watch import SizeWatch
from judgment_scorer.sheets.spreadsheets.values import is_blank, points, round_number, whole
from judgment_scorer.sheets.steps import Steps, mapped, part
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

_CARRIED: tuple[Kind, ...] = ("round", "game")
"""Columns whose value may be written once and left blank below, or merged downwards."""


def read_lines(tab: Worksheet, *, ours: bool) -> Steps[tuple[list[Line], list[str]]]:
    """The lines, and a warning for what was left out."""
    rows = tab.rows
    carries_game = any((yield from mapped(_carries_game, rows)))
    if carries_game or not ours:
        rows = list(filter(None, (yield from mapped(_as_typed, rows))))
    top, sections = yield from part(sections_of(rows), 0.1, 0.2)
    above = [row.filled for row in top]
    lines: list[Line] = []
    warnings: list[str] = []
    for section in sections:
        reader = _SectionReader(section.layout, above, ours=ours or carries_game)
        for row in section.rows:
            reader.take(row)
            yield 0.2 + 0.8 * row.number / rows[-1].number
        reader.finish()
        lines += reader.lines
        warnings += reader.warnings
        above = reader.captions
    return lines, list(dict.fromkeys(warnings))


def _carries_game(row: TextRow) -> bool:
    return any(len(cell) > MAX_NAME and is_piece(cell) for cell in row.cells)


def _as_typed(row: TextRow) -> TextRow | None:
    if is_ruled_line(row):
        return None
    return TextRow(row.number, tuple(map(unescape_formula, row.cells))) if "'" in "".join(row.cells) else row


def _cells(row: TextRow, columns: ColumnsByKind) -> Cells:
    return {kind: row.at(column) for kind, column in columns.items()}


class _SectionReader:
    def __init__(self, layout: Layout, above: list[list[str]], *, ours: bool) -> None:
        self.lines: list[Line] = []
        self.captions: list[list[str]] = []
        """The rows of words since the last round."""
        self.warnings = [note("columns_left_out", name=quoted(name)) for name in layout.unread]
        self._layout = layout
        self._ours = ours
        hints = (pair_order(cell) for row in above for cell in row)
        self._heading_round: Cells = {}
        if above and "player" in layout.shared and "round" not in layout.shared:
            label = above[-1][0]  # A table for each round, under "Round 2".
            if whole(label) is None and round_number(label) is not None:
                self._heading_round, above = {"round": label}, above[:-1]
        self._block = Block(
            above, layout.pair_order or next(filter(None, hints), None), layout.trump_in_english
        )
        self._extras: list[tuple[TextRow, Entries]] = []
        self._players = [player for player in layout.players if self._is_player(*player)]
        self._known = {column for kind, column in layout.shared.items() if kind != "data"}
        self._roles = RowRoles(ours=ours)
        self._size = SizeWatch()
        self._latest: dict[str, Line] = {}

    def _is_player(self, name: str, columns: ColumnsByKind) -> bool:
        if not has_results(columns):
            if name and not means_no_round(name):
                self.warnings.append(note("columns_left_out", name=quoted(name)))
            return False
        if name in self._layout.sums and not self._ours:
            self.warnings.append(note("columns_are_sums", name=quoted(name)))
            return False
        return True

    def take(self, row: TextRow) -> None:
        shared = _cells(row, self._layout.shared)
        if self._heading_round and has_figures(row):
            shared |= self._heading_round
        if self._layout.players:
            entries = [(name, shared | _cells(row, columns)) for name, columns in self._players]
        else:
            entries = [(shared["player"], shared)]
        match self._roles.of(row, shared, entries):
            case "round":
                self.captions = []
                for name, cells in entries:
                    self._add(row, name, cells)
            case "totals":
                self.captions = []
                totals = {name: self._roles.totals(name, cells) for name, cells in entries}
                self._settle_extras(totals)
                for name, figures in totals.items():
                    self._foot(row, name, figures)
            case "extra":
                self._extras.append((row, entries))
            case "caption":
                self.captions.append(row.filled)
            case "unread":
                found = quoted(shared.get("player") or row.filled[0])
                self.warnings.append(note("row_left_out", row=row.number, found=found))
        for column, cell in enumerate(row.cells):
            if ":" in cell and self.lines and column not in self._known and is_piece(cell):
                self.lines[-1].pieces += (cell,)

    def _settle_extras(self, totals: dict[str, list[int]]) -> None:
        """A row such as Mistakes is points given or taken, where the totals under it show which."""
        if len(self._extras) != 1:
            return
        given = {name: sum(own_figures(cells)) for name, cells in self._extras[0][1]}
        scored = {
            name: [line for line in self.lines if line.player == name and line.at("score")] for name in given
        }
        sums = {name: sum(points(line.at("score")) or 0 for line in scored[name]) for name in given}
        for sign in (-1, 1):
            if all(scored[name] and sums[name] + sign * given[name] in totals[name] for name in given):
                for name, lines in scored.items():
                    earlier = points(lines[-1].at("adjustment")) or 0
                    lines[-1].cells["adjustment"] = str(earlier + sign * given[name])
                self._extras = []
                return

    def finish(self) -> None:
        for row, _entries in self._extras:
            raise Refusal("not_a_round", row=row.number, found=quoted(row.filled[0]))
        for row in self._layout.under_names:
            figures = {
                name: [n for cell in _cells(row, columns).values() if (n := points(cell)) is not None]
                for name, columns in self._players
            }
            places_or_seats = all(0 <= n <= len(figures) for each in figures.values() for n in each)
            for name in () if places_or_seats else figures:
                self._foot(row, name, figures[name])

    def _foot(self, row: TextRow, name: str, figures: list[int]) -> None:
        if figures and (line := self._latest.get(name_key(name))):
            line.total_rows += ((row.number, figures),)

    def _add(self, row: TextRow, name: str, cells: Cells) -> None:
        last = self.lines[-1] if self.lines else None
        if beside := points_beside(cells.get("pair", "")):
            cells.setdefault("score", beside)
        wide = "player" not in cells
        if last and wide and last.row != row.number and cells.get("round") == "":
            cells["round"] = str((round_number(last.at("round")) or 0) + 1)
        for kind in _CARRIED:
            if last and cells.get(kind) == "":
                cells[kind] = last.at(kind)
        if not self._ours:
            name = " ".join(name.split())
        if not name and last and not wide and cells.get("round") != last.cells.get("round"):
            name = last.player
        if not name:
            if all(is_blank(cells.get(kind, "")) for kind in COUNTS):
                return
            raise Refusal("no_name" if not wide else "no_name_above", row=row.number)
        line = Line(row.number, self._block, name, cells)
        self._size.check(line)
        self.lines.append(line)
        self._latest[line.key] = line
