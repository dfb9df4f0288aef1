"""Limits on the size of a file, and quoting its text safely in a message."""

import unicodedata

from judgment_scorer.game.refusals import Refusal

MEGABYTE = 1024 * 1024
MAX_FILE = 10 * MEGABYTE
MAX_UNPACKED = 100 * MEGABYTE


def check_size(data: bytes) -> None:
    if len(data) > MAX_FILE:
        raise Refusal("file_too_large", limit=MAX_FILE // MEGABYTE)


def printable(text: str) -> str:
    """Text that is safe on one line of a terminal."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in unsafe else c for c in text)


def quoted(text: str, limit: int = 60) -> str:
    return f"“{printable(text[:limit])}{'…' if len(text) > limit else ''}”"
