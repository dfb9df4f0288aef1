"""Bringing what an earlier format stored up to the present one.

A value is migrated as it is read, and its file is rewritten only when something in it next changes.
"""

from collections.abc import Callable, Mapping
from typing import Any

FORMAT = 2

Body = dict[str, Any]

STEPS: Mapping[int, Mapping[str, Callable[[Body], Body]]] = {
    # Format 2 only adds events, and fields whose defaults mean what format 1 meant.
    1: {},
}
"""From each earlier format to the next: a function for each class of value that changed, by name."""


def migrated(body: Body, *, kind: str, format: int) -> Body:
    for older in range(format, FORMAT):
        if step := STEPS[older].get(kind):
            body = step(body)
    return body
