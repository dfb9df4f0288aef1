"""Downloading the phone app's PDF maker."""

import flet as ft

from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.host import PdfEngine
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.handlers import Action, perform
from judgment_scorer.ui.kit.layout import column, meter, problem
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.wording.language import _


class EnginePanel(Panel):
    def __init__(self, shell: Shell, engine: PdfEngine, then: Action, picture: Action | None = None) -> None:
        super().__init__(shell)
        self.title, self._engine = _("Download the PDF maker"), engine
        self._then, self._picture = then, picture
        self.is_offline = False
        self.megabytes: int | None = None
        """The megabytes so far, while it is being downloaded."""

    async def open(self) -> None:
        self.shell.show_over(self)
        self.set(is_offline=not await self._engine.is_in_reach())

    def body(self) -> list[ft.Control | None]:
        size = self._engine.megabytes
        what = text(
            _(
                "Making PDFs needs one download of {size} MB. After that, it works with no internet.",
                size=size,
            )
        )
        if self.megabytes is not None:
            so_far = note(_("Downloaded {done} of {size} MB", done=self.megabytes, size=size), 14.5)
            return [what, column(so_far, meter(self.megabytes / size))]
        return [
            what,
            problem(_("It cannot be downloaded now. Check your internet connection."))
            if self.is_offline
            else None,
        ]

    def actions(self) -> list[ft.Control | None]:
        if self.megabytes is not None:
            return [button(_("Cancel"), self.shell.dialog.done)]
        picture = (
            button(_("Make a picture instead"), lambda: self._go_on(self._picture)) if self._picture else None
        )
        return [
            column(
                picture,
                button(_("Try again") if self.is_offline else _("Download"), self._fetch, "main"),
                gap=6,
            )
        ]

    async def _fetch(self) -> None:
        def progress(size: int) -> bool:
            if (megabytes := min(size // 1_000_000, self._engine.megabytes)) != self.megabytes:
                self.set(megabytes=megabytes)
            return self.shell.dialog.panel is self

        self.set(megabytes=0)
        if await self._engine.fetch(progress):
            await self._go_on(self._then)
        else:
            self.set(megabytes=None, is_offline=True)

    async def _go_on(self, action: Action | None) -> None:
        if action and self.shell.dialog.panel is self:
            self.shell.dialog.done()
            await perform(action)
