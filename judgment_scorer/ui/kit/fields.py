"""Typing text and numbers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action, on_event, on_tap
from judgment_scorer.ui.kit.layout import column, pad, room, row
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import CENTER, figure, strong
from judgment_scorer.ui.kit.text_scale import for_client, zoom
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.language import _, ngettext

NAME_CAPITALS = ft.TextCapitalization.SENTENCES
"""The client enforces it, so capitals for every word would leave no way to type "de la Cruz"."""


def _undrawable(words: str) -> str | None:
    """What to say of characters that no font of the app has."""
    if words.isascii():
        return None
    from judgment_scorer.sheets.exports.glyphs import missing_from

    if not (missing := missing_from(words)):
        return None
    return ngettext(
        "The app cannot draw {count} of these characters, so it will show as a box. Try another spelling.",
        "The app cannot draw {count} of these characters, so they will show as boxes. Try another spelling.",
        len(missing),
    )


def field(
    label: str, value: str, typed: Callable[[str], object], *, submit: Action | None = None, **more: Any
) -> ft.TextField:
    """The label stays on one line, so keep it to a few words."""

    def changed(event: Any) -> object:
        box, words = event.control, event.control.value or ""
        if (warning := _undrawable(words)) != box.helper:  # Not every form is drawn again at each letter.
            change(box, helper=warning)
        result = typed(words)
        ft.context.page.data.toast.drop_refusal()
        return result

    def outline(color: str, width: float) -> ft.OutlineInputBorder:
        return ft.OutlineInputBorder(side=ft.BorderSide(width, color), border_radius=14)

    more.setdefault("data", label)
    return ft.TextField(
        label=label,
        value=value,
        on_change=on_event(changed),
        on_submit=on_tap(submit, Touch.TYPED),
        text_size=for_client(min(17, 26 / zoom())),
        helper=_undrawable(value),
        helper_max_lines=12,
        helper_style=ft.TextStyle(color=theme.MISSED, size=for_client(min(13.5, 20 / zoom()))),
        filled=True,
        fill_color=theme.CARD,
        border={
            ft.ControlState.FOCUSED: outline(theme.ACTION, 2),
            ft.ControlState.DEFAULT: outline(theme.EDGE, 1),
        },
        label_style=ft.TextStyle(color=theme.MUTED, size=for_client(min(15, 20 / zoom()))),
        content_padding=pad(14, 13),
        **more,
    )


def whole_number(typed: str) -> int:
    plain = typed.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,9}", plain):
        raise Refusal("not_a_number", typed=plain[:20])
    return int(plain)


def whole_numbers(typed: str) -> tuple[int, ...]:
    return tuple(whole_number(word) for word in re.split(r"[\s,;.]+", typed) if word)


@dataclass(eq=False)
class Number:
    """A whole number as far as it has been typed. Empty is 0."""

    typed: str = ""

    def value(self) -> int:
        return whole_number(self.typed) if self.typed.strip(" -") else 0


def stepped_field(
    label: str, typed: str, change: Callable[[str], object], low: int, high: int, *, signed: bool = False
) -> ft.Control:
    """A whole number that is typed, or stepped with − and +, beside a label that may be long."""
    try:
        value = whole_number(typed)
    except Refusal:
        value = 0

    def step(icon: ft.IconData, name: str, by: int) -> ft.Control:
        to = min(max(value + by, low), high)
        action = partial(change, str(to)) if (to - value) * by > 0 else None
        return icon_button(icon, name, action, fill=theme.SUNK, touch=Touch.STEP)

    box = field(label, typed, change, keyboard_type=ft.KeyboardType.NUMBER, text_align=CENTER)
    box.border = ft.OutlineInputBorder(side=ft.BorderSide(0, ft.Colors.TRANSPARENT), border_radius=12)
    box.label_style = ft.TextStyle(size=0.1, color=ft.Colors.TRANSPARENT)  # Only for screen readers.
    box.width, box.content_padding, box.dense = 60 * min(zoom(), 1.4), pad(2, 12), True
    keys = row(
        _sign_key(label, typed, change) if signed else None,
        step(ft.Icons.REMOVE_ROUNDED, _("Lower {what}", what=label), -1),
        box,
        step(ft.Icons.ADD_ROUNDED, _("Raise {what}", what=label), 1),
        gap=3,
        tight=True,
    )
    beside = room() > 280 * zoom()
    words = strong(label, 15, expand=beside, semantics_label="")
    return row(words, keys, data=(label,)) if beside else column(words, keys, gap=4, data=(label,))


def _sign_key(label: str, typed: str, change: Callable[[str], object]) -> ft.Control:
    flipped = typed[1:] if typed.startswith("-") else f"-{typed.lstrip('+')}"
    sign = figure("±", min(22, 30 / zoom()), semantics_label=_("Change the sign of {field}", field=label))
    return tappable(
        sign, partial(change, flipped), look=style(theme.SUNK), width=theme.TOUCH, height=theme.TOUCH
    )


def number_field(
    label: str, number: Number, changed: Action, *, signed: bool = False, **more: Any
) -> ft.Control:
    """A phone's number keyboard may have no minus key, so a signed field has a button for it."""

    def typed(value: str) -> object:
        number.typed = value
        return changed()

    box = field(label, number.typed, typed, keyboard_type=ft.KeyboardType.NUMBER, expand=True)
    return row(box, _sign_key(label, number.typed, typed) if signed else None, gap=4, **more)
