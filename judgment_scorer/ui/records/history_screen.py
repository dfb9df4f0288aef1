"""Saved games, a page at a time."""

import asyncio
import sys
from functools import partial
from typing import NamedTuple

import flet as ft

from judgment_scorer.game.scope import EVERYTHING
from judgment_scorer.storage.history import Entry, Page, Progress
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.details_panel import DetailsPanel
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.groups.narrowing import narrow, scope_button, scope_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import card, column, empty_state, row, working
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.records.copies_panel import ask_which_copy
from judgment_scorer.ui.records.dates_panel import undated_in, undated_notice
from judgment_scorer.ui.records.deleted_screen import restore
from judgment_scorer.ui.records.game_card import game_card, tickable_card
from judgment_scorer.ui.records.grouping import ask_which_group
from judgment_scorer.ui.records.import_panel import ImportPanel
from judgment_scorer.ui.share.share_panel import SharePanel
from judgment_scorer.wording.language import _, ngettext

_TYPING_PAUSE = 0.25


class _Place(NamedTuple):
    search: str
    starts: list[str | None]


class HistoryScreen(Screen):
    lists_games = shows_saved_games = True
    _search: str
    _starts: list[str | None]
    _ticked: frozenset[str] | None = None
    """The games that are being picked for a group."""

    async def load(self) -> None:
        self._search, self._starts = self.shell.drafts.get(_Place) or _Place("", [None])
        self._number = len(self._starts)
        self._progress: tuple[int, int] | None = None
        self._fetching: asyncio.Task[None] | None = None
        self._doubled: list[list[Entry]] = []
        self._undated: list[Entry] = []
        await self._read(None)

    def opened(self) -> None:
        self.shell.spawn(self._find_doubles)

    def back(self) -> bool:
        if self._ticked is not None:
            self.set(_ticked=None)
            return True
        self.shell.drafts.take(_Place)  # The search is kept only for coming back from one of its games.
        return False

    def draw(self) -> ft.Control:
        progress = working(_("Searching"), *self._progress) if self._progress else None
        beside = self.width > 300 * zoom()
        search = field(
            _("Player, title or date"),
            self._search,
            self._typed,
            prefix_icon=ft.Icons.SEARCH_ROUNDED,
            expand=beside,
        )
        bring = button(_("Import"), lambda: self.shell.show(ImportPanel(self.shell, self._imported)))
        top = row(search, bring) if beside else column(search, bring)
        deleted = entry(
            _("Recently deleted"),
            "",
            ft.Icons.RESTORE_FROM_TRASH_OUTLINED,
            partial(self.shell.go, "/history/deleted"),
        )
        games = self._list(self._page, self._number)
        undated = undated_notice(self.shell, self._undated, self.refresh)
        narrowed = self._page.entries or scope_of(self.shell) != EVERYTHING
        scope = scope_button(self.shell, self._narrowed) if narrowed else None
        if self._ticked is not None:
            body = column(search, scope, progress, games, gap=12)
            search.expand = False
            return self.page(_("Which games?"), body, footer=self._grouping(self._ticked))
        return self.page(
            _("History"),
            column(
                top,
                scope,
                progress,
                self._doubles(),
                undated,
                games,
                deleted if self._any_deleted else None,
                gap=12,
            ),
        )

    def tick(self, id: str) -> None:
        self.shell.dialog.close()
        self.set(_ticked=(self._ticked or frozenset()) ^ {id})

    def _grouping(self, ticked: frozenset[str]) -> ft.Control:
        async def tick_all() -> None:
            history = self.shell.host.library.history
            everything = await history.page(search=self._search, scope=scope_of(self.shell), size=sys.maxsize)
            self.set(_ticked=ticked | {game.id for game in everything.entries})

        def done() -> None:
            self._ticked = None
            self.refresh()

        label = ngettext("Put {count:,} game in a group", "Put {count:,} games in a group", len(ticked))
        ask = partial(ask_which_group, self.shell, sorted(ticked), None, done)
        return column(
            button(_("Tick them all"), tick_all),
            button(label, ask if ticked else None, "main", data="group them"),
        )

    def refresh(self) -> None:
        """After a change to the saved games."""
        self._fetch_after(0)
        self.shell.spawn(self._find_doubles)

    async def _imported(self) -> None:
        """Clears the search and the filter, since they might hide what was imported."""
        await narrow(self.shell, EVERYTHING)
        self._search, self._starts = "", [None]
        self.refresh()

    def _doubles(self) -> ft.Control | None:
        if not self._doubled:
            return None
        title = ngettext(
            "{count:,} game has more than one copy",
            "{count:,} games have more than one copy",
            len(self._doubled),
        )
        choose = partial(ask_which_copy, self.shell, [self._doubled[0][0].id], lambda _kept: self.refresh())
        line = entry(
            title,
            _("Only one copy of each counts in the records. Choose which to keep"),
            ft.Icons.COPY_ALL_OUTLINED,
            choose,
        )
        return card(line, color=theme.GOLD_WASH, padding=4)

    async def _find_doubles(self) -> None:
        families = (await self.shell.host.library.history.same_games()).families()
        doubled, scope = [copies for copies in families if copies[1:]], scope_of(self.shell)
        undated = undated_in((copies[0] for copies in families), scope.group) if scope.group else []
        if (doubled, undated) != (self._doubled, self._undated):
            self.set(_doubled=doubled, _undated=undated)

    async def _read(self, progress: Progress | None) -> None:
        library = self.shell.host.library
        self._page = await library.history.page(
            after=self._starts[-1], search=self._search, scope=scope_of(self.shell), progress=progress
        )
        self._any_deleted = bool(await library.deleted.ids())

    def _fetch_after(self, pause: float) -> None:
        self.shell.drafts.keep(_Place(self._search, self._starts))
        if self._fetching:
            self._fetching.cancel()
        self._fetching = self.shell.spawn(partial(self._fetch, pause))

    def _narrowed(self) -> None:
        self._starts = [None]
        self.refresh()

    def _typed(self, search: str) -> None:
        self._search, self._starts = search, [None]
        self._fetch_after(_TYPING_PAUSE)

    def _turn_to(self, starts: list[str | None]) -> None:
        self._starts = starts
        self._fetch_after(0)

    async def _fetch(self, pause: float) -> None:
        await asyncio.sleep(pause)
        progress = (
            (lambda *far: self.set(_progress=far))
            if self._search or scope_of(self.shell) != EVERYTHING
            else None
        )
        number = len(self._starts)
        await self._read(progress)
        self.set(_progress=None, _number=number)
        self.scroll_to_top()
        self.shell.tell_notices()

    def _list(self, page: Page, number: int) -> ft.Control:
        starts = self._starts
        if not page.entries and number == 1:
            if self._search.strip() or scope_of(self.shell) != EVERYTHING:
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
        spare = {
            copy.id: _("The records count another copy of this game")
            for copies in self._doubled
            for copy in copies[1:]
        }
        cards = (
            game_card(self.shell, game, partial(self._menu, game), spare.get(game.id, ""))
            if self._ticked is None
            else tickable_card(game, game.id in self._ticked, partial(self.tick, game.id))
            for game in page.entries
        )
        return column(*cards, paging)

    async def _menu(self, game: Entry) -> None:
        self.shell.show(_GameMenu(self, await self.shell.host.library.open(game.id)))


class _GameMenu(GamePanel):
    def __init__(self, screen: HistoryScreen, game: LiveGame) -> None:
        super().__init__(screen.shell, game)
        self._refresh, self._tick = screen.refresh, screen.tick
        self.title = game.sheet.title or _("This game")

    def body(self) -> list[ft.Control | None]:
        shell, game = self.shell, self.game
        entries = column(
            entry(
                _("Title, date and note"),
                "",
                ft.Icons.EDIT_NOTE_ROUNDED,
                lambda: shell.show_over(DetailsPanel(shell, game, self._refresh)),
            ),
            entry(
                _("Share"), "", ft.Icons.IOS_SHARE_ROUNDED, lambda: shell.show_over(SharePanel(shell, game))
            ),
            entry(
                _("Put in a group"),
                _("This game, and any others that you tick"),
                ft.Icons.GROUPS_OUTLINED,
                partial(self._tick, game.id),
            ),
            entry(_("Delete"), "", ft.Icons.DELETE_OUTLINE_ROUNDED, self._delete),
            gap=0,
        )
        return [entries]

    async def _delete(self) -> None:
        id = await self.shell.host.library.delete(self.game.id)
        self.shell.dialog.close()
        self._refresh()
        undo = partial(restore, self.shell, id)
        self.shell.toast.say(_("The game is in Recently deleted."), (_("Undo"), undo))
