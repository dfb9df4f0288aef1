"""One player's tile, to be read from across the table. Its text fills it, whatever the text size."""

from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, LeanStack, Role
from judgment_scorer.round_view.parts import Button, Column, Line, PlayerView, RoundView
from judgment_scorer.ui.game.player_parts import (
    INKS,
    as_button,
    bid_box,
    counter,
    dealer_tag,
    described,
    points_background,
    tick_box,
    total_figure,
    won_figure,
)
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, suit_card, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, badge, centered, column, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted, fitting_height, text
from judgment_scorer.ui.kit.text_scale import exactly, width_of
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import BOLT

_INSET, _BADGE, _PLACE, _EDGE = 9, 26, 34, 3
_WIDE = 250
"""From this width there is room for a place beside the dealer's tag, and for Switch Hit on one line."""
_EDGES = {ink: ft.Border.all(_EDGE, ink) for ink in (theme.INK, theme.GOLD, ft.Colors.TRANSPARENT)}


class _Size(NamedTuple):
    width: float
    height: float

    @property
    def unit(self) -> float:
        return min(self.width / 200, self.height / 160)

    @property
    def inside(self) -> float:
        return self.width - 2 * (_INSET * self.unit + _EDGE)

    @property
    def button(self) -> float:
        """The width of Switch Hit."""
        return 112 * self.unit if self.width >= _WIDE else max(62 * self.unit, 58)


def name_fit(width: float, height: float) -> tuple[float, float]:
    """The smallest that a name may be on such a tile, and the room for it."""
    size = _Size(width, height)
    return exactly(17 * size.unit), size.inside - (_BADGE + _PLACE + 10) * size.unit


def player_tile(
    input: RoundInput, round: RoundView, who: PlayerView, name: str, width: float, height: float
) -> ft.Control:
    data = (who.player, (round.header.number, round.moment))
    return _tile(input, who, name, round.columns, round.headings, data, _Size(width, height))


@pane
def _tile(
    input: RoundInput,
    who: PlayerView,
    name: str,
    columns: tuple[Column, ...],
    headings: tuple[str, ...],
    data: object,
    size: _Size,
) -> ft.Control:
    unit, counting = size.unit, who.fewer is not None
    foot = max(theme.TOUCH, min(46 * unit, size.inside / 3.6)) if counting else theme.TOUCH
    tall = size.height - 2 * _EDGE - (_BADGE + 10) * unit - foot
    top = _top(who, name, size)
    if who.suits:
        middle, below = _suits(input, who, size, tall), _status(Line(_("New trump?")), theme.INK, size, True)
    elif counting:
        middle = Role(_figures(who, columns[:1], headings, size, tall), exclude_semantics=True)
        won = won_figure(who, 34 * unit, foot, 30 * unit, flat=True)
        room = size.inside - 2 * foot - 38 * unit
        label = fitted(headings[1], exactly(16 * unit), room, theme.MUTED, expand=True)
        top, below = described(top, who), row(label, counter(who, won, input, foot), gap=0)
    else:
        middle, said = _figures(who, columns, headings, size, tall), _said(who)
        ink = theme.INK if said is who.status and said.tone == "plain" else INKS[said.tone]
        below = _status(said, ink, size, who.switch_hit is not None)
    has_bonus = bool(who.last_result and any(note.tone == "bonus" for note in who.notes))
    face = Box(
        column(top, middle, below, gap=0, tight=False, alignment=ft.MainAxisAlignment.SPACE_BETWEEN),
        width=size.width,
        height=size.height,
        padding=ft.Padding(_INSET * unit, 5 * unit, _INSET * unit, 3 * unit),
        bgcolor=theme.GOLD_WASH if who.is_lit or has_bonus else theme.CARD,
        border=_EDGES[theme.GOLD if who.is_lit else theme.INK if who.in_focus else ft.Colors.TRANSPARENT],
        border_radius=16 * unit,
    )
    shown = face if counting or who.suits else as_button(face, who, who.tap, input, data)
    # The button lies over the tile and not in it, so that a tap on it can never count a trick.
    button = [_switch_hit(input, who.switch_hit, bool(who.suits), size)] if who.switch_hit else []
    return Box(LeanStack([shown, *button]), width=size.width, height=size.height, data=data)


@pane
def sitting_out_tile(name: str, width: float, height: float) -> ft.Control:
    unit, inside = _Size(width, height).unit, width - 16
    words = centered(
        fitted(name, exactly(23 * unit), inside, theme.MUTED, theme.BOLD),
        fitted(_("Sitting out"), exactly(18 * unit), inside, theme.MUTED),
    )
    return Box(
        words, width=width, height=height, bgcolor=theme.SUNK, border_radius=16 * unit, alignment=MIDDLE
    )


def _top(who: PlayerView, name: str, size: _Size) -> ft.Control:
    unit, deals, room = size.unit, who.deals and who.won is None, name_fit(*size)[1]
    has_place = not deals or size.width >= _WIDE
    if deals:
        room -= (
            width_of(_("Dealer"), exactly(12 * unit), theme.BOLD) + 12 + (5 if has_place else -_PLACE) * unit
        )
    return row(
        badge(who.initials, who.colour, _BADGE * unit),
        fitted(name, exactly(23 * unit), room, font=theme.BOLD, weight=ft.FontWeight.BOLD, expand=True),
        dealer_tag(exactly(12 * unit)) if deals else None,
        fitted(who.place, exactly(17 * unit), _PLACE * unit, theme.MUTED) if has_place else None,
        gap=5 * unit,
    )


def _figures(
    who: PlayerView, columns: tuple[Column, ...], headings: tuple[str, ...], size: _Size, height: float
) -> ft.Control:
    """Each under its heading, and the total last and largest."""
    small = max(13.5 * size.unit, 10.5)
    tall = height - small * 1.25
    unit = min(size.inside / 180, tall / 46)
    widths = [(76 if name == "last_round" else 54 if name == "missed" else 42) * unit for name in columns]
    room = size.inside - sum(widths) - 6 * unit
    largest = min(tall * 0.84, 46 * unit)
    total = largest * min(1, room / width_of(number(who.total), exactly(largest), theme.DISPLAY))
    pixels = total * 0.8

    def cell(name: Column, wide: float) -> ft.Control:
        if name == "bid":
            return bid_box(
                who.bid,
                who.bid_state,
                who.doubled,
                wide - 2,
                tall,
                pixels * (0.75 if who.doubled else 1),
                True,
            )
        if name == "won":
            won = won_figure(who, wide, tall, pixels, flat=True)
            won.border = ft.Border(left=ft.BorderSide(1.5, theme.LINE))  # Or bid 1 and won 0 read as 10.
            return won
        if name == "missed":
            return Box(tick_box(who.off_bid, 36 * unit), width=wide, height=tall, alignment=MIDDLE)
        points = fitted(
            who.last_points.words, exactly(pixels), wide - 8, INKS[who.last_points.tone], theme.BOLD
        )
        return Box(
            points,
            width=wide,
            height=tall,
            alignment=MIDDLE,
            bgcolor=points_background(who),
            border_radius=12,
        )

    def label(words: str, wide: float) -> ft.Control:
        return Box(fitted(words, exactly(small), wide - 3, theme.MUTED), height=small * 1.25)

    cells = (
        centered(label(heading, wide), cell(name, wide), width=wide)
        for name, heading, wide in zip(columns, headings, widths, strict=False)
    )
    figure = total_figure(who.total, who.is_ahead, total, room, flat=True)
    last = column(
        label(headings[-1], room),
        Box(figure, height=tall, alignment=ft.Alignment(1, 0)),
        gap=0,
        expand=True,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    return row(*cells, last, gap=0)


def _said(who: PlayerView) -> Line:
    lit = who.notes[:1] if who.is_lit else ()
    lines = (*lit, Line(who.to_win, "bonus"), who.status, *who.notes[:1])
    return next((line for line in lines if line.words), Line(who.last_result, who.last_points.tone))


def _status(said: Line, ink: str, size: _Size, beside_button: bool) -> ft.Control:
    room = size.inside - (size.button + 2 if beside_button else 0)
    fits = fitting_height(said.words, exactly(19 * size.unit), room, theme.TOUCH, theme.BOLD)
    return row(text(said.words, fits, ink, font_family=theme.BOLD, width=room), height=theme.TOUCH)


def _suits(input: RoundInput, who: PlayerView, size: _Size, height: float) -> ft.Control:
    tall = max(theme.TOUCH, height - 4)
    wide = max(theme.TOUCH, min((size.inside - 12) / 3, tall * 1.2))
    cards = (
        suit_card(
            to,
            input.action(button),
            name=button.label,
            size=min(wide, tall),
            width=wide,
            height=tall,
            key=button.key,
        )
        for to, button in who.suits
    )
    return row(*cards, gap=6, alignment=ft.MainAxisAlignment.CENTER)


@pane
def _switch_hit(input: RoundInput, button: Button, is_open: bool, size: _Size) -> ft.Control:
    words, room = button.label if is_open else BOLT + _("Switch Hit"), size.button - 8
    lines = 1 if size.width >= _WIDE else 2
    face = fitted(
        words, exactly(max(15 * size.unit, 12)), room, font=theme.BOLD, lines=lines, text_align=CENTER
    )
    shown = tappable(
        face,
        input.action(button),
        name=button.label,
        look=style(theme.SUNK, radius=11 * size.unit),
        width=size.button,
        height=theme.TOUCH,
        key=button.key,
    )
    margin = _EDGE + 3 * size.unit
    return Box(shown, left=size.width - size.button - margin, top=size.height - theme.TOUCH - margin)
