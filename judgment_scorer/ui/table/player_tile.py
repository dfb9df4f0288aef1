"""One player's tile, to be read from across the table. Its text fills it, whatever the text size."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.ui.game.player_state import PlayerState, as_button, counter, dealer_tag, pips, verdict
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, row
from judgment_scorer.ui.kit.lettering import exactly, fitting, width_of
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import figure, fitted
from judgment_scorer.wording.language import _

_START, _END = ft.CrossAxisAlignment.START, ft.CrossAxisAlignment.END


def _unit(width: float, height: float) -> float:
    return min(width / 190, height / 185)


def name_fit(width: float, height: float) -> tuple[float, float]:
    """The smallest that a name may be on such a tile, and the room for it."""
    unit = _unit(width, height)
    return exactly(22 * unit), width - 24 * unit - 8


@pane
def player_tile(who: PlayerState, name: str, width: float, height: float, input: RoundInput) -> ft.Control:
    unit = _unit(width, height)
    inside = name_fit(width, height)[1]
    title = fitted(name, exactly(29 * unit), inside, font=theme.BOLD, weight=ft.FontWeight.BOLD)
    words, ink = who.status
    if who.moment == "results":
        words = _("bid {bid} · {outcome}", bid=who.bid_as_written, outcome=words)
    elif who.in_focus and who.moment == "bidding" and not words:
        words, ink = _("to bid"), theme.INK
    status = fitted(words, exactly(29 * unit), inside, theme.INK if ink == theme.MUTED else ink, theme.BOLD)
    parts: tuple[ft.Control, ...]
    counting = who.moment == "results" and who.keeps_counts
    if counting:
        top = Role(title, label=f"{who.name}, {who.details}", container=True, exclude_semantics=True)
        parts = top, _counter(who, input, unit, inside), Role(status, exclude_semantics=True)
    elif who.moment == "results":
        parts = title, verdict(who, inside, 64 * unit), status
    else:
        parts = title, _figures(who, unit, inside), status
    edge = ft.BorderSide(4, theme.INK if who.in_focus else ft.Colors.TRANSPARENT)
    body = Box(
        column(*parts, gap=0, tight=False, alignment=ft.MainAxisAlignment.SPACE_BETWEEN),
        padding=ft.Padding(12 * unit, 2 * unit, 12 * unit, 5 * unit),
        bgcolor=theme.MISSED_WASH if who.missed else theme.CARD,
        border=ft.Border(edge, edge, edge, edge),
        border_radius=18 * unit,
    )
    face = Box(
        body,
        width=width,
        height=height,
        padding=ft.Padding(0, 8 * unit, 0, 0),
        bgcolor=who.colour,
        border_radius=20 * unit,
    )
    face.data = (who.player, who.round)
    return face if counting else as_button(face, who, input)


@pane
def sitting_out_tile(name: str, width: float, height: float) -> ft.Control:
    unit, inside = _unit(width, height), name_fit(width, height)[1]
    words = centered(
        fitted(name, exactly(29 * unit), inside, theme.MUTED, theme.BOLD),
        fitted(_("Sitting out"), exactly(22 * unit), inside, theme.MUTED),
    )
    return Box(
        words, width=width, height=height, bgcolor=theme.SUNK, border_radius=20 * unit, alignment=MIDDLE
    )


def _figures(who: PlayerState, unit: float, inside: float) -> ft.Control:
    bid = "" if who.bid is None else str(who.bid)
    size = fitting(bid, exactly(92 * unit), inside * 0.55, theme.BOLD)
    room = inside - width_of(bid, size, theme.BOLD) - 8
    beside = column(
        pips(who, 34 * unit, room) if who.moment == "playing" else None,
        fitted(
            who.standing,
            exactly((21 if bid else 30) * unit),
            room,
            theme.GOLD_INK if who.place == 1 else theme.MUTED,
            theme.BOLD,
        ),
        dealer_tag(exactly(15 * unit)) if who.deals else None,
        gap=3 * unit,
        expand=True,
        horizontal_alignment=_END if bid else _START,
    )
    large = figure(bid, size, style=ft.TextStyle(height=1)) if bid else None
    return row(large, beside, gap=8, height=92 * unit)


def _counter(who: PlayerState, input: RoundInput, unit: float, inside: float) -> ft.Control:
    key = max(theme.TOUCH, min(inside * 0.29, 80 * unit))
    room = max(inside - 2 * key, 30)
    size = fitting(str(who.taken), exactly(80 * unit), room, theme.BOLD)
    taken = Box(
        figure(str(who.taken), size, style=ft.TextStyle(height=1)),
        width=room,
        height=max(84 * unit, key),
        alignment=MIDDLE,
    )
    return row(counter(who, taken, input, key), alignment=ft.MainAxisAlignment.CENTER, data="counter")
