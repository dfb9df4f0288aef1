"""A player's own phone: pick a seat, follow the game, and bid."""

from functools import partial

import flet as ft

from judgment_scorer.game.events import SwitchHit
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.trump import why_no_switch
from judgment_scorer.round_view.state import RoundState
from judgment_scorer.ui.amend.trump_panel import WHY_NOT, story, switch_cards
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.guest.guest_screen import GuestScreen
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column, labelled, row
from judgment_scorer.ui.kit.text import display, note
from judgment_scorer.ui.kit.text_scale import up_to
from judgment_scorer.ui.language.language_panel import language_button
from judgment_scorer.ui.play.game_bar import BAR_HEIGHT
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import headline


class SeatScreen(GuestScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seat: int | None = None

    async def load(self) -> None:
        await super().load()
        if not self._gone:
            self.seat = self.guest.seat

    def draw_game(self) -> ft.Control:
        sheet = self.sheet
        if self.seat is None:
            return self._seat_picker()
        name = display(
            sheet.players[self.seat],
            up_to(20, 1.4),
            no_wrap=True,
            overflow=ft.TextOverflow.ELLIPSIS,
            expand=True,
        )
        menu = self.menu_button(self._leave)
        return self.board.draw(
            lambda _width: row(
                name, language_button(self.shell), self.board.view_switch(), menu, gap=2, height=BAR_HEIGHT
            )
        )

    def _leave(self) -> None:
        detail = _(
            "You stay in the game, and the scorekeeper enters your bids. Anyone with the code can "
            "then pick your name."
        )
        self.shell.ask(
            _("Stop bidding on this phone?"), detail, _("Stop bidding here"), self.guest.leave_seat
        )

    async def key(self, event: ft.KeyboardEvent) -> None:
        if self.seat is not None and event.key[-1:].isdecimal():
            await self.board.input.press(event)

    def trump_action(self, number: int) -> Action | None:
        if self.sheet.rows[number - 1].status != "open":
            return None
        return lambda: self.shell.show(_SwitchPanel(self, number))

    def _changed(self) -> None:
        before, self.seat = self.seat, self.guest.seat
        if self.seat != before:
            self.board.input.state = RoundState()
            self.shell.dialog.close()
        super()._changed()

    def _seat_picker(self) -> ft.Control:
        sheet = self.sheet
        welcome = column(
            display(_("Who are you?"), 30), note(sheet.title or headline(sheet), 15), gap=2, expand=True
        )
        return self.page(
            None,
            ft.Container(row(welcome, language_button(self.shell)), padding=ft.Padding(0, 20, 0, 0)),
            self._draw_seats(self.guest.taken),
        )

    def _draw_seats(self, taken: frozenset[int]) -> ft.Control:
        sheet = self.sheet

        def seat(player: int) -> ft.Control:
            name = sheet.players[player]
            label = _("{name} (taken)", name=name) if player in taken else name
            sit = None if player in taken else partial(self.guest.take_seat, player)
            return button(label, sit, "main", name=_("Sit as {name}", name=name), big=True)

        return column(*(seat(player) for player in sheet.seats if player not in sheet.left))


class _SwitchPanel(Panel):
    def __init__(self, screen: SeatScreen, number: int) -> None:
        super().__init__(screen.shell)
        self._screen, self._number = screen, number
        self.title = _("Switch Hit")

    def body(self) -> list[ft.Control | None]:
        sheet = self._screen.sheet
        if sheet.turn is None or sheet.turn.row.number != self._number:
            return [note(_("That round is over."), 15)]
        now = sheet.turn.row
        if bar := why_no_switch(sheet.rules, now.trump):
            return [story(sheet, now), note(_(WHY_NOT[bar]), 15)]
        cards = switch_cards(now, lambda to: partial(self._switch, to), sheet.rules)
        return [story(sheet, now), labelled(_("Switch to which suit?"), cards)]

    async def _switch(self, to: Trump) -> None:
        if (seat := self._screen.seat) is not None:
            await self._screen.apply(SwitchHit(round=self._number, player=seat, to=to))
        self.shell.dialog.close()
