"""One player's row of the round."""

from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.ui.game.player_state import PlayerState, as_button, counter, dealer_tag, pips, verdict
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, badge, column, pad, row
from judgment_scorer.ui.kit.lettering import exactly, fitting, up_to, width_of, zoom
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, RIGHT, figure, fitted, line
from judgment_scorer.wording.language import _
from judgment_scorer.wording.short_names import initial

NAME_SIZE = 16
_SMALL = 12.5
_EDGES = {True: ft.Border.all(2, theme.INK), False: ft.Border.all(2, ft.Colors.TRANSPARENT)}


class RowSizes(NamedTuple):
    width: float
    height: float
    scale: float

    @property
    def key(self) -> float:
        return max(theme.TOUCH, min(theme.TOUCH * self.scale * min(zoom(), 1.1), self.height - 6))

    @property
    def badge(self) -> float:
        return 28 * self.scale

    @property
    def right(self) -> float:
        """The room for what changes from moment to moment."""
        return 3 * self.key

    @property
    def names(self) -> float:
        return self.width - self.badge - self.right - 26


@pane
def player_row(who: PlayerState, name: str, sizes: RowSizes, input: RoundInput) -> ft.Control:
    """``name`` is theirs as it fits the row."""
    if who.moment == "results":
        return _result_row(who, name, sizes, input)
    identity = _identity(name, who.colour, who.standing, who.place == 1, who.deals, sizes)
    face = Box(
        row(identity, _aside(who, sizes), _bid(who, sizes), gap=0),
        height=sizes.height,
        padding=ft.Padding(6, 0, 4, 0),
        bgcolor=theme.CARD,
        border=_EDGES[who.in_focus],
        border_radius=12,
    )
    return as_button(face, who, input)


@pane
def _identity(name: str, colour: str, standing: str, first: bool, deals: bool, sizes: RowSizes) -> ft.Control:
    tag = up_to(10.5 * sizes.scale, 1.3)
    room = sizes.names - (width_of(_("Dealer"), tag, theme.BOLD) + 17 if deals else 0)
    ink, font = (theme.GOLD_INK, theme.BOLD) if first else (theme.MUTED, theme.TEXT)
    under = row(
        fitted(standing, _SMALL * sizes.scale, room, ink, font), dealer_tag(tag) if deals else None, gap=5
    )
    return _named(name, colour, under, sizes)


def _named(name: str, colour: str, under: ft.Control, sizes: RowSizes) -> ft.Control:
    title = line(name, up_to(NAME_SIZE * sizes.scale, 1.7), font_family=theme.BOLD, weight=ft.FontWeight.BOLD)
    return row(
        badge(initial(name), colour, sizes.badge),
        column(title, under, gap=0, expand=True),
        gap=8,
        expand=True,
    )


def _bid(who: PlayerState, sizes: RowSizes) -> ft.Control | None:
    if who.bid is None:
        return None
    width = 38 * sizes.scale
    size = fitting(str(who.bid), min(27 * sizes.scale, exactly(sizes.height * 0.66)), width, theme.BOLD)
    return figure(str(who.bid), size, width=width, text_align=CENTER, data="bid")


def _aside(who: PlayerState, sizes: RowSizes) -> ft.Control | None:
    words, ink = who.status
    if not words:
        return None
    if who.moment == "bidding":
        return Box(fitted(words, 14.5 * sizes.scale, sizes.right - 6, ink), padding=ft.Padding(0, 0, 6, 0))
    room = sizes.right - 38 * sizes.scale - 4
    cards = pips(who, min(19 * sizes.scale, sizes.height * 0.4), room)
    said = fitted(
        words,
        (_SMALL if cards else 13.5) * sizes.scale,
        room,
        ink,
        lines=1 if cards or zoom() < 1.3 else 2,
        text_align=RIGHT,
    )
    return column(cards, said, gap=1, width=room, horizontal_alignment=ft.CrossAxisAlignment.END)


def _result_row(who: PlayerState, name: str, sizes: RowSizes, input: RoundInput) -> ft.Control:
    words = _("bid {bid} · {outcome}", bid=who.bid_as_written, outcome=who.status.words)
    named = _named(name, who.colour, fitted(words, _SMALL * sizes.scale, sizes.names, who.status.ink), sizes)
    if not who.keeps_counts:
        face = Box(
            row(named, verdict(who, sizes.right - 16, sizes.key - 8), gap=0),
            height=sizes.height,
            padding=pad(8),
            bgcolor=theme.SUNK if who.in_focus else theme.MISSED_WASH if who.missed else theme.CARD,
            border_radius=12,
        )
        return as_button(face, who, input)
    size = fitting(str(who.taken), min(26 * sizes.scale, exactly(sizes.key * 0.75)), sizes.key, theme.BOLD)
    taken = Box(figure(str(who.taken), size), width=sizes.key, height=sizes.key, alignment=MIDDLE)
    named.expand = None
    said = Role(
        named, label=f"{who.name}, {who.details}", container=True, exclude_semantics=True, expand=True
    )
    return Box(
        row(said, counter(who, taken, input, sizes.key), gap=0),
        height=sizes.height,
        padding=ft.Padding(8, 0, min((sizes.height - sizes.key) / 2, 6), 0),
        bgcolor=theme.SUNK if who.in_focus else theme.MISSED_WASH if who.missed else theme.CARD,
        border_radius=12,
        data=(who.player, who.round),
    )
