"""Whose number the round is asking for, and the taps that answer it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.events import Bid, ScoreRound, SetTricks, StepTricks
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit.handlers import Action, perform

BOUNCE_SECONDS = 0


@dataclass(frozen=True, slots=True)
class Ask:
    """What the pad is for. Its taps carry this, so that they cannot land on another player or round."""

    what: Literal["bid", "tricks"]
    round: int
    player: int
    change: bool = False


class RoundInput:
    """The passing state of one screen. It outlives a resize; nothing in it is saved."""

    def __init__(self, view: GameView) -> None:
        self._view = view
        self.openly = False
        """Bids made together are being entered from fingers, with no secrecy."""
        self.changing_bids = False
        self.cursor: int | None = None
        """The row that the arrow keys are on."""
        self._chosen: Ask | None = None
        self._phase: tuple[int, bool] | None = None
        self._stage: tuple[object, ...] | None = None
        self._since = float("-inf")

    def follow(self, turn: Turn | None) -> None:
        """Called with every drawing, to drop choices that the game has moved past."""
        phase = (turn.row.number, bool(turn.waiting)) if turn else None
        if phase != self._phase:
            self._phase, self._chosen, self.changing_bids, self.cursor = phase, None, False, None
        if turn and (chosen := self._chosen):
            stale = chosen.what == "bid" and chosen.change == (chosen.player in turn.waiting)
            if stale or chosen.player not in turn.row.order:
                self._chosen = None
        stage = (phase, turn and self.ask(turn))
        if stage != self._stage:
            if self._stage is not None:
                self._since = time.monotonic()
            self._stage = stage

    @property
    def bouncing(self) -> bool:
        """The turn or the phase changed a moment ago, so a tap now is the last one's echo."""
        return time.monotonic() - self._since < BOUNCE_SECONDS

    @property
    def has_choice(self) -> bool:
        return self._chosen is not None or self.changing_bids

    @property
    def together(self) -> bool:
        return self._view.sheet.rules.bidding == "together"

    def ask(self, turn: Turn) -> Ask | None:
        if self._chosen:
            return self._chosen
        seat = self._view.seat
        ready = turn.waiting if self.together else turn.waiting[:1]
        player = next((player for player in ready if seat in (None, player)), None)
        return None if player is None else Ask("bid", turn.row.number, player)

    def choose(self, turn: Turn, player: int) -> None:
        """A tap on a player goes back to their bid. After the last bid that takes "Change bids" first."""
        waiting = player in turn.waiting
        if (turn.waiting or self.changing_bids) and (self.together or not waiting):
            self._chosen = Ask("bid", turn.row.number, player, change=not waiting)
        elif waiting:
            self._chosen = None

    def tapped(self, choose: Callable[[Turn, int], None], player: int) -> None:
        if (turn := self._view.sheet.turn) and not self.bouncing:
            choose(turn, player)
            self._view.shell.redraw()

    async def steadily(self, action: Action) -> None:
        if not self.bouncing:
            before = self._chosen, self.changing_bids, self.openly
            await perform(action)
            if before != (self._chosen, self.changing_bids, self.openly):
                self._view.shell.redraw()

    async def step_now(self, player: int, by: Literal[-1, 1]) -> None:
        await self.step(self._view.sheet.played + 1, player, by)

    def count(self, turn: Turn, player: int) -> None:
        self._chosen = Ask("tricks", turn.row.number, player)

    def cancel(self) -> None:
        self._chosen, self.changing_bids = None, False

    async def answer(self, ask: Ask, number: int) -> None:
        if ask.what == "tricks":
            await self._view.apply(SetTricks(round=ask.round, player=ask.player, tricks=number))
        else:
            turn = self._view.sheet.turn
            secret = self.together and not self.openly and bool(turn and turn.waiting)
            await self._view.apply(
                Bid(round=ask.round, player=ask.player, bid=number, change=ask.change, secret=secret)
            )
        self.cancel()

    async def step(self, number: int, player: int, by: Literal[-1, 1]) -> None:
        try:
            await self._view.apply(StepTricks(round=number, player=player, by=by))
        except Refusal as refusal:
            if refusal.code != "tricks_range":  # Quick taps that ran past the end.
                raise

    async def score(self, number: int) -> None:
        await self._view.apply(ScoreRound(round=number))
