"""The scorekeeper's screen of one game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.game.events import Event, OneMoreRound
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.loading_page import round_as_json
from judgment_scorer.round_view.state import SCOREKEEPER
from judgment_scorer.storage.evening import evening_wins
from judgment_scorer.storage.history import Entry
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.storage.settings import Settings
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.amend.details_panel import DetailsPanel
from judgment_scorer.ui.amend.keep_playing_panel import KeepPlayingPanel
from judgment_scorer.ui.amend.round_panels import round_panel
from judgment_scorer.ui.amend.trump_panel import TrumpPanel
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_view import follow
from judgment_scorer.ui.game.opening import open_game, start_rematch
from judgment_scorer.ui.invite.again_panel import offer_to_invite_again
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted, note
from judgment_scorer.ui.kit.text_scale import up_to
from judgment_scorer.ui.play.board import Board, View
from judgment_scorer.ui.play.game_bar import (
    BAR_HEIGHT,
    bar_button,
    undo_and_redo,
)
from judgment_scorer.ui.play.game_menu import MenuPanel
from judgment_scorer.ui.play.other_tables import table_switch, tables_beside
from judgment_scorer.ui.share.move_panel import handed_over_notice
from judgment_scorer.ui.share.share_panel import SharePanel
from judgment_scorer.ui.table.offer import OFFER_HEIGHT, table_view_offer
from judgment_scorer.ui.table.table_view import Corners, corner_room, corner_switches, is_tablet
from judgment_scorer.wording.language import _

_AFTER_PAINTING = 0.1


class GameScreen(Screen):
    game: LiveGame
    viewer = SCOREKEEPER
    stays_awake = True

    def __init__(self, shell: Shell, id: str) -> None:
        super().__init__(shell)
        self._id = id
        self._board = Board(self, self._remember_view, self._result_actions)
        self._settings = Settings()
        self._is_recent = False
        self._tables: list[Entry] = []
        self._told: tuple[bool, tuple[int, ...]] | None = None

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    async def load(self) -> None:
        self.game = await open_game(self.shell, self._id)
        with suppress(Refusal):
            self._settings = await self.shell.host.library.settings.get()
            self._tables = await tables_beside(self.shell.host.library, self.game)
            if self._tables and (
                group := (await self.shell.host.library.groups.get()).named(self.sheet.group)
            ):
                self.parent_route = f"/groups/{group.key}"
        board, settings = self._board, self._settings
        board.table_view, board.upright = self._kind_of_screen in settings.table_view, settings.tiles_upright
        if not (board.table_view and self._kind_of_screen == "tablet"):
            board.view = settings.phone_view
        board.input.add_bonus = lambda: self.shell.show(AdjustPanel(self.shell, self.game, bonus=True))
        self._follow()

    def opened_from(self, route: str) -> None:
        self.parent_route = route

    def opened(self) -> None:
        self.shell.watch(self.game.watch, self._changed)
        self.shell.spawn(lambda: follow(self.shell, self.game.refresh))
        self.shell.spawn(self._board.moments.begin)
        self._update_loading_page()
        offer_to_invite_again(self.shell)

    def draw(self) -> ft.Control:
        if self.game.handed_over:
            self.message_room = None
            return self.page(self.sheet.title or _("This game"), handed_over_notice(self.game))
        decline = partial(self._remember, table_view_offered=True)
        self._board.extra_line = None
        if self._tables:
            self._board.extra_line = partial(table_switch, self.shell, self._tables, self._id), theme.TOUCH
        elif self._is_offering and self.sheet.turn and not self.sheet.played:
            self._board.extra_line = partial(table_view_offer, self._switch_view, decline), OFFER_HEIGHT
        return self._board.draw(self._bar, self._corners)

    def drawn(self) -> None:
        self._board.drawn()

    def back(self) -> bool:
        return self._board.back()

    async def key(self, event: ft.KeyboardEvent) -> None:
        if self.game.handed_over:
            return
        if (event.ctrl or event.meta) and event.key in ("Z", "Y"):
            await (self.game.redo if event.shift or event.key == "Y" else self.game.undo)(
                seen=self.game.revision
            )
        else:
            await self._board.input.press(event)

    async def apply(self, event: Event) -> None:
        await self.game.apply(event)
        if not self._is_recent and not self.game.is_sample:
            self._is_recent = True
            self.shell.spawn(lambda: self.shell.host.library.note_recent(self._id))

    def trump_action(self, number: int) -> Action:
        return lambda: self.shell.show(TrumpPanel(self.shell, self.game, number))

    def round_action(self, number: int) -> Action:
        return lambda: self.shell.show(round_panel(self.shell, self.game, number))

    def open_menu(self) -> None:
        if self.sheet.totals_only:
            return self.shell.show(DetailsPanel(self.shell, self.game))
        return self.shell.show(MenuPanel(self, self.game, self._board.table_view, self._switch_view))

    @property
    def _kind_of_screen(self) -> Literal["phone", "tablet"]:
        return "tablet" if is_tablet(self.shell.width, self.shell.height) else "phone"

    @property
    def _is_offering(self) -> bool:
        is_new = not (self._settings.table_view_offered or self._board.table_view or self.game.is_sample)
        return is_new and self._kind_of_screen == "tablet"

    async def _switch_view(self) -> None:
        board, kind = self._board, self._kind_of_screen
        board.table_view, board.view = not board.table_view, "round"
        others = tuple(other for other in self._settings.table_view if other != kind)
        self.shell.dialog.close()
        await self._remember(
            table_view=(*others, kind) if board.table_view else others,
            table_view_offered=self._settings.table_view_offered or kind == "tablet",
        )

    async def _remember(self, **choices: object) -> None:
        self.set(_settings=self._settings.but(**choices))
        await self.shell.host.library.settings.change(lambda old: old.but(**choices))

    async def _remember_view(self, view: View) -> None:
        with suppress(Refusal):  # The view then holds until the game is left.
            await self.shell.host.library.settings.change(lambda old: old.but(phone_view=view))

    async def _set_tiles_upright(self, upright: bool) -> None:
        self._board.upright = upright
        await self._remember(tiles_upright=upright)

    def _changed(self) -> None:
        if (
            self._is_offering and self._board.extra_line and not self._tables and self.sheet.played
        ):  # The offer was ignored for a whole round.
            self.shell.spawn(partial(self._remember, table_view_offered=True))
        self._follow()
        self.redraw()
        self.shell.dialog.redraw()
        self._update_loading_page()

    def _follow(self) -> None:
        undone = self.game.replay.game.undone
        self._board.follow(undone[-1] if undone else None)

    def _update_loading_page(self) -> None:
        sheet, shell = self.sheet, self.shell
        if shell.host.on_round and not self.game.is_sample:
            # After the screen's own changes have gone out, so that no tap waits for it.
            asyncio.get_running_loop().call_later(_AFTER_PAINTING, self._tell_the_round, shell.host.on_round)
        if (now := (sheet.finished, sheet.totals)) != self._told:
            self._told = now
            shell.spawn(lambda: shell.device.keep_awake(not sheet.finished))
            if sheet.finished:
                shell.spawn(self._load_evening_wins)

    def _tell_the_round(self, tell: Callable[[str | None], None]) -> None:
        tell(None if self.game.handed_over else round_as_json(self.sheet, self._board.input.state))

    async def _load_evening_wins(self) -> None:
        wins = await evening_wins(self.shell.host.library.history, self._id)
        if wins != self._board.evening:
            self._board.evening = wins
            self.redraw()

    def _bar(self, width: float) -> ft.Control:
        steps = undo_and_redo(self.game, width - self._board.view_switch_width() - 2 * theme.TOUCH)
        buttons = (_home_button(self), steps, self._board.view_switch(), _menu_button(self))
        return row(*buttons, gap=0, height=BAR_HEIGHT, data="bar")

    def _corners(self) -> Corners:
        room, upright = corner_room(self.sheet, self.shell.width, self.shell.height), self._board.upright
        tables = table_switch(self.shell, self._tables, self._id, room) if self._tables else None
        at_the_right = ft.CrossAxisAlignment.END
        return Corners(
            top_left=column(_home_button(self), tables, horizontal_alignment=ft.CrossAxisAlignment.START),
            top_right=corner_switches(self, upright, partial(self._set_tiles_upright, not upright), room),
            bottom_left=undo_and_redo(self.game, room),
            bottom_right=column(
                self._board.view_switch(), _menu_button(self), horizontal_alignment=at_the_right
            ),
        )

    def _result_actions(self, width: float) -> list[ft.Control | None]:
        shell, game = self.shell, self.game

        def choice(label: str, action: Action) -> ft.Control:
            words = fitted(
                label, up_to(15, 1.3), min(width, 420) / 2 - 14, font=theme.BOLD, lines=2, text_align=CENTER
            )
            return tappable(
                words,
                action,
                look=style(theme.CARD, theme.LINE, radius=14),
                height=50,
                expand=True,
                data=label,
            )

        icon = ft.Icons.IOS_SHARE_ROUNDED
        share = button(_("Share"), lambda: shell.show(SharePanel(shell, game)), "gold", icon=icon, big=True)
        if self.sheet.totals_only:
            return [note(_("Only the final totals of this game are saved."), text_align=CENTER), share]
        one_more = partial(self.apply, OneMoreRound.after(game.replay.table))
        return [
            button(_("Play one more round"), one_more, "main") if self.sheet.tied else None,
            share,
            row(
                choice(_("Rematch"), lambda: start_rematch(shell, game)),
                choice(_("Keep playing"), lambda: shell.show(KeepPlayingPanel(shell, game))),
                gap=6,
            ),
        ]


@pane
def _home_button(screen: GameScreen) -> ft.Control:
    return bar_button(ft.Icons.HOME_OUTLINED, _("Home"), partial(screen.shell.go, "/"), key="home")


@pane
def _menu_button(screen: GameScreen) -> ft.Control:
    return bar_button(
        ft.Icons.MORE_VERT_ROUNDED, _("Menu"), screen.open_menu, name=_("Game menu"), key="menu"
    )
