"""Renaming a player, or making two names one person."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.statistics import Record
from judgment_scorer.game.table import Player
from judgment_scorer.storage.roster import Roster
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, chip
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import flow, labelled
from judgment_scorer.ui.kit.text import note
from judgment_scorer.wording.language import _


class RenamePanel(Panel):
    def __init__(
        self, shell: Shell, record: Record, everyone: Sequence[Record], changed: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._record, self._changed = record, changed
        self._others = sorted(
            (each for each in everyone if each is not record), key=lambda r: r.name.casefold()
        )
        self.title = _("Rename or merge")
        self.name = record.name

    @property
    def unsaved(self) -> bool:
        return self.name.strip() != self._record.name

    def body(self) -> list[ft.Control | None]:
        others = [
            chip(other.name, partial(self._ask_to_merge, other), name=_("Same as {name}", name=other.name))
            for other in self._others
        ]
        twice = _("Is {name} here under another name too? Tap it to merge the two.", name=self._record.name)
        return [
            field(_("Name"), self.name, partial(setattr, self, "name"), submit=self._rename),
            note(_("Their record follows the new name. Old sheets keep the name that was written that day.")),
            button(_("Rename"), self._rename, "main"),
            labelled(twice, flow(*others)) if others else None,
        ]

    async def _rename(self) -> None:
        await self._change(lambda roster: roster.renamed(self._record.person, self.name))

    def _ask_to_merge(self, other: Record) -> None:
        names = {"name": self._record.name, "other": other.name}
        self.shell.ask(
            _("Are they one person?"),
            _("All the games of {name} will count for {other}. This cannot be undone.", **names),
            _("Merge"),
            partial(
                self._change, lambda roster: roster.merged(self._record.person, into=other.person), other
            ),
        )

    async def _change(self, edit: Callable[[Roster], Roster], *others: Record) -> None:
        # Someone known only from a game, as after a lost roster, is enrolled first.
        known = [Player(name=each.name, person=each.person) for each in (self._record, *others)]
        await self.shell.host.library.roster.change(lambda roster: edit(roster.enrolled(known)))
        self.shell.dialog.close()
        self._changed()
