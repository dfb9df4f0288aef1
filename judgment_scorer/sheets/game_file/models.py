"""A model's fields to and from JSON, by their types alone, so that a new field needs no code here.

An ``Annotated[int, "player"]`` is a player's index in the model, and their name in the file.
"""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.json_node import Fields, Node
from judgment_scorer.sheets.worded import worded
from judgment_scorer.wording.language import _

Model = TypeVar("Model", bound=BaseModel)
PlayerOf = Callable[[Node], int]

MOST_ENTRIES = 1_000
"""In any list that has no limit of its own."""

_PLAYER = "player"


def read_model(
    model: type[Model], fields: Fields, player_of: PlayerOf, known: Mapping[str, object] | None = None
) -> Model:
    """``known`` is the fields that the caller has read in a way of its own."""
    values = dict(known or {})
    for key, field in model.model_fields.items():
        if key in fields.values and key not in values:
            kind = field.rebuild_annotation()
            if fields[key].given or NoneType in get_args(field.annotation):
                values[key] = _read(fields[key], kind, player_of)
    try:
        return model.model_validate(values)
    except ValidationError as error:
        where = error.errors()[0]["loc"]
        if not where:
            raise Refusal("values_clash", place=worded(fields.place)) from None
        raise fields[str(where[0])].not_allowed() from None


def changed_fields(
    model: BaseModel, names: Sequence[str], *, besides: Collection[str] = ()
) -> dict[str, object]:
    """The fields that are not at their defaults, as JSON's values."""
    return {
        key: _written(getattr(model, key), field.rebuild_annotation(), names)
        for key, field in type(model).model_fields.items()
        if key not in besides and getattr(model, key) != field.get_default(call_default_factory=True)
    }


def _bare(kind: Any) -> tuple[Any, bool]:
    """The type without its annotations or its ``| None``, and whether it is a player."""
    arguments = get_args(kind)
    if get_origin(kind) is Annotated:
        inner, is_player = _bare(arguments[0])
        return inner, is_player or _PLAYER in arguments[1:]
    if get_origin(kind) in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return _bare(next(each for each in arguments if each is not NoneType))
    return kind, False


def _entry_type(kind: Any) -> Any:
    """The X of ``tuple[X, ...]``, and None for any other type."""
    return get_args(kind)[0] if get_origin(kind) is tuple and get_args(kind)[-1] is ... else None


def _read(node: Node, declared: Any, player_of: PlayerOf) -> object:
    kind, is_player = _bare(declared)
    outer = get_args(declared)[0] if get_origin(declared) is Annotated else declared
    if not node.given and NoneType in get_args(outer):
        return None
    if is_player:
        return player_of(node)
    if kind in (int, str, bool):
        return node.integer() if kind is int else node.text() if kind is str else node.flag()
    if get_origin(kind) is Literal and all(isinstance(option, str) for option in get_args(kind)):
        return node.choice(get_args(kind))
    if (entry := _entry_type(kind)) is not None:
        return tuple(_read(item, entry, player_of) for item in node.items(MOST_ENTRIES))
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        required = [key for key, field in kind.model_fields.items() if field.is_required()]
        fields = node.fields(
            lambda: _("{part} in {place}", part=node.what(), place=node.place()), kind.model_fields, required
        )
        return read_model(kind, fields, player_of)
    try:
        return TypeAdapter(kind).validate_json(json.dumps(node.value), strict=True)
    except ValidationError:
        raise node.not_allowed() from None


def _written(value: Any, declared: Any, names: Sequence[str]) -> object:
    kind, is_player = _bare(declared)
    if value is None:
        return None
    if is_player:
        return names[value]
    if isinstance(value, BaseModel):
        return changed_fields(value, names)
    if isinstance(value, tuple):
        return [_written(item, _entry_type(kind), names) for item in value]
    return to_jsonable_python(value)
