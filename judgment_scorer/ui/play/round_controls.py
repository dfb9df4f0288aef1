"""What is under the thumb: the bid pad, or "Score round", with a line on how the round stands."""

from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable
from judgment_scorer.ui.kit.handlers import Action, perform
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.number_pad import number_pad, pad_height
from judgment_scorer.ui.kit.panes import change, island
from judgment_scorer.ui.kit.text import display, line, short, strong
from judgment_scorer.ui.play.round_input import Ask, RoundInput
from judgment_scorer.wording.terms import counted, listed, over_under


class Controls:
    def __init__(
        self,
        view: GameView,
        input: RoundInput,
        redraw: Callable[[], None],
        *,
        width: float,
        scale: float,
    ) -> None:
        self._view, self._input, self._redraw = view, input, redraw
        self._width, self._scale = width, scale
        self._key_height = 48 * scale
        self._title = display("", 19 * scale, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS)
        self._detail = line("", 13 * scale, theme.MUTED)
        self._extra = island(horizontal_alignment=ft.CrossAxisAlignment.END)
        self._body = island()
        self._extra_for: object = None
        self._body_for: object = None
        words = ft.Semantics(
            content=column(self._title, self._detail, gap=0), live_region=True, container=True, expand=True
        )
        status = row(ft.Container(height=theme.TOUCH, width=0), words, self._extra, gap=4)
        self.control = island(status, self._body, spacing=3)

    def height(self, cards: int) -> float:
        return (
            theme.TOUCH * self._scale * self._view.shell.zoom
            + 3
            + pad_height(cards, self._width, self._key_height)
        )

    def show(self, turn: Turn) -> None:
        ask = self._input.ask(turn)
        self._show_body(turn, ask)
        title, detail, alarm = self._words(turn, ask)
        change(self._title, value=title)
        change(self._detail, value=detail, color=theme.MISSED if alarm else theme.MUTED)
        label, action = self._extra_button(turn)
        if label != self._extra_for:
            self._extra_for = label
            change(self._extra, controls=[button(label, self._steady(action))] if label else [])

    def _steady(self, action: Action) -> Action:
        async def run() -> None:
            if not self._input.bouncing:
                await perform(action)
                self._redraw()

        return run

    def _show_body(self, turn: Turn, ask: Ask | None) -> None:
        now = turn.row
        if ask is not None:
            bidding = ask.what == "bid"
            forbidden = turn.forbidden_for(ask.player) if bidding else None
            current = (now.bids if bidding else now.tricks)[ask.player]
            if (ask, now.cards, forbidden, current) != self._body_for:
                self._body_for = (ask, now.cards, forbidden, current)
                keys = number_pad(
                    now.cards,
                    lambda number: self._steady(partial(self._input.answer, ask, number))(),
                    name=(lambda n: f"Bid {n}") if bidding else (lambda n: f"Took {n}"),
                    width=self._width,
                    key_height=self._key_height,
                    forbidden=forbidden,
                    current=current,
                )
                change(self._body, controls=[keys])
        elif self._view.seat is not None or self._input.changing_bids:
            if self._body_for is not None:
                self._body_for = None
                change(self._body, controls=[])
        elif (now.number, turn.can_score) != self._body_for:
            self._body_for = (now.number, turn.can_score)
            fill, ink = (theme.GOLD, theme.ON_GOLD) if turn.can_score else (theme.SUNK, theme.MUTED)
            score = self._steady(partial(self._input.score, now.number)) if turn.can_score else None
            words = strong("Score round", 18 * self._scale, ink)
            change(
                self._body,
                controls=[tappable(words, score, look=style(fill, radius=16), height=self._key_height + 8)],
            )

    def _extra_button(self, turn: Turn) -> tuple[str, Action]:
        input, seat = self._input, self._view.seat
        if input.has_choice:
            return "Cancel", input.cancel
        if seat is not None:
            return "Change my bid" if seat in turn.hidden else "", lambda: self._change_own(seat)
        if not turn.waiting:
            return "Change bids", partial(setattr, input, "changing_bids", True)
        if input.together:
            return "Hide bids" if input.openly else "Enter openly", partial(
                setattr, input, "openly", not input.openly
            )
        return "", input.cancel

    def _change_own(self, seat: int) -> None:
        if turn := self._view.sheet.turn:
            self._input.choose(turn, seat)

    def _words(self, turn: Turn, ask: Ask | None) -> tuple[str, str, bool]:
        """A title, a detail, and whether the detail is a warning."""
        sheet, cards = self._view.sheet, turn.row.cards
        names = [short(name) for name in sheet.players]
        bid_so_far = f"{turn.bid_total} of {cards} bid so far"
        if self._input.together and not self._input.openly:
            bid_so_far = f"{len(turn.row.order) - len(turn.waiting)} of {len(turn.row.order)} ready"
        if ask and ask.what == "tricks":
            return f"{names[ask.player]} took", f"On a bid of {turn.row.bids[ask.player]}", False
        if ask:
            title = "Your bid" if self._view.seat is not None else f"{names[ask.player]}’s bid"
            if (forbidden := turn.forbidden_for(ask.player)) is not None:
                return title, f"Dealer can’t bid {forbidden}: bids would total {cards}", True
            if self._input.together and not self._input.openly and turn.waiting:
                return title, f"In secret · {bid_so_far}", False
            return title, bid_so_far, False
        if turn.waiting:
            waiting = turn.waiting if self._input.together else turn.waiting[:1]
            return f"Waiting for {listed([names[p] for p in waiting])}", bid_so_far, False
        if self._input.changing_bids:
            return "Whose bid?", "Tap a player", False
        title = f"{over_under(turn.over)} · {turn.bid_total} bid"
        if sheet.solo:
            title = f"{turn.bid_total} bid of {cards}"
        if self._view.seat is not None:
            return title, f"{names[turn.row.order[0]]} leads", False
        if not turn.can_score:
            gap = turn.trick_total - cards
            return title, f"{counted(abs(gap), 'trick')} {'too many' if gap > 0 else 'still to place'}", False
        if turn.missed:
            return title, f"Missed: {', '.join(names[p] for p in turn.missed)}", True
        return title, "Everyone made it", False
