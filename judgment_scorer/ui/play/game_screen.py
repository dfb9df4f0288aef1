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
from judgment_scorer.ui.kit.panes import pane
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
        self._keyboard = Keyboard(self, self._board.input, self.redraw)
        self._is_recent = False
        self._standings: tuple[str | None] | None = None
        self._awake: bool | None = None

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    async def load(self) -> None:
        self.game = await open_game(self.shell, self._id)

    def drawn(self) -> None:
        self._board.drawn()

    def draw(self) -> ft.Control:
        game = self.game.replay.game
        last = caption(game.events[-1], self.sheet) if game.events else ""
        return self._board.draw(
            [
                _home_button(self),
                _step_button(self, "Undo", bool(game.events)),
                note(last, 12.5, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS, expand=True),
                _step_button(self, "Redo", bool(game.undone)),
                self._board.tab_button(),
                _menu_button(self),
            ]
        )

    def opened(self) -> None:
        self.shell.watch(self.game.watch, self._changed)
        self.shell.spawn(lambda: follow(self.shell, self.game.refresh))
        self._changed()

    def back(self) -> bool:
        return self._board.back()

    async def key(self, event: ft.KeyboardEvent) -> None:
        if (event.ctrl or event.meta) and event.key in ("Z", "Y"):
            await self.step(self.game.redo if event.shift or event.key == "Y" else self.game.undo)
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
        self.redraw()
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

    async def step(self, step: Callable[..., Awaitable[None]]) -> None:
        await step(seen=self.game.revision)

    def steady(self, action: Action) -> Action:
        return lambda: None if self._board.input.bouncing else perform(action)

    def _result_actions(self) -> list[ft.Control | None]:
        shell, sheet = self.shell, self.sheet

        def choice(label: str, action: Action) -> ft.Control:
            return button(label, self.steady(action), expand=len(label))

        extra = OneMoreRound.after(self.game.replay.table)
        picture = self.steady(lambda: share_picture(shell, self.game))
        back_up = "This browser may clear its saved games. Back them up"
        return [
            button(back_up, partial(shell.go, "/settings"), "danger") if shell.host.storage_at_risk else None,
            button("Play one more round", self.steady(partial(self.apply, extra)), "main")
            if sheet.tied
            else None,
            button("Share the picture", picture, "gold", icon=ft.Icons.IOS_SHARE_ROUNDED, big=True),
            row(
                choice("Rematch", (lambda: start_rematch(shell, self.game))),
                choice("Export", lambda: shell.show(SharePanel(shell, self.game))),
                choice("Reopen", partial(self.apply, Reopen())),
                gap=6,
            ),
        ]


@pane
def _home_button(screen: GameScreen) -> ft.Control:
    return icon_button(ft.Icons.HOME_OUTLINED, "Home", partial(screen.shell.go, "/"))


@pane
def _step_button(screen: GameScreen, name: str, usable: bool) -> ft.Control:
    icon, step = (
        (ft.Icons.UNDO_ROUNDED, screen.game.undo)
        if name == "Undo"
        else (ft.Icons.REDO_ROUNDED, screen.game.redo)
    )
    return icon_button(icon, name, screen.steady(partial(screen.step, step)) if usable else None)


@pane
def _menu_button(screen: GameScreen) -> ft.Control:
    shell = screen.shell
    return icon_button(
        ft.Icons.MORE_VERT_ROUNDED, "Game menu", lambda: shell.show(MenuPanel(shell, screen.game))
    )
