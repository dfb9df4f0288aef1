"""The number pad."""

import math
from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import on_tap
from judgment_scorer.ui.kit.layout import MIDDLE, column, row
from judgment_scorer.ui.kit.lettering import zoom
from judgment_scorer.ui.kit.text import figure
from judgment_scorer.ui.kit.touches import Touch

_GAP = 5
_STRUCK = ft.TextStyle(
    decoration=ft.TextDecoration.LINE_THROUGH, decoration_color=theme.MISSED, decoration_thickness=2.5
)


def pad_shape(cards: int, width: float) -> tuple[int, int]:
    """The rows and columns for the keys 0 to ``cards``."""
    keys = cards + 1
    most = max(int((width + _GAP) // (theme.TOUCH + _GAP)), 1)
    rows = math.ceil(keys / min(most, 9))
    return rows, math.ceil(keys / rows)


def pad_height(cards: int, width: float, key_height: float) -> float:
    return pad_shape(cards, width)[0] * (key_height + _GAP) - _GAP


def number_pad(
    cards: int,
    pick: Callable[[int], object],
    *,
    name: Callable[[int], str],
    width: float,
    key_height: float,
    forbidden: int | None = None,
    current: int | None = None,
    data: object = None,
) -> ft.Control:
    """``data`` is what it asks for. Other data makes a new pad, so a late tap finds no key."""
    columns = pad_shape(cards, width)[1]
    key_width = (width - _GAP * (columns - 1)) / columns
    size = min(key_height * 0.5 * min(zoom(), 1.4), key_width * 0.66) / zoom()

    def key(number: int) -> ft.Control:
        if number == forbidden:
            face = figure(
                f"\u2009{number}\u2009", size, theme.MISSED, semantics_label=name(number), style=_STRUCK
            )
            return tappable(face, None, look=style(theme.MISSED_WASH), width=key_width, height=key_height)
        fill, ink = (theme.GOLD, theme.ON_GOLD) if number == current else (theme.ACTION, theme.ON_ACTION)
        box = Box(
            figure(str(number), size, ink, semantics_label=name(number)),
            width=key_width,
            height=key_height,
            bgcolor=fill,
            border_radius=12,
            alignment=MIDDLE,
            on_click=on_tap(partial(pick, number), Touch.BRISK),
        )
        return Role(box, button=True, container=True)

    keys = [key(number) for number in range(cards + 1)]
    return column(
        *(row(*keys[i : i + columns], gap=_GAP) for i in range(0, len(keys), columns)), gap=_GAP, data=data
    )
