"""Sending a game out: as a picture, a file or a few lines of text."""

from functools import partial

import flet as ft

from judgment_scorer.sheets.exports import FORMATS, Format, summary_text
from judgment_scorer.sheets.exports.formats import ExportFormat
from judgment_scorer.sheets.exports.orders import GameOrder
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, labelled, pad
from judgment_scorer.ui.share.link_panel import link_entry
from judgment_scorer.ui.share.ordering import ICONS, has_typst, send_order
from judgment_scorer.ui.share.sending_panels import TextPanel
from judgment_scorer.wording.language import _


async def share_picture(shell: Shell, game: LiveGame) -> None:
    if has_typst(shell):
        whole = _("Whole sheet")
        sheet = partial(send_order, shell, whole, GameOrder(game.replay.game, "png"))
        card = GameOrder(game.replay.game, "png", card=True)
        await send_order(shell, _("Picture"), card, other=(whole, sheet))
    else:
        from judgment_scorer.ui.share.snapshot_panel import CardSnapshotPanel

        shell.show_over(CardSnapshotPanel(shell, game))


async def send(shell: Shell, game: LiveGame, format: Format, *, blank: bool = False) -> None:
    title = _("Blank sheet") if blank else _(FORMATS[format].label)
    await send_order(shell, title, GameOrder(game.replay.game, format, blank=blank))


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
            icon = ICONS.get(format.ending, icons.DESCRIPTION_OUTLINED)
            return entry(_(format.label), _(format.purpose), icon, action or sending(format.ending))

        typst, picture = has_typst(shell), FORMATS["png"]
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
