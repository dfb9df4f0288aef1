"""Sending a game out: as a picture, a file or a few lines of text."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column
from judgment_scorer.ui.kit.text import note, text

if TYPE_CHECKING:
    from judgment_scorer.sheets.exports import Format


def _has_typst(shell: Shell) -> bool:
    from judgment_scorer.sheets.exports import can_typeset

    return shell.host.load_export_engine is not None or can_typeset()


async def send(shell: Shell, game: LiveGame, format: "Format", *, blank: bool = False) -> None:
    from judgment_scorer.sheets.exports import export

    if format in ("pdf", "png") and (load := shell.host.load_export_engine):
        shell.toast.say("Getting the sheet ready…", stay=True)
        try:
            await asyncio.sleep(0.05)  # Lets the message out before the work begins.
            await load()
        finally:
            shell.toast.hide()
    made = export(game.replay, format, blank=blank)
    if await shell.device.send_file(made.file_name, made.data, made.mime_type):
        shell.toast.say(" ".join([f"{made.file_name} is ready.", *made.warnings]), stay=bool(made.warnings))


async def share_picture(shell: Shell, game: LiveGame) -> None:
    if _has_typst(shell):
        await send(shell, game, "png")
    else:
        from judgment_scorer.ui.share.snapshot_panel import SnapshotPanel

        shell.show(SnapshotPanel(shell, game))


async def share_words(shell: Shell, title: str, words: str) -> None:
    if await shell.device.share_text(words):
        return
    if await shell.device.copy(words):
        shell.dialog.close()
        shell.toast.say("Copied. Paste it into your chat.")
    else:
        shell.show(_CopyByHand(shell, title, words))


class _CopyByHand(Panel):
    def __init__(self, shell: Shell, title: str, words: str) -> None:
        super().__init__(shell)
        self.title, self._words = title, words

    def body(self) -> list[ft.Control | None]:
        why = note("This browser will not share or copy for the app here. Select the text and copy it.")
        return [why, card(text(self._words, 14.5, theme.INK, selectable=True))]


class SharePanel(GamePanel):
    title = "Share or export"

    def body(self) -> list[ft.Control | None]:
        shell, game, icons = self.shell, self.game, ft.Icons

        def file(format: "Format", *, blank: bool = False) -> Action:
            return shell.once(partial(send, shell, game, format, blank=blank))

        typst = _has_typst(shell)
        entries = column(
            entry(
                "Picture",
                "For the family chat",
                icons.IMAGE_OUTLINED,
                shell.once(partial(share_picture, shell, game)),
            ),
            entry("PDF", "To print or keep", icons.PICTURE_AS_PDF_OUTLINED, file("pdf")) if typst else None,
            entry("Text summary", "A few lines to paste", icons.CHAT_BUBBLE_OUTLINE_ROUNDED, self._summary),
            entry("Excel workbook", "With a chart", icons.TABLE_CHART_OUTLINED, file("xlsx")),
            entry("CSV", "A row for each player in each round", icons.NOTES_ROUNDED, file("csv")),
            entry("Text file", "The summary, as a file", icons.DESCRIPTION_OUTLINED, file("txt")),
            entry("Game file", "JSON that this app opens again", icons.DATA_OBJECT_ROUNDED, file("json")),
            entry(
                "Blank sheet",
                "This schedule, to fill in by pen",
                icons.PRINT_OUTLINED,
                file("pdf", blank=True),
            )
            if typst
            else None,
            gap=0,
        )
        return [entries]

    async def _summary(self) -> None:
        from judgment_scorer.sheets.exports import summary_text

        await share_words(self.shell, "Text summary", summary_text(self.sheet))
