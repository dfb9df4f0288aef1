"""How large text is drawn on this screen, and how much room it takes.

Sizes in the screens are at 100%. The client enlarges them as the device asks, and we make up any difference
to the app's own setting. Flet cannot measure text before it is drawn, so widths come from the fonts.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple

from judgment_scorer.text_widths import ems
from judgment_scorer.ui.kit import theme
from judgment_scorer.wording.short_names import short_names

LINE_HEIGHT, TALL_LINE_HEIGHT = 1.2, 1.4
_TALL = dict(zip(theme.LATER_FONTS, map(re.compile, ("[\u0900-\u097f]", "[\u0a80-\u0aff]")), strict=True))


class TextScale(NamedTuple):
    device: float = 1
    setting: float = 1

    @property
    def zoom(self) -> float:
        return max(self)


_present: ContextVar[TextScale] = ContextVar("text_scale", default=TextScale())  # noqa: B039
_need_face: ContextVar[Callable[[str], None] | None] = ContextVar("need_face", default=None)


@contextmanager
def scaled_text(text_scale: TextScale, need_face: Callable[[str], None] | None = None) -> Iterator[None]:
    """Sets the text scale for whatever is drawn meanwhile. ``need_face`` is told of each on-demand font that
    is used.
    """
    tokens = _present.set(text_scale), _need_face.set(need_face)
    try:
        yield
    finally:
        _present.reset(tokens[0])
        _need_face.reset(tokens[1])


def tall_scripts(words: str) -> list[str]:
    """The bold fonts for any scripts in the text whose marks stand above and below the line."""
    return [] if words.isascii() else [face for face, letters in _TALL.items() if letters.search(words)]


def bold_faces(words: str) -> list[str]:
    need_faces(faces := tall_scripts(words))
    return faces


def need_faces(faces: Iterable[str]) -> None:
    if tell := _need_face.get():
        for face in faces:
            tell(face)


def current_text_scale() -> TextScale:
    return _present.get()


def zoom() -> float:
    """How much larger than usual text comes out."""
    return max(_present.get())


def for_client(size: float) -> float:
    device, setting = _present.get()
    return size * setting / device if setting > device else size


def exactly(pixels: float) -> float:
    """The font size that comes out as this many pixels whatever the zoom, for text that already fills its
    space.
    """
    return pixels / zoom()


def up_to(size: float, times: float) -> float:
    """A font size that grows with the zoom only up to ``times``, for text that is large to begin with."""
    return size * min(1, times / zoom())


def width_of(words: str, size: float, font: str = theme.TEXT) -> float:
    """The width of the text in pixels, at the present zoom."""
    return ems(words, font) * size * zoom()


def fitting(words: str, size: float, room: float, font: str = theme.TEXT) -> float:
    """``size``, reduced if need be so that the words fit on one line."""
    return min(size, max(room, 1) / max(width_of(words, 1, font), 0.01))


def lines_of(words: str, size: float, room: float, font: str = theme.TEXT) -> int:
    """How many lines it wraps into."""
    return _lines(words, size * zoom(), room, font)


@lru_cache(maxsize=1024)
def _lines(words: str, pixels: float, room: float, font: str) -> int:
    lines, used, space = 1, 0.0, ems(" ", font) * pixels
    for word in words.split():
        wide = ems(word, font) * pixels
        if used and used + wide > room:
            lines, used = lines + 1, 0
        lines, used = lines + int(wide // max(room, 1)), used + wide % max(room, 1) + space
    return lines


def height_of(words: str, size: float, room: float, font: str = theme.TEXT) -> float:
    height = TALL_LINE_HEIGHT if tall_scripts(words) else LINE_HEIGHT
    return lines_of(words, size, room, font) * size * zoom() * height if words else 0


def fitting_lines(words: str, size: float, room: float, lines: int, font: str = theme.TEXT) -> float:
    """``size``, reduced if need be so that the words fit in so many lines, with no word broken."""
    return _fitting_lines(words, size, room, lines, font, zoom())


@lru_cache(maxsize=1024)
def _fitting_lines(words: str, size: float, room: float, lines: int, font: str, _zoom: float) -> float:
    size = min((fitting(word, size, room, font) for word in words.split()), default=size)
    while lines_of(words, size, room + 0.01, font) > lines:
        size *= 0.94
    return size


def names_in(names: Sequence[str], size: float, room: float, font: str = theme.BOLD) -> tuple[str, ...]:
    """Each name on one line of this width, shortened if need be, and no two alike."""
    return _names_in(tuple(names), round(room / size / zoom(), 2), font)


@lru_cache(maxsize=64)
def _names_in(names: tuple[str, ...], room: float, font: str) -> tuple[str, ...]:
    return short_names(names, room + 0.01, lambda words: ems(words, font))
