"""Handing over a file or some text.

A browser shares only just after a tap, and making a file can take longer than that. So the file is made
and shown first, and the next tap sends it.
"""

import asyncio
from collections.abc import Awaitable, Callable

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import Exported
from judgment_scorer.ui.frame.device import Handing
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.handlers import Action, perform
from judgment_scorer.ui.kit.layout import card, column, problem, row, working
from judgment_scorer.ui.kit.text import note, strong, text
from judgment_scorer.wording.language import _

Make = Callable[[Callable[[int, int], None]], Awaitable[Exported | None]]
"""Makes a file, and may say how far it has got."""


class FilePanel(Panel):
    def __init__(
        self,
        shell: Shell,
        title: str,
        handed_over: Action | None = None,
        *,
        other: tuple[str, Action] | None = None,
    ) -> None:
        """``other`` is the label and action of a button that leads to another file instead."""
        super().__init__(shell)
        self.title, self._handed_over = title, handed_over
        self._other = other
        self.made: Exported | None = None
        self.progress: tuple[int, int] | None = None
        self.outcome = ""
        self.unseen: ft.Control | None = None
        """A hidden control that making the file needs on the page."""

    async def make(self, make: Make) -> None:
        self.shell.show_over(self)
        try:
            # Lets the panel be sent to the client before work that may block the event loop.
            await asyncio.sleep(0.05)
            made = await make(lambda *far: self.set(progress=far))
        except BaseException:
            self._put_away()
            raise
        self.set(made=made)

    def body(self) -> list[ft.Control | None]:
        made = self.made
        if made is None:
            waiting = column(
                note(_("Making the file…"), 15), ft.ProgressBar(color=theme.GOLD, bgcolor=theme.SUNK)
            )
            return [working(_("Making the file"), *self.progress) if self.progress else waiting, self.unseen]
        size = _("{size:,} kB", size=max(round(len(made.data) / 1000), 1))
        icon = ft.Icon(ft.Icons.DESCRIPTION_OUTLINED, color=theme.GOLD_INK)
        picture = (
            ft.Image(
                made.data,
                width=self.shell.dialog.width,
                height=self._picture_height(made.data),
                semantics_label=_("The picture"),
            )
            if made.mime_type == "image/png"
            else None
        )
        return [
            *(note(warning, 14, theme.MISSED) for warning in made.warnings),
            picture or card(row(icon, column(strong(made.file_name), note(size), gap=2, expand=True))),
        ]

    def actions(self) -> list[ft.Control | None]:
        if self.made is None:
            return []
        shares = self.shell.device.can_share(self.made.mime_type)
        buttons = row(
            button(_("Save"), self._save, "plain" if shares else "gold", expand=True),
            button(_("Send"), self._send, "gold", icon=ft.Icons.IOS_SHARE_ROUNDED, expand=True)
            if shares
            else None,
        )
        other = row(button(*self._other, expand=True)) if self._other else None
        return [column(problem(self.outcome) if self.outcome else None, other, buttons)]

    def _picture_height(self, png: bytes) -> float:
        width, height = (int.from_bytes(png[at : at + 4]) for at in (16, 20))
        return self.shell.dialog.width * height / max(width, 1)

    async def _send(self) -> None:
        if made := self.made:
            handing = await self.shell.device.share_file(made.file_name, made.data, made.mime_type)
            await self._tell(
                handing,
                _("Sent to the app that you chose."),
                _("This device would not send it. Try Save instead."),
            )

    async def _save(self) -> None:
        if made := self.made:
            handing = await self.shell.device.save_file(made.file_name, made.data)
            if handing == "refused":
                raise Refusal("file_not_saved", name=made.file_name)
            name = made.file_name
            done = (
                _("Look for {name} in your downloads.", name=name)
                if self.shell.page.web
                else _("Saved {name}.", name=name)
            )
            await self._tell(
                handing, done, _("The app cannot tell whether that was saved. Look in Files, or use Send.")
            )

    async def _tell(self, handing: Handing, done: str, otherwise: str) -> None:
        if handing != "handed_over":
            self.set(outcome="" if handing == "cancelled" else otherwise)
            return
        self._put_away()
        self.shell.toast.say(done)
        if self._handed_over:
            await perform(self._handed_over)

    def _put_away(self) -> None:
        if self.shell.dialog.panel is self:
            self.shell.dialog.done()


class TextPanel(Panel):
    stays_after_copying = False

    def __init__(self, shell: Shell, title: str, words: str) -> None:
        super().__init__(shell)
        self.title, self._words = title, words
        self.by_hand = not shell.device.secure

    def body(self) -> list[ft.Control | None]:
        why = _("This browser will not share or copy for the app here. Select the text and copy it.")
        shown = text(self._words, 14.5, theme.INK, selectable=True, semantics_label=self._words)
        return [note(why) if self.by_hand else None, card(shown)]

    def actions(self) -> list[ft.Control | None]:
        device = self.shell.device
        if not device.secure:
            return []
        # Safari does these only inside the tap itself. The client does not say how they went, so nor do we.
        copy = (
            button(_("Copy"), None, client_action=ft.CopyToClipboard(self._words))
            if device.is_apple_browser
            else button(_("Copy"), self._copy, "plain" if device.has_share_sheet else "gold")
        )
        return [
            copy,
            button(_("Send"), None, "gold", client_action=ft.ShareText(self._words))
            if device.has_share_sheet
            else None,
        ]

    async def _copy(self) -> None:
        if await self.shell.device.copy(self._words):
            if not self.stays_after_copying:
                self.shell.dialog.done()
            self.shell.toast.say(_("Copied. Paste it into your chat."))
        else:
            self.set(by_hand=True)
