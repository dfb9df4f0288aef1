"""typst and its fonts, which are too large to load before they are wanted."""

import importlib

import judgment_page
from pyodide.ffi import JsException

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.exports import Exported, Format, can_typeset, export


async def typeset_export(replay: Replay, format: Format, blank: bool) -> Exported:
    if not can_typeset():
        try:
            await judgment_page.unpack("export-engine.zip")
        except JsException:
            raise Refusal("export_engine_missing") from None
        importlib.invalidate_caches()
    return export(replay, format, blank=blank)
