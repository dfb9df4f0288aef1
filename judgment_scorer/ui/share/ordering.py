"""Having a file made, here or by the host, and showing it to be sent."""

import flet as ft

from judgment_scorer.sheets.exports import FORMATS, Exported, can_typeset
from judgment_scorer.sheets.exports.orders import Order
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.share.sending_panels import FilePanel

ICONS = {
    "png": ft.Icons.IMAGE_OUTLINED,
    "pdf": ft.Icons.PICTURE_AS_PDF_OUTLINED,
    "xlsx": ft.Icons.TABLE_CHART_OUTLINED,
    "csv": ft.Icons.NOTES_ROUNDED,
    "json": ft.Icons.DATA_OBJECT_ROUNDED,
}


def has_typst(shell: Shell) -> bool:
    return shell.host.typeset_export is not None or can_typeset()


async def send_order(
    shell: Shell, title: str, order: Order, *, other: tuple[str, Action] | None = None
) -> None:
    async def make(_progress: object) -> Exported:
        if FORMATS[order.format].needs_typst and shell.host.typeset_export:
            return await shell.host.typeset_export(order)
        return order.fulfil()

    await FilePanel(shell, title, other=other).make(make)
