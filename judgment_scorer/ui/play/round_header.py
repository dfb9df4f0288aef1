"""The band over a round: which round, who deals how many, and a large trump."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.trump_card import Deal, trump_choices, trump_face
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import tappable
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.lettering import fitting, up_to, width_of, zoom
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import RIGHT, fitted
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import BOLT

_GROWTH = 1.4


def header_height(scale: float, *, asking: bool) -> float:
    grown = scale * min(zoom(), _GROWTH)
    return 10 + 24 * grown + theme.TOUCH * 1.14 * scale if asking else 10 + 50 * grown


@pane
def round_header(view: GameView, deal: Deal, asking: bool, scale: float, width: float) -> ft.Control:
    inside = width - 12 * scale - 6
    shown = _question(view, deal, scale, inside) if asking else _statement(view, deal, scale, inside)
    return Box(
        shown,
        height=header_height(scale, asking=asking),
        bgcolor=theme.BAND,
        border_radius=16,
        padding=ft.Padding(12 * scale, 5, 6, 5),
        data="header",
    )


def _statement(view: GameView, deal: Deal, scale: float, width: float) -> ft.Control:
    tall = 50 * scale * min(zoom(), _GROWTH)
    card, named = tall * 0.8, width * 0.22
    left = width - card - named - 12
    caption = f"{BOLT} {deal.switcher}" if deal.switcher else _("Trump")
    suit = column(
        fitted(
            caption, up_to(12.5 * scale, _GROWTH), named, theme.GOLD if deal.switcher else theme.ON_BAND_MUTED
        ),
        fitted(deal.suit_name, up_to(17 * scale, _GROWTH), named, theme.ON_BAND, theme.BOLD),
        gap=1,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    trump = row(suit, trump_face(deal.trump, card, tall), gap=8, tight=True)
    words = column(
        fitted(deal.progress, up_to(13 * scale, _GROWTH), left, theme.ON_BAND_MUTED),
        fitted(deal.hand, up_to(25 * scale, _GROWTH), left, theme.ON_BAND, theme.DISPLAY),
        gap=0,
        expand=True,
    )
    return row(
        words, tappable(trump, view.trump_action(deal.number), name=deal.trump_label, data="trump"), gap=4
    )


def _question(view: GameView, deal: Deal, scale: float, width: float) -> ft.Control:
    size, cards, large = theme.TOUCH * scale, deal.hand, up_to(20 * scale, _GROWTH)
    large = fitting(cards, large, width * 0.5, theme.DISPLAY)
    rest = width - width_of(cards, large, theme.DISPLAY) - 14
    room = width - 5 * (size + 2)
    return column(
        row(
            fitted(cards, large, width, theme.ON_BAND, theme.DISPLAY),
            fitted(
                deal.progress,
                up_to(13 * scale, _GROWTH),
                rest,
                theme.ON_BAND_MUTED,
                text_align=RIGHT,
                expand=True,
            ),
        ),
        row(
            fitted(
                deal.question, up_to(14 * scale, 1), room - 2, theme.GOLD, theme.BOLD, lines=3, expand=True
            ),
            *trump_choices(view, deal, size),
            gap=2,
        ),
        gap=0,
        data=deal.number,
    )
