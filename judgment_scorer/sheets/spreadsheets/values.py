"""Numbers and suits, as people and spreadsheets write them."""

import re
import unicodedata
from functools import lru_cache

from judgment_scorer.game.rules import Trump
from judgment_scorer.sheets.spreadsheets.headings import kind_of, plain
from judgment_scorer.sheets.spreadsheets.other_languages import NO, SUITS, YES

_NOTHING = {"", "-", "--", "–", "—", ".", "n/a", "#n/a", "na", "nan", "null", "none", "out", "-/-", "/"}
_YES = {"1", "x", "y", "yes", "true", "*", "✓", "✔", "d", "dealer"}
_NO = {"0", "n", "no", "false", "✗"}
_ANSWERS = {
    plain(word) or word: answer
    for answer, words in (
        (True, f"y yes true made hit ok ✓ ✔ ✅ ☑ {YES}"),
        (False, f"n no false missed miss ✗ ✘ ❌ {NO}"),
    )
    for word in words.split()
}
_FACTOR = re.compile(r"[x×*] ?(\d{1,3})|(\d{1,3}) ?[x×]")
_SUITS: dict[Trump, str] = {
    "spades": "s spade spades ♠ ♤",
    "hearts": "h heart hearts ♥ ♡ ❤",
    "diamonds": "d diamond diamonds ♦ ♢",
    "clubs": "c club clubs ♣ ♧",
    "none": "n no none notrump notrumps nt",
}
_TRUMPS = {
    plain(word) or word: trump
    for trump, words in _SUITS.items()
    for word in f"{words} {SUITS[trump]}".split()
}

_WHOLE = re.compile(r"([+-]?) ?(\d{1,9})(?:[.,]0*)?")
_EXPONENT = re.compile(r"[+-]?\d(?:[.,]\d{1,9})?[eE]\+0?\d")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:[., ']\d{3}){1,2}")
_ROUND = re.compile(r"(\D*?) ?(\d{1,6})(?:st|nd|rd|th)?")


def is_blank(cell: str) -> bool:
    return cell.lower() in _NOTHING


def flag(cell: str) -> bool | None:
    return True if cell.lower() in _YES else False if cell.lower() in _NO else None


def answer(cell: str) -> bool | None:
    """Yes or no, as a word or a sign. An x can be either, and so can a number."""
    return _ANSWERS.get(plain(cell) or cell.rstrip("\ufe0f"))


def made_mark(cell: str) -> bool | None:
    return {"1": True, "0": False, "x": False, "×": False}.get(cell.lower(), answer(cell))


def factor_of(cell: str) -> int | None:
    """What points are multiplied by: 3, x3 or 3x, and 2 for a yes."""
    if match := _FACTOR.fullmatch(cell.lower()):
        return int(match[1] or match[2])
    if (number := whole(cell)) is not None:
        return number
    if cell.lower() in ("x", "×", "*") or kind_of(cell) == "doubled":
        return 2
    return {True: 2, False: 1, None: None}[answer(cell)]


@lru_cache(maxsize=4096)
def whole(cell: str) -> int | None:
    """None for anything but a whole number."""
    if cell.isdecimal() and len(cell) < 10:
        return int(cell)
    text = unicodedata.normalize("NFKC", cell[:40]).strip("'=\"\u200b\ufeff ")
    text = re.sub(r"^\((.*)\)$|^(.*\d)-$", r"-\1\2", re.sub("[−–]", "-", text))
    if _EXPONENT.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    match = _WHOLE.fullmatch(text)
    return int(match[1] + match[2]) if match else None


@lru_cache(maxsize=4096)
def points(cell: str) -> int | None:
    """As ``whole``, where 1,024 and 1.024 can only be a thousand and more."""
    text = unicodedata.normalize("NFKC", cell[:40]).replace("−", "-")
    return int(re.sub("[., ']", "", text)) if _GROUPED.fullmatch(text) else whole(cell)


def round_number(cell: str) -> int | None:
    if (number := whole(cell)) is not None:
        return number
    match = _ROUND.fullmatch(plain(cell))
    return int(match[2]) if match and (match[1] in ("", "r") or kind_of(match[1]) == "round") else None


def trump_of(cell: str) -> Trump | None:
    sign = next((_TRUMPS[c] for c in cell[:20] if not c.isalpha() and c in _TRUMPS), None)
    return sign or _TRUMPS.get(plain(cell).replace(" ", ""))
