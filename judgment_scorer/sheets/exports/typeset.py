"""PDF and PNG, from the templates in ``assets/``."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache

import typst

from judgment_scorer.resources import ASSETS
from judgment_scorer.sheets.exports.drawing import Drawing
from judgment_scorer.sheets.exports.glyphs import FONTS, STAND_IN, missing_from
from judgment_scorer.sheets.exports.house_style import COLOURS, Written

_TALL_SCRIPTS = re.compile("[\u0600-\u0d7f]")


def typeset(template: str, data: Mapping[str, object], format: str, *, pixels_an_inch: float = 72) -> bytes:
    # As data, and never as markup, so that no name can be taken for code.
    text = json.dumps(data, ensure_ascii=False)
    text = text.translate(dict.fromkeys(map(ord, missing_from(text)), STAND_IN))
    made = typst.compile(
        b"\n".join((ASSETS / f"{name}.typ").read_bytes() for name in ("common", template)),
        font_paths=_fonts(),
        format="png" if format == "png" else "pdf",
        ppi=pixels_an_inch,
        sys_inputs={
            "page": text,
            "icon": (ASSETS / "icon.svg").read_text(encoding="utf-8"),
            "tall": "yes" if _TALL_SCRIPTS.search(text) else "no",
        },
    )
    assert isinstance(made, bytes), "a picture is one page"
    return made


def picture(drawing: Drawing) -> Written:
    """As a PNG, with the texts that could not be drawn in full."""
    data = {
        "title": "",
        "words": {},
        "colours": COLOURS,
        "width": drawing.width,
        "height": drawing.height,
        "background": drawing.background,
        "shapes": [(type(shape).__name__, shape) for shape in drawing.shapes],
    }
    png = typeset("drawing", data, "png", pixels_an_inch=72 * drawing.pixel_ratio)
    return png, tuple(dict.fromkeys(drawing.undrawn))


def undrawable(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for text in dict.fromkeys(texts) if missing_from(text))


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(FONTS)])
