"""Making the controls that are on the page look like a new drawing of them.

The controls on the page stay and take the new drawing's properties, so a field keeps its focus and a list its
place. The patches are written here as the differences are found, which saves a third of a tap: left to Flet's
``update``, the median tap of ``benchmarks/taps.py`` takes 10.1 ms of processor time instead of 6.8.
"""

import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from operator import is_not
from typing import Any

import flet as ft
from flet.controls.object_patch import Operation
from flet.messaging.protocol import (
    Message,
    MessageAction,
    configure_encode_object_for_msgpack,
)

from judgment_scorer.flet_glue.lean_controls import LEAN, LeanStack


@dataclass(slots=True, unsafe_hash=True)
class LazyControl:
    """A placeholder for ``draw(*values)``, which is called only if the page shows something else."""

    draw: Callable[..., ft.Control]
    values: tuple[object, ...]

    def drawn(self) -> ft.Control:
        control = self.draw(*self.values)
        if isinstance(control, LazyControl):
            control = control.drawn()
        vars(control)["drawn_from"] = self
        return control


_DRAWINGS = (ft.BaseControl, LazyControl)
_PLAIN = frozenset({str, int, float, bool})
_SHAPES = frozenset({ft.Alignment, ft.Border, ft.BorderRadius, ft.BorderSide, ft.ButtonStyle, ft.Padding})
_ADD, _MOVE, _REMOVE, _REPLACE = (Operation[name].value for name in ("Add", "Move", "Remove", "Replace"))
_encode = configure_encode_object_for_msgpack(ft.BaseControl)


class Slot:
    """A container whose contents are replaced by diffing. Flet's own updates do not look inside it."""

    def __init__(self) -> None:
        self._inner = _filled_by(None)
        self.control = _filled_by(self._inner)

    @property
    def showing(self) -> ft.Control | None:
        return next(iter(self._inner.controls), None)

    def show(self, drawing: ft.Control | None) -> None:
        session = self.control.page.session if self.control.parent else None
        _Redrawing(session).adopt(self._inner, _filled_by(drawing))

    def find(self, data: object) -> Any:
        """The control that is showing with this ``data``, or None."""
        return next((control for control in _controls_in(self._inner) if control.data == data), None)


def _filled_by(control: ft.Control | None) -> LeanStack:
    return LeanStack([] if control is None else [control], fit=ft.StackFit.EXPAND)


def prebuilt(drawing: LazyControl) -> ft.Control:
    """Builds and serialises a control once, to share between pages. It must have no event handlers."""
    holder = _filled_by(None)
    control: ft.Control = _Redrawing(None).added(drawing, holder)
    vars(control)["packed"] = _packed(control)
    return control


def _is_prebuilt(control: object) -> bool:
    return "packed" in vars(control)


def is_showing(control: ft.BaseControl) -> bool:
    return control.parent is not None or isinstance(control, ft.Page)


def _properties(control: Any) -> dict[str, Any]:
    """The properties that were set on a control, including its lists, which Flet stores separately."""
    names = _list_names(control.__class__)
    properties: dict[str, Any] = control._values
    return properties | {name: getattr(control, name) for name in names} if names else properties


@cache
def _list_names(kind: Any) -> tuple[str, ...]:
    return tuple(name for name in kind._structural_fields if name[0] != "_")


def _controls_in(control: ft.BaseControl) -> Iterator[ft.BaseControl]:
    yield control
    for value in _properties(control).values():
        for held in value if type(value) is list else (value,):
            if isinstance(held, ft.BaseControl):
                yield from _controls_in(held)


def _are_drawings(value: Any) -> bool:
    return type(value) is list and bool(value) and isinstance(value[0], _DRAWINGS)


def _put(control: Any, name: str, value: Any) -> None:
    if name in control._structural_fields:
        setattr(control, name, value)
    elif value is control._prop_defaults[name]:
        control._values.pop(name, None)
    else:
        control._values[name] = value


def _packed(value: Any) -> Any:
    """Serialises a value for the client. Flet's encoder is slower, so it is used only for Flet's own
    controls.
    """
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is list:
        return list(map(_packed, value))
    if kind in _SHAPES:
        if "packed" not in vars(value):  # Most are constants, and none is ever changed.
            vars(value)["packed"] = _packed(_encode(value))
        return vars(value)["packed"]
    if kind is dict:
        return {_packed(key): _packed(held) for key, held in value.items()}
    if isinstance(value, ft.BaseControl) and _is_prebuilt(value):
        return vars(value)["packed"]
    if kind not in LEAN:
        if isinstance(value, ft.BaseControl):
            return _packed(_encode(value))
        return value.value if isinstance(value, Enum) else value
    packed = {"_c": value._c, "_i": value._i}
    for name, held in _properties(value).items():
        packed[name] = True if name in value._event_fields else _packed(held)
    return packed | {"_internals": value._internals} if value._internals else packed


class _Redrawing:
    def __init__(self, session: Any) -> None:
        """Without a session, nothing is on a page yet, and Flet will add the whole of it."""
        self._connection = session and session.connection
        self._index: dict[int, Any] = session.index if session else {}

    def adopt(self, shown: Any, new: Any) -> None:
        new.before_update()
        before, after = _properties(shown), _properties(new)
        lists: dict[str, list[int]] = {}
        patch: list[Any] = [[0, lists]]
        for name in {**before, **after}:
            old = before[name] if name in before else getattr(shown, name)
            value = after[name] if name in after else getattr(new, name)
            if value is old or (type(value) in _PLAIN and value == old):
                continue
            if _are_drawings(value) and _are_drawings(old):
                lists[name] = [len(lists) + 1]
                patch += self._list_changes(shown, old, value, len(lists))
                continue
            if isinstance(value, _DRAWINGS):
                value = self._matched(value, [old] if isinstance(old, ft.BaseControl) else [], shown)
                if value is old:
                    continue
            elif _are_drawings(value):
                value = [self.added(item, shown) for item in value]
            elif name in shown._event_fields:
                _put(shown, name, value)
                if (value is None) != (old is None):
                    patch.append([_REPLACE, 0, name, value is not None])
                continue
            elif value == old:
                continue
            self._removed(old)
            _put(shown, name, value)
            patch.append([_REPLACE, 0, name, _packed(value)])
        if shown._internals != new._internals:
            shown._internals = new._internals
            patch.append([_REPLACE, 0, "_internals", new._internals])
        vars(shown)["drawn_from"] = vars(new).get("drawn_from")
        if len(patch) > 1 and self._connection:
            self._connection.send_message(
                Message(MessageAction.PATCH_CONTROL, {"id": shown._i, "patch": patch})
            )

    def _list_changes(self, parent: Any, shown: list[Any], new: list[Any], at: int) -> list[Any]:
        free = list(shown)
        wanted = [self._matched(item, free, parent) for item in new]
        changes: list[Any] = []
        if free or len(wanted) != len(shown) or any(map(is_not, shown, wanted)):
            ids = [id(item) for item in shown]
            for gone in free:
                changes.append([_REMOVE, at, ids.index(id(gone))])
                ids.remove(id(gone))
                self._removed(gone)
            for place, item in enumerate(wanted):
                if id(item) not in ids:
                    changes.append([_ADD, at, place, _packed(item)])
                elif (was := ids.index(id(item))) != place:
                    changes.append([_MOVE, at, was, at, place])
                    del ids[was]
                else:
                    continue
                ids.insert(place, id(item))
            shown[:] = wanted
        return changes

    def _matched(self, item: Any, free: list[Any], parent: Any) -> Any:
        """Reuses the first of the ``free`` controls that can show the item, removing it from the list.
        Otherwise adds the item.
        """
        if type(item) is LazyControl:
            for place, shown in enumerate(free):
                was = vars(shown).get("drawn_from")
                if was and was.draw is item.draw and was.values == item.values:
                    return free.pop(place)
            item = item.drawn()
        elif _is_prebuilt(item):
            free[:] = [shown for shown in free if shown is not item]
            return item
        for place, shown in enumerate(free):
            # With another key or data it is a different thing, which a late tap must not reach.
            if type(shown) is type(item) and shown.data == item.data and shown.key == item.key:
                if _is_prebuilt(shown):
                    continue
                if shown is not item:
                    self.adopt(shown, item)
                return free.pop(place)
        return self.added(item, parent)

    def added(self, item: Any, parent: Any) -> Any:
        control: Any = item.drawn() if type(item) is LazyControl else item
        if _is_prebuilt(control):
            return control
        control._parent = weakref.ref(parent)
        control.before_update()
        self._index[control._i] = control
        for name, value in _properties(control).items():
            if type(value) in _PLAIN:
                continue
            if isinstance(value, _DRAWINGS):
                _put(control, name, self.added(value, control))
            elif _are_drawings(value):
                value[:] = [self.added(held, control) for held in value]
        return control

    def _removed(self, value: Any) -> None:
        for held in value if type(value) is list else (value,):
            if isinstance(held, ft.BaseControl) and not _is_prebuilt(held):
                self._index.pop(held._i, None)
                for inner in _properties(held).values():
                    if type(inner) not in _PLAIN:
                        self._removed(inner)
