"""The round being played: its header, then the players' rows, their tiles or the sheet, then the controls."""

from collections.abc import Callable

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.round_view.parts import RoundView
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.number_pad import pad_height
from judgment_scorer.ui.kit.scrolling import Scrolling
from judgment_scorer.ui.kit.text import CENTER, fitted
from judgment_scorer.ui.kit.text_scale import names_in, up_to, zoom
from judgment_scorer.ui.play import asking
from judgment_scorer.ui.play.asking import GAP
from judgment_scorer.ui.play.game_bar import BAR_HEIGHT
from judgment_scorer.ui.play.player_row import headings, player_rows, row_sizes
from judgment_scorer.ui.play.round_header import header_height, round_header
from judgment_scorer.ui.table.player_tile import name_fit, player_tile
from judgment_scorer.wording.language import _

_ROW_GAP, _TILE_GAP = 2, 6
_TILE_HEIGHTS = 124, 150
_SCROLLBAR, _CUE = 8, 18
_NEWS_AND_PROMPT = 76
"""The usual height of the news and the prompt together."""
_PLAYERS = "players"

SheetDrawer = Callable[[float, float, float], ft.Control]
"""Given a width, the height that it has now, and the least height that it will have during this round."""


class RoundPane:
    """One drawing of the round. With a ``bar``, as on a phone on its side, the controls are at the right."""

    def __init__(
        self,
        input: RoundInput,
        round: RoundView,
        scrolling: Scrolling,
        size: tuple[float, float],
        bar: ft.Control | None = None,
    ) -> None:
        self._input, self._round, self._scrolling, self._bar = input, round, scrolling, bar
        width, self._height = size
        self._width = width / 2 - GAP if bar else width
        self._count, self._cards = len(round.players), input.screen.sheet.rows[round.header.number - 1].cards
        self._scale = max(
            1, min(self._width / 360, self._height / (250 + 46 * max(self._count, 4)), 1.6) / zoom()
        )
        self._least_row = max(theme.TOUCH, 38 * min(zoom(), 1.8) + 3)
        self._headings = 15 * self._scale * min(zoom(), 1.4)

    def draw(self, *, tiles: bool = False, sheet: SheetDrawer | None = None) -> ft.Control:
        input, round, width, scale = self._input, self._round, self._width, self._scale
        header, header_tall = round_header(input, round, scale, width), header_height(scale) + GAP
        key_height = self._key_height()
        question, question_tall = asking.trump_question(input, round, width, scale)
        prompt, prompt_tall = asking.prompt(input, round, width, scale)
        keys, keys_tall = asking.keys(input, round, width, key_height)
        most_keys = pad_height(self._cards, width, key_height) + (key_height + GAP if sheet else 0)
        spare = self._height - header_tall - question_tall - prompt_tall - keys_tall

        def players(room: float, steady: float) -> ft.Control:
            if sheet:
                return sheet(width, room, min(room, steady))
            return self._tiles(room, steady) if tiles else self._rows(room, steady)

        if self._bar:
            # Under a large pad, the header goes over the players for the whole round.
            header_fits = self._height - BAR_HEIGHT - most_keys - 2 * theme.TOUCH - GAP >= header_tall
            spare += (0 if header_fits else header_tall) - BAR_HEIGHT
            news = asking.news(round, width, spare, scale)[0]
            room = self._height - GAP - (0 if header_fits else header_tall)
            left = column(None if header_fits else header, players(room, room), gap=GAP, tight=False)
            # If there is no room, the question about trump is left out, since the header's trump card asks it
            # too.
            upper = column(
                header if header_fits else None,
                news,
                question if spare >= 0 else None,
                gap=GAP,
                expand=True,
                tight=False,
            )
            return row(
                Box(left, padding=ft.Padding(0, GAP, 0, 0), expand=True),
                column(
                    self._bar,
                    column(upper, prompt, keys, gap=GAP, expand=True, tight=False),
                    gap=0,
                    expand=True,
                    tight=False,
                ),
                gap=2 * GAP,
                vertical_alignment=ft.CrossAxisAlignment.STRETCH,
            )
        steady = self._steady_room(most_keys)
        needed = (
            190 * zoom()
            if sheet or tiles
            else self._headings + self._count * (self._row_height(steady) + _ROW_GAP)
        )
        overflows = spare < needed and spare > 3 * self._least_row + 40
        news, news_tall = asking.news(round, width, 40 if overflows else spare - needed, scale)
        shown = players(spare - news_tall, steady)
        return column(header, shown, news, question, prompt, keys, gap=GAP, tight=False)

    def _key_height(self) -> float:
        """It depends on nothing that changes during a round."""
        tall = 50 * self._scale
        if self._bar:
            return tall if self._cards < 6 and not self._input.on_sheet else theme.TOUCH
        room = self._steady_room(pad_height(self._cards, self._width, tall)) - self._headings
        return tall if room >= self._count * (self._least_row + _ROW_GAP) else theme.TOUCH

    def _steady_room(self, keys: float) -> float:
        """The height that the players' rows have all through the round. They are sized by it, so none moves
        under a finger.
        """
        asks_trump = not isinstance(self._input.screen.sheet.rules.trump, tuple)
        words = _NEWS_AND_PROMPT * self._scale * min(zoom(), 1.4) + asks_trump * theme.TOUCH * self._scale
        return self._height - header_height(self._scale) - words - keys - 5 * GAP

    def _row_height(self, steady: float) -> int:
        tallest = 68 * self._scale * min(zoom(), 1.4)
        return int(max(self._least_row, min((steady - self._headings) / self._count - _ROW_GAP, tallest)))

    def _rows(self, room: float, steady: float) -> ft.Control:
        round, height, room = self._round, self._row_height(steady), room - self._headings
        inset = _SCROLLBAR if self._count * (height + _ROW_GAP) - _ROW_GAP > room + 0.5 else 0
        sizes = row_sizes(round, self._width - inset, height)
        labels = headings(round.headings, sizes.widths, up_to(11.5 * self._scale, 1.4), self._headings, inset)
        rows = column(*player_rows(self._input, round, sizes), gap=_ROW_GAP)
        shown = self._scrolled(rows, 1, height + _ROW_GAP, room) if inset else rows
        return column(labels, shown, gap=0, expand=True, tight=False, data=_PLAYERS + " and headings")

    def _tiles(self, room: float, steady: float) -> ft.Control:
        round, lines = self._round, -(-self._count // 2)
        height = max(_TILE_HEIGHTS[0], min(steady / lines - _TILE_GAP, _TILE_HEIGHTS[1]))
        inset = _SCROLLBAR if lines * (height + _TILE_GAP) - _TILE_GAP > room else 0
        width = (self._width - inset - _TILE_GAP) / 2
        names = names_in(self._input.screen.sheet.players, *name_fit(width, height))
        tiles = [
            player_tile(self._input, round, who, names[who.player], width, height) for who in round.players
        ]
        grid = column(
            *(row(*tiles[at : at + 2], gap=_TILE_GAP) for at in range(0, self._count, 2)), gap=_TILE_GAP
        )
        shown = self._scrolled(grid, 2, height + _TILE_GAP, room) if inset else grid
        return column(shown, expand=True, tight=False, data="tiles")

    def _scrolled(self, players: ft.Control, across: int, step: float, room: float) -> ft.Control:
        """Whoever is asked is brought into view, with the next player too where there is room."""
        round, room = self._round, room - _CUE
        if round.in_focus is not None:
            line = [who.player for who in round.players].index(round.in_focus) // across
            end = -(-self._count // across) * step
            offset = min((line + 2) * step - room, end - room, line * step)
            self._scrolling.want(_PLAYERS, max(offset, 0), (round.header.number, round.in_focus))
        cue = _("Scroll to see all {count} players", count=self._count)
        return column(
            column(
                Box(players, padding=ft.Padding(0, 0, _SCROLLBAR, 0)),
                scroll=ft.Scrollbar(thumb_visibility=True, thickness=5),
                expand=True,
                tight=False,
                data=_PLAYERS,
            ),
            fitted(cue, up_to(12, 1.2), self._width, theme.MUTED, text_align=CENTER),
            gap=0,
            expand=True,
            tight=False,
            data="some players",
        )
