"""Finding a game by what someone types."""

import datetime
import re
import unicodedata
from collections.abc import Callable
from functools import cache

from judgment_scorer.game.names import name_key
from judgment_scorer.game.summary import Summary
from judgment_scorer.storage.roster import Roster
from judgment_scorer.wording.language import ENGLISH, Language, spoken

_LONGEST_SEARCH = 500
_APOSTROPHES = str.maketrans("", "", "'\u2018\u2019\u02bc`\u00b4")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
# Accents, joiners and emoji selectors. The vowel signs of Indian scripts are letters, and stay.
_UNTYPED = re.compile("[\u0300-\u036f\u200c\u200d\ufe0f]")
_PUNCTUATION = '.,;:!?()"“”/-'
_SPACED_DATE = re.compile(r"(?<!\S)(\d{1,4})([./-]?) (\d\d?)\2 (\d{1,4})(?!\S)")
_FIGURES = re.compile(r"\d{1,4}(?:[./-]\d{1,4}){1,2}")
_DATE_PART = re.compile(r"(\d{1,4})(?:st|nd|rd|th|er|[eoº](?![a-z]))?|([^\d./-]+)")


def matcher(search: str, roster: Roster) -> Callable[[Summary], bool]:
    """Whether a game has every word of the search in a name, its title, its note or its date."""
    typed = _plain(search[:_LONGEST_SEARCH]).replace(",", " ").split()
    if not typed:
        return lambda _game: True
    words = [word.strip(_PUNCTUATION) or word for word in typed]
    in_date = _DateWords(words)
    # "6 3 2026" may be one date, or three words.
    joined = _SPACED_DATE.sub(lambda m: (m[2] or "/").join(m.group(1, 3, 4)), " ".join(typed)).split()
    readings = {tuple(words), tuple(word.strip(_PUNCTUATION) or word for word in joined)}

    def matches(game: Summary) -> bool:
        parts = [game.title, game.note, game.group]
        for player in game.players:
            parts += [player.name, *roster.names_of(player.person, player.name)]
        text = _plain(" ".join(parts))

        def has(word: str) -> bool:
            # "6" should find the sixth of a month, and not every game of 2026.
            written = word in re.findall(r"\d+", text) if word.isdecimal() else word in text
            return written or (game.date is not None and in_date.describes(word, game.date))

        return any(all(map(has, reading)) for reading in readings)

    return matches


def _plain(text: str) -> str:
    """Without the differences that nobody types: case, accents, apostrophes and the script of digits."""
    text = name_key(text.translate(_APOSTROPHES))
    if text.isascii():
        return text
    text = _UNTYPED.sub("", unicodedata.normalize("NFD", text)).translate(_PLAIN_LETTERS)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFC", text))


class _DateWords:
    """What a word may say of a date depends on those beside it: "26" is a year only after a day."""

    def __init__(self, words: list[str]) -> None:
        self._numbers = [int(n) for word in words for n, _name in _DATE_PART.findall(word) if n]

    def describes(self, word: str, date: datetime.date) -> bool:
        if _FIGURES.fullmatch(word):
            return _in_figures(word, date)
        parts = _DATE_PART.findall(word)
        return bool(parts) and all(
            self._counts(int(number), date) if number else self._names(name, date) for number, name in parts
        )

    def _counts(self, number: int, date: datetime.date) -> bool:
        short_year = number == date.year % 100 and (number > 31 or date.day in self._numbers[:-1])
        return number in (date.day, date.year) or (short_year and number == self._numbers[-1])

    def _names(self, word: str, date: datetime.date) -> bool:
        months, weekdays, fillers = _calendar(spoken().code)
        if not self._numbers:  # Alone, "Ma" is the start of someone's name, and "Friday" is a title.
            return len(word) > 2 and any(name.startswith(word) for name in months[date.month - 1])
        names = (*months[date.month - 1], *(weekdays[date.weekday()] if len(word) > 2 else ()))
        return word in fillers or any(name.startswith(word) for name in names)


def _in_figures(word: str, date: datetime.date) -> bool:
    """6/3 is day or month first, since tables differ. With dots, the day is first everywhere."""
    day, month, year = date.day, date.month, date.year
    ways: list[tuple[int, ...]] = [(year, month, day), (year, month), (month, year)]
    for start in [(day, month)] if "." in word else [(day, month), (month, day)]:
        ways += [start, (*start, year), (*start, year % 100)]
    return tuple(map(int, re.split("[./-]", word))) in ways


@cache
def _calendar(code: str) -> tuple[list[set[str]], list[set[str]], set[str]]:
    """The names of each month and weekday, and the words between them, in this language and in English."""
    months: list[set[str]] = [set() for _month in range(12)]
    weekdays: list[set[str]] = [set() for _day in range(7)]
    fillers = {"of", "on", "the"}
    for locale in (Language(code).locale, Language(ENGLISH).locale):
        for use in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for month, name in locale.months[use][width].items():
                    months[month - 1].update(_plain(name).split()[-1:])
                for day, name in locale.days[use][width].items():
                    weekdays[day].add(_plain(name))
        between = re.sub(r"%\(\w+\)s", " ", locale.date_formats["long"].format)
        fillers.update(word.strip(_PUNCTUATION) for word in _plain(between).split())
    return months, weekdays, fillers
