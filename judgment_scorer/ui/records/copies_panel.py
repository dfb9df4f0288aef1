"""Choosing between copies of one game."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.history import Entry
from judgment_scorer.storage.saved_game import Source
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.importing.remarks_panel import first_few
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.handlers import perform
from judgment_scorer.ui.kit.layout import card, caution, column, row
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.ui.records.game_card import game_words
from judgment_scorer.wording.differences import differences
from judgment_scorer.wording.language import N_, _

_SOURCES: dict[Source, str] = {
    "here": N_("scored on this device"),
    "link": N_("came in a link"),
    "file": N_("came in a file"),
    "backup": N_("came in a backup"),
}


async def ask_which_copy(shell: Shell, ids: Collection[str], settled: Callable[[str], object]) -> None:
    """For each of these games that has several copies, in turn. ``settled`` is told the one that is kept."""
    library = shell.host.library
    for copies in await library.history.doubled() if ids else ():
        if any(copy.id in ids for copy in copies):
            in_order = sorted(copies, key=lambda copy: (len(copy.id), copy.id))
            sheets = [(await library.open(copy.id)).sheet for copy in in_order]

            async def go_on(id: str) -> None:
                await perform(partial(settled, id))
                await ask_which_copy(shell, ids, settled)

            return shell.show(CopiesPanel(shell, in_order, sheets, copies[0], go_on))
    return None


class CopiesPanel(Panel):
    """``copies`` are in the order in which they came to this device."""

    def __init__(
        self,
        shell: Shell,
        copies: Sequence[Entry],
        sheets: Sequence[Sheet],
        counting: Entry,
        settled: Callable[[str], object],
    ) -> None:
        super().__init__(shell)
        self.title = _("Which copy is right?")
        self._copies, self._sheets, self._counting, self._settled = copies, sheets, counting, settled

    def body(self) -> list[ft.Control | None]:
        return [
            note(_("The copy that you do not keep goes to Recently deleted.")),
            self._differences(1),
            *(self._copy(index, copy) for index, copy in enumerate(self._copies)),
            button(_("Keep both, as different games"), self._ask_to_keep_all),
        ]

    def _differences(self, index: int) -> ft.Control | None:
        lines = differences(self._sheets[0], self._sheets[index])
        return first_few(self.shell, _("Differences"), _("See all the differences"), lines, caution, count=4)

    def _copy(self, index: int, copy: Entry) -> ft.Control:
        source, number = _(_SOURCES[copy.came_from]), index + 1
        look = partial(self.shell.go, f"/games/{copy.id}")
        keep, keep_name = partial(self._keep, copy), _("Keep copy {number}", number=number)
        words = column(
            strong(
                _("The other copy: {source}", source=source)
                if index
                else _("This copy: {source}", source=source),
                15,
                theme.GOLD_INK,
            ),
            game_words(copy.summary),
            note(_("Until you choose, this copy counts in the records.")) if copy is self._counting else None,
            self._differences(index) if index > 1 else None,
            row(
                button(_("Look at it"), look, name=_("Look at copy {number}", number=number), expand=True),
                button(_("Keep this copy"), keep, "main", name=keep_name, expand=True),
            ),
            gap=6,
        )
        return card(words, padding=12, data=copy.id)

    async def _keep(self, copy: Entry) -> None:
        await self.shell.host.library.keep_only(copy.id)
        await self._done(copy, _("That copy is kept. Any other copy is in Recently deleted."))

    def _ask_to_keep_all(self) -> None:
        self.shell.ask(
            _("Are they different games?"),
            _("Each will count in the records as a game of its own."),
            _("Keep both games"),
            self._keep_all,
        )

    async def _keep_all(self) -> None:
        for copy in self._copies[1:]:
            await self.shell.host.library.set_apart(copy.id)
        await self._done(self._copies[0], _("Each now counts as a game of its own."))

    async def _done(self, kept: Entry, said: str) -> None:
        self.shell.dialog.close()
        await perform(partial(self._settled, kept.id))
        self.shell.toast.say(said)
