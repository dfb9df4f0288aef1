"""Everything that can be tapped. Each is a real button: named, focusable, and at least 44 px each way."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any, Literal, TypeVar

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, LeanRow, LeanStack, Merged, Role
from judgment_scorer.game.rules import Trump
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.handlers import Action, on_tap
from judgment_scorer.ui.kit.layout import MIDDLE, column, even_grid, even_rows, pad, room, row
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, note, strong, suit, text
from judgment_scorer.ui.kit.text_scale import exactly, fitting, fitting_lines, up_to, width_of, zoom
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.language import _

Choice = TypeVar("Choice")
Look = Literal["main", "gold", "plain", "quiet", "danger"]

_LOOKS: dict[Look, tuple[str | None, str, str | None]] = {
    "main": (theme.ACTION, theme.ON_ACTION, None),
    "gold": (theme.GOLD, theme.ON_GOLD, None),
    "plain": (theme.CARD, theme.INK, theme.LINE),
    "quiet": (None, theme.INK, None),
    "danger": (theme.MISSED_WASH, theme.MISSED, None),
}
_CHOICE_INSET = 4
_CARD_INSETS = 24
"""Choices leave this much to spare, since they may be inside a card."""


@cache
def style(
    fill: str | None = None,
    edge: str | None = None,
    *,
    across: float = 0,
    down: float = 0,
    radius: float = 12,
    edge_width: float = 1,
) -> ft.ButtonStyle:
    return ft.ButtonStyle(
        bgcolor=fill,
        padding=pad(across, down),
        shape=theme.rounded(radius),
        side={
            ft.ControlState.FOCUSED: ft.BorderSide(3, theme.EDGE),
            ft.ControlState.DEFAULT: ft.BorderSide(edge_width, edge or ft.Colors.TRANSPARENT),
        },
    )


def tappable(
    content: ft.Control,
    action: Action | None,
    *,
    name: str | None = None,
    look: ft.ButtonStyle | None = None,
    touch: Touch = Touch.ONCE,
    **more: Any,
) -> ft.Control:
    """Any content as a button. Without ``name``, its own text names it. Without an action it is disabled."""
    if name is not None:
        content = Role(content, label=name, exclude_semantics=True)
    if "client_action" in more:
        more["action"] = more.pop("client_action")
    usable = action is not None or "action" in more
    expand, data = more.pop("expand", None), more.pop("data", name)
    made: ft.Control = ft.TextButton(
        content, on_click=on_tap(action, touch), style=look or style(), disabled=not usable, **more
    )
    if isinstance(content, Role | ft.Semantics):
        made = Merged(made)  # Or a screen reader meets the button twice.
    made.expand, made.data = expand, data
    return made


def pressable(
    face: Box,
    action: Action | None,
    touch: Touch,
    *,
    name: str,
    hint: str | None = None,
    data: object = None,
    key: str | None = None,
) -> ft.Control:
    """A box as a button, for the taps of a round: a ripple would hold up the frame that answers them.

    It takes no focus, since each of those taps has a key. Without an action it is only described.
    """
    face.on_click = on_tap(action, touch)
    if action is None:
        return Role(face, label=name, hint_text=hint, container=True, exclude_semantics=True, data=data)
    face.key = key
    face.content = Role(face.content, label=name, hint_text=hint, exclude_semantics=True)
    return Merged(Role(face, button=True), data=data)


def _tall(content: ft.Control, height: float = theme.TOUCH, **more: Any) -> LeanRow:
    """At least this tall, and taller when the text is scaled up."""
    return row(Box(height=height), content, gap=0, **more)


def button(
    label: str,
    action: Action | None,
    look: Look = "plain",
    *,
    icon: ft.IconData | None = None,
    name: str | None = None,
    big: bool = False,
    **more: Any,
) -> ft.Control:
    usable = action is not None or "client_action" in more
    fill, ink, edge = _LOOKS[look] if usable else (theme.SUNK, theme.MUTED, None)
    words = text(
        label, 17 if big else 15, ink, font_family=theme.BOLD, text_align=CENTER, semantics_label=name
    )
    words.expand, words.expand_loose = True, True
    content = row(
        Box(height=54 if big else theme.TOUCH + 2),
        ft.Container(ft.Icon(icon, size=19, color=ink), padding=ft.Padding(0, 0, 7, 0)) if icon else None,
        words,
        gap=0,
        tight=True,
    )
    more.setdefault("data", name or label)
    return tappable(
        content, action, look=style(fill, edge, across=4 if "expand" in more else 14, radius=14), **more
    )


def icon_button(
    icon: ft.IconData,
    name: str,
    action: Action | None,
    *,
    size: float = theme.TOUCH,
    fill: str | None = None,
    touch: Touch = Touch.ONCE,
    **more: Any,
) -> ft.IconButton:
    more.setdefault("data", name)
    return ft.IconButton(
        ft.Icon(icon, size=size / 2, semantics_label=name),
        on_click=on_tap(action, touch),
        disabled=action is None,
        icon_color=theme.INK,
        disabled_color=theme.LINE if fill is None else theme.EDGE,
        style=style(fill),
        width=size,
        height=size,
        **more,
    )


def chip(
    label: str,
    action: Action | None,
    *,
    chosen: bool | None = None,
    name: str | None = None,
    inset: float = 14,
) -> ft.Control:
    fill, ink, edge = _LOOKS["main" if chosen else "plain"]
    words = strong(
        label, 14.5, ink if action else theme.MUTED, semantics_label=name or label, text_align=CENTER
    )
    words.expand, words.expand_loose = True, True
    content: ft.Control = _tall(words, tight=True)
    if chosen is not None:
        content = ft.Semantics(content=content, selected=chosen)
    return tappable(content, action, look=style(fill, edge, across=inset, radius=14), data=name or label)


def choices(
    options: Iterable[tuple[Choice, str]],
    chosen: object,
    pick: Callable[[Choice], object],
    *,
    name: Callable[[str], str] = str,
    across: int = 6,
) -> ft.Control:
    """One of a few, in an even grid. ``name`` makes an accessible name of a label that is ambiguous alone."""
    listed = list(options)

    def fit(count: int) -> bool:
        inside = (room() - _CARD_INSETS) / count - 6 - 2 * _CHOICE_INSET
        return all(
            fitting_lines(label, 14.5, inside, 1 if count > 3 else 2, theme.BOLD) == 14.5
            for _value, label in listed
        )

    most = next(filter(fit, range(min(len(listed), across), 1, -1)), 1)
    cells = [
        chip(label, partial(pick, value), chosen=value == chosen, name=name(label), inset=_CHOICE_INSET)
        for value, label in listed
    ]
    return even_grid(cells, even_rows(len(cells), most) if cells else [])


def small_choice(label: str, action: Action, *, across: int, lit: bool, name: str = "") -> ft.Control:
    """One cell of a grid that must stay low: its label shrinks to fit."""
    fill, ink, edge = _LOOKS["main" if lit else "plain"]
    width, lines = room() / across - 14, 2 if " " in label else 1
    words = fitted(label, up_to(14.5, 1.6), width, ink, theme.BOLD, lines, text_align=CENTER)
    said = ft.Semantics(content=words, label=name or label, selected=lit, exclude_semantics=True)
    height = theme.TOUCH * min(zoom(), 1.3)
    return tappable(
        said, action, look=style(fill, edge, across=2, radius=14), height=height, data=name or label
    )


def segments_width(labels: Sequence[str], widest: float) -> float:
    each = max(width_of(label, up_to(14.5, 1.4), theme.BOLD) for label in labels) + 18
    return min(max(each, theme.TOUCH) * len(labels), widest)


def segments(
    options: Sequence[tuple[Choice, str]],
    chosen: Choice,
    pick: Callable[[Choice], object],
    widest: float,
    *,
    key: str,
) -> ft.Control:
    """Two or three views side by side, with the present one lit."""
    width = segments_width([label for _value, label in options], widest) / len(options)

    def segment(value: Choice, label: str) -> ft.Control:
        lit = value == chosen
        face = Box(
            fitted(label, up_to(14.5, 1.4), width - 10, theme.ON_ACTION if lit else theme.INK, theme.BOLD),
            width=width - 4,
            height=theme.TOUCH - 10,
            alignment=MIDDLE,
            bgcolor=theme.ACTION if lit else None,
            border_radius=10,
        )
        named = ft.Semantics(content=face, label=label, selected=lit, exclude_semantics=True)
        return tappable(
            named, partial(pick, value), width=width, height=theme.TOUCH, data=label, key=f"{key}-{value}"
        )

    track = Box(
        left=0,
        top=3,
        width=width * len(options),
        height=theme.TOUCH - 6,
        bgcolor=theme.SUNK,
        border_radius=12,
    )
    return LeanStack([track, row(*(segment(*option) for option in options), gap=0, tight=True)], data=key)


def suit_card(
    trump: Trump,
    action: Action | None,
    *,
    name: str,
    size: float = theme.TOUCH,
    chosen: bool = False,
    **more: Any,
) -> ft.Control:
    look = style(
        theme.CARD_FACE, theme.GOLD if chosen else theme.LINE, radius=9, edge_width=4 if chosen else 1
    )
    sign = suit(trump, exactly(size * 0.56), on_card=True, semantics_label=name)
    return tappable(sign, action, look=look, data=name, **{"width": size, "height": size * 1.14, **more})


def entry(title: str, detail: str, icon: ft.IconData, action: Action | None) -> ft.Control:
    """One item of a menu."""
    ink = theme.INK if action else theme.MUTED
    words = column(
        text(title, 15.5, ink, font_family=theme.BOLD),
        note(detail, 13) if detail else None,
        gap=1,
        expand=True,
    )
    content = row(ft.Icon(icon, size=22, color=theme.GOLD_INK), Box(height=40), words, gap=6)
    named = ft.Semantics(content=content, label=title, hint_text=detail or None, exclude_semantics=True)
    return tappable(named, action, look=style(theme.CARD, across=10, down=5), data=title)


def summary_line(
    title: str, lines: Sequence[str], action: Action, *, ink: str = theme.MUTED, **more: Any
) -> ft.Control:
    """What has been chosen, and the way to change it."""
    change = strong(_("Change"), up_to(13.5, 1.3), theme.GOLD_INK)
    top = row(strong(title, 16, expand=True), change)
    face = column(top, *(note(line, 13.5, ink) for line in lines), gap=0)
    named = ft.Semantics(content=face, label=title, hint_text=". ".join(lines), exclude_semantics=True)
    return tappable(
        named, action, look=style(theme.CARD, theme.LINE, across=12, down=7, radius=14), data=title, **more
    )


def stepper(
    what: str, value: int, low: int, high: int, pick: Callable[[int], object], *, width: float = 40
) -> LeanRow:
    less, more = (partial(pick, to) if low <= to <= high else None for to in (value - 1, value + 1))
    said = _("{what}: {value}", what=what, value=value)
    return row(
        icon_button(
            ft.Icons.REMOVE_ROUNDED, _("Lower {what}", what=what), less, fill=theme.SUNK, touch=Touch.STEP
        ),
        figure(
            str(value),
            fitting(str(value), 20, width, theme.BOLD),
            width=width,
            text_align=CENTER,
            semantics_label=said,
        ),
        icon_button(
            ft.Icons.ADD_ROUNDED, _("Raise {what}", what=what), more, fill=theme.SUNK, touch=Touch.STEP
        ),
        gap=0,
        tight=True,
    )


def setting(label: str, control: ft.Control, detail: str = "") -> LeanRow:
    return row(column(text(label, 15.5), note(detail, 13) if detail else None, gap=1, expand=True), control)


def toggle(label: str, on: bool, turn: Callable[[bool], object] | None, detail: str = "") -> ft.Control:
    """Without ``turn`` it is disabled, and ``detail`` should say why."""
    knob = ft.Container(width=22, height=22, border_radius=11, bgcolor=theme.ON_ACTION if on else theme.EDGE)
    track = ft.Container(
        knob,
        width=52,
        height=30,
        padding=4,
        border_radius=15,
        bgcolor=theme.ACTION if on else theme.SUNK,
        alignment=ft.Alignment(1 if on else -1, 0),
        opacity=1 if turn else 0.35,
    )
    content = ft.Container(setting(label, track, detail), padding=pad(0, 7))
    named = ft.Semantics(
        content=content, label=label, hint_text=detail or None, toggled=on, exclude_semantics=True
    )
    return tappable(named, turn and partial(turn, not on), data=label)
