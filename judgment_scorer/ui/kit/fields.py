"""Typing text and numbers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import Action, on_event, on_tap
from judgment_scorer.ui.kit.layout import pad, row
from judgment_scorer.ui.kit.lettering import for_client
from judgment_scorer.ui.kit.text import figure
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.language import _


def field(
    label: str, value: str, typed: Callable[[str], object], *, submit: Action | None = None, **more: Any
) -> ft.TextField:
    def outline(color: str, width: float) -> ft.OutlineInputBorder:
        return ft.OutlineInputBorder(side=ft.BorderSide(width, color), border_radius=14)

    more.setdefault("data", label)
    return ft.TextField(
        label=label,
        value=value,
        on_change=on_event(lambda event: typed(event.control.value or "")),
        on_submit=on_tap(submit, Touch.TYPED),
        text_size=for_client(17),
        filled=True,
        fill_color=theme.CARD,
        border={
            ft.ControlState.FOCUSED: outline(theme.ACTION, 2),
            ft.ControlState.DEFAULT: outline(theme.EDGE, 1),
        },
        label_style=ft.TextStyle(color=theme.MUTED, size=for_client(15)),
        content_padding=pad(14, 13),
        **more,
    )


def whole_number(typed: str, what: str) -> int:
    typed = typed.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,9}", typed):
        raise Refusal("not_a_number", what=what)
    return int(typed)


def whole_numbers(typed: str, what: str) -> tuple[int, ...]:
    return tuple(whole_number(word, what) for word in re.split(r"[\s,;.]+", typed) if word)


@dataclass(eq=False)
class Number:
    """A whole number as far as it has been typed. Empty is 0."""

    typed: str = ""

    def value(self, what: str) -> int:
        return whole_number(self.typed, what) if self.typed.strip(" -") else 0


def number_field(
    label: str, number: Number, changed: Action, *, signed: bool = False, **more: Any
) -> ft.Control:
    """A phone's number keyboard may have no minus key, so a signed field has a button for it."""

    def typed(value: str) -> object:
        number.typed = value
        return changed()

    box = field(label, number.typed, typed, keyboard_type=ft.KeyboardType.NUMBER, expand=True)
    flipped = number.typed[1:] if number.typed.startswith("-") else f"-{number.typed.lstrip('+')}"
    sign = figure("±", 22, semantics_label=_("Change the sign of {field}", field=label))
    flip = tappable(sign, lambda: typed(flipped), look=style(theme.SUNK), width=theme.TOUCH, height=46)
    return row(box, flip if signed else None, gap=4, **more)
