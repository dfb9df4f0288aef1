"""Writes assets/text-widths.json: each character's width in the app's own faces, in thousandths of its size.

Run it after changing one of them: python -m scripts.text_widths
"""

import json

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from judgment_scorer.resources import ASSETS
from judgment_scorer.ui.kit.lettering import WIDTHS
from judgment_scorer.ui.kit.theme import BOLD, DISPLAY, FONTS, TEXT


def widths() -> str:
    faces = {}
    for family in (TEXT, BOLD, DISPLAY):
        with TTFont(ASSETS / FONTS[family]) as font:
            advances, em = font["hmtx"], font["head"].unitsPerEm
            faces[family] = {
                chr(point): round(1000 * advances[glyph][0] / em)
                for point, glyph in font.getBestCmap().items()
            }
    return json.dumps(faces, ensure_ascii=False, separators=(",", ":"), sort_keys=True) + "\n"


if __name__ == "__main__":
    WIDTHS.write_text(widths(), encoding="utf-8", newline="\n")
