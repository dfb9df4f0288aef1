"""A picture as a list of shapes. typst draws it on a computer, and the app itself on a phone."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from judgment_scorer import palette
from judgment_scorer.sheets.exports.glyphs import STAND_IN, missing_from
from judgment_scorer.text_widths import BOLD, TEXT, ems

WIDTH = 540
LINE = 1.3
"""The height of a line of text, in its size."""
MOST_PIXELS, LONGEST_SIDE = 16e6, 7990
"""What a phone's browser can draw and open."""

Align = Literal["left", "center", "right"]
Point = tuple[float, float]


class Text(NamedTuple):
    """One line. ``x`` is its left end, its middle or its right end, and ``y`` is its middle."""

    x: float
    y: float
    words: str
    size: float
    colour: str
    font: str
    align: Align


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str
    stroke: float = 0
    """At 0 it is filled."""


class Path(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    stroke: float = 0


Shape = Text | Rect | Circle | Path


@dataclass(slots=True)
class Drawing:
    background: str
    width: float = WIDTH
    height: float = 0
    sharpness: float = 2
    """Pixels to a unit, unless the picture would be too large."""
    shapes: list[Shape] = field(default_factory=list)
    undrawn: list[str] = field(default_factory=list)
    """The texts with a character that no font has."""

    @property
    def pixel_ratio(self) -> float:
        sides = self.width, self.height
        return min(
            float(self.sharpness), LONGEST_SIDE / max(sides), math.sqrt(MOST_PIXELS / math.prod(sides))
        )

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def text(
        self,
        at: Point,
        words: str,
        size: float,
        colour: str,
        room: float,
        font: str = TEXT,
        align: Align = "left",
    ) -> float:
        """Made smaller where it is wider than ``room``. Gives its width."""
        if not words:
            return 0
        if missing := missing_from(words):
            self.undrawn.append(words)
            words = words.translate(dict.fromkeys(map(ord, missing), STAND_IN))
        wide = max(ems(words, font), 0.01)
        size = min(size, room / wide)
        self.add(Text(*at, words, size, colour, font, align))
        return wide * size

    def paragraph(
        self,
        at: Point,
        words: str,
        size: float,
        colour: str,
        room: float,
        font: str = TEXT,
        align: Align = "left",
        most_lines: int = 1000,
    ) -> float:
        """``at`` is at its top. Gives its height."""
        while len(lines := wrapped(words, room / size, font)) > most_lines:
            size *= 0.94
        for number, line in enumerate(lines):
            self.text((at[0], at[1] + (number + 0.5) * size * LINE), line, size, colour, room, font, align)
        return len(lines) * size * LINE

    def badge(self, at: Point, initials: str, colour: str, size: float) -> None:
        self.add(Circle(*at, size / 2, colour))
        self.text(at, initials, size * 0.52, palette.ON_SIDE, size * 0.8, BOLD, "center")


def wrapped(words: str, room: float, font: str) -> list[str]:
    """``room`` is in ems. Only a word that is far too long for a line is broken."""
    lines: list[str] = []
    for paragraph in words.splitlines():
        line = ""
        for word in paragraph.split():
            pieces = math.ceil(ems(word, font) / room) if ems(word, font) > 1.5 * room else 1
            length = math.ceil(len(word) / pieces)
            for piece in (word[start : start + length] for start in range(0, len(word), length)):
                if line and ems(f"{line} {piece}", font) > room:
                    lines.append(line)
                    line = ""
                line = f"{line} {piece}".strip()
        lines.append(line)
    return lines
