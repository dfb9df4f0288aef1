"""A game's title, date and note."""

import flet as ft

from judgment_scorer.game.events import Describe
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.date_field import date_field, typed_date
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import Action, perform
from judgment_scorer.wording.language import _


class DetailsPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, saved: Action | None = None) -> None:
        super().__init__(shell, game)
        self.title = _("Title, date and note")
        sheet = game.sheet
        self.name, self.day, self.note = self._start = sheet.title, str(sheet.date or ""), sheet.note
        self._saved = saved

    @property
    def unsaved(self) -> bool:
        return (self.name, self.day, self.note) != self._start

    def body(self) -> list[ft.Control | None]:
        return [
            field(_("Title"), self.name, lambda typed: self.set(name=typed)),
            date_field(_("Date"), self.day, lambda typed: self.set(day=typed)),
            field(
                _("Note"),
                self.note,
                lambda typed: self.set(note=typed),
                multiline=True,
                min_lines=3,
                max_lines=8,
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save"), self._save if self.unsaved else None, "main")]

    async def _save(self) -> None:
        described = Describe(title=self.name, note=self.note, date=typed_date(self.day), redate=True)
        await perform(self.do(lambda: described))
        if self._saved:
            await perform(self._saved)
