"""The band over a round: which round, its cards, and a large trump."""

from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.events import SetTrump
from judgment_scorer.game.rules import TRUMPS, Trump
from judgment_scorer.game.sheet import Row
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, suit_card, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, column, row
from judgment_scorer.ui.kit.panes import change, island
from judgment_scorer.ui.kit.text import RIGHT, display, line, short, strong, suit
from judgment_scorer.wording.terms import BOLT, counted, trump_name


class Header:
    def __init__(self, view: GameView, *, scale: float, width: float) -> None:
        self._view, self._scale = view, scale
        self._card_size = max(theme.TOUCH, min(theme.TOUCH * scale, (width - 150 * scale) / 5 - 4))
        self._crowded = width < 5 * (theme.TOUCH + 2) + 105 * view.shell.zoom
        self._round = line("", 13 * scale, theme.ON_BAND_MUTED)
        self._cards = display("", 25 * scale, theme.ON_BAND, no_wrap=True, overflow=ft.TextOverflow.FADE)
        self._trump, self._under = island(), island()
        self._showing: object = None
        self.control = ft.Container(
            column(
                row(column(self._round, self._cards, gap=0, expand=True), self._trump, gap=4),
                self._under,
                gap=0,
            ),
            bgcolor=theme.BAND,
            border_radius=18,
            padding=ft.Padding(12 * scale, 6 * scale, 6 * scale, 6 * scale),
        )
        self._trump.horizontal_alignment = ft.CrossAxisAlignment.END

    def show(self, row: Row) -> None:
        sheet = self._view.sheet
        change(self._round, value=f"Round {row.number} of {len(sheet.rows)}")
        change(self._cards, value=counted(row.cards, "card"))
        switcher = sheet.players[row.switches[-1].by] if row.switches else None
        showing = (row.number, row.trump, switcher)
        if showing != self._showing:
            self._showing = showing
            asking = row.trump is None and self._view.seat is None
            drawn = [self._choose(row.number) if asking else self._shown(*showing)]
            under = asking and self._crowded
            change(self._trump, controls=[] if under else drawn)
            if self._crowded:
                change(self._under, controls=drawn if under else [])

    def _choose(self, number: int) -> ft.Control:
        cards = (
            suit_card(
                trump,
                partial(self._view.apply, SetTrump(round=number, trump=trump)),
                name="Trump is {}",
                size=self._card_size,
            )
            for trump in TRUMPS
        )
        return row(*cards, gap=2 if self._card_size == theme.TOUCH else 4, tight=True)

    def _shown(self, number: int, trump: Trump | None, switcher: str | None) -> ft.Control:
        scale, name = self._scale, trump_name(trump)
        caption = f"{BOLT} {short(switcher, 12)}" if switcher else "Trump"
        words = column(
            line(caption, 13 * scale, theme.GOLD if switcher else theme.ON_BAND_MUTED, text_align=RIGHT),
            strong(name, 17 * scale, theme.ON_BAND, text_align=RIGHT),
            gap=1,
            horizontal_alignment=ft.CrossAxisAlignment.END,
        )
        face = Box(
            suit(trump, 34 * scale / self._view.shell.zoom, on_card=True),
            width=50 * scale,
            height=50 * scale,
            alignment=MIDDLE,
            bgcolor=theme.CARD_FACE,
            border_radius=13 * scale,
        )
        label = f"Trump: {name}" + (f", switched by {switcher}" if switcher else "")
        return tappable(
            row(words, face, gap=10, tight=True), self._view.trump_action(number), name=label, look=style()
        )
