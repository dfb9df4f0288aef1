"""Running totals as lines, with the milestones marked. One shape a line keeps it light enough for a phone."""

from itertools import accumulate

import flet as ft
import flet.canvas as cv

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.palette import colour_of
from judgment_scorer.sheets.chart_scale import PointsScale, chart_totals, charted_rounds, numbered_rounds
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.handlers import on_event
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text_scale import exactly, names_in, width_of
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import side_name, standings_lines


def _stroke(color: str, width: float) -> ft.Paint:
    return ft.Paint(
        color=color,
        stroke_width=float(width),
        style=ft.PaintingStyle.STROKE,
        stroke_cap=ft.StrokeCap.ROUND,
        stroke_join=ft.StrokeJoin.ROUND,
    )


def totals_chart(sheet: Sheet, scale: float = 1) -> ft.Control:
    """It fills the room that it is given, and is drawn once the client has said how much that is."""
    canvas = cv.Canvas(expand=True)
    canvas.on_resize = on_event(
        lambda size: change(canvas, shapes=_shapes(sheet, size.width, size.height, scale))
    )
    filling = ft.Row([canvas], vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    description = _("A chart of the totals. {standings}", standings=", ".join(standings_lines(sheet)))
    return ft.Semantics(
        content=filling, label=description, exclude_semantics=True, container=True, expand=True
    )


def _order(sheet: Sheet) -> list[tuple[int, ...]]:
    """The sides as their lines end, the highest first."""
    return sorted(sheet.standings, key=lambda side: -chart_totals(sheet, side[0])[-1])


def _end_labels(sheet: Sheet, size: float, room: float) -> list[str]:
    """Each side's name and total, best first."""
    totals = [f" {number(chart_totals(sheet, side[0])[-1])}" for side in _order(sheet)]
    room -= max(width_of(total, size, theme.BOLD) for total in totals)
    names = names_in([side_name(sheet, side) for side in _order(sheet)], size, room)
    return [name + total for name, total in zip(names, totals, strict=True)]


def _apart(heights: list[float], gap: float, top: float, bottom: float) -> list[float]:
    """The heights, which run down the chart, moved so that no two labels overlap."""
    gap = min(gap, (bottom - top) / len(heights))
    down = list(accumulate(heights, lambda above, height: max(height, above + gap)))
    return [min(height, bottom - gap * below) for below, height in enumerate(reversed(down))][::-1]


def _shapes(sheet: Sheet, width: float, height: float, scale: float) -> list[cv.Shape]:
    points = PointsScale.of(sheet, parts=min(height / (50 * scale), 8))
    left = (12 + 7.5 * max(len(number(points.low)), len(number(points.high)))) * scale
    top, bottom = 10 * scale, height - 24 * scale
    ends = _end_labels(sheet, exactly(12 * scale), width * 0.3)
    right = width - 12 * scale - max(width_of(words, exactly(12 * scale), theme.BOLD) for words in ends)

    def x(round: int) -> float:
        return left + (right - left) * round / charted_rounds(sheet)

    def y(total: int) -> float:
        return bottom - (bottom - top) * points.height(total)

    def label(
        words: str,
        at_x: float,
        at_y: float,
        anchor: tuple[int, int],
        color: str = theme.MUTED,
        font: str = theme.TEXT,
    ) -> cv.Text:
        look = ft.TextStyle(
            size=12 * scale, color=color, font_family=font, font_family_fallback=[theme.SYMBOLS]
        )
        return cv.Text(at_x, at_y, words, look, alignment=ft.Alignment(*anchor))

    shapes: list[cv.Shape] = []
    for total in points.marks:
        shapes.append(
            cv.Line(left, y(total), right, y(total), _stroke(theme.LINE if total else theme.EDGE, 1))
        )
        shapes.append(label(number(total), left - 7 * scale, y(total), (1, 0)))
    shapes += [
        label(str(n), x(n), bottom + 7 * scale, (0, -1))
        for n in numbered_rounds(sheet, most=width / (44 * scale))
    ]
    for milestone in sheet.rules.milestones:
        if milestone.at <= points.high:
            shapes.append(cv.Line(left, y(milestone.at), right, y(milestone.at), _stroke(theme.GOLD, 1.5)))
            shapes.append(
                label(f"★ {number(milestone.at)}", left + 4, y(milestone.at) + 3, (-1, -1), theme.GOLD_INK)
            )
    for side in reversed(sheet.standings):
        color, player = colour_of(sheet, side[0]), side[0]
        steps = [
            cv.Path.LineTo(x(round), y(total)) for round, total in enumerate(chart_totals(sheet, player))
        ]
        shapes.append(cv.Path([cv.Path.MoveTo(x(0), y(0)), *steps], _stroke(color, 3 * scale)))
        shapes.append(cv.Circle(steps[-1].x, steps[-1].y, 4.5 * scale, ft.Paint(color=color)))
    heights = _apart([y(chart_totals(sheet, side[0])[-1]) for side in _order(sheet)], 14 * scale, top, bottom)
    for side, words, at in zip(_order(sheet), ends, heights, strict=True):
        end, colour = y(chart_totals(sheet, side[0])[-1]), colour_of(sheet, side[0])
        shapes.append(cv.Line(right, end, right + 9 * scale, at, _stroke(colour, 1.5)))
        shapes.append(label(words, right + 11 * scale, at, (-1, 0), theme.INK, theme.BOLD))
    for award in sheet.awards:
        centre = x(award.round), y(sheet.rows[award.round - 1].totals[award.players[0]])
        shapes.append(cv.Circle(*centre, 10.0 * scale, ft.Paint(color=theme.GOLD)))
        shapes.append(label("★", *centre, (0, 0), theme.ON_GOLD))
    return shapes
