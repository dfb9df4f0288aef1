"""Recently deleted: restoring a game, or removing it for good."""

import asyncio
from functools import partial

import flet as ft

from judgment_scorer.storage.history import PAGE_SIZE, Entry
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import card, column, empty_state, flow
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.records.game_card import game_title, game_words
from judgment_scorer.wording.language import _


async def restore(shell: Shell, id: str) -> None:
    """Restores a game, from whichever screen is showing by now."""
    await shell.host.library.undelete(id)
    if shell.screen and shell.screen.shows_saved_games and not shell.dialog.panel:
        await shell.reload()
    shell.toast.say(_("The game is back in History."))


class DeletedScreen(Screen):
    parent_route = "/history"
    shows_saved_games = True

    async def load(self) -> None:
        self._games: list[Entry] = []
        self._unread = await self.shell.host.library.deleted.ids()
        await self._more()

    def draw(self) -> ft.Control:
        games = column(
            note(_("A deleted game is left out of all records. It stays here until you remove it."), 14.5),
            *map(self._card, self._games),
            button(_("Show more"), self._more) if self._unread else None,
        )
        nothing = empty_state(_("Nothing here"), _("A game that you delete can be restored from here."))
        return self.page(_("Recently deleted"), games if self._games or self._unread else nothing)

    async def _more(self) -> None:
        ids, self._unread = self._unread[:PAGE_SIZE], self._unread[PAGE_SIZE:]
        for id in ids:
            if game := await self.shell.host.library.deleted.entry(id):
                self._games.append(game)
            await asyncio.sleep(0)
        self.redraw()

    def _card(self, game: Entry) -> ft.Control:
        title = game_title(game.summary)
        ask = partial(
            self.shell.ask,
            _("Remove it for good?"),
            _("“{game}” will be gone from this device. This cannot be undone.", game=title),
            _("Remove"),
            partial(self._remove, game),
        )
        buttons = flow(
            button(_("Restore"), partial(restore, self.shell, game.id), name=_("Restore {game}", game=title)),
            button(_("Remove for good"), ask, "danger", name=_("Remove {game} for good", game=title)),
        )
        return card(column(game_words(game.summary), buttons), data=game.id)

    async def _remove(self, game: Entry) -> None:
        await self.shell.host.library.deleted.remove_for_good(game.id)
        self.set(_games=[other for other in self._games if other != game])
