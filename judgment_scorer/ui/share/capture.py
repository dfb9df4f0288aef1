"""A drawing on Flet's canvas, for the client to capture as a picture."""

import flet as ft
import flet.canvas as cv

from judgment_scorer.sheets.exports.drawing import Circle, Drawing, Rect, Shape, Text
from judgment_scorer.text_widths import TEXT
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.text import text
from judgment_scorer.ui.kit.text_scale import bold_faces

SCREENSHOT = "camera"

_ANCHORS = {"left": ft.Alignment(-1, 0), "center": ft.Alignment(0, 0), "right": ft.Alignment(1, 0)}
_IN_OUR_FONTS = frozenset("♠♥♦♣⚡★✓✗✎→−…“”„‘’–\u202f\u200e")


def font_preloader(drawing: Drawing) -> ft.Control | None:
    """Hidden text that makes the client load the fonts of other scripts, since a canvas does not wait for
    them.
    """
    texts = {shape.words for shape in drawing.shapes if isinstance(shape, Text)}
    foreign = [words for words in texts if any(c > "\u017f" and c not in _IN_OUR_FONTS for c in words)]
    if not foreign:
        return None
    return _out_of_sight(text(" ".join(foreign), font_family=theme.BOLD, semantics_label=""), 4000, 400)


def hidden_canvas(drawing: Drawing) -> ft.Control:
    """The drawing, out of sight, inside a screenshot control. No theme or text size affects it."""
    shapes = map(
        _shape, (Rect(0, 0, drawing.width + 1, drawing.height + 1, drawing.background), *drawing.shapes)
    )
    canvas = cv.Canvas(list(shapes), width=drawing.width, height=drawing.height)
    return _out_of_sight(ft.Screenshot(canvas, data=SCREENSHOT), drawing.width, drawing.height)


def _out_of_sight(control: ft.Control, width: float, height: float) -> ft.Control:
    return ft.Stack([ft.Container(control, left=0, top=2, width=width, height=height)], height=1)


def _shape(shape: Shape) -> cv.Shape:
    if isinstance(shape, Text):
        faces = [] if shape.font == TEXT else bold_faces(shape.words)
        style = ft.TextStyle(
            size=shape.size,
            color=shape.colour,
            font_family=shape.font,
            font_family_fallback=[*faces, theme.SYMBOLS],
        )
        return cv.Text(shape.x, shape.y, shape.words, style, alignment=_ANCHORS[shape.align])
    if isinstance(shape, Rect):
        return cv.Rect(*shape[:4], border_radius=shape.radius, paint=ft.Paint(shape.colour))
    paint = ft.Paint(shape.colour)
    if shape.stroke:
        paint = ft.Paint(
            shape.colour,
            style=ft.PaintingStyle.STROKE,
            stroke_width=shape.stroke,
            stroke_cap=ft.StrokeCap.ROUND,
            stroke_join=ft.StrokeJoin.ROUND,
        )
    if isinstance(shape, Circle):
        return cv.Circle(shape.x, shape.y, shape.radius, paint)
    first, *rest = shape.points
    return cv.Path([cv.Path.MoveTo(*first), *(cv.Path.LineTo(*point) for point in rest)], paint)
