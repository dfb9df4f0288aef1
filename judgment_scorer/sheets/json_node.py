"""JSON values that know where they stand, so that a wrong one is refused by its place. Nothing is coerced."""

import difflib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.text import quoted

Choice = TypeVar("Choice", bound=str)

_LONGEST_NUMBER = 15


@dataclass(frozen=True, slots=True)
class Node:
    value: object
    place: str
    """Where it is: "round 5"."""
    what: str
    """What it is there: "Ben's bid"."""

    @property
    def given(self) -> bool:
        return self.value is not None

    def wrong(self, expected: str) -> Refusal:
        return Refusal(
            "wrong_value", place=self.place, what=self.what, expected=expected, found=_described(self.value)
        )

    def integer(self) -> int:
        if type(self.value) is not int:
            raise self.wrong("a whole number")
        return self.value

    def integer_or_none(self) -> int | None:
        return self.integer() if self.given else None

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong("text in quotes")
        return self.value

    def text_or_empty(self) -> str:
        return self.text() if self.given else ""

    def flag(self) -> bool:
        if self.given and not isinstance(self.value, bool):
            raise self.wrong("true or false")
        return bool(self.value)

    def choice(self, options: Sequence[Choice]) -> Choice:
        for option in options:
            if option == self.value:
                return option
        raise self.wrong(f"{', '.join(options[:-1])} or {options[-1]}")

    def items(self, limit: int) -> list["Node"]:
        """The entries of a list. One that is left out has none."""
        if not self.given:
            return []
        if not isinstance(self.value, list):
            raise self.wrong("a list")
        if len(self.value) > limit:
            raise Refusal(
                "list_too_long", place=self.place, what=self.what, count=len(self.value), limit=limit
            )
        return [Node(item, self.place, f"entry {i} of {self.what}") for i, item in enumerate(self.value, 1)]

    def fields(self, place: str, known: Collection[str], required: Collection[str] = ()) -> "Fields":
        """The keys of an object, which is the ``place`` of everything in it."""
        if not isinstance(self.value, dict):
            raise self.wrong("an object in { }")
        for key in self.value:
            if key not in known:
                [nearest] = difflib.get_close_matches(key[:60].lower(), known, n=1, cutoff=0)
                raise Refusal("unknown_key", place=place, key=quoted(key), nearest=nearest)
        for key in required:
            if self.value.get(key) is None:
                raise Refusal("missing_key", place=place, key=key)
        return Fields(self.value, place)

    def called(self, what: str) -> "Node":
        return replace(self, what=what)


@dataclass(frozen=True, slots=True)
class Fields:
    values: dict[str, object]
    place: str

    def __getitem__(self, key: str) -> Node:
        return Node(self.values.get(key), self.place, f"“{key}”")


def parse(text: str, *, place: str) -> Node:
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Refusal(
            "not_json", line=error.lineno, column=error.colno, cause=cause[0].lower() + cause[1:]
        ) from None
    except RecursionError:
        raise Refusal("json_too_deep") from None
    return Node(value, place, "the whole")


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
        return f"the text {quoted(value)}"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return json.dumps(value)
