"""Pictures where there is no typst: the app draws the card or the sheet and photographs it."""

import flet as ft

from judgment_scorer.sheets.exports import Exported, file_name
from judgment_scorer.sheets.exports.card import card_of
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import card, column, pad, row
from judgment_scorer.ui.kit.lettering import names_in
from judgment_scorer.ui.kit.text import CENTER, display, note, strong
from judgment_scorer.ui.share.card_view import PIXEL_RATIO, card_view
from judgment_scorer.ui.share.sending_panels import FilePanel
from judgment_scorer.ui.sheet.sheet_line import SheetSizes, column_order, notes_under, sheet_line
from judgment_scorer.ui.sheet.standings import standing
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheet_notes import subtitle
from judgment_scorer.wording.terms import headline

_CAMERA = "camera"


class SnapshotPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Whole sheet")

    def trump_action(self, number: int) -> None:
        return None

    def round_action(self, number: int) -> None:
        return None

    def body(self) -> list[ft.Control | None]:
        return [row(ft.Screenshot(self._picture(), data=_CAMERA), scroll=ft.ScrollMode.AUTO)]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Use this picture"), self._send, "gold")]

    def _picture(self) -> ft.Control:
        sheet = self.sheet
        players = column_order(sheet)
        columns = SheetSizes(players, max(64, 240 / len(players)) * self.shell.zoom, 1)
        lines = [
            sheet_line(self, sheet.players, sheet.rules, scored, notes_under(sheet, scored), columns)
            for scored in sheet.scored
        ]
        facts = [sheet.title, subtitle(sheet)]
        top = column(
            display(headline(sheet), 24, theme.ON_BAND),
            note(" · ".join(filter(None, facts)), color=theme.ON_BAND_MUTED),
            gap=3,
        )
        short = names_in(sheet.players, 13, columns.cell - 2)
        names = (strong(short[p], 13, width=columns.cell, text_align=CENTER) for p in players)
        whole = column(
            card(top, color=theme.BAND),
            *(standing(sheet, side) for side in sheet.standings),
            ft.Container(row(*names, gap=0, alignment=ft.MainAxisAlignment.END), padding=pad(0, 8)),
            column(*lines, gap=0),
            gap=4,
        )
        return ft.Container(whole, width=columns.width + 24, padding=12, bgcolor=theme.GROUND)

    async def _send(self) -> None:
        await _photograph(self, 2.5, file_name(self.sheet, "png"))


class CardSnapshotPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Picture")

    def body(self) -> list[ft.Control | None]:
        camera = ft.Screenshot(card_view(card_of(self.sheet)), data=_CAMERA)
        return [row(camera, alignment=ft.MainAxisAlignment.CENTER)]

    def actions(self) -> list[ft.Control | None]:
        return [
            column(
                row(button(_("Whole sheet"), self._whole, expand=True)),
                row(button(_("Use this picture"), self._send, "gold", expand=True)),
            )
        ]

    def _whole(self) -> None:
        self.shell.show_over(SnapshotPanel(self.shell, self.game))

    async def _send(self) -> None:
        await _photograph(self, PIXEL_RATIO, file_name(self.sheet, "png", card=True))


async def _photograph(panel: GamePanel, ratio: float, name: str) -> None:
    camera: ft.Screenshot = panel.shell.find(_CAMERA)
    picture = await camera.capture(pixel_ratio=ratio)  # An integer ratio crashes the client.

    async def made(_progress: object) -> Exported:
        return Exported(name, picture, "image/png")

    await FilePanel(panel.shell, panel.title).make(made)
