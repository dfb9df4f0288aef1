"""XLSX: the sheet with a row for each round, a summary with a chart, and the packed game."""

import io
import re
from typing import Any

import xlsxwriter  # type: ignore[import-untyped]

from judgment_scorer import palette
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.rules import RED_SUITS
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.summary import highlights
from judgment_scorer.sheets.chart_scale import PointsScale, charted_rounds
from judgment_scorer.sheets.exports.rule_columns import (
    player_cells,
    player_columns,
    round_cells,
    round_columns,
)
from judgment_scorer.sheets.legend import Legend, switch_cell, total_cell, trump_cell
from judgment_scorer.sheets.own_cells import pack, row_mark
from judgment_scorer.wording.formats import ordinal
from judgment_scorer.wording.house_rules import game_rules_parts
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.sheet_notes import (
    column_heading,
    in_a_workbook,
    round_label,
    round_notes,
    rules_heading,
    subtitle,
    untitled,
)
from judgment_scorer.wording.terms import headline, highlight_parts, side_name

_SHORT_HEADINGS = {"tricks": N_("Won"), "adjustment": N_("Adjust")}
_TEAM_HEADINGS = {"score": N_("Team score"), "bonus": N_("Team bonus"), "total": N_("Team total")}
_RULE_WIDTHS = {"multiplier": 11, "label": 22, "void": 11}
_LONGEST_NAME = 31
_NAMES_ROW, _HEADS_ROW, _FIRST_ROW = 2, 3, 4
_LETTERS_A_LINE = 52

_Style = dict[str, object]
_Cell = str | float | None

TITLE: _Style = {"font_name": "Georgia", "font_size": 18, "bold": True}
HEAD: _Style = {"bold": True, "font_color": palette.IVORY, "bg_color": palette.INDIGO, "align": "center"}
BODY: _Style = {"bottom": 1, "bottom_color": palette.RULE, "align": "center"}
_FOOT: _Style = {"bold": True, "bg_color": palette.MARIGOLD, "align": "center"}
_EDGE: _Style = {"left": 1, "left_color": palette.MUTED}
_RESULT: dict[bool | None, _Style] = {
    True: {"bg_color": palette.MADE_TINT, "font_color": palette.GREEN, "bold": True},
    False: {"bg_color": palette.MISSED_TINT, "font_color": palette.RED},
    None: {},
}
_BID_MARKS: dict[bool | None, _Style] = {
    True: {
        key: value
        for side in ("left", "right", "top", "bottom")
        for key, value in ((side, 2), (f"{side}_color", palette.GREEN))
    },
    False: {"diag_type": 1, "diag_border": 1, "diag_color": palette.RED, "font_color": palette.INDIGO},
    None: {},
}
"""A cell cannot have a ring, so a bid that was made has a box. One that was missed has a stroke."""


def workbook(replay: Replay) -> bytes:
    out = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(out, options) as book:
        names = worksheet_names(_("Score sheet"), _("Summary"), column_heading("data"))
        first = WorksheetWriter(book, names[0])
        if replay.sheet.totals_only:
            legend = _write_totals(first, replay.sheet)
        else:
            scores, second = _Scores(first, replay.sheet), WorksheetWriter(book, names[1])
            scores.write()
            summary = _write_summary(second, replay.sheet, scores)
            legend = Legend.of(replay.sheet, scores.headings()).but(
                total=column_heading("total"),
                summary_name=second.name,
                summary_marks=tuple(map(row_mark, summary)),
            )
        data = WorksheetWriter(book, names[2])
        for index, piece in enumerate(pack(replay, legend)):
            data.put(index, 0, piece, {})
        data.cells.hide()
    return out.getvalue()


def worksheet_names(*wanted: str) -> list[str]:
    """A translation may be too long for Excel, hold a sign that it forbids, or be the same as another."""
    names: list[str] = []
    for place, words in enumerate(wanted, 1):
        name = re.sub(r"[\[\]:*?/\\]", " ", words)[:_LONGEST_NAME].strip("' ")
        if not name or name.lower() in map(str.lower, names):
            name = f"{name[: _LONGEST_NAME - 2]} {place}".strip()
        names.append(name)
    return names


class WorksheetWriter:
    """A worksheet on which text is always text."""

    def __init__(self, book: Any, name: str) -> None:
        self.book = book
        self.name = name
        self.cells = book.add_worksheet(name)
        self.cells.hide_gridlines(2)
        self.cells.set_paper(9)
        self.cells.set_landscape()
        self.cells.fit_to_pages(1, 0)
        self._formats: dict[str, object] = {}

    def format(self, style: _Style) -> object:
        if (key := repr(style)) not in self._formats:
            self._formats[key] = self.book.add_format(
                {"font_color": palette.INDIGO, "valign": "vcenter"} | style
            )
        return self._formats[key]

    def put(self, row: int, column: int, value: _Cell, style: _Style) -> None:
        format = self.format(style)
        if isinstance(value, int | float):
            self.cells.write_number(row, column, value, format)
        elif not value:
            self.cells.write_blank(row, column, None, format)
        elif value.startswith("<r>"):  # XlsxWriter would take this for its own markup.
            self.cells.write_rich_string(row, column, value[0], format, value[1:], format)
        else:
            self.cells.write_string(row, column, value, format)


class _Scores:
    def __init__(self, tab: WorksheetWriter, sheet: Sheet) -> None:
        self.tab = tab
        self.sheet = sheet
        self.left = {"round": 7, "cards": 7, "trump": 11, "dealer": 12}
        if any(sheet.switch_counts):
            self.left["switch"] = 18
        self.left |= {kind: _RULE_WIDTHS[kind] for kind in round_columns(sheet)}
        used = player_columns(sheet)
        self.heads = ["bid", "tricks"] if any(row.keeps_counts for row in sheet.rows) else ["bid"]
        self.heads += [*(kind for kind in ("made", "doubled") if kind in used), "score"]
        self.heads += ["adjustment"] if any(row.entries for row in sheet.rows) else []
        self.heads += ["runs"] if "runs" in used else []
        self.heads += ["bonus"] if sheet.rules.milestones else []
        self.heads += ["total"]

    def heading(self, kind: str) -> str:
        own = _SHORT_HEADINGS | (_TEAM_HEADINGS if self.sheet.teams else {})
        return _(own[kind]) if kind in own else column_heading(kind)

    def headings(self) -> list[tuple[str, str]]:
        return [(self.heading(kind), kind) for kind in [*self.left, *self.heads * len(self.sheet.players)]]

    def column(self, player: int, head: str) -> int:
        return len(self.left) + player * len(self.heads) + self.heads.index(head)

    def write(self) -> None:
        tab, sheet = self.tab, self.sheet
        tab.cells.set_row(0, 30)
        tab.put(0, 0, sheet.title or untitled(), TITLE)
        self._date()
        for column, (head, width) in enumerate(self.left.items()):
            tab.cells.set_column(column, column, width)
            tab.put(_NAMES_ROW, column, None, HEAD)
            tab.put(_HEADS_ROW, column, self.heading(head), HEAD)
            tab.put(_FIRST_ROW + len(sheet.rows), column, None if column else column_heading("total"), _FOOT)
        for player in range(len(sheet.players)):
            self._player(player)
        for row in sheet.rows:
            self._round(row)
        if sheet.played:
            self._key()
        tab.cells.set_row(_NAMES_ROW, 24 if max(map(len, sheet.players)) < 20 else 50)
        tab.cells.set_row(_HEADS_ROW, 30 if sheet.teams or player_columns(sheet) else 18)
        tab.cells.freeze_panes(_FIRST_ROW, 2)
        tab.cells.repeat_rows(_NAMES_ROW, _HEADS_ROW)
        tab.cells.repeat_columns(0, 1)
        tab.cells.fit_to_pages(-(-len(sheet.players) // 6), 0)

    def _key(self) -> None:
        """In a text box, since words in a cell would be read as a row of the sheet."""
        lines = [_("A bid in a box was made. A bid with a stroke through it was missed.")]
        if self.sheet.teams and self.sheet.rules.team_scoring == "add_bids":
            lines.append(_("Partners add their bids, so the mark shows whether the team made its bid."))
        look = {
            "width": 520,
            "height": 70,
            "line": {"none": True},
            "font": {"color": palette.INDIGO, "size": 10},
        }
        self.tab.cells.insert_textbox(_FIRST_ROW + len(self.sheet.rows) + 2, 0, "\n".join(lines), look)

    def _date(self) -> None:
        if (date := self.sheet.date) is None:
            return
        format = self.tab.format({"num_format": "d mmmm yyyy", "align": "left", "font_color": palette.MUTED})
        self.tab.cells.merge_range(1, 0, 1, 2, date.isoformat(), format)
        if date.year > 1900:  # Excel's calendar starts there.
            self.tab.cells.write_datetime(1, 0, date, format)

    def _player(self, player: int) -> None:
        tab, sheet = self.tab, self.sheet
        first, last = self.column(player, "bid"), self.column(player, "total")
        style = HEAD | _EDGE | {"font_size": 12, "text_wrap": True}
        style |= {"bg_color": palette.colour_of(sheet, player), "font_color": palette.ON_SIDE}
        tab.cells.set_column(first, last, 7.5 if sheet.rules.doubling else 6.5)
        tab.cells.merge_range(_NAMES_ROW, first, _NAMES_ROW, last, "", tab.format(style))
        tab.put(_NAMES_ROW, first, sheet.players[player], style)
        for column, head in enumerate(self.heads, first):
            edge = _EDGE if column == first else {}
            tab.put(_HEADS_ROW, column, self.heading(head), HEAD | edge | {"font_size": 9, "text_wrap": True})
            total = sheet.totals[player] if column == last and sheet.played else None
            tab.put(_FIRST_ROW + len(sheet.rows), column, total, _FOOT | edge)

    def _round(self, row: Row) -> None:
        tab, sheet, at = self.tab, self.sheet, _FIRST_ROW + row.number - 1
        long = len(sheet.dealer_name(row)) > self.left["dealer"]
        left: list[tuple[_Cell, _Style]] = [
            (row.number, {"font_color": palette.MUTED}),
            (row.cards, {"bold": True}),
            (
                trump_cell(sheet, row),
                {"font_color": palette.RED} if row.trump in RED_SUITS else {},
            ),
            (
                sheet.dealer_name(row),
                {"align": "left", "text_wrap": True, "valign": "top"} if long else {},
            ),
            (switch_cell(sheet, row), {"font_size": 8, "text_wrap": True, "align": "left"}),
        ]
        shared = dict(zip(("round", "cards", "trump", "dealer", "switch"), left, strict=True))
        shared |= {kind: (cell, {"shrink": True}) for kind, cell in round_cells(row).items()}
        for column, kind in enumerate(self.left):
            tab.put(at, column, shared[kind][0], BODY | shared[kind][1])
        tab.cells.set_row(at, min(24 * len(row.switches), 120) or 18)
        scored = row.status == "scored"
        for player in range(len(sheet.players)):
            made = row.made[player] if scored else None
            result = _RESULT[made]
            given = [entry.points for entry in row.entries if entry.player == player]
            own = player_cells(row, player)
            cells: dict[str, tuple[_Cell, _Style]] = {
                "bid": (row.bids[player], result | _EDGE | _BID_MARKS[made]),
                "tricks": (own["tricks"], result),
                "made": (own["made"], result),
                "doubled": (own["doubled"], {}),
                "runs": (own["runs"], {"italic": True}),
                "score": (row.scores[player] if scored else None, {}),
                "adjustment": (sum(given) if given else None, {"italic": True}),
                "bonus": (row.bonuses[player] or None, {"italic": True}),
                "total": (total_cell(sheet, row, player), {"bold": True, "bg_color": palette.IVORY}),
            }
            for head in self.heads:
                tab.put(at, self.column(player, head), cells[head][0], BODY | cells[head][1])


def _write_totals(tab: WorksheetWriter, sheet: Sheet) -> Legend:
    tab.cells.set_row(0, 30)
    tab.cells.set_column(0, 0, 28)
    tab.put(0, 0, sheet.title or untitled(), TITLE)
    tab.put(1, 0, subtitle(sheet), {"font_color": palette.MUTED})
    tab.put(2, 0, column_heading("player"), HEAD)
    tab.put(2, 1, column_heading("total"), HEAD)
    for player, name in enumerate(sheet.players):
        tab.put(3 + player, 0, name, BODY)
        tab.put(3 + player, 1, sheet.totals[player], BODY)
    return Legend.of(sheet, ())


def _write_summary(tab: WorksheetWriter, sheet: Sheet, scores: _Scores) -> list[list[str | int]]:
    """Returns the rows that it wrote."""
    bests = [highlight_parts(sheet, highlight) for highlight in highlights(sheet)]
    sections: list[tuple[str, list[list[str | int]]]] = [
        (
            _("Lowest total wins") if sheet.rules.lowest_wins else _("Standings"),
            [
                [ordinal(sheet.places[side[0]]), side_name(sheet, side), sheet.totals[side[0]]]
                for side in sheet.standings
            ],
        ),
        (_("Highlights"), [[in_a_workbook(heading), f"{who} ({figure})"] for heading, who, figure in bests]),
        (
            _("Along the way"),
            [[round_label(row.number), line] for row in sheet.rows for line in round_notes(sheet, row)],
        ),
        (
            rules_heading(sheet),
            [[in_a_workbook(heading), line] for heading, line in game_rules_parts(sheet).values()],
        ),
        (_("Note"), [["", line] for line in sheet.note.splitlines() if line.strip()]),
    ]
    for column, width in enumerate((18, 60, 9, 3)):
        tab.cells.set_column(column, column, width)
    tab.cells.set_row(0, 30)
    tab.put(0, 0, headline(sheet), TITLE)
    written: list[list[str | int]] = [[headline(sheet)]]
    at = 0
    for heading, rows in sections:
        if not rows:
            continue
        at += 2
        for column in range(3):
            tab.put(at, column, None if column else heading, HEAD | {"align": "left"})
        for row in rows:
            at += 1
            tab.cells.set_row(at, 3 + 15 * (1 + len(str(row[1])) // _LETTERS_A_LINE))
            for column, value in enumerate([*row, None][:3]):
                look: _Style = {"bold": True, "align": "right"} if column == 2 else {"align": "left"}
                tab.put(at, column, value, BODY | look | {"text_wrap": True})
        written += [[heading], *rows]
    if sheet.played:
        tab.cells.insert_chart(2, 4, _race(tab, sheet, scores))
    return written


def _race(summary: WorksheetWriter, sheet: Sheet, scores: _Scores) -> object:
    chart = summary.book.add_chart({"type": "line"})
    last = _FIRST_ROW + charted_rounds(sheet) - 1
    for side in sheet.sides:
        totals = scores.column(side[0], "total")
        # A name given as text can be taken for a cell reference, so the legend points at cells.
        name = [summary.name, 3 + sheet.standings.index(side), 1]
        chart.add_series(
            {
                "name": name,
                "categories": [scores.tab.name, _FIRST_ROW, 0, last, 0],
                "values": [scores.tab.name, _FIRST_ROW, totals, last, totals],
                "line": {"color": palette.colour_of(sheet, side[0]), "width": 2.25},
            }
        )
    chart.set_title({"name": _("Chart"), "name_font": {"name": "Georgia", "color": palette.INDIGO}})
    chart.set_x_axis({"name": column_heading("round"), "label_position": "low"})
    scale = PointsScale.of(sheet)
    grid = {"visible": True, "line": {"color": palette.RULE}}
    chart.set_y_axis({"min": scale.low, "max": scale.high, "major_unit": scale.step, "major_gridlines": grid})
    chart.set_legend({"position": "bottom"})
    chart.set_size({"width": 700, "height": 400 + 24 * len(sheet.sides)})
    return chart
