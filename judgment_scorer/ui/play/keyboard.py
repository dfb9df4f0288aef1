"""Playing a round by keyboard."""

import asyncio

import flet as ft

from judgment_scorer.game.events import SetTrump
from judgment_scorer.game.rules import TRUMPS
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.round_input import Ask, RoundInput

_SECOND_DIGIT_SECONDS = 0.6
_TRUMP_KEYS = {trump[0].upper(): trump for trump in TRUMPS}
_UP_DOWN = ("Arrow Up", "Arrow Down")
_MORE, _FEWER = ("+", "=", "Add", "Arrow Right"), ("-", "_", "Subtract", "Arrow Left")


class Keyboard:
    def __init__(self, input: RoundInput) -> None:
        self._view, self._input = input.view, input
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

    async def _press(self, key: str, turn: Turn) -> None:
        input, number = self._input, turn.row.number
        is_digit = len(key) == 1 and key.isdecimal()
        if is_digit or key in (*_UP_DOWN, *_MORE, *_FEWER):
            self._tabbing = False
        if key == "Escape":
            input.back()
        elif key == "Enter" and self._tens:
            await self._settle()
        elif is_digit and (ask := input.ask(turn)):
            await self._digit(ask, int(key), turn.row.cards)
        elif not input.keeper:
            return
        elif key in _TRUMP_KEYS and turn.row.trump is None:
            await self._view.apply(SetTrump(round=number, trump=_TRUMP_KEYS[key]))
        elif not input.has_choice and not turn.waiting:
            await self._after_the_bids(key, turn, int(key) if is_digit else None)

    async def _after_the_bids(self, key: str, turn: Turn, digit: int | None) -> None:
        input, number, playing = self._input, turn.row.number, self._input.moment(turn) == "playing"
        seats = [player for player in self._view.sheet.seats if player in turn.row.order]
        if key in _UP_DOWN:
            down = key == "Arrow Down"
            at = seats.index(input.cursor) if input.cursor in seats else -1 if down else 0
            input.set(cursor=seats[(at + (1 if down else -1)) % len(seats)])
        elif (
            key == "Enter" and not self._tabbing
        ):  # After Tab, Enter belongs to the button that has the focus.
            if playing:
                input.set(results_of=number)
            elif turn.can_score:
                await input.score(number)
        elif not turn.row.keeps_counts:
            player = seats[(digit or 10) - 1] if digit is not None and (digit or 10) <= len(seats) else None
            player = input.cursor if key in _MORE + _FEWER else player
            if player is not None and not playing:
                await input.mark(number, player, not turn.row.made[player])
        elif playing:
            if digit is not None and (digit or 10) <= len(seats):
                await input.trick(number, seats[(digit or 10) - 1])
            elif key in _MORE and input.cursor is not None:
                await input.trick(number, input.cursor)
        elif key in _MORE + _FEWER:
            player = seats[0] if input.cursor is None else input.cursor
            input.set(cursor=player)
            await input.step(number, player, 1 if key in _MORE else -1)
        elif digit is not None and input.cursor is not None:
            await self._digit(Ask("tricks", number, input.cursor), digit, turn.row.cards)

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
