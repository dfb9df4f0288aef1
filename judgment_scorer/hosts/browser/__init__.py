"""The installable web app: Python inside the browser, with games in IndexedDB.

`judgment_page` is the module that `assets/web/python.js` registers.
"""

import importlib

import flet as ft
import judgment_page
from pyodide.ffi import JsException

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.hosts.browser.indexed_db import BrowserStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host

__all__ = ["run"]


def run() -> None:
    ft.run(_main)


async def _main(page: ft.Page) -> None:
    try:
        host = Host(
            Library(BrowserStore("judgment-scorer")),
            storage_at_risk=not await judgment_page.storageIsKept(),
            load_export_engine=_ExportEngine().load,
            on_standings=lambda text: judgment_page.tell("standings", text),
        )
        await start(page, host)
    finally:
        judgment_page.tell("drawn")


class _ExportEngine:
    """typst and its fonts, which are too large to load before they are wanted."""

    def __init__(self) -> None:
        self._loaded = False

    async def load(self) -> None:
        if self._loaded:
            return
        try:
            await judgment_page.unpack("export-engine.zip")
        except JsException:
            raise Refusal("export_engine_missing") from None
        importlib.invalidate_caches()
        self._loaded = True
