"""JSON values that know their place in the file, so that an error can name it. No type is coerced."""

import difflib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from judgment_scorer.game.names import as_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.text import quoted
from judgment_scorer.sheets.worded import Words, worded
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheets import Expected

Choice = TypeVar("Choice", bound=str)

_LONGEST_NUMBER = 15


@dataclass(frozen=True, slots=True)
class Node:
    value: object
    place: Words
    """Where it is: "round 5"."""
    what: Words
    """What it is there: "Ben's bid"."""

    @property
    def given(self) -> bool:
        return self.value is not None

    def refusal(self, code: str, /, **details: object) -> Refusal:
        return Refusal(code, place=worded(self.place), what=worded(self.what), **details)

    def wrong(self, expected: Expected) -> Refusal:
        return self.refusal("wrong_value", expected=expected.value, found=self._found())

    def none_of(self, options: Sequence[str]) -> Refusal:
        expected = worded(lambda: listed(options, "or"))
        return self.refusal("wrong_value", expected=expected, found=self._found(), options=tuple(options))

    def not_allowed(self) -> Refusal:
        return self.refusal("value_not_allowed", found=self._found())

    def _found(self) -> str:
        return worded(lambda: _described(self.value))

    def integer(self) -> int:
        if type(self.value) is not int:
            raise self.wrong(Expected.INTEGER)
        return self.value

    def integer_or_none(self) -> int | None:
        return self.integer() if self.given else None

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong(Expected.TEXT)
        return self.value

    def text_or_empty(self) -> str:
        return self.text() if self.given else ""

    def flag(self) -> bool:
        if self.given and not isinstance(self.value, bool):
            raise self.wrong(Expected.FLAG)
        return bool(self.value)

    def choice(self, options: Sequence[Choice]) -> Choice:
        for option in options:
            if isinstance(self.value, str) and option == as_key(self.value):
                return option
        raise self.none_of(options)

    def items(self, limit: int) -> list["Node"]:
        """The entries of a list. One that is left out has none."""
        if not self.given:
            return []
        if not isinstance(self.value, list):
            raise self.wrong(Expected.LIST)
        if len(self.value) > limit:
            raise self.refusal("list_too_long", count=len(self.value), limit=limit)
        return [Node(item, self.place, partial(self._entry, n)) for n, item in enumerate(self.value, 1)]

    def _entry(self, number: int) -> str:
        return _("entry {number} of {list}", number=number, list=self.what())

    def fields(self, place: Words, known: Collection[str], required: Collection[str] = ()) -> "Fields":
        """The keys of an object, which is the ``place`` of everything in it."""
        if not isinstance(self.value, dict):
            raise self.wrong(Expected.OBJECT)
        for key in self.value:
            if key not in known:
                [nearest] = difflib.get_close_matches(key[:60].lower(), known, n=1, cutoff=0)
                raise Refusal("unknown_key", place=worded(place), key=quoted(key), nearest=nearest)
        for key in required:
            if self.value.get(key) is None:
                raise Refusal("missing_key", place=worded(place), key=key)
        return Fields(self.value, place)

    def called(self, what: Words) -> "Node":
        return replace(self, what=what)


@dataclass(frozen=True, slots=True)
class Fields:
    values: dict[str, object]
    place: Words

    def __getitem__(self, key: str) -> Node:
        return Node(self.values.get(key), self.place, lambda: f"“{key}”")


def parse(text: str | bytes, *, place: Words) -> Node:
    """Bytes may be UTF-8, UTF-16 or UTF-32, which JSON itself tells apart."""
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except UnicodeDecodeError:
        raise Refusal("not_unicode") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Refusal("empty_file") from None
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Refusal(
            "not_json", line=error.lineno, column=error.colno, cause=cause[0].lower() + cause[1:]
        ) from None
    except RecursionError:
        raise Refusal("json_too_deep") from None
    return Node(value, place, lambda: _("the whole file"))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal("repeated_key", key=quoted(key))
        found[key] = value
    return found


def _integer(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise Refusal("number_too_long", start=digits[:_LONGEST_NUMBER])
    return int(digits)


def _described(value: object) -> str:
    if isinstance(value, str):
        return _("the text {text}", text=quoted(value))
    if isinstance(value, list | dict):
        return _("a list") if isinstance(value, list) else _("an object")
    return json.dumps(value)
