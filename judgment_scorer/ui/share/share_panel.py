"""Sending a game out: as a picture, a file or a few lines of text."""

import asyncio
from functools import partial

import flet as ft

from judgment_scorer.sheets.exports import FORMATS, Format, can_typeset, export, summary_text
from judgment_scorer.sheets.exports.formats import ExportFormat
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, labelled, pad
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.wording.language import _

_ICONS = {
    "png": ft.Icons.IMAGE_OUTLINED,
    "pdf": ft.Icons.PICTURE_AS_PDF_OUTLINED,
    "xlsx": ft.Icons.TABLE_CHART_OUTLINED,
    "csv": ft.Icons.NOTES_ROUNDED,
    "json": ft.Icons.DATA_OBJECT_ROUNDED,
}


def _has_typst(shell: Shell) -> bool:
    return shell.host.load_export_engine is not None or can_typeset()


async def send(shell: Shell, game: LiveGame, format: Format, *, blank: bool = False) -> None:
    if FORMATS[format].needs_typst and (load := shell.host.load_export_engine):
        shell.toast.say(_("Getting the sheet ready…"), stay=True)
        try:
            await asyncio.sleep(0.05)  # Lets the message out before the work begins.
            await load()
        finally:
            shell.toast.hide()
    made = export(game.replay, format, blank=blank)
    if await shell.device.send_file(made.file_name, made.data, made.mime_type):
        shell.toast.say(
            " ".join([_("{name} is ready.", name=made.file_name), *made.warnings]), stay=bool(made.warnings)
        )


async def share_picture(shell: Shell, game: LiveGame) -> None:
    if _has_typst(shell):
        await send(shell, game, "png")
    else:
        from judgment_scorer.ui.share.snapshot_panel import SnapshotPanel

        shell.show_over(SnapshotPanel(shell, game))


async def share_words(shell: Shell, title: str, words: str) -> None:
    if await shell.device.share_text(words):
        return
    if await shell.device.copy(words):
        shell.dialog.close()
        shell.toast.say(_("Copied. Paste it into your chat."))
    else:
        shell.show_over(_CopyByHand(shell, title, words))


class _CopyByHand(Panel):
    def __init__(self, shell: Shell, title: str, words: str) -> None:
        super().__init__(shell)
        self.title, self._words = title, words

    def body(self) -> list[ft.Control | None]:
        why = note(_("This browser will not share or copy for the app here. Select the text and copy it."))
        return [why, card(text(self._words, 14.5, theme.INK, selectable=True))]


class SharePanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Share")

    def body(self) -> list[ft.Control | None]:
        shell, game, icons = self.shell, self.game, ft.Icons

        def sending(format: Format, *, blank: bool = False) -> Action:
            return partial(send, shell, game, format, blank=blank)

        def file(format: ExportFormat, action: Action | None = None) -> ft.Control:
            icon = _ICONS.get(format.ending, icons.DESCRIPTION_OUTLINED)
            return entry(_(format.label), _(format.purpose), icon, action or sending(format.ending))

        typst, picture = _has_typst(shell), FORMATS["png"]
        others = [format for format in FORMATS.values() if format is not picture]
        words = entry(
            _("Text summary"),
            _("A few lines to paste into a chat"),
            icons.CHAT_BUBBLE_OUTLINE_ROUNDED,
            self._summary,
        )
        blank = entry(
            _("Blank sheet"),
            _("These rounds, to fill in by pen"),
            icons.PRINT_OUTLINED,
            sending("pdf", blank=True),
        )
        printed = [file(format) for format in others if format.needs_typst]
        raw = [file(format) for format in others if not format.needs_typst]
        return [
            card(column(file(picture, partial(share_picture, shell, game)), words, gap=0), padding=pad(4, 4)),
            labelled(_("On paper"), column(*printed, blank, gap=0)) if typst else None,
            labelled(_("For other programs"), column(*raw, gap=0)),
        ]

    async def _summary(self) -> None:
        await share_words(self.shell, _("Text summary"), summary_text(self.sheet))
