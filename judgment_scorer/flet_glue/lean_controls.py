"""Flet's commonest controls, declared again with only the properties that we use.

Flet sets every property of a control as it is made, and its own have up to seventy. The client draws these as
it does the originals. They save over a quarter of a tap: with Flet's own, the median tap of
``benchmarks/taps.py`` takes 9.4 ms of processor time instead of 6.8.
"""

from collections.abc import Callable
from dataclasses import field, fields
from typing import Any, TypeVar, dataclass_transform

import flet as ft
from flet.controls.id_counter import ControlId
from flet.controls.scrollable_control import ScrollableControl

Kind = TypeVar("Kind", bound=type[ft.Control])

LEAN: set[type] = set()


@dataclass_transform(field_specifiers=(field,))
def _lean(widget: str, first: str, **internals: object) -> Callable[[Kind], Kind]:
    """``widget`` is the client's name for it, and ``first`` the one property that needs no keyword."""

    def declare(declared: Kind) -> Kind:
        kind: Any = declared
        kind.__eq__, kind.__hash__, kind.is_isolated = object.__eq__, object.__hash__, lambda _: True
        kind = ft.control(widget, eq=False)(kind)
        known = {each.name for each in fields(kind)}

        def made(self: Any, positional: Any = None, data: object = None, **given: Any) -> None:
            if not known.issuperset(given):
                raise TypeError(f"{kind.__name__} has no {given.keys() - known}")
            values = {name: each for name, each in given.items() if each is not None}
            vars(self).update(
                _values=values, _dirty={}, _internals=internals, _i=ControlId.next(), _c=widget, data=data
            )
            if first == "controls":
                vars(self)["controls"] = positional
            elif positional is not None:
                values[first] = positional

        kind.__init__ = made
        LEAN.add(kind)
        return declared

    return declare


@_lean("Text", "value")
class LeanText(ft.Control):
    value: str = ""
    size: float | None = None
    color: str | None = None
    font_family: str | None = None
    weight: ft.FontWeight | None = None
    style: ft.TextStyle | None = None
    text_align: ft.TextAlign | None = None
    no_wrap: bool | None = None
    max_lines: int | None = None
    overflow: ft.TextOverflow | None = None
    selectable: bool | None = None
    semantics_label: str | None = None
    spans: list[ft.TextSpan] | None = None
    width: float | None = None


@_lean("Container", "content", skip_properties=["width", "height"])
class Box(ft.Control):
    content: ft.Control | None = None
    width: float | None = None
    height: float | None = None
    padding: float | ft.Padding | None = None
    bgcolor: str | None = None
    border: ft.Border | None = None
    border_radius: float | ft.BorderRadius | None = None
    alignment: ft.Alignment | None = None
    left: float | None = None
    top: float | None = None
    rotate: float | None = None
    on_click: ft.ControlEventHandler["Box"] | None = None


@_lean("Semantics", "content")
class Role(ft.Control):
    content: ft.Control | None = None
    label: str | None = None
    hint_text: str | None = None
    button: bool | None = None
    container: bool | None = None
    exclude_semantics: bool | None = None
    live_region: bool | None = None


@ft.control
class _Flex(ScrollableControl):
    controls: list[ft.Control] = field(default_factory=list)
    spacing: float | None = None
    tight: bool | None = None
    alignment: ft.MainAxisAlignment | None = None
    width: float | None = None
    height: float | None = None


@_lean("Row", "controls", host_expanded=True)
class LeanRow(_Flex):
    vertical_alignment: ft.CrossAxisAlignment | None = None
    wrap: bool | None = None
    run_spacing: float | None = None
    intrinsic_height: bool | None = None


@_lean("Column", "controls", host_expanded=True)
class LeanColumn(_Flex):
    horizontal_alignment: ft.CrossAxisAlignment | None = None


@_lean("Stack", "controls", host_positioned=True)
class LeanStack(ft.Control):
    """Unlike a ``Box``, it lets a touch through wherever it holds nothing."""

    controls: list[ft.Control] = field(default_factory=list)
    fit: ft.StackFit | None = None


@_lean("MergeSemantics", "content")
class Merged(ft.Control):
    content: ft.Control | None = None
