"""What is under the thumb: the bid pad, or "Score round", with a line on how the round stands."""

from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.number_pad import number_pad
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import display, line, short, strong
from judgment_scorer.ui.play.round_input import Ask, RoundInput
from judgment_scorer.wording.terms import counted, listed, over_under


def round_controls(view: GameView, input: RoundInput, turn: Turn, width: float, scale: float) -> ft.Control:
    now, ask = turn.row, input.ask(turn)
    title, detail, alarm = _words(view, input, turn, ask)
    words = column(
        display(title, 19 * scale, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS),
        line(detail, 13 * scale, theme.MISSED if alarm else theme.MUTED),
        gap=0,
    )
    label = _extra_button(view, input, turn)[0]
    said = Role(words, live_region=True, container=True, expand=True)
    status = row(Box(height=theme.TOUCH, width=0), said, _extra(view, input, label) if label else None, gap=4)
    body = None
    if ask is not None:
        bidding = ask.what == "bid"
        current = (now.bids if bidding else now.tricks)[ask.player]
        body = _pad(
            input, ask, now.cards, turn.forbidden_for(ask.player) if bidding else None, current, width, scale
        )
    elif view.seat is None and not input.changing_bids:
        body = _score_button(input, now.number, turn.can_score, scale)
    return column(status, body, gap=3, data="controls")


@pane
def _pad(
    input: RoundInput,
    ask: Ask,
    cards: int,
    forbidden: int | None,
    current: int | None,
    width: float,
    scale: float,
) -> ft.Control:
    keys = number_pad(
        cards,
        lambda number: input.steadily(partial(input.answer, ask, number)),
        name=(lambda n: f"Bid {n}") if ask.what == "bid" else (lambda n: f"Took {n}"),
        width=width,
        key_height=48 * scale,
        forbidden=forbidden,
        current=current,
    )
    keys.data = ask
    return keys


@pane
def _score_button(input: RoundInput, number: int, usable: bool, scale: float) -> ft.Control:
    fill, ink = (theme.GOLD, theme.ON_GOLD) if usable else (theme.SUNK, theme.MUTED)
    score = partial(input.steadily, partial(input.score, number)) if usable else None
    words = strong("Score round", 18 * scale, ink)
    return tappable(words, score, look=style(fill, radius=16), height=48 * scale + 8, data=number)


@pane
def _extra(view: GameView, input: RoundInput, label: str) -> ft.Control:
    return button(
        label, lambda: (turn := view.sheet.turn) and input.steadily(_extra_button(view, input, turn)[1])
    )


def _extra_button(view: GameView, input: RoundInput, turn: Turn) -> tuple[str, Action]:
    seat = view.seat
    if input.has_choice:
        return "Cancel", input.cancel
    if seat is not None:
        return "Change my bid" if seat in turn.hidden else "", lambda: input.choose(turn, seat)
    if not turn.waiting:
        return "Change bids", partial(setattr, input, "changing_bids", True)
    if input.together:
        return "Hide bids" if input.openly else "Enter openly", partial(
            setattr, input, "openly", not input.openly
        )
    return "", input.cancel


def _words(view: GameView, input: RoundInput, turn: Turn, ask: Ask | None) -> tuple[str, str, bool]:
    """A title, a detail, and whether the detail is a warning."""
    sheet, cards = view.sheet, turn.row.cards
    names = [short(name) for name in sheet.players]
    bid_so_far = f"{turn.bid_total} of {cards} bid so far"
    if input.together and not input.openly:
        bid_so_far = f"{len(turn.row.order) - len(turn.waiting)} of {len(turn.row.order)} ready"
    if ask and ask.what == "tricks":
        return f"{names[ask.player]} took", f"On a bid of {turn.row.bids[ask.player]}", False
    if ask:
        title = "Your bid" if view.seat is not None else f"{names[ask.player]}’s bid"
        if (forbidden := turn.forbidden_for(ask.player)) is not None:
            return title, f"Dealer can’t bid {forbidden}: bids would total {cards}", True
        if input.together and not input.openly and turn.waiting:
            return title, f"In secret · {bid_so_far}", False
        return title, bid_so_far, False
    if turn.waiting:
        waiting = turn.waiting if input.together else turn.waiting[:1]
        return f"Waiting for {listed([names[p] for p in waiting])}", bid_so_far, False
    if input.changing_bids:
        return "Whose bid?", "Tap a player", False
    title = f"{over_under(turn.over)} · {turn.bid_total} bid"
    if sheet.solo:
        title = f"{turn.bid_total} bid of {cards}"
    if view.seat is not None:
        return title, f"{names[turn.row.order[0]]} leads", False
    if not turn.can_score:
        gap = turn.trick_total - cards
        return title, f"{counted(abs(gap), 'trick')} {'too many' if gap > 0 else 'still to place'}", False
    if turn.missed:
        return title, f"Missed: {', '.join(names[p] for p in turn.missed)}", True
    return title, "Everyone made it", False
