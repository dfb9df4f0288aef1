"""PDFs and pictures, made by a second Python that ends afterwards (`assets/web/typesetting.js`).

Both Pythons are this same build, so orders and answers pass between them as pickles.
"""

import importlib
import pickle
from typing import Any

import judgment_page
from pyodide.ffi import to_js

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import Exported
from judgment_scorer.sheets.exports.orders import Order
from judgment_scorer.wording.language import speaking, spoken


async def typeset_export(order: Order) -> Exported:
    answer = await judgment_page.typesetElsewhere(to_js(pickle.dumps((order, spoken().code))))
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
