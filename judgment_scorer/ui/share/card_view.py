"""The picture for a chat as the app itself draws it, at one size whatever the size of text."""

from typing import Any

import flet as ft

from judgment_scorer import palette
from judgment_scorer.sheets.exports.card import Card, Place
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import badge, centered, row
from judgment_scorer.ui.kit.lettering import exactly
from judgment_scorer.ui.kit.text import CENTER, fitted
from judgment_scorer.wording.language import _

_WIDTH, _HEIGHT, _ROOM, _PLACES, _STEP = 288, 360, 260, 232, 82
PIXEL_RATIO = 1080 / _WIDTH


def card_view(card: Card) -> ft.Control:
    line = min(21, (_PLACES - (110 if card.podium else 0)) / max(len(card.rest), 1))
    steps = (_step(place, _PLACES - line * len(card.rest) - 8) for place in card.podium)
    places = centered(
        row(*steps, gap=4, tight=True, vertical_alignment=ft.CrossAxisAlignment.END),
        ft.Container(height=3),
        *(_line(place, line) for place in card.rest),
        gap=0,
    )
    whole = centered(
        _words(card.facts, 8, _ROOM, 22, theme.ON_BAND_MUTED, lines=2),
        _words(card.headline, 24, _ROOM, 34, font=theme.DISPLAY),
        _words(card.margin, 11, _ROOM, 17, palette.MARIGOLD),
        ft.Container(places, height=_PLACES, alignment=ft.Alignment(0, 0)),
        _words(card.highlight, 9, _ROOM, 25, lines=2),
        _words(_("Judgment Scorer"), 8, _ROOM, 13, theme.ON_BAND_MUTED, theme.DISPLAY),
        gap=0,
    )
    return ft.Container(
        whole, width=_WIDTH, height=_HEIGHT, padding=ft.Padding(0, 8, 0, 0), bgcolor=palette.INDIGO
    )


def _words(
    words: str,
    size: float,
    width: float,
    height: float,
    ink: str = palette.IVORY,
    font: str = theme.BOLD,
    *,
    across: float = 0,
    **more: Any,
) -> ft.Control:
    shown = fitted(words, exactly(size), width, ink, font, text_align=CENTER, **more) if words else None
    return ft.Container(shown, width=width, height=height, alignment=ft.Alignment(across, 0))


def _step(place: Place, height: float) -> ft.Control:
    count = len(place.names)
    mark, line = min(height / 5, 30, _STEP / count - 2), min(15, 42 / count)
    tall = max(min(height - mark - line * count, 110) * place.step, 24)
    fill, ink = (palette.MARIGOLD, palette.INDIGO) if place.first else ("#26FFFFFF", palette.IVORY)
    return centered(
        row(*(badge(sign, palette.SIDES[place.side], mark) for sign in place.initials), gap=2, tight=True),
        *(_words(name, line * 0.7, _STEP, line) for name in place.names),
        ft.Container(
            _words(place.total, 16, _STEP, 24, ink),
            height=tall,
            width=_STEP,
            bgcolor=fill,
            alignment=ft.Alignment(0, -1),
            border_radius=ft.BorderRadius(6, 6, 0, 0),
        ),
        gap=0,
    )


def _line(place: Place, height: float) -> ft.Control:
    size, ink = min(11, height * 0.66), palette.MARIGOLD if place.first else palette.IVORY
    bar = ft.Container(
        width=70 * place.bar, height=size * 0.6, bgcolor=palette.SIDES[place.side], border_radius=4
    )
    return row(
        _words(place.place, size * 0.8, 24, height, theme.ON_BAND_MUTED, across=-1),
        _words(place.name, size, 124, height, ink, across=-1),
        ft.Container(bar, width=70, alignment=ft.Alignment(-1, 0)),
        _words(place.total, size, 36, height, ink, across=1),
        gap=2,
        tight=True,
    )
