"""Saved games, a page at a time."""

import asyncio
from functools import partial

import flet as ft

from judgment_scorer.storage.history import Entry, Page
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.details_panel import DetailsPanel
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button, entry
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, empty_state, row, working
from judgment_scorer.ui.kit.lettering import zoom
from judgment_scorer.ui.records.game_card import game_card
from judgment_scorer.ui.records.import_panel import ImportPanel
from judgment_scorer.ui.share.share_panel import SharePanel
from judgment_scorer.wording.language import _

_TYPING_PAUSE = 0.25


class HistoryScreen(Screen):
    async def load(self) -> None:
        self._search = ""
        self._number = 1
        self._progress: tuple[int, int] | None = None
        self._starts: list[str | None] = [None]
        self._fetching: asyncio.Task[None] | None = None
        self._page = await self.shell.host.library.history.page()

    def draw(self) -> ft.Control:
        progress = working(_("Looking"), *self._progress) if self._progress else None
        beside = self.width > 300 * zoom()
        search = field(
            _("Player, title or date"),
            self._search,
            self._typed,
            prefix_icon=ft.Icons.SEARCH_ROUNDED,
            expand=beside,
        )
        bring = button(_("Import"), lambda: self.shell.show(ImportPanel(self.shell, self.refresh)))
        top = row(search, bring) if beside else column(search, bring)
        return self.page(_("History"), column(top, progress, self._list(self._page, self._number), gap=12))

    def refresh(self, pause: float = 0) -> None:
        if self._fetching:
            self._fetching.cancel()
        self._fetching = self.shell.spawn(partial(self._fetch, pause))

    def _typed(self, search: str) -> None:
        self._search, self._starts = search, [None]
        self.refresh(_TYPING_PAUSE)

    def _turn_to(self, starts: list[str | None]) -> None:
        self._starts = starts
        self.refresh()

    async def _fetch(self, pause: float) -> None:
        await asyncio.sleep(pause)
        progress = (lambda *far: self.set(_progress=far)) if self._search else None
        number = len(self._starts)
        self._page = await self.shell.host.library.history.page(
            after=self._starts[-1], search=self._search, progress=progress
        )
        self.set(_progress=None, _number=number)
        self.scroll_to_top()
        self.shell.tell_notices()

    def _list(self, page: Page, number: int) -> ft.Control:
        starts = self._starts
        if not page.entries and number == 1:
            if self._search.strip():
                return empty_state(
                    _("Nothing found"),
                    _("Try a name, a word of a title or note, or a date such as March 2026."),
                )
            return empty_state(
                _("No games yet"),
                _("Every game that you score is kept here. Old spreadsheets can be imported."),
            )
        newer = partial(self._turn_to, starts[:-1]) if number > 1 else None
        older = partial(self._turn_to, [*starts, page.entries[-1].id]) if page.more else None
        paging = (
            row(button(_("Newer"), newer, expand=True), button(_("Older"), older, expand=True))
            if newer or older
            else None
        )
        return column(
            *(game_card(self.shell, game, partial(self._menu, game)) for game in page.entries), paging
        )

    async def _menu(self, game: Entry) -> None:
        self.shell.show(_GameMenu(self, await self.shell.host.library.open(game.id)))


class _GameMenu(GamePanel):
    def __init__(self, screen: HistoryScreen, game: LiveGame) -> None:
        super().__init__(screen.shell, game)
        self._refresh = screen.refresh
        self.title = game.sheet.title or _("This game")

    def body(self) -> list[ft.Control | None]:
        shell, game = self.shell, self.game
        entries = column(
            entry(
                _("Title and note"),
                "",
                ft.Icons.EDIT_NOTE_ROUNDED,
                lambda: shell.show_over(DetailsPanel(shell, game, self._refresh)),
            ),
            entry(
                _("Share"), "", ft.Icons.IOS_SHARE_ROUNDED, lambda: shell.show_over(SharePanel(shell, game))
            ),
            entry(_("Delete"), "", ft.Icons.DELETE_OUTLINE_ROUNDED, self._delete),
            gap=0,
        )
        return [entries]

    async def _delete(self) -> None:
        await self.shell.host.library.delete(self.game.id)
        self.shell.dialog.close()
        self._refresh()
        self.shell.toast.say(_("The game is deleted."), (_("Undo"), self._undelete))

    async def _undelete(self) -> None:
        await self.shell.host.library.undelete(self.game.id)
        self._refresh()
