"""One round of the score sheet: scored, being played, or still to come."""

from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.round_view.parts import PlayerView, RoundView
from judgment_scorer.round_view.state import Moment
from judgment_scorer.ui.game.game_view import SheetView
from judgment_scorer.ui.game.player_parts import as_button, tick_box
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, pad, row
from judgment_scorer.ui.kit.panes import pane, shared
from judgment_scorer.ui.kit.text import figure, fitted, note, suit
from judgment_scorer.ui.kit.text_scale import exactly, height_of, up_to, zoom
from judgment_scorer.ui.sheet.marks import marked_bid
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.sheet_notes import round_notes
from judgment_scorer.wording.story import briefly
from judgment_scorer.wording.terms import points_won, trump_name

_RULED = ft.Border(bottom=ft.BorderSide(1, theme.LINE))
_CELL_RULE = ft.Border(left=ft.BorderSide(1, theme.LINE))
_PICKED = ft.Border.all(2, theme.INK)
_NOTE_INSET = 8


class SheetSizes(NamedTuple):
    players: tuple[int, ...]
    """The players who are in view."""
    cell: float
    scale: float

    @property
    def unit(self) -> float:
        """How many pixels stand for one at the usual size."""
        return self.scale * min(zoom(), 1.6)

    @property
    def height(self) -> float:
        return round(44 * self.unit)

    @property
    def open_height(self) -> float:
        return round(50 * self.unit)

    @property
    def head(self) -> float:
        return head_width(self.scale)

    @property
    def width(self) -> float:
        return self.head + self.cell * len(self.players)

    @property
    def side_by_side(self) -> bool:
        """Whether a cell has room for the bid beside the total."""
        return self.cell >= 58 * self.unit

    @property
    def has_details(self) -> bool:
        """Whether it has room for the tricks and the round's points too."""
        return self.cell >= 88 * self.unit


def head_width(scale: float) -> float:
    return theme.TOUCH * scale * min(zoom(), 1.4)


def column_order(sheet: Sheet) -> tuple[int, ...]:
    """Seat order, but with partners side by side."""
    return tuple(player for team in sheet.teams for player in team) or sheet.seats


def notes_under(sheet: Sheet, now: Row) -> str:
    """Whatever happened in a round besides bids and tricks, in words."""
    notes = round_notes(briefly(sheet), now)
    if now.hook_broken:
        notes.append(_("The dealer made the forbidden bid"))
    if now.corrected or now.amended:
        notes.append(_("Corrected afterwards"))
    return " · ".join(notes)


def notes_height(notes: str, sizes: SheetSizes) -> float:
    return round(height_of(notes, _note_size(sizes), sizes.width - 2 * _NOTE_INSET)) + 5 if notes else 0


def _note_size(sizes: SheetSizes) -> float:
    return up_to(11.5 * sizes.scale, 1.5)


@pane
def sheet_line(
    view: SheetView, names: tuple[str, ...], rules: HouseRules, now: Row, notes: str, sizes: SheetSizes
) -> ft.Control:
    """The line of any round but the one being played."""
    scored = now.status == "scored"
    cells = row(
        *(_scored_cell(now, p, sizes) if scored else _cell(None, sizes) for p in sizes.players), gap=0
    )
    said = ". ".join(filter(None, [_described(names, now), notes]))
    action = view.round_action(now.number) if scored or now.entries else None
    rest: ft.Control = Role(cells, label=said, exclude_semantics=True, container=not action)
    if action:
        rest = tappable(rest, action, look=style(radius=0), expand=True, height=sizes.height, data="round")
    trump = view.trump_action(now.number) if scored else None
    head = _head(trump, rules, now.number, now.cards, now.trump, sizes, sizes.height)
    return _line(head, rest, notes, sizes, now.number)


def open_line(input: RoundInput, round: RoundView, notes: str, sizes: SheetSizes) -> ft.Control:
    """The round being played, whose cells take taps as the players' rows do."""
    sheet, playing = input.screen.sheet, {who.player: who for who in round.players}
    now = sheet.rows[round.header.number - 1]
    is_guest = not input.viewer.is_scorekeeper

    def cell(player: int) -> ft.Control:
        if player not in playing:
            return _cell(_out(sizes), sizes, sizes.open_height)
        shown = _open_cell(None if is_guest else input, playing[player], now.number, round.moment, sizes)
        return shared(shown) if is_guest else shown

    cells = map(cell, sizes.players)
    head = _open_head(sheet.rules, now.number, now.cards, now.trump, sizes)
    return _line(head, row(*cells, gap=0), notes, sizes, "open", theme.GOLD_WASH)


def _line(
    head: ft.Control, cells: ft.Control, notes: str, sizes: SheetSizes, data: object, fill: str | None = None
) -> ft.Control:
    shown: ft.Control = row(head, cells, gap=0)
    under = None
    if notes:
        words = note(notes, _note_size(sizes), theme.GOLD_INK, semantics_label=None if fill else "")
        under = Box(words, height=notes_height(notes, sizes), padding=pad(_NOTE_INSET, 1))
    return Box(column(shown, under, gap=0), border=_RULED, bgcolor=fill, data=data)


@pane
def _open_head(
    rules: HouseRules, round: int, cards: int, trump: Trump | None, sizes: SheetSizes
) -> ft.Control:
    return _head(None, rules, round, cards, trump, sizes, sizes.open_height)


def _head(
    action: Action | None,
    rules: HouseRules,
    round: int,
    cards: int,
    trump: Trump | None,
    sizes: SheetSizes,
    height: float,
) -> ft.Control:
    size = exactly((15 if cards < 10 else 13.5) * sizes.head / theme.TOUCH)
    face: ft.Control = row(
        figure(str(cards), size), suit(trump, size * 1.05) if trump else None, gap=2, tight=True
    )
    if trump == "none":
        face = centered(
            figure(str(cards), size), fitted(trump_name(trump), size * 0.7, sizes.head - 2, theme.MUTED)
        )
    name = _("Trump of round {round}: {suit}", round=round, suit=trump_name(trump, rules))
    if action:
        return tappable(
            face, action, name=name, look=style(radius=0), width=sizes.head, height=height, data="trump"
        )
    shown = Box(face, width=sizes.head, height=height, alignment=MIDDLE)
    return Role(shown, label=name, container=True, exclude_semantics=True)


def _cell(content: ft.Control | None, sizes: SheetSizes, height: float = 0) -> Box:
    return Box(content, width=sizes.cell, height=height or sizes.height, alignment=MIDDLE, border=_CELL_RULE)


def _out(sizes: SheetSizes) -> ft.Control:
    return fitted(_("sat out"), exactly(11 * sizes.unit), sizes.cell - 4, theme.MUTED)


def _scored_cell(now: Row, player: int, sizes: SheetSizes) -> ft.Control:
    made, bid, unit, room = now.made[player], now.bids[player], sizes.unit, sizes.cell - 5
    beside = sizes.side_by_side and made is not None
    mark = (22 if beside and not sizes.has_details else 20) * unit
    total = fitted(
        number(now.totals[player]),
        exactly((17 if beside else 15) * unit),
        room - beside * (mark + 3),
        font=theme.BOLD,
    )
    if made is None or bid is None:
        return _cell(centered(_out(sizes), total), sizes)
    marked = marked_bid(bid, made, mark)
    if not beside:
        return _cell(centered(marked, total), sizes)
    shown: ft.Control = row(marked, total, gap=4 * unit, tight=True)
    if sizes.has_details:
        own = now.own_scores[player]
        points = points_won(now.scores[player] if own is None else own)
        words = (
            _("won {tricks}, {points}", tricks=now.tricks[player], points=points)
            if now.keeps_counts
            else points
        )
        shown = centered(shown, fitted(words, exactly(11 * unit), room, theme.MUTED), gap=1)
    return _cell(shown, sizes)


@pane
def _open_cell(
    input: RoundInput | None, who: PlayerView, round: int, moment: Moment, sizes: SheetSizes
) -> ft.Control:
    is_known = who.won is None and bool(who.off_bid or who.status.words)
    shown = _open_figures(who.bid, who.bid_state, who.won, who.off_bid, is_known, moment, sizes)
    face = _cell(shown, sizes, sizes.open_height)
    if who.in_focus:
        face.border, face.bgcolor, face.border_radius = _PICKED, theme.CARD, 8
    return as_button(face, who, who.cell, input, (who.player, round, moment))


@pane
def _open_figures(
    bid: int | None,
    state: str,
    won: int | None,
    off_bid: bool,
    is_known: bool,
    moment: Moment,
    sizes: SheetSizes,
) -> ft.Control:
    """``is_known`` says whether made or missed can be shown, where no tricks are counted."""
    unit, room = sizes.unit, sizes.cell - 6

    def words(said: str, pixels: float, ink: str = theme.INK, font: str = theme.BOLD) -> ft.Control:
        return fitted(said, exactly(pixels * unit), room, ink, font)

    below: ft.Control | None
    above = _("bid {bid}", bid=bid)
    if won is not None:
        ink = theme.MISSED if off_bid else theme.INK
        below = words(_("won {count}", count=won), 16 if sizes.side_by_side else 13, ink)
    elif moment == "results" and is_known:
        below = words(_("missed"), 14, theme.MISSED) if off_bid else words(_("made it"), 14, theme.MADE)
    elif moment == "results":
        below = tick_box(False, 22 * unit)
    elif state == "secret":
        above, below = "", words(_("has bid"), 13, theme.MADE)
    elif state == "waiting":
        above, below = "", None
    else:
        above, below = _("bid"), words("?" if bid is None else str(bid), 21)
    return centered(words(above, 11.5, theme.MUTED, theme.TEXT) if above else None, below)


def _described(names: tuple[str, ...], now: Row) -> str:
    words = [
        ngettext(
            "Round {round}, {count} card, {name} deals",
            "Round {round}, {count} cards, {name} deals",
            now.cards,
            round=now.number,
            name=names[now.dealer],
        )
    ]
    if now.dealer_unknown:
        words = [
            ngettext(
                "Round {round} · {count} card", "Round {round} · {count} cards", now.cards, round=now.number
            )
        ]
    for player in now.order if now.status == "scored" else ():
        result = N_("{name} made a bid of {bid}") if now.made[player] else N_("{name} missed a bid of {bid}")
        if now.keeps_counts:
            result = N_("{name} bid {bid} and won {tricks}")
        said = _(result, name=names[player], bid=now.bids[player], tricks=now.tricks[player])
        words.append(", ".join([said, _("total {total:,}", total=now.totals[player])]))
    return ". ".join(words)
