"""One player's tile, to be read from across the table. Its text fills it, whatever the text size."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.round_view.parts import Column, Line, PlayerView, RoundView
from judgment_scorer.ui.game.player_parts import (
    INKS,
    as_button,
    bid_box,
    counter,
    dealer_tag,
    described,
    tick_box,
    total_figure,
    won_figure,
)
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, badge, centered, column, row
from judgment_scorer.ui.kit.lettering import exactly, width_of
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import fitted
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _

_INSET, _BADGE, _PLACE = 9, 26, 34
_EDGES = {True: ft.Border.all(3, theme.INK), False: ft.Border.all(3, ft.Colors.TRANSPARENT)}


def _unit(width: float, height: float) -> float:
    return min(width / 200, height / 150)


def name_fit(width: float, height: float) -> tuple[float, float]:
    """The smallest that a name may be on such a tile, and the room for it."""
    unit = _unit(width, height)
    return exactly(17 * unit), width - (2 * _INSET + _BADGE + _PLACE + 10) * unit - 6


def player_tile(
    input: RoundInput, round: RoundView, who: PlayerView, name: str, width: float, height: float
) -> ft.Control:
    return _tile(
        input, who, name, round.columns, round.headings, (round.header.number, round.moment), width, height
    )


@pane
def _tile(
    input: RoundInput,
    who: PlayerView,
    name: str,
    columns: tuple[Column, ...],
    headings: tuple[str, ...],
    data: object,
    width: float,
    height: float,
) -> ft.Control:
    unit, counting = _unit(width, height), who.fewer is not None
    inside = width - 2 * _INSET * unit - 6
    title = fitted(
        name,
        exactly(23 * unit),
        name_fit(width, height)[1],
        font=theme.BOLD,
        weight=ft.FontWeight.BOLD,
        expand=True,
    )
    place = fitted(who.place, exactly(16 * unit), _PLACE * unit, theme.MUTED)
    top: ft.Control = row(badge(who.initials, who.colour, _BADGE * unit), title, place, gap=5 * unit)
    figures = _figures(
        who, columns[: 1 if counting else None], headings, unit * (0.74 if counting else 1), inside
    )
    if counting:
        key = max(theme.TOUCH, min(46 * unit, inside / 3.6))
        won = won_figure(who, 30 * unit, key, 26 * unit)
        label = fitted(
            headings[1], exactly(16 * unit), inside - 2 * key - 34 * unit, theme.MUTED, expand=True
        )
        below: ft.Control = row(label, counter(who, won, input, key), gap=0)
        top, figures = described(top, who), Role(figures, exclude_semantics=True)
    else:
        below = _status(who, unit, inside)
    face = Box(
        column(top, figures, below, gap=0, tight=False, alignment=ft.MainAxisAlignment.SPACE_BETWEEN),
        width=width,
        height=height,
        padding=ft.Padding(_INSET * unit, 4 * unit, _INSET * unit, 4 * unit),
        bgcolor=theme.CARD,
        border=_EDGES[who.in_focus],
        border_radius=16 * unit,
    )
    if counting:
        face.data = (who.player, data)
        return face
    return as_button(face, who, who.tap, input, (who.player, data))


@pane
def sitting_out_tile(name: str, width: float, height: float) -> ft.Control:
    unit, inside = _unit(width, height), width - 16
    words = centered(
        fitted(name, exactly(23 * unit), inside, theme.MUTED, theme.BOLD),
        fitted(_("Sitting out"), exactly(18 * unit), inside, theme.MUTED),
    )
    return Box(
        words, width=width, height=height, bgcolor=theme.SUNK, border_radius=16 * unit, alignment=MIDDLE
    )


def _figures(
    who: PlayerView, columns: tuple[Column, ...], headings: tuple[str, ...], unit: float, inside: float
) -> ft.Control:
    """Each under its heading, and the total last and largest."""
    tall, widths = (
        46 * unit,
        [(74 if name == "last_round" else 54 if name == "missed" else 42) * unit for name in columns],
    )
    room = inside - sum(widths) - 6 * unit
    total = 44 * unit * min(1, room / width_of(number(who.total), exactly(44 * unit), theme.DISPLAY))
    pixels = total * 0.72

    def cell(name: Column, wide: float) -> ft.Control:
        if name == "bid":
            return bid_box(who.bid, who.bid_state, who.doubled, wide - 2, tall, pixels)
        if name == "won":
            return won_figure(who, wide, tall, pixels)
        shown = tick_box(who.off_bid, 36 * unit)
        if name == "last_round":
            shown = fitted(
                who.last_points.words, exactly(pixels), wide, INKS[who.last_points.tone], theme.BOLD
            )
        return Box(shown, width=wide, height=tall, alignment=MIDDLE)

    def label(words: str, wide: float) -> ft.Control:
        return fitted(words, exactly(max(14 * unit, 10.5)), wide, theme.MUTED)

    cells = (
        centered(label(heading, wide), cell(name, wide), width=wide)
        for name, heading, wide in zip(columns, headings, widths, strict=False)
    )
    last = column(
        label(headings[-1], room),
        Box(total_figure(who.total, who.is_ahead, total, room), height=tall, alignment=ft.Alignment(1, 0)),
        gap=0,
        expand=True,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    return row(*cells, last, gap=0)


def _status(who: PlayerView, unit: float, inside: float) -> ft.Control:
    deals = who.deals and who.won is None
    said = next(
        (line for line in (who.status, *who.notes[:1]) if line.words),
        Line(who.last_result, who.last_points.tone),
    )
    room = inside - deals * (width_of(_("Dealer"), exactly(13 * unit), theme.BOLD) + 18)
    ink = theme.INK if said is who.status and said.tone == "plain" else INKS[said.tone]
    words = fitted(said.words, exactly(19 * unit), room, ink, theme.BOLD, expand=True)
    return row(words, dealer_tag(exactly(13 * unit)) if deals else None, gap=4, height=26 * unit)
