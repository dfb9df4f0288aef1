"""The rows of any layout as lines: one player in one round."""

from dataclasses import dataclass, field

from judgment_scorer.game.limits import MAX_HAND, MAX_PLAYERS, MAX_ROUNDS, check_range
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.schedule import check_round_count
from judgment_scorer.sheets.own_cells import is_piece, unguarded
from judgment_scorer.sheets.spreadsheets.headings import Kind, means_no_round, means_total, pair_order
from judgment_scorer.sheets.spreadsheets.layout import (
    HEADER_WITHIN,
    ColumnsByKind,
    Layout,
    has_figures,
    has_results,
    layout_at,
)
from judgment_scorer.sheets.spreadsheets.pairs import is_pair
from judgment_scorer.sheets.spreadsheets.places import located
from judgment_scorer.sheets.spreadsheets.rows import TextRow, Worksheet, without_ruled_lines
from judgment_scorer.sheets.spreadsheets.values import is_blank, points, round_number, whole
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

_COUNTS: tuple[Kind, ...] = ("bid", "tricks", "pair")
_CARRIED: tuple[Kind, ...] = ("round", "game")
"""Written once and left blank below, or merged downwards."""


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """The rows under one header."""

    above: list[str]
    """The cells over the header, such as a title and a date."""
    first_of_pair: str | None


@dataclass(slots=True)
class Line:
    row: int
    block: Block
    player: str
    cells: dict[Kind, str]
    """A kind is missing where the sheet has no such column."""
    feet: list[tuple[int, list[int]]] = field(default_factory=list)
    """Totals rows that follow: the row, and the figures there that may be this player's total."""
    pieces: list[str] = field(default_factory=list)
    key: str = ""
    round: int = 0

    def __post_init__(self) -> None:
        self.key = name_key(self.player)

    def at(self, kind: Kind) -> str:
        return self.cells.get(kind, "")


def read_lines(tab: Worksheet, *, ours: bool) -> tuple[list[Line], list[str]]:
    """The lines, and a warning for what was left out. In a sheet of ours every name is a player's."""
    rows = tab.rows
    carries_game = any(is_piece(cell) for row in rows for cell in row.cells if ":" in cell)
    if carries_game or not ours:
        rows = [_unguarded(row) for row in without_ruled_lines(rows)]
    reader = _Reader(ours=ours or carries_game)
    index = last_figures = 0
    while index < len(rows) and (reader.layout or index < HEADER_WITHIN):
        row = rows[index]
        if figures := reader.layout is not None and has_figures(row):
            last_figures = index
        layout = None if figures or index - last_figures >= HEADER_WITHIN else layout_at(rows, index)
        if layout:
            reader.begin(layout, row)
        else:
            reader.take(row)
        index += layout.height if layout else 1
    return reader.lines, list(dict.fromkeys(reader.warnings))


def _unguarded(row: TextRow) -> TextRow:
    return TextRow(row.number, tuple(map(unguarded, row.cells))) if "'" in "".join(row.cells) else row


def _cells(row: TextRow, columns: ColumnsByKind) -> dict[Kind, str]:
    return {kind: row.at(column) for kind, column in columns.items()}


def _has_counts(cells: dict[Kind, str]) -> bool:
    return any(whole(cell := cells.get(kind, "")) is not None or is_pair(cell) for kind in _COUNTS)


class _Reader:
    def __init__(self, *, ours: bool) -> None:
        self.ours = ours
        self.layout: Layout | None = None
        self.lines: list[Line] = []
        self.warnings: list[str] = []
        self._block = Block([], None)
        self._players: list[tuple[str, ColumnsByKind]] = []
        self._above: list[str] = []
        self._latest: dict[str, Line] = {}
        self._sums: dict[tuple[str, Kind], int] = {}
        self._rows_summed = 0
        self._last_round = 0
        self._game: object = None
        self._rounds: dict[str, set[str]] = {}
        self._past_the_foot = False

    def begin(self, layout: Layout, row: TextRow) -> None:
        if layout.doubled:
            raise Refusal("doubled_heading", row=row.number, heading=quoted(layout.doubled))
        self.layout = layout
        hinted = next(filter(None, map(pair_order, self._above)), None)
        self._block, self._above = Block(self._above, layout.pair_order or hinted), []
        self._players, self._sums, self._rows_summed = [], {}, 0
        for name, columns in layout.players:
            if means_no_round(name) and not self.ours and (means_total(name) or not has_results(columns)):
                continue
            if has_results(columns):
                self._players.append((name, columns))
            elif columns.keys() & _COUNTS:
                self.warnings.append(note("columns_left_out", name=quoted(name)))

    def take(self, row: TextRow) -> None:
        if self.layout is None:
            self._above += row.filled
            return
        shared = _cells(row, self.layout.shared)
        if self.layout.players:
            entries = [(name, shared | _cells(row, columns)) for name, columns in self._players]
        else:
            entries = [(shared["player"], shared)]
        if self._is_round(row, shared, entries):
            self._above, self._past_the_foot = [], False
            for name, cells in entries:
                self._add(row, name, cells)
        if self.lines:
            self.lines[-1].pieces += filter(is_piece, row.cells)

    def _is_round(
        self, row: TextRow, shared: dict[Kind, str], entries: list[tuple[str, dict[Kind, str]]]
    ) -> bool:
        """Whether the row is part of a round. Any other is kept as a total or a title, or passed over."""
        wide, label = "player" not in shared, shared.get("round", shared.get("cards", ""))
        counts = any(_has_counts(cells) for _, cells in entries)
        number = round_number(label) if "round" in shared else None
        # A totals row can hold the sum of the round numbers too.
        if number is not None and not (
            number > self._last_round + 1 > 1 and means_total(row.filled[0]) and not self.ours
        ):
            self._last_round = max(self._last_round, number)
            name = shared.get("player", "")
            return wide or self.ours or not (means_total(name) or not (name or counts))
        labels = [row.filled[0], *(shared.get(kind, "") for kind in ("round", "cards", "trump", "player"))]
        if any(map(means_total, labels)) or (wide and counts and self._are_sums(shared, entries)):
            self._foot(row, entries)
            return False
        if "round" not in shared and whole(label) is not None:
            return True
        if not counts:
            if not label and any(
                points(cells.get(k, "")) for _, cells in entries for k in ("score", "total")
            ):
                self._foot(row, entries)
            elif not self._past_the_foot or len(row.filled) < 3:
                self._above += row.filled
            return False
        if label or (wide and shared.keys() & {"round", "cards"} and not shared.get("cards")):
            if self._past_the_foot or means_no_round(row.filled[0]):
                return False
            raise Refusal("not_a_round" if label else "no_round", row=row.number, found=quoted(label))
        return wide or bool(shared["player"]) or "round" not in shared

    def _are_sums(self, shared: dict[Kind, str], entries: list[tuple[str, dict[Kind, str]]]) -> bool:
        """A totals row without a label."""
        if "round" not in shared and 0 < (whole(shared.get("cards", "")) or 0) <= MAX_HAND:
            return False
        if any("pair" in cells for _, cells in entries):
            return not any(is_pair(cells.get("pair", "")) for _, cells in entries)
        return self._rows_summed > 1 and all(
            whole(cells[kind]) in (None, self._sums.get((name, kind)))
            for name, cells in entries
            for kind in _COUNTS
            if kind in cells
        )

    def _foot(self, row: TextRow, entries: list[tuple[str, dict[Kind, str]]]) -> None:
        self._past_the_foot, self._above = True, []
        for name, cells in entries:
            figures = [points(cells.get(kind, "")) for kind in ("score", "total", "pair")]
            if not cells.keys() & {"score", "total", "pair"}:
                # With no column of scores, a lone figure under a name is their total, unless it is a sum.
                lone = [(kind, points(cells.get(kind, ""))) for kind in _COUNTS if cells.get(kind)]
                figures = [n for kind, n in lone if len(lone) == 1 and n != self._sums.get((name, kind))]
            if (line := self._latest.get(name_key(name))) and (
                found := [n for n in figures if n is not None]
            ):
                line.feet.append((row.number, found))

    def _check_size(self, line: Line) -> None:
        """Stop at once where one game is plainly past a limit, however long the file goes on."""
        game = line.block, line.at("game"), line.at("date"), line.at("title")
        wide = "player" not in line.cells
        round = line.cells.get("round", str(line.row) if wide else "")
        if game != self._game:
            self._game, self._rounds = game, {}
        if not self.lines or round != self.lines[-1].cells.get("round") or round not in self._rounds:
            self._rounds[round] = set()
        self._rounds[round].add(line.key)
        if len(self._rounds) > MAX_ROUNDS or (round and not wide and len(self._rounds[round]) > MAX_PLAYERS):
            with located(row=line.row):
                check_round_count(len(self._rounds))
                check_range("player_count", len(self._rounds[round]), 1, MAX_PLAYERS)

    def _add(self, row: TextRow, name: str, cells: dict[Kind, str]) -> None:
        last = self.lines[-1] if self.lines and self.lines[-1].block is self._block else None
        wide = "player" not in cells
        if last and wide and last.row != row.number and cells.get("round") == "":
            cells["round"] = str((round_number(last.at("round")) or 0) + 1)
        for kind in _CARRIED:
            if last and cells.get(kind) == "":
                cells[kind] = last.at(kind)
        if not self.ours:
            name = " ".join(name.split())
        if not name and last and not wide and cells.get("round") != last.cells.get("round"):
            name = last.player
        if not name:
            if all(is_blank(cells.get(kind, "")) for kind in _COUNTS):
                return
            raise Refusal("no_name" if not wide else "no_name_above", row=row.number)
        line = Line(row.number, self._block, name, cells)
        self._check_size(line)
        self.lines.append(line)
        self._latest[line.key] = line
        if wide:
            self._rows_summed += last is None or last.row != row.number
            for kind in _COUNTS:
                self._sums[name, kind] = self._sums.get((name, kind), 0) + (whole(line.at(kind)) or 0)
