"""Choosing between copies of one game."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import card, column
from judgment_scorer.ui.kit.text import strong, text
from judgment_scorer.ui.records.game_card import game_words
from judgment_scorer.wording.language import _


class CopiesPanel(Panel):
    """The first of ``copies`` is the one that counts."""

    def __init__(self, shell: Shell, copies: Sequence[Entry], changed: Callable[[], None]) -> None:
        super().__init__(shell)
        self.title = _("Which copy is right?")
        self._copies, self._changed = copies, changed

    def body(self) -> list[ft.Control | None]:
        return [
            text(_("Until you choose, the copy that was played further counts in the records.")),
            *(self._copy(number, copy) for number, copy in enumerate(self._copies, 1)),
            button(_("They are different games"), self._ask_to_keep_all, "quiet"),
        ]

    def _copy(self, number: int, copy: Entry) -> ft.Control:
        return card(
            column(
                strong(_("Counts now"), 13, theme.GOLD_INK) if number == 1 else None,
                game_words(copy.summary),
                button(
                    _("Look at it"),
                    partial(self.shell.go, f"/games/{copy.id}"),
                    name=_("Look at copy {number}", number=number),
                ),
                button(
                    _("Keep this one"),
                    partial(self._keep, copy),
                    "main",
                    name=_("Keep copy {number}", number=number),
                ),
                gap=6,
            ),
            padding=12,
            data=copy.id,
        )

    async def _keep(self, copy: Entry) -> None:
        await self.shell.host.library.keep_only(copy.id)
        self._done(_("Kept. Any other copy is in Recently deleted."))

    def _ask_to_keep_all(self) -> None:
        self.shell.ask(
            _("Are they different games?"),
            _("Each will count in the records as a game of its own."),
            _("Count each"),
            self._keep_all,
        )

    async def _keep_all(self) -> None:
        for copy in self._copies[1:]:
            await self.shell.host.library.set_apart(copy.id)
        self._done(_("Each now counts as a game of its own."))

    def _done(self, said: str) -> None:
        self.shell.dialog.close()
        self._changed()
        self.shell.toast.say(said)
