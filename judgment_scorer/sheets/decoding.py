"""Where bytes from outside become text."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.sheets import note

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
_CODE_PAGES = {
    "cp1250": N_("Central European (Windows)"),
    "cp1251": N_("Cyrillic (Windows)"),
    "cp1252": N_("Western European (Windows)"),
    "cp1253": N_("Greek (Windows)"),
    "cp1254": N_("Turkish (Windows)"),
    "mac-roman": N_("Western European (Mac)"),
    "cp850": N_("Western European (DOS)"),
}
ENCODINGS: Mapping[str, str] = {"utf-8": N_("Unicode (UTF-8)"), **_CODE_PAGES}
"""Those that a user is offered, with their labels."""
_SAMPLE = 32_768
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_ICELANDIC = "is"
"""Left out, because among English headings chardet takes every Turkish name for Icelandic."""


def check_encoding(name: str) -> None:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise Refusal("unknown_encoding", name=quoted(name)) from None


def decoded(data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
    """The text, and a warning where it was taken to be anything but Unicode."""
    warnings = []
    if encoding is None:
        warnings = doubts_about(encoding := detected(data))
    check_encoding(encoding)
    try:
        return data.decode(encoding).lstrip("\ufeff"), warnings
    except UnicodeError:
        raise Refusal("not_in_encoding", name=quoted(encoding)) from None


def doubts_about(guess: str) -> list[str]:
    return [note("code_page", code_page=_(_CODE_PAGES[guess]))] if guess in _CODE_PAGES else []


def detected(data: bytes) -> str:
    if not _CONTROLS.search(data[:_SAMPLE]):
        with suppress(UnicodeError):
            data.decode()
            return "utf-8"
    if len(data) > _SAMPLE:  # Lines of plain ASCII tell no code page from another.
        telling = (line for line in data.splitlines(keepends=True) if not line.isascii())
        data = data[:_SAMPLE] if b"\0" in data[:_SAMPLE] else b"".join(islice(telling, 500)) or data[:_SAMPLE]
    import chardet

    readings = chardet.detect_all(
        data,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        max_bytes=len(data) + 1,
        ignore_threshold=True,
        compat_names=False,
    )
    for reading in readings:
        if (name := reading["encoding"]) and (name, reading["language"]) != ("cp1252", _ICELANDIC):
            return name
    raise Refusal("not_a_spreadsheet")
