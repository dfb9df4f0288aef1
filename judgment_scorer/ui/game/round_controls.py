"""The round's pad and buttons."""

import flet as ft

from judgment_scorer.round_view.parts import Button, Pad
from judgment_scorer.round_view.view import pad_key
from judgment_scorer.ui.game.round_input import RoundInput, touch_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.kit.number_pad import PadKey, number_pad
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted
from judgment_scorer.ui.kit.text_scale import exactly, up_to, zoom


@pane
def round_pad(input: RoundInput, pad: Pad, width: float, key_height: float, flat: bool) -> ft.Control:
    buttons = (pad_key(pad, number) for number in range(pad.cards + 1))
    keys = [PadKey(button.key, button.label, input.action(button)) for button in buttons]
    return number_pad(
        keys,
        width=width,
        key_height=key_height,
        forbidden=pad.forbidden,
        current=pad.current,
        data=(pad.ask,),
        flat=flat,
    )


@pane
def side_button(input: RoundInput, button: Button, width: float, height: float) -> ft.Control:
    size = exactly(min(height * 0.3 * min(zoom(), 1.2), 19))
    words = fitted(
        button.label, size, width - 10, font=theme.BOLD, lines=2, text_align=CENTER, width=width - 10
    )
    look = style(theme.SUNK, radius=14)
    return tappable(
        words, input.action(button), look=look, width=width, height=height, data=button, key=button.key
    )


@pane
def main_buttons(
    input: RoundInput, main: Button, beside: Button | None, width: float, height: float
) -> ft.Control:
    narrow = width * 0.3
    wide = width - narrow - 5 if beside else width
    look, ink = style(theme.ACTION, radius=14), theme.ON_ACTION
    if main.key == "score-round":
        look, ink = style(theme.GOLD, radius=14), theme.ON_GOLD
    if main.action is None:
        look, ink = style(None, theme.LINE, radius=14, edge_width=2), theme.MUTED
    large = tappable(
        fitted(main.label, up_to(height * 0.37, 1.5), wide - 16, ink, theme.BOLD),
        input.action(main),
        look=look,
        touch=touch_of(main),
        width=wide,
        height=height,
        data=main.key,
        key=main.key,
    )
    return row(
        side_button(input, beside, narrow, height) if beside else None, large, gap=5, data="main buttons"
    )
