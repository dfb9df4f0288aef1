"""A bid as it is marked on paper: a ring if it was made, and a stroke if it was missed."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, LeanStack
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE
from judgment_scorer.ui.kit.text import figure
from judgment_scorer.ui.kit.text_scale import exactly

_RING = ft.Border.all(1.5, theme.MADE)
_STROKE_WIDTH, _STROKE_RADIANS = 2, -0.72
_STROKE_INK = ft.Colors.with_opacity(0.6, theme.MISSED)


def marked_bid(bid: int, made: bool, size: float) -> ft.Control:
    pixels = size * (0.62 if bid < 10 else 0.52)
    if made:
        digit = figure(str(bid), exactly(pixels), theme.MADE)
        return Box(digit, width=size, height=size, alignment=MIDDLE, border=_RING, border_radius=size)
    stroke = Box(
        width=size,
        height=_STROKE_WIDTH,
        bgcolor=_STROKE_INK,
        left=0,
        top=(size - _STROKE_WIDTH) / 2,
        rotate=_STROKE_RADIANS,
    )
    digit = figure(str(bid), exactly(pixels * 1.1))
    return LeanStack([stroke, Box(digit, width=size, height=size, alignment=MIDDLE)])
