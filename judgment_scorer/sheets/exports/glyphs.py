"""Which characters the bundled fonts can draw. typst prints a box for any other, and says nothing."""

import json
import unicodedata
from functools import cache

from judgment_scorer.resources import ASSETS

FONTS = ASSETS / "fonts"
COVERAGE = ASSETS / "font-coverage.json"
"""Written by scripts/font_coverage.py."""
STAND_IN = "\ufffd"


def missing_from(text: str) -> list[str]:
    """Each character of the text that no bundled font has, once."""
    if text.isascii():
        return []
    return [c for c in dict.fromkeys(text) if ord(c) not in _covered() and not _invisible(c)]


def _invisible(character: str) -> bool:
    selector = "\ufe00" <= character <= "\ufe0f"
    return selector or character in "\n\t" or unicodedata.category(character) == "Cf"


@cache
def _covered() -> frozenset[int]:
    spans = json.loads(COVERAGE.read_bytes())
    return frozenset(point for first, last in spans for point in range(first, last + 1))
