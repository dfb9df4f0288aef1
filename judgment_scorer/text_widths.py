"""How wide text is in the app's fonts. Flet cannot measure text before it is drawn."""

import json
import re
import unicodedata
from functools import cache, lru_cache

from judgment_scorer.resources import ASSETS

TEXT, BOLD, DISPLAY = "Figtree", "Figtree Bold", "Fraunces"
WIDTHS = ASSETS / "text-widths.json"
CONSONANT = "[\u0915-\u0939\u0a95-\u0ab9]"
_NUKTA, _VIRAMA, _RA = "[\u093c\u0abc]", "[\u094d\u0acd]", "[\u0930\u0ab0]"
_VOWEL_SIGN = "[\u093e-\u094c\u0abe-\u0acc]"
_JOINS = re.compile(
    f"({CONSONANT}){_NUKTA}?(?:({_VIRAMA})(?=({CONSONANT}))|(?<!{_VIRAMA}{_RA})({_VOWEL_SIGN}))"
)
"""A consonant that joins the next one, or a vowel sign. Ra after a virama is a stroke, and joins no vowel."""


@lru_cache(maxsize=4096)
def ems(words: str, font: str) -> float:
    """The width at a size of 1."""
    known = _widths(font)
    width = sum(known.get(character) or _roughly(character) for character in words)
    for first, virama, second, vowel in _JOINS.findall(words):
        half = known.get(first + virama, 0) if virama else 0
        width += half + known.get(first + virama + second + vowel, 0)
    return 1.02 * width / 1000


def _roughly(character: str) -> int:
    """For a character that comes from a fall-back font. It errs on the wide side."""
    kind = unicodedata.category(character)
    if kind in ("Mn", "Cf"):
        return 0
    return 350 if kind == "Mc" else 1200 if unicodedata.east_asian_width(character) == "W" else 760


@cache
def _widths(font: str) -> dict[str, int]:
    """Of each character, and the change to their sum where letters join. See scripts/text_widths.py."""
    faces: dict[str, dict[str, int]] = json.loads(WIDTHS.read_bytes())
    return faces[font] | faces["Regular" if font == TEXT else "Bold"]
