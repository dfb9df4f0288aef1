"""The installable web app: Python inside the browser, with games in IndexedDB.

`judgment_page` is the module that `assets/web/python.js` registers.
"""

from contextlib import suppress

import flet as ft
import judgment_page
from pyodide.ffi import JsException, create_proxy

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.hosts.browser.export_engine import BrowserPdfEngine
from judgment_scorer.hosts.browser.indexed_db import BrowserStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.saved_game import record_name
from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host, WebApp, WebPage
from judgment_scorer.wording.language import ENGLISH

__all__ = ["run"]

_RESUME_WITHIN_SECONDS = 3 * 3600
"""The app opens an unfinished game directly if its last tap was less than this many seconds ago."""


def run() -> None:
    ft.run(_main)


async def _main(page: ft.Page) -> None:
    try:
        store = BrowserStore("judgment-scorer")
        library = Library(store)
        web_page = WebPage(lambda order: judgment_page.tell("order", order))
        import flet_js  # Only the app's own worker has it, and not the one that makes PDFs.

        flet_js.hear = create_proxy(web_page.hear)
        judgment_page.tell("listening")
        host = Host(
            library,
            web_page=web_page,
            language=await _first_language(),
            fetch_language=judgment_page.fetchLanguage,
            storage_at_risk=not await judgment_page.storageIsKept(),
            pdf_engine=BrowserPdfEngine(),
            on_round=lambda round: judgment_page.tell("round", round),
            resume=await _game_in_progress(library, store) if page.route == "/" else None,
            web_app=WebApp(judgment_page.address, in_a_tab=judgment_page.inATab),
        )
        await start(page, host)
    finally:
        judgment_page.tell("drawn")


async def _first_language() -> str:
    """English where the device's language was never stored, and cannot be fetched now."""
    with suppress(JsException):
        if (code := str(judgment_page.language)) != ENGLISH:
            await judgment_page.fetchLanguage(code)
            return code
    return ENGLISH


async def _game_in_progress(library: Library, store: BrowserStore) -> str | None:
    with suppress(Refusal, OSError):
        if id := (await library.settings.get()).recent_game:
            age = await store.seconds_since_written(record_name(id))
            if age is not None and abs(age) < _RESUME_WITHIN_SECONDS:
                return id
    return None
