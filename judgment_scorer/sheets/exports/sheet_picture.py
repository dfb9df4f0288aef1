"""The shapes of the whole sheet as one picture, from the same data as the printed page."""

import math
from collections.abc import Sequence
from typing import Any

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.palette import GOLD_TINT, INDIGO, IVORY, MARIGOLD, MUTED, RULE, SIDES
from judgment_scorer.sheets.exports.drawing import Circle, Drawing, Path, Rect
from judgment_scorer.sheets.exports.page import page_of
from judgment_scorer.sheets.exports.picture_table import LEFT_COLUMNS, PictureTable, marked_bid
from judgment_scorer.text_widths import BOLD, DISPLAY, ems

_Data = dict[str, Any]

_MARGIN, _GAP, _NARROWEST, _COLUMN = 18, 16, 400, 52
_ROUNDS_DOWN = 50
"""A longer game's table is cut into parts that stand side by side, so that the picture can be opened."""


def sheet_drawing(sheet: Sheet, *, blank: bool = False) -> Drawing:
    return _SheetPicture(page_of(sheet, picture=True, blank=blank)).drawing


class _SheetPicture:
    def __init__(self, page: _Data) -> None:
        self._page, words = page, page["words"]
        self._width = max(_NARROWEST, sum(LEFT_COLUMNS) + _COLUMN * max(map(len, page["blocks"])))
        across = max(math.ceil(len(page["rounds"]) / _ROUNDS_DOWN), 1)
        self._whole = across * (self._width + _GAP) - _GAP
        self.drawing = Drawing(IVORY, self._whole + 2 * _MARGIN, sharpness=2.5)
        self._top: float = _MARGIN
        self._banner()
        if not page["blank"]:
            self._standings()
        if page["rounds"]:
            self._tables(across)
            self._key(words["key"])
        if page["race"]:
            self._heading(words["race"])
            self._chart(page["race"])
        self._section(words["highlights"], [(name, f"{who} · {n}") for name, who, n in page["highlights"]])
        self._section(words["events"], [*page["events"], *(("", each) for each in page["warnings"])])
        self._section(words["note"], [("", page["note"].replace("\t", " "))] if page["note"] else [])
        self._section(words["rules"], page["rules"])
        middle = self.drawing.width / 2
        self.drawing.text(
            (middle, self._top + 20), f"♠ {words['app']}", 9, MUTED, self._width, DISPLAY, "center"
        )
        self.drawing.height = round(self._top + 40)

    def _banner(self) -> None:
        drawing, page, room, top = self.drawing, self._page, self._whole - 32, self._top + 13
        top += drawing.paragraph((_MARGIN + 16, top), page["title"], 24, IVORY, room, DISPLAY, most_lines=3)
        top += drawing.paragraph((_MARGIN + 16, top + 2), page["subtitle"], 10.5, MARIGOLD, room) + 17
        drawing.shapes.insert(0, Rect(_MARGIN, self._top, self._whole, top - self._top, INDIGO, 10))
        self._top = top

    def _standings(self) -> None:
        drawing, page, right = self.drawing, self._page, _MARGIN + self._width - 6
        at = (_MARGIN, self._top + 12)
        self._top += (
            drawing.paragraph(at, page["headline"], 19, INDIGO, self._width, DISPLAY, most_lines=3) + 17
        )
        is_long = any(ems(side["name"], BOLD) > 11 for side in page["standings"])
        bar = self._width * (0.14 if is_long else 0.4)
        bars = right - 46 - bar
        for side in page["standings"]:
            y, x = self._top + 10.5, _MARGIN + 42.0
            drawing.add(
                Rect(_MARGIN, self._top, self._width, *((21, GOLD_TINT) if side["first"] else (0.5, RULE)))
            )
            drawing.text((_MARGIN + 6, y), side["place"], 11, INDIGO if side["first"] else MUTED, 28, BOLD)
            for player in side["players"]:
                drawing.badge((x, y), page["players"][player]["initial"], SIDES[side["side"]], 14)
                x += 16
            counts = " ".join(
                f"{sign}{side[key]}" for sign, key in (("★", "milestones"), ("⚡", "switches")) if side[key]
            )
            x += drawing.text((x - 2, y), side["name"], 11, INDIGO, bars - x - 6 - 34 * bool(counts), BOLD)
            drawing.text((x + 3, y), counts, 8.5, MUTED, 34)
            start, end = side["bar"]
            drawing.add(
                Rect(bars + bar * start, y - 3.5, max(bar * (end - start), 2), 7, SIDES[side["side"]], 3.5)
            )
            drawing.text((right, y), side["total"], 14, INDIGO, 42, BOLD, "right")
            self._top += 21

    def _tables(self, across: int) -> None:
        count = len(self._page["rounds"])
        each = math.ceil(count / across)
        for columns in self._page["blocks"]:
            table, bottoms = PictureTable(self.drawing, self._page, columns, self._width), []
            for part, start in enumerate(range(0, count, each)):
                left = _MARGIN + part * (self._width + _GAP)
                bottoms.append(table.draw(left, self._top + _GAP, range(start, min(start + each, count))))
            self._top = max(bottoms)

    def _key(self, entries: Sequence[Sequence[Any]]) -> None:
        drawing, x, y = self.drawing, float(_MARGIN), self._top + 13
        for sample, meaning, made, large in entries:
            if x > _MARGIN and x + 30 + ems(meaning, BOLD) * 7.5 > _MARGIN + self._width:
                x, y = _MARGIN, y + 15
            if made is not None:
                marked_bid(drawing, (x + 6, y), sample, made, 12)
                x += 12
            else:
                x += drawing.text(
                    (x, y), sample, 11.5 if large else 7.5, INDIGO if large else MUTED, 40, BOLD
                )
            x += drawing.text((x + 4, y), meaning, 7.5, INDIGO, self._width - 20) + 18
        self._top = y + 6

    def _heading(self, words: str) -> None:
        self._top += (
            self.drawing.paragraph((_MARGIN, self._top + 14), words, 13, INDIGO, self._width, DISPLAY) + 18
        )

    def _section(self, heading: str, rows: Sequence[Sequence[str]]) -> None:
        if rows:
            self._heading(heading)
        for label, words in rows:
            indent = 76 if label else 0
            left = self.drawing.paragraph((_MARGIN, self._top), label, 8.5, MUTED, indent - 4 or 1)
            right = self.drawing.paragraph(
                (_MARGIN + indent, self._top), words, 8.5, INDIGO, self._whole - indent
            )
            self._top += max(left, right) + 2.5

    def _chart(self, chart: _Data) -> None:
        drawing, left, top, tall, gap = self.drawing, _MARGIN + 34, self._top + 6, 170, 11
        wide = self._whole - 34 - 84

        def point(round: int, height: float) -> tuple[float, float]:
            return left + wide * round / chart["rounds"], top + tall * (1 - height)

        for height, label, is_zero in chart["grid"]:
            y = point(0, height)[1]
            drawing.add(Rect(left, y - 0.25, wide, 0.5, MUTED if is_zero else RULE))
            drawing.text((left - 5, y), label, 7.5, MUTED, 29, align="right")
        for round in chart["numbered"]:
            drawing.text((point(round, 0)[0], top + tall + 11), str(round), 7.5, MUTED, 20, align="center")
        # Names stand at the ends of their lines, moved apart where they would touch.
        lines, above = sorted(chart["lines"], key=lambda line: -line["heights"][-1]), top - gap
        for rank, line in enumerate(lines):
            points, colour = tuple(point(*each) for each in enumerate(line["heights"])), SIDES[line["side"]]
            x, y = points[-1]
            above = min(max(y, above + gap), top + tall - gap * (len(lines) - 1 - rank))
            drawing.add(
                Path(points, colour, 1.8),
                Path(((x, y), (x + 9, above)), colour, 0.5),
                Circle(x, y, 2.5, colour),
            )
            names = PictureTable.names(self._page, 72 / len(line["players"]), 7)
            drawing.text(
                (x + 11, above),
                " & ".join(names[player] for player in line["players"]),
                8.5,
                colour,
                73,
                BOLD,
            )
        for line in lines:
            for round in line["stars"]:
                for size, ink in ((14.5, INDIGO), (12, MARIGOLD)):
                    drawing.text(point(round, line["heights"][round]), "★", size, ink, 20, align="center")
        self._top = top + tall + 16
