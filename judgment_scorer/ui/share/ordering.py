"""Making an export, in Python, by screenshot or in the PDF worker, and showing it to be sent."""

import asyncio
from dataclasses import replace
from functools import partial

import flet as ft

from judgment_scorer.sheets.exports import Exported, can_typeset, glyph_warnings
from judgment_scorer.sheets.exports.orders import GameOrder, Order
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.share.capture import SCREENSHOT, font_preloader, hidden_canvas
from judgment_scorer.ui.share.engine_panel import EnginePanel
from judgment_scorer.ui.share.sending_panels import FilePanel
from judgment_scorer.wording.language import _

_FONT_SECONDS, _PAINT_SECONDS = 0.7, 0.05

ICONS = {
    "png": ft.Icons.IMAGE_OUTLINED,
    "pdf": ft.Icons.PICTURE_AS_PDF_OUTLINED,
    "xlsx": ft.Icons.TABLE_CHART_OUTLINED,
    "csv": ft.Icons.NOTES_ROUNDED,
    "json": ft.Icons.DATA_OBJECT_ROUNDED,
}


def makes_pdfs(shell: Shell) -> bool:
    return shell.host.pdf_engine is not None or can_typeset()


async def send_order(
    shell: Shell, title: str, order: Order, *, other: tuple[str, Action] | None = None
) -> None:
    panel, engine = FilePanel(shell, title, other=other), shell.host.pdf_engine

    async def make(_progress: object) -> Exported | None:
        if order.format == "png" and not can_typeset():
            return await _captured(panel, order)
        return await engine.typeset(order) if engine and order.format == "pdf" else order.fulfil()

    if engine and order.format == "pdf" and not await engine.is_stored():
        is_blank = isinstance(order, GameOrder) and order.blank
        picture = None if is_blank else partial(send_order, shell, _("Picture"), replace(order, format="png"))
        await EnginePanel(shell, engine, partial(panel.make, make), picture).open()
    else:
        await panel.make(make)


async def _captured(panel: FilePanel, order: Order) -> Exported | None:
    """None if the dialog was closed meanwhile."""
    drawing, name = order.drawing()
    if letters := font_preloader(drawing):
        panel.set(unseen=letters)
        await asyncio.sleep(_FONT_SECONDS)
    panel.set(unseen=hidden_canvas(drawing))
    await asyncio.sleep(_PAINT_SECONDS)
    if (screenshot := panel.shell.find(SCREENSHOT)) is None:
        return None
    try:
        data = await screenshot.capture(pixel_ratio=drawing.pixel_ratio)
    except RuntimeError:
        if panel.shell.dialog.panel is panel:
            raise
        return None
    undrawn = tuple(dict.fromkeys(drawing.undrawn))
    return Exported(name, data, "image/png", glyph_warnings(undrawn), undrawn)
