"""Choosing a group, or naming a new one."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.names import clean_group
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import perform
from judgment_scorer.ui.kit.layout import working
from judgment_scorer.ui.kit.text import note
from judgment_scorer.wording.language import _


async def group_names(shell: Shell) -> list[str]:
    return [group.name for group in (await shell.host.library.groups.get()).groups]


class GroupPanel(Panel):
    """``use`` is given the group's name, which is empty for none."""

    def __init__(
        self, shell: Shell, known: Sequence[str], now: str | None, use: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self.title = _("Which group?")
        self._known, self._now, self._use = known, now, use
        self.typed = ""
        self.progress: tuple[int, int] | None = None

    @property
    def unsaved(self) -> bool:
        return bool(self.typed.strip()) and self.progress is None

    def body(self) -> list[ft.Control | None]:
        if self.progress:
            return [working(_("Saving"), *self.progress)]
        options = [(name, name) for name in dict.fromkeys([*self._known, self._now]) if name]
        return [
            note(_("A group, such as a club or the family, has its own league table and records."), 14.5),
            choices([*options, ("", _("No group"))], self._now, self._pick) if options else None,
            field(_("A new group’s name"), self.typed, lambda typed: self.set(typed=typed)),
        ]

    def actions(self) -> list[ft.Control | None]:
        new = partial(self._pick, self.typed) if self.unsaved else None
        return [] if self.progress else [button(_("Use the new group"), new, "main")]

    async def _pick(self, name: str) -> None:
        try:
            await perform(partial(self._use, clean_group(name)))
        finally:
            self.set(progress=None)
        if self.shell.dialog.panel is self:
            self.shell.dialog.done()
