"""The players' rows of the round, and the headings over their figures."""

from itertools import starmap
from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.round_view.parts import Column, Line, PlayerView, RoundView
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
from judgment_scorer.ui.kit.layout import MIDDLE, badge, centered, column, row
from judgment_scorer.ui.kit.panes import pane, shared
from judgment_scorer.ui.kit.text import CENTER, RIGHT, fitted, fitting_height, line, text
from judgment_scorer.ui.kit.text_scale import exactly, fitting, names_in, up_to, width_of, zoom
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _

_EDGES = {True: ft.Border.all(2, theme.INK), False: ft.Border.all(2, ft.Colors.TRANSPARENT)}
_LIT_EDGE = ft.Border.all(2, theme.GOLD)
_LEFT, _RIGHT, _EDGE, _GAP = 5, 7, 2, 6
_AT_THE_RIGHT = ft.Alignment(1, 0)
_OTHER_FIGURES = 0.72
"""The size of the bid and the tricks, as a share of the total's size."""


class RowSizes(NamedTuple):
    """In pixels, and the same for every row."""

    data: object
    columns: tuple[Column, ...]
    widths: tuple[float, ...]
    """The widths of those columns, and last the width of the total."""
    height: float
    scale: float
    total: float
    key: float
    badge: float
    names: float

    @property
    def name_sizes(self) -> tuple[float, float]:
        """A name is made smaller, down to the second of these, before it is cut."""
        return up_to(16.5 * self.scale, 1.6), up_to(14 * self.scale, 1.2)


def row_sizes(round: RoundView, width: float, height: float) -> RowSizes:
    scale = max(1, min(height / 52, width / 340) / zoom())
    grown = scale * min(zoom(), 1.25)
    total = min(30 * grown, height * 0.64)
    widest = max(width_of(number(who.total), exactly(total), theme.DISPLAY) for who in round.players)
    total *= min(1, width * 0.24 / widest)
    key = max(theme.TOUCH, min(theme.TOUCH * scale, height - 6))
    steps = round.players[0].fewer is not None
    each: dict[Column, float] = {
        "last_round": 66 * grown,
        "bid": (30 if steps else 42) * grown,
        "won": 2 * key + max(theme.TOUCH, 32 * scale) + 4 if steps else 42 * grown,
        "missed": 58 * grown,
    }
    widths = (
        *(each[name] for name in round.columns),
        max(min(widest, width * 0.24), 48 * grown) + (_GAP if steps else 2 * _GAP),
    )
    names, mark = width - sum(widths) - _LEFT - _RIGHT - 2 * _EDGE - 2, 28 * scale
    sizes = RowSizes(
        (round.header.number, round.moment), round.columns, widths, height, scale, total, key, 0, names
    )
    longest = max(width_of(who.name, sizes.name_sizes[1], theme.BOLD) for who in round.players)
    has_room = names - mark - _GAP >= max(min(longest, 150), 80)
    return sizes._replace(badge=mark, names=names - mark - _GAP) if has_room else sizes


def player_rows(input: RoundInput, round: RoundView, sizes: RowSizes) -> list[ft.Control]:
    names = names_in(input.screen.sheet.players, sizes.name_sizes[1], sizes.names)
    if not input.viewer.is_scorekeeper:
        return [shared(_row(who, names[who.player], sizes, None)) for who in round.players]
    return [_row(who, names[who.player], sizes, input) for who in round.players]


@pane
def headings(
    words: tuple[str, ...], widths: tuple[float, ...], size: float, height: float, inset: float
) -> ft.Control:
    *middle, (last, room) = zip(words, widths, strict=True)
    labels = (
        fitted(
            each, size, wide + 4, theme.MUTED, text_align=CENTER, width=wide, overflow=ft.TextOverflow.VISIBLE
        )
        for each, wide in middle
    )
    total = fitted(last, size, room, theme.MUTED, text_align=RIGHT, width=room)
    return Box(
        row(*labels, total, gap=0, alignment=ft.MainAxisAlignment.END),
        height=height,
        padding=ft.Padding(0, 0, _RIGHT + _EDGE + inset, 0),
        data="headings",
    )


@pane
def _row(who: PlayerView, name: str, sizes: RowSizes, input: RoundInput | None) -> ft.Control:
    """``name`` is theirs as it fits the row."""
    counting = who.fewer is not None
    identity = _identity(
        name,
        who.initials,
        who.colour,
        who.place,
        who.deals and len(sizes.columns) == 1,
        who.status,
        who.notes,
        who.to_win,
        sizes._replace(data=None),
    )
    cells = (
        _cell(each, who, wide, sizes, input) for each, wide in zip(sizes.columns, sizes.widths, strict=False)
    )
    total = _total(who.total, who.is_ahead, sizes.total, sizes.widths[-1])
    has_bonus = bool(who.last_result and who.notes and who.notes[0].tone == "bonus")
    face = Box(
        row(
            described(identity, who, expand=True) if counting else Box(identity, expand=True),
            *cells,
            total,
            gap=0,
        ),
        height=sizes.height,
        padding=ft.Padding(_LEFT + _EDGE * counting, 0, _RIGHT + _EDGE * counting, 0),
        bgcolor=theme.SUNK
        if counting and who.in_focus
        else theme.GOLD_WASH
        if has_bonus or who.is_lit
        else theme.CARD,
        # A border would take height from plus and minus.
        border=None if counting else _LIT_EDGE if who.is_lit else _EDGES[who.in_focus],
        border_radius=12,
    )
    if counting:
        face.data = (who.player, sizes.data)
        return face
    return as_button(face, who, who.tap, input, (who.player, sizes.data))


@pane
def _total(total: int, ahead: bool, pixels: float, width: float) -> ft.Control:
    return Box(
        total_figure(total, ahead, pixels, width - _GAP + 1),
        width=width,
        alignment=_AT_THE_RIGHT,
        data="total",
    )


def _cell(
    name: Column, who: PlayerView, width: float, sizes: RowSizes, input: RoundInput | None
) -> ft.Control:
    pixels = sizes.total * _OTHER_FIGURES
    if name == "bid":
        return bid_box(
            who.bid,
            who.bid_state,
            who.doubled,
            width,
            min(sizes.height - 8, 42 * sizes.scale * min(zoom(), 1.25)),
            pixels,
            False,
        )
    if name == "missed":
        return Box(
            tick_box(who.off_bid, min(sizes.height - 12, 34 * sizes.scale)), width=width, alignment=MIDDLE
        )
    if name == "last_round":
        ink = INKS[who.last_points.tone]
        points = fitted(who.last_points.words, exactly(pixels * 0.92), width - 4, ink, theme.BOLD)
        shown = centered(points, fitted(who.last_result, up_to(11 * sizes.scale, 1.4), width, ink))
        return Box(shown, width=width, bgcolor=points_background(who), border_radius=10)
    if who.fewer is None or input is None:
        return won_figure(who, width, sizes.height - 2 * _EDGE, pixels)
    return _counter(who._replace(status=Line(), notes=(), details=""), width, sizes, input)


@pane
def _counter(who: PlayerView, width: float, sizes: RowSizes, input: RoundInput) -> ft.Control:
    """It is given none of the player's words, so that it is kept when only they change."""
    pixels = sizes.total * _OTHER_FIGURES
    figure = won_figure(who, width - 2 * sizes.key - 4, sizes.key, pixels)
    return Box(counter(who, figure, input, sizes.key), width=width, padding=ft.Padding(4, 0, 0, 0))


@pane
def _identity(
    name: str,
    initials: str,
    colour: str,
    place: str,
    deals: bool,
    status: Line,
    notes: tuple[Line, ...],
    to_win: str,
    sizes: RowSizes,
) -> ft.Control:
    size = fitting(name, sizes.name_sizes[0], sizes.names, theme.BOLD)
    small = up_to(12.5 * sizes.scale, 1.5)
    lines = 2 if sizes.height >= (sizes.name_sizes[0] + 2 * small) * zoom() * 1.2 + 6 else 1
    under = _facts(Line(place), deals, status, notes, small, sizes.names, lines)
    if to_win:  # The bid and the tricks beside it already show how many more are needed.
        room = sizes.height - size * zoom() * 1.2 - 2 * _EDGE
        under = [
            text(
                to_win,
                fitting_height(to_win, small, sizes.names, room, theme.BOLD),
                theme.GOLD_INK,
                font_family=theme.BOLD,
            )
        ]
    mark = _badge(initials, colour, sizes.badge) if sizes.badge else None
    return row(mark, column(_name(name, size), *under, gap=0, expand=True), gap=_GAP)


_badge = pane(badge)


@pane
def _name(name: str, size: float) -> ft.Control:
    return line(name, size, font_family=theme.BOLD, weight=ft.FontWeight.BOLD)


def _facts(
    place: Line, deals: bool, status: Line, notes: tuple[Line, ...], size: float, room: float, lines: int
) -> list[ft.Control]:
    """The notes under a name: as many as fit, in order of importance."""
    dealer = Line(_("Dealer") if deals else "")
    wanted = [status, *notes[:1], dealer, *notes[1:2], *([] if status.words else [place]), *notes[2:]]
    shown: list[list[Line]] = [[] for _line in range(lines)]
    left = [room] * lines
    for fact in wanted:
        wide = width_of(fact.words, size) + (14 if fact is dealer else 5 + width_of("· ", size))
        at = next((at for at in range(lines) if not shown[at] or wide <= left[at] + 6), None)
        if fact.words and at is not None:
            shown[at].insert(0 if fact is place else len(shown[at]), fact)
            left[at] -= wide

    def drawn(at: int, fact: Line) -> ft.Control:
        words = f"· {fact.words}" if at else fact.words
        return dealer_tag(size * 0.84) if fact is dealer else fitted(words, size, room, INKS[fact.tone])

    return [row(*starmap(drawn, enumerate(facts)), gap=4) for facts in shown if facts]
