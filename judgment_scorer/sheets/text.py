"""Bytes from outside: how many are taken, how they become text, and how that text is quoted back."""

import codecs
import re
import unicodedata

from judgment_scorer.game.refusals import Refusal

MEGABYTE = 1024 * 1024
MAX_FILE = 10 * MEGABYTE
MAX_UNPACKED = 100 * MEGABYTE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp1250": "Central European (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek (Windows)",
    "cp850": "Western European (DOS)",
}
_HIGH_WORD = re.compile(rb"[A-Za-z]{0,60}[\x80-\xff][A-Za-z\x80-\xff]*")


def check_size(data: bytes) -> None:
    if len(data) > MAX_FILE:
        raise Refusal("file_too_large", limit=MAX_FILE // MEGABYTE)


def unicode_text(data: bytes) -> str | None:
    """The text of UTF-8, UTF-16 or UTF-32 bytes, or None when they are none of these."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    head = data[:400]
    if encoding == "utf-8" and head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        return None


def legacy_text(data: bytes) -> tuple[str, str]:
    """The text under the code page that makes most of its words look like words, and that page's name."""
    words = set(_HIGH_WORD.findall(data[:100_000]))
    best = max(_CODE_PAGES, key=lambda page: sum(_is_word(word.decode(page, "replace")) for word in words))
    return data.decode(best, "replace"), _CODE_PAGES[best]


def _is_word(word: str) -> bool:
    word = re.sub("[’“”–—\xa0]", "", word.removesuffix("’s"))
    if not word:
        return True
    if not word.isalpha() or not (word.istitle() or word.islower() or word.isupper()):
        return False
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
    return len(scripts) == 1 and (scripts != {"LATIN"} or any(letter.isascii() for letter in word))


def printable(text: str) -> str:
    """Text that is safe on one line of a terminal."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in unsafe else c for c in text)


def quoted(text: str, limit: int = 60) -> str:
    return f"“{printable(text[:limit])}{'…' if len(text) > limit else ''}”"
