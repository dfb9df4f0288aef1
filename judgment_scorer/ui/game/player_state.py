"""One player as the round shows them, in a row or on a tile."""

from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.scoring import scored_together
from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.palette import colour_of
from judgment_scorer.ui.game.round_input import Moment, RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, pressable
from judgment_scorer.ui.kit.layout import MIDDLE, pad, row
from judgment_scorer.ui.kit.lettering import exactly
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import fitted, text
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.formats import number, ordinal, signed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import BOLT, RUN

MOST_PIPS = 8


class Status(NamedTuple):
    words: str = ""
    ink: str = theme.MUTED


class PlayerState(NamedTuple):
    player: int
    name: str
    colour: str
    place: int | None
    total: int
    switches: int
    deals: bool
    round: int
    cards: int
    moment: Moment
    bid: int | None
    taken: int
    status: Status
    missed: bool
    in_focus: bool
    tappable: bool
    keeps_counts: bool
    doubled: bool
    run: int
    """How long a run they have that is one short of its bonus or fine."""

    @property
    def standing(self) -> str:
        """Place and total, and any double, run and Switch Hits."""
        marks = (
            (self.doubled, "×2"),
            (self.run, f"{RUN}{self.run}"),
            (self.switches, f"{BOLT}{self.switches}"),
        )
        after = "".join(f" · {mark}" for shown, mark in marks if shown)
        if self.place is None:
            return ngettext("{count:,} point", "{count:,} points", self.total) + after
        return f"{ordinal(self.place)} · {number(self.total)}{after}"

    @property
    def bid_as_written(self) -> str:
        return f"{self.bid} ×2" if self.doubled else str(self.bid)

    @property
    def details(self) -> str:
        """All but the name, for a screen reader."""
        parts = (
            "" if self.bid is None else _("bid {bid}", bid=self.bid),
            _("doubled") if self.doubled else "",
            self.status.words,
            _("{count} in a row", count=self.run) if self.run else "",
            ordinal(self.place) if self.place else "",
            _("total {total:,}", total=self.total),
            _("dealer") if self.deals else "",
            _("Switch Hits: {count}", count=self.switches) if self.switches else "",
        )
        return ", ".join(filter(None, parts))


def player_states(input: RoundInput, turn: Turn) -> list[PlayerState]:
    """Of those who are in the round, in seat order."""
    sheet, now, moment, focus = input.view.sheet, turn.row, input.moment(turn), input.in_focus(turn)
    ranked = len(set(sheet.totals)) > 1 or (sheet.played and not sheet.solo)

    def state(player: int) -> PlayerState:
        taken = 0
        secret = input.view.secret_bid if player in turn.hidden and player == input.view.seat else None
        if secret is not None:
            status = Status(_("in secret"), theme.MADE)
        elif moment == "playing" and not now.keeps_counts:
            status = Status()
        elif moment == "playing":
            taken, status = turn.counted.count(player), _needs(sheet, turn, player)
        elif moment == "results":
            own = now.own_scores[player]
            runs = sum(won.run.points for won in now.run_awards if player in won.players)
            taken = now.tricks[player] or 0
            status = _outcome(now.made[player], (now.scores[player] if own is None else own) + runs)
        else:
            status = _before_the_hand(sheet, turn, player)
        if moment == "bidding":
            open_to_a_tap = input.together or player not in turn.waiting
        else:
            open_to_a_tap = now.keeps_counts == (moment == "playing")
        return PlayerState(
            player=player,
            name=sheet.players[player],
            colour=colour_of(sheet, player),
            place=sheet.places[player] if ranked else None,
            total=sheet.totals[player],
            switches=sheet.switch_counts[player],
            deals=player == now.dealer and not sheet.solo,
            round=now.number,
            cards=now.cards,
            moment=moment,
            bid=now.bids[player] if secret is None else secret,
            taken=taken,
            status=status,
            missed=moment == "results" and not now.made[player],
            in_focus=player == focus,
            tappable=input.keeper and open_to_a_tap,
            keeps_counts=now.keeps_counts,
            doubled=player in now.doubled,
            run=max((run.length - 1 for run in sheet.runs_one_short(player)), default=0),
        )

    return [state(player) for player in sheet.seats if player in now.order]


def _outcome(made: bool | None, points: int) -> Status:
    shown = signed(points) if points else "0"
    if made is None:
        return Status(_("sat out"))
    return (
        Status(_("made, {points}", points=shown), theme.MADE)
        if made
        else Status(_("missed, {points}", points=shown), theme.MISSED)
    )


def _before_the_hand(sheet: Sheet, turn: Turn, player: int) -> Status:
    if player in turn.hidden:
        return Status(_("has bid"), theme.MADE)
    if not turn.has_bids and any(player in row.order for row in sheet.scored):
        last = sheet.scored[-1]
        return _outcome(last.made[player], last.gain(player))
    return Status()


def _needs(sheet: Sheet, turn: Turn, player: int) -> Status:
    together = scored_together(sheet.rules, sheet.side_of(player), player)
    bid = sum(turn.row.bids[member] or 0 for member in together)
    short = bid - sum(winner in together for winner in turn.counted)
    if short < 0:
        return Status(_("{count} too many", count=-short), theme.MISSED)
    if short > 0:
        return Status(
            _("team needs {count}", count=short) if together[1:] else _("needs {count}", count=short)
        )
    return Status(_("wants no more") if bid else _("wants none"), theme.MADE if turn.counted else theme.MUTED)


def as_button(face: Box, who: PlayerState, input: RoundInput) -> ft.Control:
    """A tap goes back to their bid, gives them a trick, or turns made into missed, by the moment."""
    if who.tappable and who.moment == "results":
        flip = partial(input.mark, who.round, who.player, who.missed)
        name = _("{name} made it", name=who.name) if who.missed else _("{name} missed", name=who.name)
        return pressable(
            face, flip, Touch.FLIP, name=name, hint=who.details, data=(who.player, who.round, who.moment)
        )
    data = (who.player, who.round, who.moment) if who.moment == "playing" else who.player
    if who.tappable and who.moment == "playing":
        trick = partial(input.trick, who.round, who.player)
        return pressable(
            face, trick, Touch.TRICK, name=_("Trick to {name}", name=who.name), hint=who.details, data=data
        )
    rebid = partial(input.pick_bid, who.player) if who.tappable else None
    return pressable(face, rebid, Touch.ONCE, name=f"{who.name}, {who.details}", data=data)


def verdict(who: PlayerState, width: float, height: float) -> ft.Control:
    """Made or missed, where that is all that is kept."""
    words, ink = (_("✗ Missed"), theme.MISSED) if who.missed else (_("✓ Made"), theme.MADE)
    return Box(
        fitted(words, exactly(height * 0.44), width - 12, ink, theme.BOLD),
        width=width,
        height=height,
        alignment=MIDDLE,
        border=ft.Border.all(2, ink),
        border_radius=height / 2,
    )


def took(who: PlayerState) -> str:
    return ngettext("{name} took {count} trick", "{name} took {count} tricks", who.taken, name=who.name)


def counter(who: PlayerState, figure: Box, input: RoundInput, key: float) -> ft.Control:
    """Minus, the tricks and plus. A tap on the figure opens the pad, for a big miss."""
    pick = partial(input.pick_tricks, who.round, who.player) if input.keeper else None
    middle = pressable(figure, pick, Touch.ONCE, name=took(who))
    if not input.keeper:
        return middle
    fewer = _step(input, who.round, who.player, who.name, -1, who.taken > 0, key)
    more = _step(input, who.round, who.player, who.name, 1, who.taken < who.cards, key)
    return row(fewer, middle, more, gap=0, tight=True)


@pane
def _step(
    input: RoundInput, round: int, player: int, name: str, by: Literal[-1, 1], usable: bool, size: float
) -> ft.Control:
    icon = ft.Icons.ADD_ROUNDED if by > 0 else ft.Icons.REMOVE_ROUNDED
    said = _("One more for {name}", name=name) if by > 0 else _("One fewer for {name}", name=name)
    action = partial(input.step, round, player, by) if usable else None
    return icon_button(icon, said, action, size=size, fill=theme.SUNK, touch=Touch.STEP)


def pips(who: PlayerState, height: float, room: float) -> ft.Control | None:
    """A card for each trick bid: filled once it is won, and red past the bid."""
    bid, count = who.bid or 0, max(who.bid or 0, who.taken)
    if not (who.keeps_counts and 0 < count <= MOST_PIPS):
        return None
    width = min(height * 0.72, room / count - 3)

    def pip(index: int) -> ft.Control:
        ink = theme.MISSED if index >= bid and who.status.ink == theme.MISSED else theme.MADE
        won = index < who.taken
        edge = None if won else ft.Border.all(max(1.5, height / 14), theme.EDGE)
        return Box(
            width=width,
            height=height,
            bgcolor=ink if won else theme.SUNK,
            border=edge,
            border_radius=height / 6,
        )

    return row(*map(pip, range(count)), gap=3, tight=True)


def dealer_tag(size: float) -> ft.Control:
    words = text(_("Dealer"), size, theme.GROUND, font_family=theme.BOLD, no_wrap=True)
    return Box(words, bgcolor=theme.INK, border_radius=20, padding=pad(6, 1))
