"""Small pictures: a schedule, a playing card, a set of bars."""

from collections.abc import Collection, Sequence

import flet as ft

from judgment_scorer.game.rules import RED_SUITS, Trump
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, centered, row
from judgment_scorer.ui.kit.text import figure, note, suit
from judgment_scorer.ui.kit.text_scale import exactly, fitting
from judgment_scorer.wording.formats import percent
from judgment_scorer.wording.house_rules import schedule_line
from judgment_scorer.wording.language import _

_BOTTOM = ft.CrossAxisAlignment.END


def schedule_picture(hands: Sequence[int], *, muted: Collection[int] = (), height: float = 52) -> ft.Control:
    top = max(hands)
    bars = [
        ft.Container(
            height=4 + (height - 4) * cards / top,
            bgcolor=theme.EDGE if number in muted else theme.GOLD,
            border_radius=3,
            expand=True,
        )
        for number, cards in enumerate(hands, 1)
    ]
    picture = row(*bars, gap=2 if len(hands) < 60 else 0, vertical_alignment=_BOTTOM, height=height)
    return ft.Semantics(
        content=picture,
        label=_("A picture of {rounds}", rounds=schedule_line(hands)),
        image=True,
        container=True,
    )


def playing_card(rank: str, trump: Trump, *, wins: bool = False) -> ft.Control:
    face = centered(
        figure(rank, exactly(24), theme.CARD_RED if trump in RED_SUITS else theme.CARD_BLACK),
        suit(trump, exactly(24), on_card=True),
    )
    return ft.Container(
        face,
        width=54,
        padding=ft.Padding(0, 10, 0, 10),
        alignment=MIDDLE,
        bgcolor=theme.CARD_FACE,
        border_radius=8,
        border=ft.Border.all(3, theme.GOLD) if wins else ft.Border.all(1, theme.EDGE),
    )


def share_bars(shares: Sequence[tuple[str, float]], *, description: str, width: float) -> ft.Control:
    """Labelled columns, each as tall as a share between 0 and 1."""
    room = width / len(shares) - 3
    share_size = fitting(percent(1), 12, room)
    label_size = min(fitting(label, 13, room) for label, _share in shares)
    columns = [
        centered(
            note(percent(share), share_size, no_wrap=True) if share_size >= exactly(10) else None,
            ft.Container(height=3 + 90 * share, width=34, bgcolor=theme.MADE, border_radius=4),
            note(label, label_size, theme.INK, no_wrap=True),
            gap=4,
            expand=True,
        )
        for label, share in shares
    ]
    picture = row(*columns, gap=3, vertical_alignment=_BOTTOM)
    return ft.Semantics(content=picture, label=description, exclude_semantics=True, container=True)
