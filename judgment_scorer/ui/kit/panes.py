"""The two ways that a screen changes what it shows. Nothing is sent to the client except through these."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec

import flet as ft
from flet.controls.object_patch import Operation
from flet.messaging.protocol import Message, MessageAction, PatchControlBody

from judgment_scorer.flet_glue.lean_controls import Words

Shown = ParamSpec("Shown")
_PLAIN = (str, int, float, bool)


def is_showing(control: ft.BaseControl) -> bool:
    return control.parent is not None or isinstance(control, ft.Page)


def change(control: ft.BaseControl, **properties: Any) -> None:
    """Set properties, and send those that differ. The cheapest way, used wherever a tap must feel instant."""
    changed = {}
    for name, value in properties.items():
        old = getattr(control, name)
        if old is not value and (isinstance(value, ft.BaseControl | list) or old != value):
            setattr(control, name, value)
            changed[name] = value
    if not changed or not is_showing(control):
        return
    if isinstance(control, Words | ft.Container) and all(type(v) in _PLAIN for v in changed.values()):
        _send(control, changed)
    else:
        control.update()


def _send(control: ft.BaseControl, changed: dict[str, Any]) -> None:
    """The patch that ``update`` would find by searching the control, at a quarter of the cost."""
    if connection := control.page.session.connection:
        patch = [[0], *([Operation.Replace, 0, name, value] for name, value in changed.items())]
        connection.send_message(Message(MessageAction.PATCH_CONTROL, PatchControlBody(control._i, patch)))
        for name in changed:
            control._dirty.pop(name, None)


@ft.control
class Island(ft.Column):
    """A column whose contents are not searched for changes when something around it is updated."""

    def is_isolated(self) -> bool:
        return True


def island(*controls: ft.Control, **layout: Any) -> Island:
    layout = {"spacing": 0, "tight": True, "horizontal_alignment": ft.CrossAxisAlignment.STRETCH, **layout}
    return Island(controls=list(controls), **layout)


class Pane(Generic[Shown]):
    """A piece of screen drawn by a function of its arguments.

    Flet matches the new drawing against the old and sends the difference, so a field keeps its focus. It also
    freezes what was drawn: a part cannot hold another part, or a control that ``change`` is used on.
    """

    def __init__(self, draw: Callable[Shown, ft.Control | None], **layout: Any) -> None:
        self.control = island(**layout)
        self._draw = draw
        self._shown: object = None

    def show(self, *args: Shown.args, **kwargs: Shown.kwargs) -> None:
        """Draw, unless these arguments are the ones showing."""
        if (args, kwargs) != self._shown:
            self.redraw(*args, **kwargs)

    def hide(self) -> None:
        self._shown = None
        change(self.control, controls=[], visible=False)

    def redraw(self, *args: Shown.args, **kwargs: Shown.kwargs) -> None:
        self._shown = (args, kwargs)
        drawn = self._draw(*args, **kwargs)
        if drawn is not None and drawn.key is None:
            drawn.key = "part"
        change(self.control, controls=[] if drawn is None else [drawn], visible=drawn is not None)
