"""Renaming a player, or making two names one person."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import partial

import flet as ft

from judgment_scorer.game.names import name_key
from judgment_scorer.game.statistics import Record
from judgment_scorer.game.table import Player
from judgment_scorer.storage.roster import Person, Roster
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, chip
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import flow, labelled
from judgment_scorer.ui.kit.text import note
from judgment_scorer.wording.language import _

_MOST_OFFERED = 60
"""How many names are offered for a merge. The most similar come first."""


class RenamePanel(Panel):
    grows = True

    def __init__(
        self,
        shell: Shell,
        record: Record,
        everyone: Sequence[Record],
        merged: Sequence[Person],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._record, self._merged, self._changed = record, merged, changed
        self._others = sorted(
            (each for each in everyone if each is not record),
            key=lambda other: -SequenceMatcher(None, name_key(record.name), name_key(other.name)).ratio(),
        )
        self.title = _("Rename or merge")
        self.name = record.name

    @property
    def unsaved(self) -> bool:
        return self.name.strip() != self._record.name

    def body(self) -> list[ft.Control | None]:
        others = [
            chip(other.name, partial(self._ask_to_merge, other), name=_("Same as {name}", name=other.name))
            for other in self._others[:_MOST_OFFERED]
        ]
        twice = _("Is {name} here under another name too? Tap it to merge the two.", name=self._record.name)
        return [
            field(_("Name"), self.name, partial(setattr, self, "name"), submit=self._rename),
            note(_("Their records move to the new name. Old score sheets keep the old name.")),
            button(_("Rename"), self._rename, "main"),
            labelled(_("Merged into this player"), *map(self._parting, self._merged))
            if self._merged
            else None,
            labelled(twice, flow(*others)) if others else None,
        ]

    async def _rename(self) -> None:
        await self._change(lambda roster: roster.renamed(self._record.person, self.name))

    def _parting(self, person: Person) -> ft.Control:
        return button(
            _("Make {name} a separate player again", name=person.name), partial(self._part, person.id)
        )

    async def _part(self, id: str) -> None:
        await self._change(lambda roster: roster.unmerged(id))
        self.shell.toast.say(_("They are two players again."))

    def _ask_to_merge(self, other: Record) -> None:
        self.shell.ask(
            _("Are they one person?"),
            _(
                "All the games of {name} will count for {other}. You can undo this here.",
                name=self._record.name,
                other=other.name,
            ),
            _("Merge"),
            partial(self._merge, other),
        )

    async def _merge(self, other: Record) -> None:
        library, id = self.shell.host.library, self._record.person
        await library.roster.change(lambda roster: roster.enrolled(_as_players(self._record, other)))
        await library.merge_people(id, into=other.person)
        self._finish()
        said = _("{name} is merged into {other}.", name=self._record.name, other=other.name)
        self.shell.toast.say(said, (_("Undo"), partial(self._part, id)))

    async def _change(self, edit: Callable[[Roster], Roster]) -> None:
        await self.shell.host.library.roster.change(
            lambda roster: edit(roster.enrolled(_as_players(self._record)))
        )
        self._finish()

    def _finish(self) -> None:
        self.shell.dialog.close()
        self._changed()


def _as_players(*records: Record) -> list[Player]:
    """Someone known only from a game, as after a lost roster, has to be enrolled before any change."""
    return [Player(name=record.name, person=record.person) for record in records]
