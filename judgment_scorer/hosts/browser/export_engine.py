"""PDFs, made by a second Python that ends afterwards (`assets/web/typesetting.js`).

Both Pythons are this same build, so orders and answers pass between them as pickles.
"""

import importlib
import pickle
from collections.abc import Callable
from typing import Any

import judgment_page
from pyodide.ffi import to_js

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import Exported
from judgment_scorer.sheets.exports.orders import Order
from judgment_scorer.wording.language import speaking, spoken


class BrowserPdfEngine:
    @property
    def megabytes(self) -> int:
        return int(judgment_page.engineMegabytes)

    async def is_stored(self) -> bool:
        return bool(await judgment_page.engineIsStored())

    async def is_in_reach(self) -> bool:
        return bool(await judgment_page.engineIsInReach())

    async def fetch(self, progress: Callable[[int], bool]) -> bool:
        return bool(await judgment_page.fetchEngine(progress))

    async def typeset(self, order: Order) -> Exported:
        language = spoken().code
        answer = await judgment_page.typesetElsewhere(to_js(pickle.dumps((order, language))), language)
        if answer is None:
            raise Refusal("export_engine_missing")
        exported: Exported = pickle.loads(answer.to_bytes())
        return exported


def fulfil(message: Any) -> Any:
    """In the second Python, once typst and its fonts are unpacked."""
    importlib.invalidate_caches()
    order, language = pickle.loads(message.to_bytes())
    with speaking(language):
        return to_js(pickle.dumps(order.fulfil()))
