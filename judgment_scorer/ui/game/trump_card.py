"""A round's trump as a playing card, and the cards that answer which suit is trump."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.round_view.parts import Header, TrumpQuestion
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import suit_card, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, column
from judgment_scorer.ui.kit.text import fitted, suit
from judgment_scorer.ui.kit.text_scale import exactly
from judgment_scorer.wording.language import _


def trump_card(
    input: RoundInput, header: Header, width: float, height: float, *, on_table: bool = False
) -> ft.Control:
    """It says so where a tap can switch it, or choose it. On the table, the tiles offer those."""
    offer = _("Switch") if header.can_switch else _("Choose") if header.can_choose else ""
    strip = 0 if on_table or not offer else height * (0.3 if height < 80 else 0.2)
    radius = min(width / 7 + 2, 16)
    sign = suit(
        header.trump,
        exactly(min(width * (0.6 if header.trump == "none" else 0.8), (height - strip) * 0.8)),
        on_card=True,
    )
    switch = Box(
        fitted(offer, exactly(strip * 0.76), width - 4, theme.ON_GOLD, theme.BOLD),
        height=strip,
        alignment=MIDDLE,
        bgcolor=theme.GOLD,
        border_radius=ft.BorderRadius(0, 0, radius, radius),
    )
    face = Box(
        column(Box(sign, height=height - strip, alignment=MIDDLE), switch if strip else None, gap=0),
        width=width,
        height=height,
        bgcolor=theme.CARD_FACE,
        border_radius=radius,
    )
    if height >= 80:  # On the table it lies on a ground of nearly its own colour.
        face = Box(face, border=ft.Border.all(2, theme.EDGE), border_radius=radius + 2)
        width, height = width + 4, height + 4
    action = input.screen.trump_action(header.number)
    return tappable(
        face, action, name=header.trump_label, width=width, height=height, data="trump", key="trump"
    )


def trump_choices(input: RoundInput, question: TrumpQuestion, size: float, height: float) -> list[ft.Control]:
    return [
        suit_card(trump, input.action(button), name=button.label, size=size, height=height, key=button.key)
        for trump, button in question.choices
    ]
