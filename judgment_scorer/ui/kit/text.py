"""Text in the app's three fonts: regular, bold and display."""

from typing import Any

import flet as ft

from judgment_scorer.flet_glue.lean_controls import LeanText
from judgment_scorer.game.rules import RED_SUITS, Trump
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.text_scale import (
    TALL_LINE_HEIGHT,
    bold_faces,
    fitting,
    fitting_lines,
    for_client,
    height_of,
    tall_scripts,
    width_of,
    zoom,
)
from judgment_scorer.wording.terms import trump_name, trump_sign

CENTER, RIGHT = ft.TextAlign.CENTER, ft.TextAlign.RIGHT

# The theme says this too, but Flet draws its first frame without it, and would fetch the emoji font for them.
_SIGNS, _WITH_SIGNS = frozenset("♠♥♦♣⚡★✓✗✎→"), ft.TextStyle(font_family_fallback=[theme.SYMBOLS])


def text(value: str, size: float = 15, color: str = theme.INK, **more: Any) -> LeanText:
    if not value.isascii() and tall_scripts(value):
        faces = bold_faces(value) if more.get("font_family") in (theme.BOLD, theme.DISPLAY) else []
        # One line keeps its height, since rows are made to fit it and its marks are not clipped.
        height = more.get("style", _WITH_SIGNS).height if more.get("no_wrap") else TALL_LINE_HEIGHT
        more["style"] = ft.TextStyle(font_family_fallback=[*faces, theme.SYMBOLS], height=height)
        more.pop("weight", None)
    elif not value.isascii() and not _SIGNS.isdisjoint(value):
        more.setdefault("style", _WITH_SIGNS)
    return LeanText(value, size=for_client(size), color=color, **more)


def line(value: str, size: float = 15, color: str = theme.INK, **more: Any) -> LeanText:
    """One line that ends in "…" where it does not fit. For the user's own text, and never for a sentence."""
    return text(value, size, color, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS, **more)


def strong(value: str, size: float = 15, color: str = theme.INK, **more: Any) -> LeanText:
    # The weight is for those scripts that come from a regular fall-back font.
    return text(value, size, color, font_family=theme.BOLD, weight=ft.FontWeight.BOLD, **more)


def display(value: str, size: float = 22, color: str = theme.INK, **more: Any) -> LeanText:
    return text(value, size, color, font_family=theme.DISPLAY, **more)


def figure(value: str, size: float = 22, color: str = theme.INK, **more: Any) -> LeanText:
    """A number, never broken or cut short. Not in the display face, whose small 3 and 5 look alike."""
    return text(
        value, size, color, font_family=theme.BOLD, no_wrap=True, overflow=ft.TextOverflow.VISIBLE, **more
    )


def underline(digits: str, wanted: bool, ink: str = theme.INK) -> dict[str, Any]:
    """The properties that tell a lone 6 from a lone 9, where it may be read upside down."""
    if not (wanted and digits in ("6", "9")):
        return {}
    style = ft.TextStyle(
        decoration=ft.TextDecoration.UNDERLINE, decoration_color=ink, decoration_thickness=1.5
    )
    return {"style": style}


def note(value: str, size: float = 13.5, color: str = theme.MUTED, **more: Any) -> LeanText:
    return text(value, size, color, **more)


def fitted(
    value: str,
    size: float,
    room: float,
    color: str = theme.INK,
    font: str = theme.TEXT,
    lines: int = 1,
    **more: Any,
) -> LeanText:
    """Made smaller where it would not go into so many lines of this width."""
    size = fitting(value, size, room, font) if lines == 1 else fitting_lines(value, size, room, lines, font)
    return text(value, size, color, font_family=font, no_wrap=lines == 1 or None, **more)


def fitting_height(words: str, size: float, room: float, height: float, font: str = theme.TEXT) -> float:
    """``size``, reduced if need be so that the words fit this width and height."""
    size = fitting_lines(words, size, room, len(words) + 1, font)
    while height_of(words, size, room + 0.01, font) > max(height, 1):
        size *= 0.95
    return size


def whole_or_brief(whole: str, brief: str, size: float, room: float, font: str = theme.TEXT) -> str:
    """A sentence with whole names if that fits at this size, or else with shortened ones."""
    return whole if whole == brief or width_of(whole, size, font) <= room else brief


def prose(value: str, **more: Any) -> LeanText:
    return text(value, 15.5, style=ft.TextStyle(height=1.45), **more)


def heading(value: str, size: float = 20) -> ft.Control:
    return ft.Semantics(content=display(value, size), header=True, container=True)


def suit(trump: Trump | None, size: float, *, on_card: bool = False, **more: Any) -> LeanText:
    black, red = (theme.CARD_BLACK, theme.CARD_RED) if on_card else (theme.INK, theme.MISSED)
    if trump is None:
        return figure("?", size * 0.68, black if on_card else theme.MUTED, **more)
    if trump == "none":
        room = size * zoom() * 1.5
        return fitted(
            trump_name(trump), size * 0.5, room, black, theme.BOLD, 2, text_align=CENTER, width=room, **more
        )
    return text(
        trump_sign(trump), size, red if trump in RED_SUITS else black, font_family=theme.SYMBOLS, **more
    )
