"""Playing a round by keyboard."""

import asyncio
from collections.abc import Callable

import flet as ft

from judgment_scorer.game.events import SetTrump
from judgment_scorer.game.rules import TRUMPS
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.play.round_input import Ask, RoundInput

_SECOND_DIGIT_SECONDS = 0.6
_TRUMP_KEYS = {trump[0].upper(): trump for trump in TRUMPS}
_MORE, _FEWER = ("+", "=", "Add", "Arrow Right"), ("-", "_", "Subtract", "Arrow Left")


class Keyboard:
    def __init__(self, view: GameView, input: RoundInput, redraw: Callable[[], None]) -> None:
        self._view, self._input, self._redraw = view, input, redraw
        self._tens: tuple[Ask, int] | None = None
        self._tabbing = False
        self._in_order = asyncio.Lock()

    async def press(self, event: ft.KeyboardEvent) -> None:
        key = event.key.removeprefix("Numpad ")
        if key == "Tab":
            self._tabbing = True
        elif not (event.ctrl or event.meta or event.alt):
            async with self._in_order:
                if turn := self._view.sheet.turn:
                    await self._press(key, turn)
                    self._redraw()

    async def _press(self, key: str, turn: Turn) -> None:
        input, number = self._input, turn.row.number
        playing = [player for player in self._view.sheet.seats if player in turn.row.order]
        if key == "Escape":
            input.cancel()
        elif key == "Enter":
            if self._tens:
                await self._settle()
            # After Tab, Enter belongs to the button that has the focus.
            elif turn.can_score and not self._tabbing and not input.has_choice:
                await input.score(number)
        elif key in _TRUMP_KEYS and turn.row.trump is None:
            await self._view.apply(SetTrump(round=number, trump=_TRUMP_KEYS[key]))
        elif len(key) == 1 and key.isdecimal():
            self._tabbing = False
            cursor = None if input.cursor is None else Ask("tricks", number, input.cursor)
            if ask := input.ask(turn) or cursor:
                await self._digit(ask, int(key), turn.row.cards)
        elif not turn.waiting and key in ("Arrow Up", "Arrow Down"):
            self._tabbing = False
            down = key == "Arrow Down"
            at = playing.index(input.cursor) if input.cursor in playing else -1 if down else 0
            input.cursor = playing[(at + (1 if down else -1)) % len(playing)]
        elif not turn.waiting and key in _MORE + _FEWER:
            self._tabbing = False
            input.cursor = playing[0] if input.cursor is None else input.cursor
            await input.step(number, input.cursor, 1 if key in _MORE else -1)

    async def _digit(self, ask: Ask, digit: int, cards: int) -> None:
        """A digit that could begin a larger number waits a moment for the next."""
        if self._tens:
            first = self._tens[1]
            if self._tens[0] == ask and first * 10 + digit <= cards:
                self._tens = None
                await self._input.answer(ask, first * 10 + digit)
                return
            await self._settle()
            if turn := self._view.sheet.turn:
                await self._press(str(digit), turn)
        elif 0 < digit * 10 <= cards:
            tens = self._tens = (ask, digit)
            self._view.shell.spawn(lambda: self._settle_later(tens))
        else:
            await self._input.answer(ask, digit)

    async def _settle(self) -> None:
        if tens := self._tens:
            self._tens = None
            await self._input.answer(*tens)

    async def _settle_later(self, tens: tuple[Ask, int]) -> None:
        await asyncio.sleep(_SECOND_DIGIT_SECONDS)
        async with self._in_order:
            if self._tens is tens:
                await self._settle()
                self._redraw()
