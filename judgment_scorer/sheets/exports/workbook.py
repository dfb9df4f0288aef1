"""XLSX: the sheet with a row a round, a summary with the race, and the packed game."""

import io
from typing import Any

import xlsxwriter  # type: ignore[import-untyped]

from judgment_scorer.game.replay import Replay
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.summary import highlights
from judgment_scorer.sheets.exports import colours
from judgment_scorer.sheets.own_cells import GAME_DATA, SUMMARY, pack, switch_cell, trump_cell
from judgment_scorer.wording.house_rules import rules_lines, rules_name
from judgment_scorer.wording.sheet_notes import UNTITLED, round_notes
from judgment_scorer.wording.terms import headline, highlight_parts, ordinal, side_name

_SCORES = "Score sheet"
_NAMES_ROW, _HEADS_ROW, _FIRST_ROW = 2, 3, 4
_LETTERS_A_LINE = 52

_Style = dict[str, object]
_Cell = str | int | None

_TITLE: _Style = {"font_name": "Georgia", "font_size": 18, "bold": True}
_HEAD: _Style = {"bold": True, "font_color": colours.IVORY, "bg_color": colours.INDIGO, "align": "center"}
_BODY: _Style = {"bottom": 1, "bottom_color": colours.RULE, "align": "center"}
_FOOT: _Style = {"bold": True, "bg_color": colours.MARIGOLD, "align": "center"}
_EDGE: _Style = {"left": 1, "left_color": colours.MUTED}
_RESULT: dict[bool | None, _Style] = {
    True: {"bg_color": colours.MADE_TINT, "font_color": colours.GREEN, "bold": True},
    False: {"bg_color": colours.MISSED_TINT, "font_color": colours.RED},
    None: {},
}


def workbook(replay: Replay) -> bytes:
    out = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(out, options) as book:
        scores = _Scores(_Tab(book, _SCORES), replay.sheet)
        scores.write()
        summary = _write_summary(_Tab(book, SUMMARY), replay.sheet, scores)
        data = _Tab(book, GAME_DATA)
        for index, piece in enumerate(pack(replay, summary)):
            data.put(index, 0, piece, {})
        data.cells.hide()
    return out.getvalue()


class _Tab:
    """A worksheet on which text is always text."""

    def __init__(self, book: Any, name: str) -> None:
        self.book = book
        self.cells = book.add_worksheet(name)
        self.cells.hide_gridlines(2)
        self.cells.set_paper(9)
        self.cells.set_landscape()
        self.cells.fit_to_pages(1, 0)
        self._formats: dict[str, object] = {}

    def format(self, style: _Style) -> object:
        if (key := repr(style)) not in self._formats:
            self._formats[key] = self.book.add_format(
                {"font_color": colours.INDIGO, "valign": "vcenter"} | style
            )
        return self._formats[key]

    def put(self, row: int, column: int, value: _Cell, style: _Style) -> None:
        format = self.format(style)
        if isinstance(value, int):
            self.cells.write_number(row, column, value, format)
        elif not value:
            self.cells.write_blank(row, column, None, format)
        elif value.startswith("<r>"):  # XlsxWriter would take this for its own markup.
            self.cells.write_rich_string(row, column, value[0], format, value[1:], format)
        else:
            self.cells.write_string(row, column, value, format)


class _Scores:
    def __init__(self, tab: _Tab, sheet: Sheet) -> None:
        self.tab = tab
        self.sheet = sheet
        self.left = {"Round": 7, "Cards": 7, "Trump": 11, "Dealer": 12}
        if any(sheet.switch_counts):
            self.left["Switch Hit"] = 18
        self.heads = ["Bid", "Won", "Score"]
        self.heads += ["Adjust"] if any(row.entries for row in sheet.rows) else []
        self.heads += ["Bonus"] if sheet.rules.milestones else []
        self.heads += ["Total"]

    def column(self, player: int, head: str) -> int:
        return len(self.left) + player * len(self.heads) + self.heads.index(head)

    def write(self) -> None:
        tab, sheet = self.tab, self.sheet
        tab.cells.set_row(0, 30)
        tab.put(0, 0, sheet.title or UNTITLED, _TITLE)
        self._date()
        for column, (head, width) in enumerate(self.left.items()):
            tab.cells.set_column(column, column, width)
            tab.put(_NAMES_ROW, column, None, _HEAD)
            tab.put(_HEADS_ROW, column, head, _HEAD)
            tab.put(_FIRST_ROW + len(sheet.rows), column, None if column else "Total", _FOOT)
        for player in range(len(sheet.players)):
            self._player(player)
        for row in sheet.rows:
            self._round(row)
        tab.cells.set_row(_NAMES_ROW, 24 if max(map(len, sheet.players)) < 20 else 50)
        tab.cells.set_row(_HEADS_ROW, 30 if sheet.teams else 18)
        tab.cells.freeze_panes(_FIRST_ROW, 2)
        tab.cells.repeat_rows(_NAMES_ROW, _HEADS_ROW)
        tab.cells.repeat_columns(0, 1)
        tab.cells.fit_to_pages(-(-len(sheet.players) // 6), 0)

    def _date(self) -> None:
        if (date := self.sheet.date) is None:
            return
        format = self.tab.format({"num_format": "d mmmm yyyy", "align": "left", "font_color": colours.MUTED})
        self.tab.cells.merge_range(1, 0, 1, 2, date.isoformat(), format)
        if date.year > 1900:  # Excel's calendar starts there.
            self.tab.cells.write_datetime(1, 0, date, format)

    def _player(self, player: int) -> None:
        tab, sheet = self.tab, self.sheet
        first, last = self.column(player, "Bid"), self.column(player, "Total")
        style = _HEAD | _EDGE | {"font_size": 12, "text_wrap": True}
        if sheet.teams:
            style["bg_color"] = colours.LINES[sheet.sides.index(sheet.side_of(player))]
        tab.cells.set_column(first, last, 6.5)
        tab.cells.merge_range(_NAMES_ROW, first, _NAMES_ROW, last, "", tab.format(style))
        tab.put(_NAMES_ROW, first, sheet.players[player], style)
        for column, head in enumerate(self.heads, first):
            edge = _EDGE if column == first else {}
            label = f"Team {head.lower()}" if sheet.teams and head in ("Score", "Bonus", "Total") else head
            tab.put(_HEADS_ROW, column, label, _HEAD | edge | {"font_size": 9, "text_wrap": True})
            total = sheet.totals[player] if column == last and sheet.played else None
            tab.put(_FIRST_ROW + len(sheet.rows), column, total, _FOOT | edge)

    def _round(self, row: Row) -> None:
        tab, sheet, at = self.tab, self.sheet, _FIRST_ROW + row.number - 1
        long = len(sheet.players[row.dealer]) > self.left["Dealer"]
        left: list[tuple[_Cell, _Style]] = [
            (row.number, {"font_color": colours.MUTED}),
            (row.cards, {"bold": True}),
            (trump_cell(row), {"font_color": colours.RED} if row.trump in ("hearts", "diamonds") else {}),
            (
                sheet.players[row.dealer],
                {"align": "left", "text_wrap": True, "valign": "top"} if long else {},
            ),
            (switch_cell(sheet, row), {"font_size": 8, "text_wrap": True, "align": "left"}),
        ]
        for column, (value, style) in enumerate(left[: len(self.left)]):
            tab.put(at, column, value, _BODY | style)
        tab.cells.set_row(at, min(24 * len(row.switches), 120) or 18)
        scored = row.status == "scored"
        for player in range(len(sheet.players)):
            result = _RESULT[row.made[player] if scored else None]
            given = [entry.points for entry in row.entries if entry.player == player]
            cells: dict[str, tuple[_Cell, _Style]] = {
                "Bid": (row.bids[player], result | _EDGE),
                "Won": (row.tricks[player] if scored else None, result),
                "Score": (row.scores[player] if scored else None, {}),
                "Adjust": (sum(given) if given else None, {"italic": True}),
                "Bonus": (row.bonuses[player] or None, {"italic": True}),
                "Total": (row.totals[player] if scored else None, {"bold": True, "bg_color": colours.IVORY}),
            }
            for head in self.heads:
                tab.put(at, self.column(player, head), cells[head][0], _BODY | cells[head][1])


def _write_summary(tab: _Tab, sheet: Sheet, scores: _Scores) -> list[list[str | int]]:
    """Returns the rows that it wrote."""
    hands = [row.cards for row in sheet.rows]
    bests = [highlight_parts(sheet, highlight) for highlight in highlights(sheet)]
    sections: dict[str, list[list[str | int]]] = {
        "Standings": [
            [ordinal(sheet.places[side[0]]), side_name(sheet, side), sheet.totals[side[0]]]
            for side in sheet.standings
        ],
        "Highlights": [[heading, f"{who} ({figure})"] for heading, who, figure in bests],
        "Along the way": [
            [f"Round {row.number}", line] for row in sheet.rows for line in round_notes(sheet, row)
        ],
        f"{rules_name(sheet.rules)} rules": [
            [*line] for line in rules_lines(sheet.rules, hands, teams=bool(sheet.teams))
        ],
        "Note": [["", line] for line in sheet.note.splitlines() if line.strip()],
    }
    for column, width in enumerate((18, 60, 9, 3)):
        tab.cells.set_column(column, column, width)
    tab.cells.set_row(0, 30)
    tab.put(0, 0, headline(sheet), _TITLE)
    written: list[list[str | int]] = [[headline(sheet)]]
    at = 0
    for heading, rows in sections.items():
        if not rows:
            continue
        at += 2
        for column in range(3):
            tab.put(at, column, None if column else heading, _HEAD | {"align": "left"})
        for row in rows:
            at += 1
            tab.cells.set_row(at, 3 + 15 * (1 + len(str(row[1])) // _LETTERS_A_LINE))
            for column, value in enumerate([*row, None][:3]):
                look: _Style = {"bold": True, "align": "right"} if column == 2 else {"align": "left"}
                tab.put(at, column, value, _BODY | look | {"text_wrap": True})
        written += [[heading], *rows]
    if sheet.played:
        tab.cells.insert_chart(2, 4, _race(tab.book, sheet, scores))
    return written


def _race(book: Any, sheet: Sheet, scores: _Scores) -> object:
    chart = book.add_chart({"type": "line"})
    last = _FIRST_ROW + sheet.played - 1
    for side, colour in zip(sheet.sides, colours.LINES, strict=False):
        totals = scores.column(side[0], "Total")
        # A name given as text can be taken for a cell reference, so the legend points at cells.
        name = [SUMMARY, 3 + sheet.standings.index(side), 1]
        chart.add_series(
            {
                "name": name,
                "categories": [_SCORES, _FIRST_ROW, 0, last, 0],
                "values": [_SCORES, _FIRST_ROW, totals, last, totals],
                "line": {"color": colour, "width": 2.25},
            }
        )
    chart.set_title({"name": "The race", "name_font": {"name": "Georgia", "color": colours.INDIGO}})
    chart.set_x_axis({"name": "Round", "label_position": "low"})
    chart.set_y_axis({"major_gridlines": {"visible": True, "line": {"color": colours.RULE}}})
    chart.set_legend({"position": "bottom"})
    chart.set_size({"width": 700, "height": 400 + 24 * len(sheet.sides)})
    return chart
