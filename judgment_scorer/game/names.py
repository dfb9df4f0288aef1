"""Names, and the other text that people type."""

import unicodedata
from collections.abc import Iterable

from judgment_scorer.game.limits import MAX_NAME
from judgment_scorer.game.refusals import Refusal

# Controls, lone surrogates and line separators: none can be drawn, and a spreadsheet cannot hold them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_NONCHARACTERS = "\ufffe\uffff"
_MOST_COMPOSED = 4
"""No character is composed of more code points than this."""


def as_key(typed: str) -> str:
    """A word from a fixed list, however it was spaced or capitalised: " Oh Heck " is "oh_heck"."""
    return "_".join(typed.lower().replace("-", " ").split())


def name_key(name: str) -> str:
    """Equal for two names that differ only in letter case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name.strip()).casefold())


def tidy_text(text: str, *, lines: bool = False) -> str:
    text = text.strip()
    return text.replace("\r\n", "\n").replace("\r", "\n") if lines else text


def clean_text(text: str, *, what: str, limit: int, lines: bool = False) -> str:
    """Trim typed text, and refuse it if it is too long or cannot be shown."""
    text = tidy_text(text, lines=lines)
    # Normalising a long run of combining marks takes quadratic time, so the plainly too long goes first.
    if len(text) > _MOST_COMPOSED * limit or len(unicodedata.normalize("NFC", text)) > limit:
        start = "".join(filter(str.isprintable, " ".join(text[:20].split())))
        raise Refusal("text_too_long", what=what, start=start, limit=limit)
    for character in text:
        unprintable = unicodedata.category(character) in _UNPRINTABLE or character in _NONCHARACTERS
        if unprintable and not (lines and character in "\n\t"):
            raise Refusal("unprintable_text", what=what, text=repr(text[:30]), point=ord(character))
    return text


def clean_name(name: str) -> str:
    name = clean_text(name, what="name", limit=MAX_NAME)
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise Refusal("empty_name")
    return name


def clean_group(group: str) -> str:
    return clean_text(group, what="name", limit=MAX_NAME)


def check_distinct(names: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        key = name_key(name)
        if key in seen:
            raise Refusal("same_name", name=name, other=seen[key])
        seen[key] = name
