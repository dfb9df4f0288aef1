"""Sending a game out: as a picture, a file or a few lines of text."""

from functools import partial

import flet as ft

from judgment_scorer.sheets.exports import FORMATS, Exported, Format, can_typeset, export, summary_text
from judgment_scorer.sheets.exports.formats import ExportFormat
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, labelled, pad
from judgment_scorer.ui.share.link_panel import link_entry
from judgment_scorer.ui.share.sending_panels import FilePanel, TextPanel
from judgment_scorer.wording.language import _

_ICONS = {
    "png": ft.Icons.IMAGE_OUTLINED,
    "pdf": ft.Icons.PICTURE_AS_PDF_OUTLINED,
    "xlsx": ft.Icons.TABLE_CHART_OUTLINED,
    "csv": ft.Icons.NOTES_ROUNDED,
    "json": ft.Icons.DATA_OBJECT_ROUNDED,
}


def _has_typst(shell: Shell) -> bool:
    return shell.host.typeset_export is not None or can_typeset()


async def send(shell: Shell, game: LiveGame, format: Format, *, blank: bool = False) -> None:
    async def make(_progress: object) -> Exported:
        if FORMATS[format].needs_typst and shell.host.typeset_export:
            return await shell.host.typeset_export(game.replay, format, blank)
        return export(game.replay, format, blank=blank)

    await FilePanel(shell, _("Blank sheet") if blank else _(FORMATS[format].label)).make(make)


async def share_picture(shell: Shell, game: LiveGame) -> None:
    if _has_typst(shell):
        await send(shell, game, "png")
    else:
        from judgment_scorer.ui.share.snapshot_panel import SnapshotPanel

        shell.show_over(SnapshotPanel(shell, game))


def share_words(shell: Shell, title: str, words: str) -> None:
    shell.show_over(TextPanel(shell, title, words))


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
            card(
                column(
                    file(picture, partial(share_picture, shell, game)), words, link_entry(shell, game), gap=0
                ),
                padding=pad(4, 4),
            ),
            labelled(_("On paper"), column(*printed, blank, gap=0)) if typst else None,
            labelled(_("For other programs"), column(*raw, gap=0)),
        ]

    def _summary(self) -> None:
        share_words(self.shell, _("Text summary"), summary_text(self.sheet))
