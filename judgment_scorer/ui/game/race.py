"""The race: running totals as lines, with the milestones marked."""

import math

import flet as ft
import flet_charts as charts  # type: ignore[import-untyped]

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui import theme
from judgment_scorer.ui.game.news import contenders, race_line
from judgment_scorer.ui.game.table import TableView
from judgment_scorer.ui.kit.layout import card, column, dot, empty_state, flow, row
from judgment_scorer.ui.kit.parts import change, island
from judgment_scorer.ui.kit.text import line, note, short, strong
from judgment_scorer.wording.terms import side_name, standings_lines


def _tick(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that cuts the span into no more than so many parts."""
    steps: list[int] = [base * 10**power for power in range(12) for base in (1, 2, 5)]
    return next(step for step in steps if span / step <= most)


def race_chart(sheet: Sheet, scale: float = 1) -> ft.Control:
    totals = [0, *(total for row in sheet.scored for total in row.totals)]
    tick = _tick(max(totals) - min(totals), 6)
    low, high = math.floor(min(totals) / tick) * tick, (max(totals) // tick + 1) * tick
    rounds = sheet.played
    lines = [
        charts.LineChartData(
            [charts.LineChartDataPoint(x, milestone.at) for x in (0, rounds)],
            color=theme.GOLD,
            stroke_width=1.5,
            dash_pattern=[6, 5],
        )
        for milestone in sheet.rules.milestones
        if milestone.at <= high
    ]
    for index, side in enumerate(sheet.sides):
        color = theme.SERIES[index]
        points = [charts.LineChartDataPoint(0, 0)]
        for scored in sheet.scored:
            point = charts.LineChartDataPoint(scored.number, scored.totals[side[0]])
            if any(award.players == side for award in scored.awards):
                point.point = charts.ChartCirclePoint(
                    radius=6 * scale, color=theme.GOLD, stroke_color=color, stroke_width=3
                )
            points.append(point)
        lines.append(
            charts.LineChartData(points, color=color, stroke_width=3 * scale, rounded_stroke_cap=True)
        )

    def axis(values: range, size: float) -> charts.ChartAxis:
        labels = [
            charts.ChartAxisLabel(value, line(f"{value:,}", 12 * scale, theme.MUTED)) for value in values
        ]
        return charts.ChartAxis(labels=labels, label_size=size * scale, label_spacing=values.step)

    chart = charts.LineChart(
        lines,
        min_x=0,
        max_x=rounds,
        min_y=low,
        max_y=high,
        interactive=False,
        left_axis=axis(range(low, high + 1, tick), 14 + 8 * max(len(f"{low:,}"), len(f"{high:,}"))),
        bottom_axis=axis(range(0, rounds + 1, _tick(rounds, 8)), 24),
        horizontal_grid_lines=charts.ChartGridLines(interval=tick, color=theme.LINE, width=1),
    )
    description = f"A chart of running totals. {', '.join(standings_lines(sheet))}"
    padded = ft.Container(chart, padding=ft.Padding(0, 10, 10, 0))
    return ft.Semantics(
        content=padded, label=description, exclude_semantics=True, container=True, expand=True
    )


class RacePane:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self._shown: object = None
        self.control = island(expand=True, tight=False)

    def show(self) -> None:
        sheet = self._view.sheet
        alive = contenders(sheet)
        showing = (sheet.scored, sheet.players, sheet.totals, sheet.rules, alive)
        if showing != self._shown:
            self._shown = showing
            change(self.control, controls=[card(_race(sheet, alive), expand=True)])


def _race(sheet: Sheet, alive: tuple[bool, ...] | None) -> ft.Control:
    if not sheet.played:
        return empty_state("No race yet", "The running totals are drawn here once a round is scored.")
    legend = (
        row(
            dot(theme.SERIES[sheet.sides.index(side)]),
            line(short(side_name(sheet, side), 24), 14),
            strong(f"{sheet.totals[side[0]]:,}", 14),
            gap=5,
            tight=True,
        )
        for side in sheet.standings
    )
    marked = note("Dashes are milestones; a gold dot is where one was won.", 12.5) if sheet.awards else None
    return column(
        note(race_line(sheet, alive), 15, theme.INK, font_family=theme.BOLD) if alive else None,
        race_chart(sheet),
        flow(*legend, gap=12),
        marked,
        tight=False,
    )
