"""Where bytes from outside become text."""

from collections.abc import Mapping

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
_ICELANDIC = "is"
"""Passed over: among English headings, chardet takes every Turkish name for Icelandic."""


def check_encoding(name: str) -> None:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise Refusal("unknown_encoding", name=quoted(name)) from None


def decoded(data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
    """The text, and a warning where it was taken to be anything but Unicode."""
    warnings = []
    if encoding is None:
        encoding = _detected(data)
        if encoding in _CODE_PAGES:
            warnings.append(note("code_page", code_page=_(_CODE_PAGES[encoding])))
    check_encoding(encoding)
    try:
        return data.decode(encoding).lstrip("\ufeff"), warnings
    except UnicodeError:
        raise Refusal("not_in_encoding", name=quoted(encoding)) from None


def _detected(data: bytes) -> str:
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
