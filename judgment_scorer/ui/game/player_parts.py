"""What a player's row, tile and cell of the sheet share."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.round_view.parts import Button, PlayerView, Tone
from judgment_scorer.ui.game.round_input import RoundInput, touch_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, pressable
from judgment_scorer.ui.kit.layout import MIDDLE, centered, pad, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, text, underline
from judgment_scorer.ui.kit.text_scale import exactly, fitting
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _, ngettext

INKS: dict[Tone, str] = {
    "plain": theme.MUTED,
    "good": theme.MADE,
    "bad": theme.MISSED,
    "bonus": theme.GOLD_INK,
}
_OUTLINE = ft.Border.all(2, theme.INK)


def as_button(
    face: Box, who: PlayerView, button: Button | None, input: RoundInput | None, data: object
) -> ft.Control:
    """``data`` must change with the round and the moment, so that a late tap finds nothing."""
    if button is None or input is None:
        return pressable(face, None, Touch.ONCE, name=f"{who.name}, {who.details}", data=data)
    hint = None if who.details in button.label else who.details
    return pressable(
        face, input.action(button), touch_of(button), name=button.label, hint=hint, data=data, key=button.key
    )


def described(shown: ft.Control, who: PlayerView, *, expand: bool | None = None) -> ft.Control:
    return Role(
        shown, label=f"{who.name}, {who.details}", container=True, exclude_semantics=True, expand=expand
    )


def total_figure(total: int, ahead: bool, pixels: float, room: float, *, flat: bool = False) -> ft.Control:
    """``flat`` is for a tablet that lies on the table, and is read from every side."""
    ink, words = theme.GOLD_INK if ahead else theme.INK, number(total)
    return fitted(words, exactly(pixels), room, ink, theme.DISPLAY, **underline(words, flat))


def points_background(who: PlayerView) -> str | None:
    """The background colour of a round's points, while they are being added to the total."""
    if not (who.has_fresh_points and who.last_result):
        return None
    return theme.MADE_WASH if who.last_points.tone == "good" else theme.MISSED_WASH


@pane
def bid_box(
    bid: int | None, state: str, doubled: bool, width: float, height: float, pixels: float, flat: bool
) -> ft.Control:
    """The bid, a question mark for whoever is asked, or a word for a bid that is secret."""
    shown: ft.Control | None = None
    if state == "secret":
        shown = fitted(
            _("has bid"), exactly(pixels * 0.6), width - 4, theme.MADE, theme.BOLD, 2, text_align=CENTER
        )
    elif state != "waiting":
        words = "?" if bid is None else str(bid)
        shown = figure(
            words, fitting(words, exactly(pixels), width - 4, theme.BOLD), **underline(words, flat)
        )
        if doubled:
            word = fitted(_("double"), exactly(pixels * 0.5), width - 2, theme.GOLD_INK, theme.BOLD)
            shown = centered(shown, word)
    return Box(
        shown,
        width=width,
        height=height,
        alignment=MIDDLE,
        bgcolor=theme.SUNK if state == "secret" else None,
        border=_OUTLINE if state == "asked" else None,
        border_radius=height / 4.5,
    )


def tick_box(ticked: bool, size: float) -> ft.Control:
    """A tick box for whether they missed, where no tricks are counted."""
    icon = ft.Icons.DISABLED_BY_DEFAULT_ROUNDED if ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK_ROUNDED
    return ft.Icon(icon, size=size, color=theme.MISSED if ticked else theme.EDGE)


def won_figure(who: PlayerView, width: float, height: float, pixels: float, *, flat: bool = False) -> Box:
    size = fitting(str(who.won), exactly(pixels), width, theme.BOLD)
    shown = figure(
        str(who.won), size, theme.MISSED if who.off_bid else theme.INK, **underline(str(who.won), flat)
    )
    return Box(shown, width=width, height=height, alignment=MIDDLE)


def counter(who: PlayerView, won: Box, input: RoundInput, key: float) -> ft.Control:
    """Minus, the tricks and plus. A tap on the figure opens the pad, for a big miss."""
    said = ngettext("{name} won {count} trick", "{name} won {count} tricks", who.won or 0, name=who.name)
    middle = pressable(won, who.cell and input.action(who.cell), Touch.ONCE, name=said)
    if who.fewer is None or who.more is None:
        return middle
    fewer = _step(input, who.fewer, ft.Icons.REMOVE_ROUNDED, key)
    return row(fewer, middle, _step(input, who.more, ft.Icons.ADD_ROUNDED, key), gap=0, tight=True)


@pane
def _step(input: RoundInput, button: Button, icon: ft.IconData, size: float) -> ft.Control:
    action = input.action(button)
    return icon_button(
        icon, button.label, action, size=size, fill=theme.SUNK, touch=Touch.STEP, key=button.key
    )


def dealer_tag(size: float) -> ft.Control:
    words = text(_("Dealer"), size, theme.GROUND, font_family=theme.BOLD, no_wrap=True)
    return Box(words, bgcolor=theme.INK, border_radius=20, padding=pad(6, 1))
