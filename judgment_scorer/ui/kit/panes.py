"""How a screen changes what it shows.

A screen or panel draws all of itself from its state, and is drawn again when that changes. Only the
difference goes to the client. A part that is costly to draw is a ``pane``.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVarTuple, Unpack, cast

import flet as ft

from judgment_scorer.flet_glue.redrawing import LazyControl, is_showing, prebuilt
from judgment_scorer.ui.kit.text_scale import TextScale, current_text_scale, need_faces, scaled_text
from judgment_scorer.wording.language import spoken

Values = TypeVarTuple("Values")


def pane(draw: Callable[[Unpack[Values]], ft.Control]) -> Callable[[Unpack[Values]], ft.Control]:
    """Marks a function of immutable values, which is then not called while they equal those showing.

    It must draw from its arguments alone. One of them may be a screen, for its buttons to act on when
    tapped. What it returns can only be placed in a drawing: it has no properties to set.
    """

    @wraps(draw)
    def undrawn(*values: *Values) -> ft.Control:
        return cast(ft.Control, LazyControl(draw, values))

    return undrawn


def shared(drawing: ft.Control) -> ft.Control:
    """Takes the result of a pane that has no buttons, and builds it once for all the screens that show it."""
    control, faces = _drawn_once(cast(LazyControl, drawing), current_text_scale(), spoken().code)
    need_faces(faces)
    return control


@lru_cache(maxsize=200)
def _drawn_once(drawing: LazyControl, text_scale: TextScale, _language: str) -> tuple[ft.Control, set[str]]:
    faces: set[str] = set()
    with scaled_text(text_scale, faces.add):
        return prebuilt(drawing), faces


def change(control: ft.BaseControl, **properties: Any) -> None:
    """Sets properties of a control that is not redrawn by diffing, such as the page itself or a service."""
    for name, value in properties.items():
        setattr(control, name, value)
    if is_showing(control):
        control.update()
