"""The scorekeeper's screen of one game."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from judgment_scorer.game.events import Event, OneMoreRound, Reopen
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.round_panels import round_panel
from judgment_scorer.ui.amend.trump_panel import TrumpPanel
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_view import follow
from judgment_scorer.ui.game.opening import open_game, start_rematch
from judgment_scorer.ui.kit.buttons import button, icon_button
from judgment_scorer.ui.kit.handlers import Action, perform
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.play.board import Board
from judgment_scorer.ui.play.game_menu import MenuPanel
from judgment_scorer.ui.play.keyboard import Keyboard
from judgment_scorer.ui.share.share_panel import SharePanel, share_picture
from judgment_scorer.wording.events import caption
from judgment_scorer.wording.terms import headline, standings_lines


class GameScreen(Screen):
    game: LiveGame
    seat = None
    stays_awake = True

    def __init__(self, shell: Shell, id: str) -> None:
        super().__init__(shell)
        self._id = id
        self._board = Board(self, self._result_actions)
        self._keyboard = Keyboard(self, self._board.input, self._board.show)
        self._is_recent = False
        self._standings: object = None
        self._awake: bool | None = None

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    async def load(self) -> None:
        self.game = await open_game(self.shell, self._id)

    def layout_key(self) -> object:
        return self.shell.width, self.shell.height, self.shell.zoom

    def built(self) -> None:
        self._board.show()

    def build(self) -> ft.Control:
        self._undo = icon_button(
            ft.Icons.UNDO_ROUNDED, "Undo", self._steady(partial(self._step, self.game.undo))
        )
        self._redo = icon_button(
            ft.Icons.REDO_ROUNDED, "Redo", self._steady(partial(self._step, self.game.redo))
        )
        self._caption = note("", 12.5, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS, expand=True)
        self._show_bar()
        return self._board.build(
            [
                icon_button(ft.Icons.HOME_OUTLINED, "Home", partial(self.shell.go, "/")),
                self._undo,
                self._caption,
                self._redo,
                self._board.tab_button(),
                icon_button(
                    ft.Icons.MORE_VERT_ROUNDED,
                    "Game menu",
                    lambda: self.shell.show(MenuPanel(self.shell, self.game)),
                ),
            ]
        )

    def opened(self) -> None:
        self.until_closed(self.game.watch(self._changed))
        self.shell.spawn(lambda: follow(self.shell, self.game.refresh))
        self._changed()

    def back(self) -> bool:
        return self._board.back()

    async def key(self, event: ft.KeyboardEvent) -> None:
        if (event.ctrl or event.meta) and event.key in ("Z", "Y"):
            await self._step(self.game.redo if event.shift or event.key == "Y" else self.game.undo)
        else:
            await self._keyboard.press(event)

    async def apply(self, event: Event) -> None:
        await self.game.apply(event)
        if not self._is_recent and not self.game.is_sample:
            self._is_recent = True
            self.shell.spawn(lambda: self.shell.host.library.note_recent(self._id))

    def trump_action(self, number: int) -> Action:
        return lambda: self.shell.show(TrumpPanel(self.shell, self.game, number))

    def round_action(self, number: int) -> Action:
        return lambda: self.shell.show(round_panel(self.shell, self.game, number))

    def _changed(self) -> None:
        self._board.show()
        self._show_bar()
        self.shell.dialog.redraw()
        sheet, host = self.sheet, self.shell.host
        if self._awake != (awake := not sheet.finished):
            self._awake = awake
            self.shell.spawn(lambda: self.shell.device.keep_awake(awake))
        if host.on_standings and not self.game.is_sample:
            standings = None if sheet.finished else "\n".join([headline(sheet), *standings_lines(sheet)])
            if (standings,) != self._standings:
                self._standings = (standings,)
                host.on_standings(standings)

    def _show_bar(self) -> None:
        game = self.game.replay.game
        change(self._undo, disabled=not game.events)
        change(self._redo, disabled=not game.undone)
        change(self._caption, value=caption(game.events[-1], self.sheet) if game.events else "")

    async def _step(self, step: Callable[..., Awaitable[None]]) -> None:
        await step(seen=self.game.revision)

    def _steady(self, action: Action) -> Action:
        return lambda: None if self._board.input.bouncing else perform(action)

    def _result_actions(self) -> list[ft.Control | None]:
        shell, sheet = self.shell, self.sheet

        def choice(label: str, action: Action) -> ft.Control:
            return button(label, self._steady(action), expand=len(label))

        extra = OneMoreRound.after(self.game.replay.table)
        picture = self._steady(shell.once(lambda: share_picture(shell, self.game)))
        back_up = "This browser may clear its saved games. Back them up"
        return [
            button(back_up, partial(shell.go, "/settings"), "danger") if shell.host.storage_at_risk else None,
            button("Play one more round", self._steady(partial(self.apply, extra)), "main")
            if sheet.tied
            else None,
            button("Share the picture", picture, "gold", icon=ft.Icons.IOS_SHARE_ROUNDED, big=True),
            row(
                choice("Rematch", shell.once(lambda: start_rematch(shell, self.game))),
                choice("Export", lambda: shell.show(SharePanel(shell, self.game))),
                choice("Reopen", partial(self.apply, Reopen())),
                gap=6,
            ),
        ]
