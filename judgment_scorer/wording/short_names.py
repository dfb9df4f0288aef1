"""Names made to fit, with no two of them alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count

from judgment_scorer.game.names import name_key

_JOINER = "\u200d"
_NUMERAL = re.compile(r"[IVX]{1,4}|\d{1,3}")


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def set_apart(text: str) -> str:
    """Adds a left-to-right mark after right-to-left text, so that a number after it is not drawn as part of
    it.
    """
    return f"{text}\u200e" if is_right_to_left(text) else text


def letters(text: str) -> list[str]:
    """A letter keeps its accents and vowel signs, a conjunct its parts, and an emoji all that joins it."""
    found: list[str] = []
    for character in text:
        last = found[-1] if found else ""
        modifies = unicodedata.category(character)[0] == "M" or "\U0001f3fb" <= character <= "\U0001f3ff"
        flag = len(last) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (last, character))
        conjunct = last and unicodedata.combining(last[-1]) == 9 and character.isalpha()
        if last and (modifies or flag or conjunct or _JOINER in (character, last[-1])):
            found[-1] += character
        else:
            found.append(character)
    return found


def initial(name: str) -> str:
    parts = letters(name)
    return letters(next((part for part in parts if part[0].isalnum()), parts[0]).upper())[0]


@lru_cache(maxsize=16)
def initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """The letters on each player's badge. Names that begin alike get a second letter, so no two match."""
    first = [initial(name) if name.strip() else "" for name in names]
    found = list(first)
    for index, name in enumerate(names):
        if first[index] and first.count(first[index]) > 1:
            words = name.split()
            later = [part for part in letters(name) if part[0].isalnum()][1:]
            seconds = chain([initial(words[-1])] if words[1:] else [], later, map(str, count(1)))
            taken = set(map(name_key, found))
            pairs = (first[index] + second for second in seconds)
            found[index] = next(pair for pair in pairs if name_key(pair) not in taken)
    return tuple(found)


def short_names(
    names: Sequence[str], room: float, width: Callable[[str], float] | None = None
) -> tuple[str, ...]:
    """Each name in so much ``room``, which is counted in letters unless ``width`` measures it."""

    def fits(text: str) -> bool:
        return (width(text) if width else len(letters(text))) <= room

    whole = {name_key(name) for name in names if fits(name)}
    ways = {i: _shortenings(name, names, fits) for i, name in enumerate(names) if not fits(name)}
    short = list(names)
    alike = list(ways)
    while alike:
        for index in alike:
            short[index] = next(ways[index])
        for index in alike:
            if short[index] == "":
                short[index] = _cut(letters(names[index]), str(index + 1), fits)
                ways[index] = (f"{number}…" for number in count(index + 1, len(names)))
        uses = Counter(map(name_key, short))
        alike = [i for i in ways if uses[name_key(short[i])] > 1 or name_key(short[i]) in whole]
    return tuple(short)


def _shortenings(name: str, names: Sequence[str], fits: Callable[[str], bool]) -> Iterator[str]:
    """The most natural first, and then an empty one."""
    parts, words = letters(name), name.split()
    first_names = [name_key(other.split()[0]) for other in names]
    spoken = [words[0]] if first_names.count(name_key(words[0])) == 1 else []
    is_numbered = len(words) > 1 and _NUMERAL.fullmatch(words[-1])  # Part of "III" is another number.
    last = words[-1] if is_numbered else initial(words[-1])
    spoken += [f"{words[0]} {last}"]
    if is_right_to_left(name):  # The first word of an Arabic name often means something else alone.
        spoken = []
    endings = ["", *([last] if len(words) > 1 else [])]
    if not is_numbered:
        endings += [
            "".join(parts[-2:]),
            *("".join(parts[at : at + 2]).strip() for at in _differences(parts, names)),
        ]
    cut = (_cut(parts, ending, fits) for ending in endings)
    return chain(filter(fits, spoken if len(words) > 1 else ()), cut, [""])


def _differences(parts: list[str], names: Sequence[str]) -> list[int]:
    """Where it first differs from each other name, the latest first."""
    pairs = (zip(parts, letters(other), strict=False) for other in names)
    return sorted({next((i for i, (a, b) in enumerate(pair) if a != b), 0) for pair in pairs}, reverse=True)


def _cut(parts: list[str], ending: str, fits: Callable[[str], bool]) -> str:
    cuts = (f"{''.join(parts[:length]).rstrip()}…{ending}" for length in range(len(parts) - 1, 0, -1))
    return next(filter(fits, cuts), f"{parts[0]}…{ending}")
