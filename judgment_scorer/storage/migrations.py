"""Bringing what an earlier format stored up to the present one.

A value is migrated as it is read, and its file is rewritten only when something in it next changes.
"""

from collections.abc import Callable, Mapping
from typing import Any

FORMAT = 3

Body = dict[str, Any]


def _merges_kept_apart(roster: Body) -> Body:
    """Format 1 listed the names and ids of those merged into a person side by side."""
    people, absorbed = [], []
    for person in roster["people"]:
        paired = len(person["spellings"]) == len(person["merged"])
        people.append(person | {"spellings": [], "merged": []} if paired else person)
        for name, id in zip(person["spellings"], person["merged"], strict=True) if paired else ():
            absorbed.append({"id": id, "name": name, "into": person["id"], "moves": 1})
    return {"people": people, "absorbed": absorbed}


_BEFORE_FORMAT_3 = {
    "rules": {"keep_trump": False},
    "reschedule": {"keep_marks": False},
    "presence": {"drop_double": False},
}


def _events_as_they_acted(saved: Body) -> Body:
    """Three events do more since format 3, and those stored earlier must replay as they did.

    Format 2's ``edits`` and ``left_behind`` served only to compare copies, which versions now do.
    """
    game = saved["game"]
    lists = {
        name: [event | _BEFORE_FORMAT_3.get(event["kind"], {}) for event in game.get(name, ())]
        for name in ("events", "undone")
    }
    kept = {key: value for key, value in saved.items() if key not in ("edits", "left_behind")}
    return kept | {"game": game | lists}


STEPS: Mapping[int, Mapping[str, Callable[[Body], Body]]] = {
    # All else that format 2 adds is events, and fields whose defaults mean what format 1 meant.
    1: {"Roster": _merges_kept_apart},
    # All else that format 3 adds is fields whose defaults mean what format 2 meant.
    2: {"SavedGame": _events_as_they_acted},
}
"""From each earlier format to the next: a function for each class of value that changed, by name."""


def migrated(body: Body, *, kind: str, format: int) -> Body:
    for older in range(format, FORMAT):
        if step := STEPS[older].get(kind):
            body = step(body)
    return body
