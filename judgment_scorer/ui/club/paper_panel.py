"""Adding a game that was played on paper: its date, its players and their totals."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_PLAYERS
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Player, Table
from judgment_scorer.storage.groups import Group
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, chip
from judgment_scorer.ui.kit.date_field import date_field, typed_date
from judgment_scorer.ui.kit.fields import NAME_CAPITALS, Number, field, number_field
from judgment_scorer.ui.kit.layout import column, flow, labelled, row
from judgment_scorer.wording.language import _

_OFFERED = 12


@dataclass(eq=False)
class _Line:
    name: str
    total: Number


class PaperPanel(Panel):
    grows = True

    def __init__(self, shell: Shell, group: Group, saved: Callable[[], None]) -> None:
        super().__init__(shell)
        self.title, self._group, self._saved = _("A game played on paper"), group, saved
        self.day = str(datetime.date.today())
        self._lines = [_Line("", Number()) for _ in range(4)]

    @property
    def unsaved(self) -> bool:
        return any(line.name.strip() or line.total.typed for line in self._lines)

    def body(self) -> list[ft.Control | None]:
        seated, has_room = {name_key(line.name) for line in self._lines}, len(self._lines) < MAX_PLAYERS
        free = [each.name for each in self._group.regulars if name_key(each.name) not in seated][:_OFFERED]
        offers = (
            chip(f"+ {name}", partial(self._seat, name), name=_("Add {name} to the game", name=name))
            for name in free
        )
        return [
            date_field(_("Date"), self.day, lambda typed: self.set(day=typed)),
            column(*(self._line(*each) for each in enumerate(self._lines, 1))),
            button(_("Add a player"), self._add, icon=ft.Icons.ADD_ROUNDED) if has_room else None,
            labelled(_("Or tap someone who has played before"), flow(*offers)) if free else None,
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save the game"), self._save if self.unsaved else None, "main")]

    def _line(self, number: int, line: _Line) -> ft.Control:
        def typed(name: str) -> None:
            line.name = name
            self.redraw()

        label = _("Player {number}", number=number)
        name = field(label, line.name, typed, capitalization=NAME_CAPITALS, autocorrect=False, expand=True)
        total = number_field(
            _("Total {number}", number=number), line.total, self.redraw, signed=True, expand=True
        )
        return row(name, total, gap=6, data=line)

    def _add(self) -> None:
        self._lines.append(_Line("", Number()))
        self.redraw()

    def _seat(self, name: str) -> None:
        if empty := next((line for line in self._lines if not line.name.strip()), None):
            empty.name = name
        elif len(self._lines) < MAX_PLAYERS:
            self._lines.append(_Line(name, Number()))
        self.redraw()

    async def _save(self) -> None:
        lines = [line for line in self._lines if line.name.strip() or line.total.typed.strip()]
        players = tuple(Player(name=line.name) for line in lines)
        for player, line in zip(players, lines, strict=True):
            if not line.total.typed.strip(" -"):
                raise Refusal("total_missing", name=player.name)
        table = Table(
            date=typed_date(self.day),
            group=self._group.name,
            players=players,
            rules=HouseRules(lowest_wins=self._group.rules.rules.lowest_wins),
            rounds=(),
            totals=tuple(line.total.value() for line in lines),
        )
        [added] = await self.shell.host.library.add([checked(table)], came_from="here")
        self.shell.dialog.close()
        self._saved()
        said = _("The game is saved.") if added.is_new else _("This game was already here.")
        if added.same_day:
            said = _("The game is saved. These players have another game on this date, with other totals.")
        self.shell.toast.say(said)
