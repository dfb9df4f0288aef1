"""The number pad."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import Action, on_tap
from judgment_scorer.ui.kit.layout import MIDDLE, column, row
from judgment_scorer.ui.kit.text import figure, underline
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.kit.touches import Touch

_GAP = 5
_CURRENT = ft.Border.all(3, theme.INK)


def pad_shape(cards: int, width: float) -> tuple[int, int]:
    """The rows and columns for the keys 0 to ``cards``."""
    keys = cards + 1
    most = max(int((width + _GAP) // (theme.TOUCH + _GAP)), 1)
    rows = math.ceil(keys / min(most, 9))
    return rows, math.ceil(keys / rows)


def pad_height(cards: int, width: float, key_height: float) -> float:
    return pad_shape(cards, width)[0] * (key_height + _GAP) - _GAP


class PadKey(NamedTuple):
    key: str
    name: str
    action: Action | None


def number_pad(
    keys: Sequence[PadKey],
    *,
    width: float,
    key_height: float,
    forbidden: int | None = None,
    current: int | None = None,
    data: object = None,
    flat: bool = False,
) -> ft.Control:
    """The keys are 0, 1, 2 and so on. Other ``data`` makes a new pad, so that a late tap finds no key."""
    columns = pad_shape(len(keys) - 1, width)[1]
    key_width = (width - _GAP * (columns - 1)) / columns
    size = min(key_height * 0.5 * min(zoom(), 1.4), key_width * 0.66) / zoom()

    def drawn(number: int, key: PadKey) -> ft.Control:
        if key.action is None:
            face: ft.Control = figure(str(number), size, theme.EDGE, semantics_label=key.name)
            fill = theme.SUNK
            if number == forbidden:
                # A sign beside it, since a 1 with a line through it reads as 4.
                sign = ft.Icon(ft.Icons.BLOCK_ROUNDED, size=min(key_width * 0.3, 17), color=theme.MISSED)
                digits = figure(str(number), size * 0.8, theme.MISSED, semantics_label=key.name)
                face = row(sign, digits, gap=1, tight=True)
                fill = theme.MISSED_WASH
            return tappable(face, None, look=style(fill), width=key_width, height=key_height, key=key.key)
        fill, ink = (theme.ACTION, theme.ON_ACTION) if number != current else (theme.GOLD_WASH, theme.INK)
        box = Box(
            figure(str(number), size, ink, semantics_label=key.name, **underline(str(number), flat, ink)),
            width=key_width,
            height=key_height,
            bgcolor=fill,
            border=_CURRENT if number == current else None,
            border_radius=12,
            alignment=MIDDLE,
            on_click=on_tap(key.action, Touch.BRISK),
            key=key.key,
        )
        return Role(box, button=True, container=True)

    shown = [drawn(number, key) for number, key in enumerate(keys)]
    lines = (row(*shown[at : at + columns], gap=_GAP) for at in range(0, len(shown), columns))
    return column(*lines, gap=_GAP, data=data)
