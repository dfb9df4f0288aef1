"""Giving undated games their dates, in one list."""

from collections.abc import Iterable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.events import Describe
from judgment_scorer.game.scope import Scope
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry
from judgment_scorer.ui.kit.date_field import date_field, typed_date
from judgment_scorer.ui.kit.handlers import Action, perform
from judgment_scorer.ui.kit.layout import card, column
from judgment_scorer.ui.records.game_card import game_words
from judgment_scorer.wording.language import _, ngettext

_AT_A_TIME = 20


def undated_in(entries: Iterable[Entry], group: str) -> list[Entry]:
    """In the order in which they were imported."""
    found = (each for each in entries if each.summary.date is None and Scope(group).holds(each.summary))
    return sorted(found, key=lambda each: each.id)


def undated_notice(shell: Shell, games: Sequence[Entry], changed: Action) -> ft.Control | None:
    if not games:
        return None
    title = ngettext("{count:,} game has no date", "{count:,} games have no date", len(games))
    detail = _("An undated game counts only under All time. Tap to add dates")
    line = entry(
        title, detail, ft.Icons.EVENT_OUTLINED, lambda: shell.show(DatesPanel(shell, games, changed))
    )
    return card(line, color=theme.GOLD_WASH, padding=4)


class DatesPanel(Panel):
    grows = True

    def __init__(self, shell: Shell, games: Sequence[Entry], changed: Action) -> None:
        super().__init__(shell)
        self.title, self._games, self._changed = _("When were they played?"), games, changed
        self._typed: dict[str, str] = {}
        self.showing = _AT_A_TIME

    @property
    def unsaved(self) -> bool:
        return any(map(str.strip, self._typed.values()))

    def body(self) -> list[ft.Control | None]:
        def line(number: int, game: Entry) -> ft.Control:
            label = _("Date of game {number}", number=number)
            box = date_field(label, self._typed.get(game.id, ""), partial(self._type, game.id))
            return card(column(game_words(game.summary), box), padding=12, data=game.id)

        more = button(_("Show more"), partial(self.set, showing=self.showing + _AT_A_TIME))
        lines = (line(*each) for each in enumerate(self._games[: self.showing], 1))
        return [*lines, more if self._games[self.showing :] else None]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save the dates"), self._save if self.unsaved else None, "main")]

    def _type(self, id: str, typed: str) -> None:
        self._typed[id] = typed
        self.redraw()

    async def _save(self) -> None:
        dates = {id: date for id, typed in self._typed.items() if (date := typed_date(typed))}
        for id, date in dates.items():
            game = await self.shell.host.library.open(id)
            await game.apply(Describe(title=game.sheet.title, note=game.sheet.note, date=date, redate=True))
        self.shell.dialog.close()
        await perform(self._changed)
