"""The score sheet: rounds down, players across, with the names and the totals pinned."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.news import next_milestone
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import centered, column, is_squat, pad, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, figure, line, note, strong
from judgment_scorer.ui.sheet.sheet_line import SheetSizes, column_order, sheet_line
from judgment_scorer.wording.terms import BOLT, award_line, ordinal

_NARROWEST_CELL, _SCROLLING_CELL = 47, 56
_KEY = "Bid/took, points, total  ·  ★ bonus  ± adjusted  ✎ corrected"


def sheet_pane(view: GameView, width: float, height: float, scroll: dict[str, float]) -> ft.Control:
    """It notes in ``scroll`` where its list should stand."""
    sheet, zoom, squat, width = view.sheet, view.shell.zoom, is_squat(width, height), width - 2
    players = column_order(sheet)
    scale = 1 if squat else max(1, min(width / (104 + 64 * len(players)), 1.25) / zoom)
    cell = (width - SheetSizes((), 0, scale, zoom).width) / len(players)
    columns = SheetSizes(
        players, cell if cell >= _NARROWEST_CELL * zoom else _SCROLLING_CELL * zoom, scale, zoom
    )
    pinned, ahead = (86, 1) if squat else (130, 2)
    fits = (height - pinned * scale * zoom) / columns.height
    scroll["rounds"] = max((min(sheet.played + ahead, len(sheet.rows)) - fits) * columns.height, 0)
    sideways = columns.width > width + 1
    lines = [sheet_line(view, sheet.players, now, columns) for now in sheet.rows]
    sides = sheet.teams or tuple(zip(players))
    grid: ft.Control = column(
        _names(sheet.players, sheet.switch_counts, columns),
        ft.ListView(lines, item_extent=columns.height, expand=True, data="rounds"),
        _totals(sides, sheet.totals, sheet.places if sheet.played else None, columns, sideways),
        gap=0,
        tight=False,
        width=columns.width if sideways else None,
    )
    if sideways:
        grid = row(grid, scroll=ft.ScrollMode.ALWAYS, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    framed = ft.Container(
        grid,
        bgcolor=theme.CARD,
        border=ft.Border.all(1, theme.LINE),
        border_radius=16,
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
        expand=True,
    )
    won = [f"★ {award_line(sheet, award)}" for award in sheet.awards[-3:]]
    milestones = "   ".join(filter(None, [*won, next_milestone(sheet)]))
    return column(framed, None if squat else _footer(milestones), gap=4, expand=True, tight=False)


@pane
def _footer(milestones: str) -> ft.Control:
    next_up = note(milestones, 12.5, theme.GOLD_INK, text_align=CENTER, max_lines=3) if milestones else None
    return column(note(_KEY, 11.5, text_align=CENTER), next_up, gap=4)


def _strip(
    label: ft.Control, cells: list[ft.Control], fill: str, columns: SheetSizes, below: float = 7
) -> ft.Control:
    corner = Box(label, width=columns.trump + columns.deal, padding=pad(12))
    return Box(row(corner, *cells, gap=0), bgcolor=fill, padding=ft.Padding(0, 7, 0, below))


@pane
def _names(names: tuple[str, ...], switches: tuple[int, ...], columns: SheetSizes) -> ft.Control:
    def name(player: int) -> ft.Control:
        count = switches[player]
        bolts = line(
            f"{BOLT}{count}", 11 * columns.scale, theme.GOLD_INK, semantics_label=f"Switch Hits: {count}"
        )
        return centered(
            strong(names[player], 13 * columns.scale), bolts if count else None, width=columns.cell
        )

    corner = line("Round · dealer", 11 * columns.scale, theme.MUTED)
    return _strip(corner, list(map(name, columns.players)), theme.SUNK, columns)


@pane
def _totals(
    sides: tuple[tuple[int, ...], ...],
    totals: tuple[int, ...],
    places: tuple[int, ...] | None,
    columns: SheetSizes,
    sideways: bool,
) -> ft.Control:
    scale = columns.scale

    def total(side: tuple[int, ...]) -> ft.Control:
        words, place = f"{totals[side[0]]:,}", places[side[0]] if places else None
        size = min(20 * scale, columns.cell / columns.zoom / len(words) * 1.5)
        return centered(
            figure(words, size, theme.GOLD if place == 1 else theme.ON_BAND),
            line(ordinal(place), 11 * scale, theme.ON_BAND_MUTED) if place and len(totals) > 1 else None,
            width=columns.cell * len(side),
        )

    corner = strong("Team" if len(sides[0]) > 1 else "Total", 14 * scale, theme.ON_BAND)
    return _strip(corner, list(map(total, sides)), theme.BAND, columns, 14 if sideways else 7)
