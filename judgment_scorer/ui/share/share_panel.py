"""Sending a game out: as a picture, a file or a few lines of text."""

from functools import partial

import flet as ft

from judgment_scorer.sheets.exports import FORMATS, Format, summary_text
from judgment_scorer.sheets.exports.orders import GameOrder
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button, entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column
from judgment_scorer.ui.share.link_panel import link_entry
from judgment_scorer.ui.share.ordering import ICONS, makes_pdfs, send_order
from judgment_scorer.ui.share.sending_panels import TextPanel
from judgment_scorer.wording.language import _


async def share_picture(shell: Shell, game: LiveGame) -> None:
    whole = _("Whole sheet")
    sheet = partial(send_order, shell, whole, GameOrder(game.replay.game, "png"))
    await send_order(shell, _("Picture"), GameOrder(game.replay.game, "png", card=True), other=(whole, sheet))


async def send(shell: Shell, game: LiveGame, format: Format, *, blank: bool = False) -> None:
    title = _("Blank sheet") if blank else _(FORMATS[format].label)
    await send_order(shell, title, GameOrder(game.replay.game, format, blank=blank))


def share_words(shell: Shell, title: str, words: str) -> None:
    shell.show_over(TextPanel(shell, title, words))


def _file_entry(shell: Shell, game: LiveGame, ending: Format, action: Action | None = None) -> ft.Control:
    format, icon = FORMATS[ending], ICONS.get(ending, ft.Icons.DESCRIPTION_OUTLINED)
    return entry(_(format.label), _(format.purpose), icon, action or partial(send, shell, game, ending))


class SharePanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Share")

    def body(self) -> list[ft.Control | None]:
        shell, game = self.shell, self.game
        usual = column(
            _file_entry(shell, game, "png", partial(share_picture, shell, game)),
            _file_entry(shell, game, "pdf") if makes_pdfs(shell) else None,
            link_entry(shell, game),
            gap=0,
        )
        others = button(_("Other formats"), lambda: shell.show_over(OtherFormatsPanel(shell, game)))
        return [card(usual, padding=4), others]


class OtherFormatsPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Other formats")

    def body(self) -> list[ft.Control | None]:
        shell, game = self.shell, self.game
        words = entry(
            _("Text summary"),
            _("A few lines to paste into a chat"),
            ft.Icons.CHAT_BUBBLE_OUTLINE_ROUNDED,
            lambda: share_words(shell, _("Text summary"), summary_text(self.sheet)),
        )
        blank = entry(
            _("Blank sheet"),
            _("A sheet of these rounds, to print and fill in"),
            ft.Icons.PRINT_OUTLINED,
            partial(send, shell, game, "pdf", blank=True),
        )
        files = (_file_entry(shell, game, kind.ending) for kind in FORMATS.values() if not kind.needs_typst)
        return [
            card(
                column(words, blank if makes_pdfs(shell) and self.sheet.rows else None, *files, gap=0),
                padding=4,
            )
        ]
