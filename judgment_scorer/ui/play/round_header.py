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
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import RIGHT, display, line, short, strong, suit
from judgment_scorer.wording.terms import BOLT, counted, trump_name


def round_header(view: GameView, now: Row, scale: float, width: float) -> ft.Control:
    switcher = view.sheet.players[now.switches[-1].by] if now.switches else None
    return _header(
        view, now.number, len(view.sheet.rows), now.cards, now.trump, switcher, scale, width, view.shell.zoom
    )


@pane
def _header(
    view: GameView,
    number: int,
    rounds: int,
    cards: int,
    trump: Trump | None,
    switcher: str | None,
    scale: float,
    width: float,
    zoom: float,
) -> ft.Control:
    asking = trump is None and view.seat is None
    size = max(theme.TOUCH, min(theme.TOUCH * scale, (width - 150 * scale) / 5 - 4))
    shown = _choose(view, size, number) if asking else _shown(view, scale, number, trump, switcher)
    under = asking and width < 5 * (theme.TOUCH + 2) + 105 * zoom
    words = column(
        line(f"Round {number} of {rounds}", 13 * scale, theme.ON_BAND_MUTED),
        display(
            counted(cards, "card"), 25 * scale, theme.ON_BAND, no_wrap=True, overflow=ft.TextOverflow.FADE
        ),
        gap=0,
        expand=True,
    )
    return Box(
        column(row(words, None if under else shown, gap=4), shown if under else None, gap=0),
        bgcolor=theme.BAND,
        border_radius=18,
        padding=ft.Padding(12 * scale, 6 * scale, 6 * scale, 6 * scale),
    )


def _choose(view: GameView, size: float, number: int) -> ft.Control:
    cards = (
        suit_card(
            trump,
            partial(view.apply, SetTrump(round=number, trump=trump)),
            name=f"Trump is {trump_name(trump)}",
            size=size,
        )
        for trump in TRUMPS
    )
    return row(*cards, gap=2 if size == theme.TOUCH else 4, tight=True, data=number)


def _shown(
    view: GameView, scale: float, number: int, trump: Trump | None, switcher: str | None
) -> ft.Control:
    name = trump_name(trump)
    caption = f"{BOLT} {short(switcher, 12)}" if switcher else "Trump"
    words = column(
        line(caption, 13 * scale, theme.GOLD if switcher else theme.ON_BAND_MUTED, text_align=RIGHT),
        strong(name, 17 * scale, theme.ON_BAND, text_align=RIGHT),
        gap=1,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    face = Box(
        suit(trump, 34 * scale / view.shell.zoom, on_card=True),
        width=50 * scale,
        height=50 * scale,
        alignment=MIDDLE,
        bgcolor=theme.CARD_FACE,
        border_radius=13 * scale,
    )
    label = f"Trump: {name}" + (f", switched by {switcher}" if switcher else "")
    return tappable(row(words, face, gap=10, tight=True), view.trump_action(number), name=label, look=style())
