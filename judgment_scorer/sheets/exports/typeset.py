"""PDF and PNG, both from the template ``assets/sheet.typ``."""

import json
import math
from functools import cache
from typing import Literal

import typst

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.resources import ASSETS
from judgment_scorer.sheets.exports.glyphs import FONTS, STAND_IN, missing_from
from judgment_scorer.sheets.exports.page import page_of
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

_PIXELS_AN_INCH = 180
_SHARP_ROWS = 70
"""A picture with more rows than this is drawn coarser, to keep to a size that a phone can open."""


def typeset(sheet: Sheet, format: Literal["pdf", "png"], *, blank: bool) -> tuple[bytes, tuple[str, ...]]:
    """The file, and a warning for each text with a character that cannot be drawn."""
    picture = format == "png"
    page = page_of(sheet, picture=picture, blank=blank)
    # As data, and never as markup, so that no name can be taken for code.
    text = json.dumps(page, ensure_ascii=False)
    text = text.translate(dict.fromkeys(map(ord, missing_from(text)), STAND_IN))
    rows = len(sheet.rows) * len(page["blocks"])
    data = typst.compile(
        (ASSETS / "sheet.typ").read_bytes(),
        font_paths=_fonts(),
        format=format,
        ppi=_PIXELS_AN_INCH * min(1, math.sqrt(_SHARP_ROWS / rows)),
        sys_inputs={"page": text, "icon": (ASSETS / "icon.svg").read_text(encoding="utf-8")},
    )
    assert isinstance(data, bytes), "a picture is one page"
    return data, _undrawable(sheet)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(FONTS)])


def _undrawable(sheet: Sheet) -> tuple[str, ...]:
    reasons = [entry.reason for row in sheet.rows for entry in row.entries]
    texts = dict.fromkeys([*sheet.players, sheet.title, sheet.note, sheet.rules.name, *reasons])
    return tuple(note("no_glyph", text=quoted(text)) for text in texts if missing_from(text))
