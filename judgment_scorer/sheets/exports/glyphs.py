"""Which characters the bundled fonts can draw. typst prints a box for any other, and says nothing."""

import struct
import unicodedata
from functools import cache
from pathlib import Path

from judgment_scorer.resources import ASSETS

FONTS = ASSETS / "fonts"
STAND_IN = "\ufffd"

_WINDOWS_UNICODE = {(3, 1), (3, 10)}


def missing_from(text: str) -> list[str]:
    if text.isascii():
        return []
    return [c for c in dict.fromkeys(text) if ord(c) not in _covered() and not _invisible(c)]


def _invisible(character: str) -> bool:
    selector = "\ufe00" <= character <= "\ufe0f"
    return selector or character in "\n\t" or unicodedata.category(character) == "Cf"


@cache
def _covered() -> frozenset[int]:
    return frozenset(point for font in FONTS.glob("*.ttf") for span in _spans(font) for point in span)


def _spans(font: Path) -> list[range]:
    """The ranges of a TrueType font's ``cmap`` table, in its formats 4 and 12."""
    data = font.read_bytes()
    [tables] = struct.unpack_from(">H", data, 4)
    entries = struct.iter_unpack(">4s4xI4x", data[12 : 12 + 16 * tables])
    cmap = next(offset for tag, offset in entries if tag == b"cmap")
    [maps] = struct.unpack_from(">H", data, cmap + 2)
    spans: list[range] = []
    for platform, encoding, offset in struct.iter_unpack(">HHI", data[cmap + 4 : cmap + 4 + 8 * maps]):
        at = cmap + offset
        if (platform, encoding) not in _WINDOWS_UNICODE:
            continue
        if encoding == 1:
            count = struct.unpack_from(">H", data, at + 6)[0] // 2
            ends = struct.unpack_from(f">{count}H", data, at + 14)
            starts = struct.unpack_from(f">{count}H", data, at + 16 + 2 * count)
            spans += [range(start, end + 1) for start, end in zip(starts, ends, strict=True)]
        else:
            [count] = struct.unpack_from(">I", data, at + 12)
            groups = struct.iter_unpack(">II4x", data[at + 16 : at + 16 + 12 * count])
            spans += [range(start, end + 1) for start, end in groups]
    return spans
