"""Which language is being spoken, and marking a sentence for translation.

A sentence is written whole, in English, where it is used: ``_("{name} deals", name=name)``.
A placeholder takes ``str.format``'s specifications, and one with a comma (``{total:,}``, ``{points:+,}``) is
grouped as the language groups its numbers. The language belongs to the running task, so one server can speak
several at once.
"""

import gettext
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
PSEUDO = "pseudo"
"""For tests: every sentence comes out in ⟦brackets⟧ and a third longer."""
CATALOGUES = Path(__file__).parent / "catalogues"

Sentence = str | Callable[..., str]
"""An entry in a table of sentences: one marked with ``N_``, or a function of its placeholders."""

_BRITISH = "en_GB"  # "6 March 2026", and no comma before "and".


class _Pseudo(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        letters = len(re.sub(r"\{.*?\}", "", message))
        return f"⟦{message}{'·' * (letters // 3)}⟧"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


class Language(Formatter):
    """Its catalogue and its locale are each read when first needed."""

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(_BRITISH if self.code in (ENGLISH, PSEUDO) else self.code)

    @cached_property
    def sentences(self) -> gettext.NullTranslations:
        if self.code in (ENGLISH, PSEUDO):
            return _Pseudo() if self.code == PSEUDO else gettext.NullTranslations()
        with (CATALOGUES / f"{self.code}.mo").open("rb") as compiled:
            return gettext.GNUTranslations(compiled)

    def fill(self, sentence: str, values: Mapping[str, object]) -> str:
        """``vformat``, which is slow, is needed only for a number that the language groups."""
        for value in values.values():
            if type(value) is int and abs(value) >= 1000:
                return self.vformat(sentence, (), values)
        return sentence.format_map(values)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int) and format_spec.endswith(",") and abs(value) >= 1000:
            from babel.numbers import format_decimal

            plus = "+" if "+" in format_spec and value > 0 else ""
            return plus + format_decimal(value, locale=self.locale)
        return format(value, format_spec)


def language_names() -> dict[str, str]:
    """English, and every language that has a catalogue, each in its own words."""
    names: dict[str, str] = json.loads((CATALOGUES / "names.json").read_bytes())
    return names


def languages() -> tuple[str, ...]:
    return tuple(language_names())


def best_language(wanted: Iterable[object]) -> str:
    """The first of these that the app speaks, or else English."""
    known = languages()
    return next((code for code in wanted if isinstance(code, str) and code in known), ENGLISH)


@cache
def _language(code: str) -> Language:
    if code not in (ENGLISH, PSEUDO) and code not in languages():
        raise ValueError(f"There is no catalogue for {code!r}")
    return Language(code)


_spoken: ContextVar[str] = ContextVar("language", default=ENGLISH)


def spoken() -> Language:
    return _language(_spoken.get())


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word everything in this language: here, and in any task that is started meanwhile."""
    token = _spoken.set(_language(code).code)
    try:
        yield
    finally:
        _spoken.reset(token)


def _(sentence: str, /, **values: object) -> str:
    language = spoken()
    return language.fill(language.sentences.gettext(sentence), values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    """The form of a sentence that suits ``count``, which is also its placeholder ``{count}``."""
    language = spoken()
    sentence = language.sentences.ngettext(one, several, abs(count))
    return language.fill(sentence, {"count": count, **values})


def pgettext(context: str, sentence: str, /, **values: object) -> str:
    """For English words that mean different things in different places."""
    language = spoken()
    return language.fill(language.sentences.pgettext(context, sentence), values)


def N_(sentence: str) -> str:
    """Marks a sentence in a table that is made at import. Pass it through ``_`` where it is shown."""
    return sentence
