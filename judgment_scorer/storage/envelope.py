"""The stored form of every value: a TinyDB database of one document, with a format version and a checksum.

Later formats must keep this envelope, so that this version can tell a newer file from a damaged one.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic_core import to_json
from tinydb import TinyDB
from tinydb.storages import Storage

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.migrations import FORMAT, migrated

LEFT_ALONE = ("newer_format", "unreplayable")
"""The codes for a whole file that this version cannot use."""

Value = TypeVar("Value", bound=Frozen)
_Tables = dict[str, dict[str, Any]]


class Damaged(Exception):
    """The bytes are not as they were written."""


class _Bytes(Storage):
    """TinyDB's own JSON storage overwrites in place, so a kill or a full disk corrupts it.

    This one only holds the bytes. A ``Store`` then writes them, all or nothing.
    """

    def __init__(self, data: bytes | None = None) -> None:
        self.data = data

    def read(self) -> _Tables | None:
        return None if self.data is None else dict(json.loads(self.data))

    def write(self, data: _Tables) -> None:
        self.data = to_json(data)


def _checksum(format: object, value: object) -> int:
    """Over the standard library's compact JSON, whose form no upgrade of a dependency can change."""
    text = json.dumps([format, value], ensure_ascii=False, separators=(",", ":"), check_circular=False)
    return zlib.crc32(text.encode())


def encode(value: Frozen) -> bytes:
    body, held = value.model_dump(mode="json"), _Bytes()
    TinyDB(storage=lambda: held).insert(
        {"format": FORMAT, "checksum": _checksum(FORMAT, body), "value": body}
    )
    assert held.data is not None
    return held.data


def decode(data: bytes, kind: type[Value], *, name: str) -> Value:
    """Raises ``Damaged`` unless the checksum is good, and ``Refusal`` for what this version cannot use."""
    try:
        [document] = TinyDB(data, storage=_Bytes).all()
        format, body = document["format"], document["value"]
        if document["checksum"] != _checksum(format, body):
            raise Damaged
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Damaged from error
    if isinstance(format, int) and format > FORMAT:
        raise Refusal("newer_format", name=name, found=format)
    with refuse_on_failure(name):
        return kind.model_validate(migrated(body, kind=kind.__name__, format=format))


@contextmanager
def refuse_on_failure(name: str) -> Iterator[None]:
    """For a file whose checksum is good. It is as it was written, so any failure is ours, and the file is not
    touched.
    """
    try:
        yield
    except Exception as error:
        raise Refusal("unreplayable", name=name) from error
