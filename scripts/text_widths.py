"""Writes assets/text-widths.json: each character's width in the app's own faces, in thousandths of its size.

Devanagari and Gujarati are listed with each face. Joined letters are seldom wider than their sum.
Run it after changing one of them: python -m scripts.text_widths
"""

import json

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from judgment_scorer.resources import ASSETS
from judgment_scorer.ui.kit.lettering import WIDTHS, tall_scripts
from judgment_scorer.ui.kit.theme import BOLD, DISPLAY, FONTS, LATER_FONTS, TEXT


def _advances(path: str) -> dict[str, int]:
    with TTFont(ASSETS / path) as font:
        advances, em = font["hmtx"], font["head"].unitsPerEm
        return {
            chr(point): round(1000 * advances[glyph][0] / em) for point, glyph in font.getBestCmap().items()
        }


def widths() -> str:
    faces = {family: _advances(FONTS[family]) for family in (TEXT, BOLD, DISPLAY)}
    for family, known in faces.items():
        for bold in LATER_FONTS.values():
            path = bold.replace("-Bold", "-Regular") if family == TEXT else bold
            known |= {letter: width for letter, width in _advances(path).items() if tall_scripts(letter)}
    return json.dumps(faces, ensure_ascii=False, separators=(",", ":"), sort_keys=True) + "\n"


if __name__ == "__main__":
    WIDTHS.write_text(widths(), encoding="utf-8", newline="\n")
