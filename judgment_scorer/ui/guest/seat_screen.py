"""A player's own phone: pick a seat, follow the game, and bid."""

from functools import partial

import flet as ft

from judgment_scorer.game.events import Event, SwitchHit
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.trump import switch_bar
from judgment_scorer.ui.amend.trump_panel import WHY_NOT, story, switch_cards
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.guest.guest_screen import GuestScreen
from judgment_scorer.ui.kit.buttons import button, icon_button
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column, labelled, pad
from judgment_scorer.ui.kit.text import display, note, short
from judgment_scorer.ui.play.board import Board
from judgment_scorer.ui.play.keyboard import Keyboard
from judgment_scorer.wording.terms import BOLT, headline


class SeatScreen(GuestScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seat: int | None = None
        self._taken: frozenset[int] = frozenset()
        self._board = Board(self, list)
        self._keyboard = Keyboard(self, self._board.input, self.redraw)

    async def load(self) -> None:
        await super().load()
        if not self._gone:
            self.seat, self._taken = await self.guest.seating()

    def opened(self) -> None:
        super().opened()
        if not self._gone:
            self.shell.watch(self.guest.watch_seats, self._seats_changed)

    @property
    def _seated(self) -> bool:
        return self.seat is not None and self.seat < len(self.sheet.players)

    def draw_game(self) -> ft.Control:
        sheet = self.sheet
        if self.seat is None or not self._seated:
            return self._seat_picker()
        name = display(sheet.players[self.seat], 20, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS)
        leave = icon_button(ft.Icons.LOGOUT_ROUNDED, "Leave this seat", self.guest.leave_seat)
        return self._board.draw(
            [ft.Container(name, padding=pad(8), expand=True), self._board.tab_button(), leave]
        )

    def drawn(self) -> None:
        if not self._gone and self._seated:
            self._board.drawn()

    def back(self) -> bool:
        return self._board.back()

    async def key(self, event: ft.KeyboardEvent) -> None:
        if not self._gone and self._seated and event.key[-1:].isdecimal():
            await self._keyboard.press(event)

    async def apply(self, event: Event) -> None:
        await self.guest.apply(event)

    def trump_action(self, number: int) -> Action | None:
        if self.sheet.rows[number - 1].status != "open":
            return None
        return lambda: self.shell.show(_SwitchPanel(self, number))

    def round_action(self, number: int) -> None:
        return None

    def _seats_changed(self) -> None:
        self.shell.spawn(self._read_seats)

    async def _read_seats(self) -> None:
        before = self.seat
        self.seat, self._taken = await self.guest.seating()
        if self.seat != before:
            self.shell.dialog.close()
        self.redraw()

    def _seat_picker(self) -> ft.Control:
        sheet = self.sheet
        welcome = column(display("Who are you?", 30), note(sheet.title or headline(sheet), 15), gap=2)
        return self.page(
            None, ft.Container(welcome, padding=ft.Padding(0, 20, 0, 0)), self._draw_seats(self._taken)
        )

    def _draw_seats(self, taken: frozenset[int]) -> ft.Control:
        sheet = self.sheet

        def seat(player: int) -> ft.Control:
            name = sheet.players[player]
            if player in taken:
                return button(f"{short(name, 24)} (taken)", None, name=f"Sit as {name}", big=True)
            return button(
                short(name, 30), partial(self._sit, player), "main", name=f"Sit as {name}", big=True
            )

        return column(*map(seat, sheet.seats))

    async def _sit(self, player: int) -> None:
        if self.seat is not None and not self._seated:  # Their joining was undone.
            await self.guest.leave_seat()
        await self.guest.take_seat(player)


class _SwitchPanel(Panel):
    title = f"{BOLT} Switch Hit"

    def __init__(self, screen: SeatScreen, number: int) -> None:
        super().__init__(screen.shell)
        self._screen, self._number = screen, number

    def body(self) -> list[ft.Control | None]:
        sheet = self._screen.sheet
        if sheet.turn is None or sheet.turn.row.number != self._number:
            return [note("That round is over.", 15)]
        row = sheet.turn.row
        if bar := switch_bar(sheet.rules, row.trump):
            return [story(sheet, row), note(WHY_NOT[bar], 15)]
        cards = switch_cards(row, lambda to: partial(self._switch, to))
        return [story(sheet, row), labelled("Switch to which suit?", cards)]

    async def _switch(self, to: Trump) -> None:
        if (seat := self._screen.seat) is not None:
            await self._screen.apply(SwitchHit(round=self._number, player=seat, to=to))
        self.shell.dialog.close()
