"""The table of rounds in the picture of the whole sheet."""

from itertools import accumulate
from typing import Any

from judgment_scorer.palette import GOLD_TINT, GREEN, INDIGO, IVORY, MARIGOLD, MUTED, RED, RULE, SIDES
from judgment_scorer.sheets.exports.drawing import LINE, Circle, Drawing, Path, Point, Rect, wrapped
from judgment_scorer.text_widths import BOLD, DISPLAY, TEXT, ems
from judgment_scorer.wording.short_names import short_names

_Data = dict[str, Any]

LEFT_COLUMNS = (19, 27, 50, 44)
"""The widths, in points, of the columns for the round, its cards, its trump and its dealer."""
_HEAD_HEIGHT, _ROW_HEIGHT, _FOOT_HEIGHT = 34, 28, 35
_TAG_SIZE = 6.5
_RING = 15
_PAPER, _STROKE = "#FFFFFF", "#CA5867"


def marked_bid(drawing: Drawing, at: Point, bid: str, made: bool, size: float) -> None:
    """As on paper: a ring round a bid that was made, and a diagonal stroke behind one that was missed."""
    x, y = at
    if made:
        drawing.add(Circle(x, y, size / 2, GREEN, size * 0.06))
    else:
        drawing.add(
            Path(
                ((x - size * 0.46, y + size * 0.36), (x + size * 0.46, y - size * 0.36)), _STROKE, size * 0.06
            )
        )
    drawing.text(at, bid, size * 0.72, GREEN if made else INDIGO, size * 0.74, BOLD, "center")


class PictureTable:
    def __init__(self, drawing: Drawing, page: _Data, columns: list[_Data], width: float) -> None:
        self._drawing, self._page, self._columns, self._width = drawing, page, columns, width
        self._cell_width = (width - sum(LEFT_COLUMNS)) / len(columns)
        self._dealers, self._switchers = self.names(page, 41, 6.5), self.names(page, 38, 6)

    @staticmethod
    def names(page: _Data, room: float, size: float) -> tuple[str, ...]:
        whole = [player["names"][0] for player in page["players"]]
        return short_names(whole, room / size, lambda name: ems(name, BOLD))

    def draw(self, left: float, top: float, rounds: range) -> float:
        """Draws the table and returns its bottom edge. Only the part with the last round has the totals."""
        drawing = self._drawing
        edges = list(accumulate((left, *LEFT_COLUMNS, *[self._cell_width] * len(self._columns))))
        self._head(edges, top)
        y, background_index = top + _HEAD_HEIGHT, len(drawing.shapes)
        for index in rounds:
            round = self._page["rounds"][index]
            heights = [
                self._score(x, y, column["cells"][index])
                for x, column in zip(edges[4:], self._columns, strict=False)
                if not self._page["blank"]
            ]
            y += max([self._round(edges, y, round), *heights])
            drawing.add(Rect(left, y - 0.25, self._width, 0.5, RULE))
        drawing.shapes.insert(
            background_index, Rect(left, top + _HEAD_HEIGHT, self._width, y - top - _HEAD_HEIGHT, _PAPER)
        )
        drawing.add(
            *(Rect(x - 0.25, top + _HEAD_HEIGHT, 0.5, y - top - _HEAD_HEIGHT, RULE) for x in edges[4:-1])
        )
        return self._foot(edges, y) if rounds.stop == len(self._page["rounds"]) else y

    def _head(self, edges: list[float], top: float) -> None:
        drawing, words = self._drawing, self._page["words"]
        drawing.add(Rect(edges[0], top, self._width, _HEAD_HEIGHT, INDIGO))
        for x, width, heading in zip(edges, LEFT_COLUMNS, words["columns"], strict=False):
            drawing.text(
                (x + width / 2, top + _HEAD_HEIGHT / 2), heading, 7.5, IVORY, width - 3, align="center"
            )
        names = self.names(self._page, self._cell_width - 4, 7.5)
        for x, column in zip(edges[4:], self._columns, strict=False):
            middle, colour, player = x + self._cell_width / 2, SIDES[column["side"]], column["player"]
            drawing.add(Rect(x, top + _HEAD_HEIGHT - 2.5, self._cell_width, 2.5, colour))
            if player is None:
                drawing.text(
                    (middle, top + 16), words["team"], 9, MARIGOLD, self._cell_width - 4, BOLD, "center"
                )
            else:
                drawing.badge((middle, top + 10.5), self._page["players"][player]["initial"], colour, 13)
                drawing.text(
                    (middle, top + 24), names[player], 10, IVORY, self._cell_width - 4, BOLD, "center"
                )

    def _round(self, edges: list[float], top: float, round: _Data) -> float:
        """Draws the left columns of one round, and returns their height."""
        drawing, y = self._drawing, top + _ROW_HEIGHT / 2
        number, cards, trump, dealer = (x + width / 2 for x, width in zip(edges, LEFT_COLUMNS, strict=False))
        drawing.text((number, y), str(round["number"]), 8, MUTED, 17, align="center")
        drawing.text((cards, y), str(round["cards"]), 10.5, INDIGO, 25, BOLD, "center")
        ink, size = RED if round["red"] else INDIGO, 9 if round["lettered"] else 11
        drawing.text((trump, y), round["trump"], size, ink, 26 if round["was"] else 46, BOLD, "center")
        drawing.text((trump - 8, y), round["was"] and f"{round['was']} →", 7, MUTED, 16, align="right")
        drawing.text((trump + 14, y), "✎" * round["amended"], 7, MUTED, 10)
        switcher = "" if round["switcher"] is None else f"⚡{self._switchers[round['switcher']]}"
        below = top + _ROW_HEIGHT - 7
        for note in filter(None, [round["called"], *round["notes"], switcher]):
            below += drawing.paragraph((trump, below), note, 6.5, INDIGO, 47, align="center")
        if round["dealer"] is not None:
            drawing.text((dealer, y), self._dealers[round["dealer"]], 8, MUTED, 41, align="center")
        if round["hook_broken"]:
            words = self._page["words"]["hook_broken"]
            below = max(
                below, y + 6 + drawing.paragraph((dealer, y + 6), words, 6.5, RED, 41, align="center")
            )
        return float(max(_ROW_HEIGHT, below - top + 2))

    def _score(self, x: float, top: float, cell: _Data) -> float:
        """Draws one player's cell, and returns its height."""
        drawing, inset = self._drawing, 3.5 if self._cell_width < 60 else 6
        left, right, inside = x + inset, x + self._cell_width - inset, self._cell_width - 2 * inset
        if cell["made"] is None:
            used = drawing.text(
                (left, top + 10), cell["bid"], 8.5, INDIGO, inside * (0.5 if cell["total"] else 1)
            )
        else:
            marked_bid(drawing, (left + 7.5, top + 10.5), cell["bid"], cell["made"], _RING)
            used = _RING
        drawing.text((right, top + 10), cell["total"], 11.5, INDIGO, inside - used - 2, BOLD, "right")
        won = cell["won"] + "✎" * cell["corrected"]
        small = min(7.5, (inside - 3) / max(ems(won + cell["points"], TEXT), 1))
        drawing.text((left, top + 23), won, small, MUTED, inside)
        drawing.text((right, top + 23), cell["points"], small, MUTED, inside, align="right")
        y = top + _ROW_HEIGHT
        for tag in cell["tags"]:
            lines = wrapped(tag["text"], (inside - 5) / _TAG_SIZE, BOLD)
            width = min(max(ems(line, BOLD) for line in lines) * _TAG_SIZE + 5, inside)
            height = len(lines) * _TAG_SIZE * LINE + 1.5
            drawing.add(Rect(right - width, y, width, height, GOLD_TINT if tag["bonus"] else RULE, 4))
            drawing.paragraph(
                (right - width / 2, y + 0.75), tag["text"], _TAG_SIZE, INDIGO, inside - 5, BOLD, "center"
            )
            y += height + 2
        return y - top

    def _foot(self, edges: list[float], top: float) -> float:
        drawing = self._drawing
        drawing.add(Rect(edges[0], top, self._width, _FOOT_HEIGHT, GOLD_TINT))
        drawing.text(
            (edges[0] + 7, top + _FOOT_HEIGHT / 2), self._page["words"]["total"], 12, INDIGO, 120, DISPLAY
        )
        for x, column in zip(edges[4:], self._columns, strict=False):
            if column["total"] is not None and not self._page["blank"]:
                middle, room = x + self._cell_width / 2, self._cell_width - 4
                drawing.text((middle, top + 13), column["total"], 14, INDIGO, room, BOLD, "center")
                drawing.text((middle, top + 26), column["place"], 7.5, INDIGO, room, align="center")
        return top + _FOOT_HEIGHT
