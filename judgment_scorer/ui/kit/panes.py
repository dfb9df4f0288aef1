"""How a screen changes what it shows.

A screen or panel draws all of itself from its state, and is drawn again when that changes. Only the
difference goes to the client. A part that is costly to draw is a ``pane``.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVarTuple, Unpack, cast

import flet as ft

from judgment_scorer.flet_glue.redrawing import Undrawn, is_showing, sealed
from judgment_scorer.ui.kit.lettering import Lettering, lettered, need_faces, present_lettering
from judgment_scorer.wording.language import spoken

Values = TypeVarTuple("Values")


def pane(draw: Callable[[Unpack[Values]], ft.Control]) -> Callable[[Unpack[Values]], ft.Control]:
    """Marks a function of immutable values, which is then not called while they equal those showing.

    It must draw from its arguments alone. One of them may be a screen, for its buttons to act on when
    tapped. What it returns can only be placed in a drawing: it has no properties to set.
    """

    @wraps(draw)
    def undrawn(*values: *Values) -> ft.Control:
        return cast(ft.Control, Undrawn(draw, values))

    return undrawn


def shared(drawing: ft.Control) -> ft.Control:
    """Takes what a pane with no button returned. It is drawn once for all the screens that show it."""
    control, faces = _drawn_once(cast(Undrawn, drawing), present_lettering(), spoken().code)
    need_faces(faces)
    return control


@lru_cache(maxsize=200)
def _drawn_once(drawing: Undrawn, lettering: Lettering, _language: str) -> tuple[ft.Control, set[str]]:
    faces: set[str] = set()
    with lettered(lettering, faces.add):
        return sealed(drawing), faces


def change(control: ft.BaseControl, **properties: Any) -> None:
    """For what is in no drawing, such as the page itself or a service."""
    for name, value in properties.items():
        setattr(control, name, value)
    if is_showing(control):
        control.update()
