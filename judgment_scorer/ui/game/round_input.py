"""Holds one screen's state of the round, and sends its taps and keys to the round's model."""

import asyncio
from dataclasses import replace
from functools import partial

import flet as ft

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.parts import Button, RoundView
from judgment_scorer.round_view.state import RoundState, Viewer
from judgment_scorer.round_view.update import update
from judgment_scorer.round_view.view import view
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.touches import Touch

_SECOND_DIGIT_SECONDS = 0.6
_TOUCHES = {
    do.Answer: Touch.BRISK,
    ev.CountTrick: Touch.TRICK,
    ev.StepTricks: Touch.STEP,
    ev.MarkResult: Touch.FLIP,
    ev.ScoreRound: Touch.AFTER_STEPS,
}
_PAST_THE_END = {(ev.CountTrick, "all_tricks_counted"), (ev.StepTricks, "tricks_range")}
"""Quick taps may run past the last trick, which needs no message."""


def touch_of(button: Button) -> Touch:
    return _TOUCHES.get(type(button.action), Touch.ONCE)


class RoundInput:
    def __init__(self, screen: GameView) -> None:
        self.screen = screen
        self.state = RoundState()
        self.on_sheet = False
        self.add_bonus: Action | None = None
        self._refused: ev.Event | None = None
        self._keys_in_order = asyncio.Lock()

    @property
    def viewer(self) -> Viewer:
        return replace(self.screen.viewer, on_sheet=True) if self.on_sheet else self.screen.viewer

    def view(self) -> RoundView | None:
        return view(self.screen.sheet, self.state, self.viewer)

    def action(self, button: Button) -> Action | None:
        if isinstance(button.action, do.AddBonus):
            return self.add_bonus
        return None if button.action is None else partial(self.send, button.action)

    def follow(self, undone: ev.Event | None = None) -> None:
        """Call it whenever the game has changed, before drawing."""
        self.state = update(self.state, self.screen.sheet, do.GameChanged(undone), self.viewer)[0]

    def back(self) -> bool:
        before, self.state = self.state, update(self.state, self.screen.sheet, do.Back(), self.viewer)[0]
        if self.state != before:
            self.screen.shell.redraw()
        return self.state != before

    async def send(self, action: do.Action) -> None:
        before, shell = self.state, self.screen.shell
        state, event = update(before, self.screen.sheet, action, self.viewer)
        self.state = state
        if event is None:
            if state != before:
                shell.redraw()
            return
        try:
            await self.screen.apply(event)  # The screen is drawn again once it is saved.
        except Refusal as refusal:
            if (type(event), refusal.code) in _PAST_THE_END:
                return
            if self.state is state:
                self.state = replace(before, first_digit=None)
            self._refused = event
            raise
        shell.feedback.vibrate()
        shell.toast.drop_refusal(if_noticed=event != self._refused)

    async def press(self, key: ft.KeyboardEvent) -> None:
        if key.ctrl or key.meta or key.alt:
            return
        async with self._keys_in_order:
            await self.send(do.Key(key.key))
            if self.state.next_key:
                await self.send(do.Key(self.state.next_key))
            if waiting := self.state.first_digit:
                self.screen.shell.spawn(partial(self._end_digits, waiting))

    async def _end_digits(self, waiting: object) -> None:
        await asyncio.sleep(_SECOND_DIGIT_SECONDS)
        async with self._keys_in_order:
            if self.state.first_digit is waiting:
                await self.send(do.DigitsEnded())
