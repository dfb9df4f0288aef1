"""Writes assets/text-widths.json: widths in the app's own faces, in thousandths of their size.

Each face has its characters. Devanagari and Gujarati, in a regular and a bold weight, also have what joining
adds or takes away: for a consonant that becomes a half letter, and for each pair that has a shape of its own.
Run it after changing a font: python -m scripts.text_widths. It needs a Pillow with Raqm.
"""

import json
import re
import unicodedata
from statistics import median_high

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import ImageFont, features

from judgment_scorer.resources import ASSETS
from judgment_scorer.text_widths import CONSONANT, WIDTHS
from judgment_scorer.ui.kit.text_scale import tall_scripts
from judgment_scorer.ui.kit.theme import BOLD, DISPLAY, FONTS, LATER_FONTS, TEXT

_LEAST_CHANGE = 40
"""Smaller changes are left out, to keep the file small."""


def _advances(path: str) -> dict[str, int]:
    with TTFont(ASSETS / path) as font:
        advances, em = font["hmtx"], font["head"].unitsPerEm
        return {
            chr(point): round(1000 * advances[glyph][0] / em) for point, glyph in font.getBestCmap().items()
        }


def _joined_script(face: str, path: str) -> dict[str, int]:
    shaped = ImageFont.truetype(ASSETS / path, 1000).getlength
    known = {letter: width for letter, width in _advances(path).items() if face in tall_scripts(letter)}
    consonants = [letter for letter in known if re.match(CONSONANT, letter)]
    vowel_signs = [letter for letter in known if "VOWEL SIGN" in unicodedata.name(letter)]
    [virama] = [letter for letter in known if unicodedata.combining(letter) == 9]

    def change(letters: str) -> int:
        return round(shaped(letters)) - sum(known[letter] for letter in letters)

    for first in consonants:
        conjuncts = {first + virama + second: change(first + virama + second) for second in consonants}
        half = known[first + virama] = median_high(conjuncts.values())
        pairs = {pair: width - half for pair, width in conjuncts.items()}
        pairs |= {first + sign: change(first + sign) for sign in vowel_signs}
        known |= {pair: width for pair, width in pairs.items() if abs(width) >= _LEAST_CHANGE}
    return known


def widths() -> str:
    faces = {family: _advances(FONTS[family]) for family in (TEXT, BOLD, DISPLAY)}
    for weight in ("Regular", "Bold"):
        faces[weight] = {}
        for face, path in LATER_FONTS.items():
            faces[weight] |= _joined_script(face, path.replace("Bold", weight))
    return json.dumps(faces, ensure_ascii=False, separators=(",", ":"), sort_keys=True) + "\n"


if __name__ == "__main__":
    if not features.check("raqm"):
        raise SystemExit("This Pillow cannot join letters. Install FriBiDi, which its Raqm needs.")
    WIDTHS.write_text(widths(), encoding="utf-8", newline="\n")
