"""The score sheet: rounds down, players across, with the names and the totals pinned."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Words
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.news import next_milestone
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import centered, column, is_squat, pad, row
from judgment_scorer.ui.kit.panes import change, is_showing, island
from judgment_scorer.ui.kit.text import CENTER, figure, line, note, strong
from judgment_scorer.ui.sheet.sheet_line import SheetLine, SheetSizes, column_order
from judgment_scorer.wording.terms import BOLT, award_line, ordinal

_NARROWEST_CELL, _SCROLLING_CELL = 47, 56
_KEY = "Bid/took, points, total  ·  ★ bonus  ± adjusted  ✎ corrected"


class SheetPane:
    def __init__(self, view: GameView, *, width: float, height: float) -> None:
        self._view, self._width, self._height = view, width - 2, height
        self._squat = is_squat(width, height)
        self._shape: object = None
        self._lines: list[SheetLine] = []
        self._names: dict[int, Words] = {}
        self._totals: dict[int, tuple[Words, Words]] = {}
        self._list = ft.ListView()
        self._columns = SheetSizes((), 0, 1, 1)
        self._scrolled_to: int | None = None
        self._grid = island(expand=True, tight=False)
        self._milestones = note("", 12.5, theme.GOLD_INK, text_align=CENTER, visible=False, max_lines=3)
        framed = ft.Container(
            self._grid,
            bgcolor=theme.CARD,
            border=ft.Border.all(1, theme.LINE),
            border_radius=16,
            clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
            expand=True,
        )
        footer = column(note(_KEY, 11.5, text_align=CENTER), self._milestones, gap=4, visible=not self._squat)
        self.control = column(framed, footer, gap=4, expand=True, tight=False)

    def show(self) -> None:
        sheet = self._view.sheet
        players = column_order(sheet)
        shape = (players, sheet.players, len(sheet.rows))
        grid = None
        if shape != self._shape:
            self._shape, self._scrolled_to = shape, None
            grid = self._make_grid(sheet, players)
        for shown, now in zip(self._lines, sheet.rows, strict=True):
            shown.show(now)
        for player, switches in self._names.items():
            count = sheet.switch_counts[player]
            change(
                switches, value=f"{BOLT}{count}", visible=count > 0, semantics_label=f"Switch Hits: {count}"
            )
        for player, (total, place) in self._totals.items():
            words = f"{sheet.totals[player]:,}"
            size = min(20 * self._columns.scale, self._columns.cell / self._columns.zoom / len(words) * 1.5)
            leads = sheet.places[player] == 1 and sheet.played > 0
            change(total, value=words, size=size, color=theme.GOLD if leads else theme.ON_BAND)
            change(place, value=ordinal(sheet.places[player]), visible=sheet.played > 0 and not sheet.solo)
        won = [f"★ {award_line(sheet, award)}" for award in sheet.awards[-3:]]
        milestones = "   ".join(filter(None, [*won, next_milestone(sheet)]))
        change(self._milestones, value=milestones, visible=bool(milestones))
        if grid:
            change(self._grid, controls=[grid])
        self.scroll_to_play()

    def scroll_to_play(self) -> None:
        played = self._view.sheet.played
        if played == self._scrolled_to or not is_showing(self._list):
            return
        self._scrolled_to = played
        pinned, ahead = (86, 1) if self._squat else (130, 2)
        fits = (self._height - pinned * self._columns.scale * self._columns.zoom) / self._columns.height
        offset = (min(played + ahead, len(self._lines)) - fits) * self._columns.height
        if offset > 0:
            self._view.shell.spawn(lambda: self._list.scroll_to(offset=offset))

    def _make_grid(self, sheet: Sheet, players: tuple[int, ...]) -> ft.Control:
        zoom = self._view.shell.zoom
        scale = 1 if self._squat else max(1, min(self._width / (104 + 64 * len(players)), 1.25) / zoom)
        cell = (self._width - SheetSizes((), 0, scale, zoom).width) / len(players)
        if cell < _NARROWEST_CELL * zoom:
            cell = _SCROLLING_CELL * zoom
        columns = self._columns = SheetSizes(players, cell, scale, zoom)
        self._lines = [SheetLine(self._view, columns) for _ in sheet.rows]
        self._list = ft.ListView(
            [shown.control for shown in self._lines], item_extent=columns.height, expand=True
        )
        self._names = {player: line("", 11 * scale, theme.GOLD_INK) for player in players}
        sides = sheet.teams or tuple((player,) for player in players)
        self._totals = {
            side[0]: (figure("", 20), line("", 11 * scale, theme.ON_BAND_MUTED)) for side in sides
        }

        sideways = columns.width > self._width + 1

        def strip(label: Words, cells: list[ft.Control], fill: str) -> ft.Control:
            corner = ft.Container(label, width=columns.trump + columns.deal, padding=pad(12))
            below = 14 if sideways and fill == theme.BAND else 7  # Room for the scroll bar.
            return ft.Container(row(corner, *cells, gap=0), bgcolor=fill, padding=ft.Padding(0, 7, 0, below))

        names = [centered(strong(sheet.players[p], 13 * scale), self._names[p], width=cell) for p in players]
        totals = [centered(*self._totals[side[0]], width=cell * len(side)) for side in sides]
        grid = column(
            strip(line("Round · dealer", 11 * scale, theme.MUTED), list(names), theme.SUNK),
            self._list,
            strip(
                strong("Team" if sheet.teams else "Total", 14 * scale, theme.ON_BAND),
                list(totals),
                theme.BAND,
            ),
            gap=0,
            tight=False,
        )
        if not sideways:
            grid.expand = True
            return grid
        grid.width = columns.width
        return row(
            grid, scroll=ft.ScrollMode.ALWAYS, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH
        )
