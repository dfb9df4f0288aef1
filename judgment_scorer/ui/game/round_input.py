"""Where a round stands on one screen, and the taps that move it on."""

from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.events import (
    Bid,
    CountTrick,
    Double,
    MarkResult,
    ScoreRound,
    SetTricks,
    SetVoid,
    StartFromBids,
    StepTricks,
)
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView

Moment = Literal["bidding", "playing", "results"]


@dataclass(frozen=True, slots=True)
class Ask:
    """What the pad is for. Its taps carry this, so that they cannot land on another player or round."""

    what: Literal["bid", "tricks", "void"]
    round: int
    player: int
    change: bool = False


class RoundInput:
    """Nothing in it is saved."""

    def __init__(self, view: GameView) -> None:
        self.view = view
        self.keeper = view.shell.host.grant.role == "scorekeeper"
        self.openly = False
        """Bids made together are being entered from fingers, with no secrecy."""
        self.changing_bids = False
        self.cursor: int | None = None
        """The player that the arrow keys are on."""
        self.results_of: int | None = None
        """The round whose results were opened here."""
        self._chosen: Ask | None = None
        self._phase: tuple[int, bool] | None = None

    def follow(self, turn: Turn | None) -> None:
        """Called with every drawing, to drop choices that the game has moved past."""
        phase = (turn.row.number, bool(turn.waiting)) if turn else None
        if phase != self._phase:
            self._phase, self._chosen, self.changing_bids, self.cursor = phase, None, False, None
        if turn is None or turn.waiting or turn.row.number != self.results_of:
            self.results_of = None
        if turn and turn.entered and not turn.waiting:
            self.results_of = turn.row.number  # So that undoing the first change does not close them.
        if turn and (chosen := self._chosen):
            stale = chosen.what == "bid" and chosen.change == (chosen.player in turn.waiting)
            if stale or chosen.player not in turn.row.order:
                self._chosen = None

    def moment(self, turn: Turn) -> Moment:
        if turn.waiting or self.changing_bids:
            return "bidding"
        opened = self.keeper and self.results_of == turn.row.number
        return "results" if turn.hand_is_over or opened else "playing"

    @property
    def has_choice(self) -> bool:
        return self._chosen is not None or self.changing_bids

    @property
    def together(self) -> bool:
        return self.view.sheet.rules.bidding == "together"

    def ask(self, turn: Turn) -> Ask | None:
        if self._chosen:
            return self._chosen
        ready = turn.waiting if self.together else turn.waiting[:1]
        player = next((player for player in ready if self.keeper or player == self.view.seat), None)
        return None if player is None else Ask("bid", turn.row.number, player)

    def in_focus(self, turn: Turn) -> int | None:
        """The player whose number is wanted now."""
        if ask := self.ask(turn):
            return None if ask.what == "void" else ask.player
        return turn.waiting[0] if turn.waiting and not self.together else self.cursor

    def set(self, **values: object) -> None:
        vars(self).update(values)
        self.view.shell.redraw()

    def pick_bid(self, player: int) -> None:
        if turn := self.view.sheet.turn:
            self.set(_chosen=Ask("bid", turn.row.number, player, change=player not in turn.waiting))

    def pick_tricks(self, number: int, player: int) -> None:
        self.set(_chosen=Ask("tricks", number, player))

    def pick_void(self, turn: Turn) -> None:
        self.set(_chosen=Ask("void", turn.row.number, turn.row.dealer))

    def cancel(self) -> None:
        if self.has_choice:
            self.set(_chosen=None, changing_bids=False)

    def back(self) -> bool:
        """Out of a choice, or out of results in which nothing has been entered."""
        turn = self.view.sheet.turn
        if self.has_choice:
            self.cancel()
        elif turn and self.moment(turn) == "results" and not turn.hand_is_over:
            self.set(results_of=None)
        else:
            return False
        return True

    async def answer(self, ask: Ask, number: int) -> None:
        if ask.what == "tricks":
            await self.view.apply(SetTricks(round=ask.round, player=ask.player, tricks=number))
        elif ask.what == "void":
            await self.view.apply(SetVoid(round=ask.round, void=number))
        else:
            turn = self.view.sheet.turn
            secret = self.together and not self.openly and bool(turn and turn.waiting)
            await self.view.apply(
                Bid(
                    round=ask.round,
                    player=ask.player,
                    bid=number,
                    change=ask.change,
                    secret=secret,
                    keep_tricks=ask.change or bool(turn and turn.entered),
                )
            )
        self.cancel()

    async def trick(self, number: int, player: int) -> None:
        await self._in_a_run(CountTrick(round=number, player=player), "all_tricks_counted")

    async def step(self, number: int, player: int, by: Literal[-1, 1]) -> None:
        await self._in_a_run(StepTricks(round=number, player=player, by=by), "tricks_range")

    async def mark(self, number: int, player: int, made: bool) -> None:
        await self.view.apply(MarkResult(round=number, player=player, made=made))

    async def double(self, ask: Ask, doubled: bool) -> None:
        await self.view.apply(Double(round=ask.round, player=ask.player, doubled=doubled))
        if ask.change:
            self.cancel()

    async def start_from_bids(self, number: int) -> None:
        self.results_of = number
        await self.view.apply(StartFromBids(round=number))

    async def score(self, number: int) -> None:
        await self.view.apply(ScoreRound(round=number))

    async def _in_a_run(self, event: CountTrick | StepTricks, past_the_end: str) -> None:
        """Quick taps may run past the end, which needs no message."""
        try:
            await self.view.apply(event)
        except Refusal as refusal:
            if refusal.code != past_the_end:
                raise
