"""The band over a round: which round, who deals how many cards, and the trump. Messages show here too."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.round_view.parts import Header, RoundView
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.game.trump_card import trump_card
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import fitted, whole_or_brief
from judgment_scorer.ui.kit.text_scale import fitting, up_to, width_of, zoom
from judgment_scorer.wording.language import _

_GROWTH = 1.4
_INSET = 4


def header_height(scale: float) -> float:
    return 2 * _INSET + 48 * scale * min(zoom(), _GROWTH)


def round_header(input: RoundInput, round: RoundView, scale: float, width: float) -> ft.Control:
    shell, height = input.screen.shell, header_height(scale)
    card = height - 2 * _INSET
    room = width - card * 1.1 - 2 * _INSET
    input.screen.message_room = (room, height)
    progress = round.said.progress, round.said_briefly.progress
    words = shell.draw_message(room, height) or _words(round.header, progress, scale, room)
    return Box(
        row(words, _card(input, round.header, card), gap=_INSET),
        height=height,
        bgcolor=theme.BAND,
        border_radius=14,
        data="header",
    )


@pane
def _card(input: RoundInput, header: Header, height: float) -> ft.Control:
    return trump_card(input, header, height * 1.1, height)


@pane
def _words(header: Header, progress: tuple[str, str], scale: float, width: float) -> ft.Control:
    small, bold = up_to(12.5 * scale, _GROWTH), up_to(17 * scale, _GROWTH)
    caption = _("{name} switched to", name=header.switcher) if header.switcher else _("Trump")
    right = min(
        max(width_of(caption, small * 0.9), width_of(header.trump_name, bold, theme.BOLD)), width * 0.36
    )
    left = width - right - 22 * scale
    trump = column(
        fitted(caption, small, right, theme.GOLD if header.switcher else theme.ON_BAND_MUTED),
        fitted(header.trump_name, bold, right, theme.ON_BAND, theme.BOLD),
        gap=1,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    large = fitting(
        header.cards, up_to(25 * scale, _GROWTH), left * (0.5 if header.marks else 1), theme.DISPLAY
    )
    rest = left - width_of(header.cards, large, theme.DISPLAY) - 8
    cards = row(
        fitted(header.cards, large, left, theme.ON_BAND, theme.DISPLAY),
        fitted(header.marks, small * 0.9, rest, theme.GOLD, theme.BOLD, 2, width=rest)
        if header.marks
        else None,
    )
    where = fitted(whole_or_brief(*progress, small * 0.92, left), small * 1.04, left, theme.ON_BAND_MUTED)
    return Box(
        row(column(where, cards, gap=0, expand=True), trump, gap=4),
        width=width,
        padding=ft.Padding(12 * scale, 0, 4, 0),
    )
