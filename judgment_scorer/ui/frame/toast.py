"""A window's temporary message.

It is not laid over the screen, where it would cover something. Each screen, and the dialog, draws it in a
place that holds no control.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.kit.text import fitted, fitting_height, text
from judgment_scorer.ui.kit.text_scale import exactly, up_to, width_of, zoom

_OFFER_SECONDS = 30
_SECONDS_TO_NOTICE = 1.5
_INSET = 10


@dataclass(frozen=True, eq=False)
class Message:
    words: str
    offer: tuple[str, Action] | None = None
    """The label and the action of a button beside it."""
    is_refusal: bool = False
    is_true: Callable[[], bool] = lambda: True
    shown_at: float = field(default_factory=time.monotonic)


class Toast:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._timer: asyncio.TimerHandle | None = None
        self._message: Message | None = None

    @property
    def message(self) -> Message | None:
        if self._message and not self._message.is_true():
            self.forget()
        return self._message

    def say(
        self,
        words: str,
        offer: tuple[str, Action] | None = None,
        *,
        stay: bool = False,
        is_true: Callable[[], bool] = lambda: True,
    ) -> None:
        """Shows a message. It goes after a while, at a tap on it, or once ``is_true`` no longer holds."""
        self._show(Message(words, offer, is_true=is_true), stay=stay)

    def refuse(self, words: str, *, stay: bool = False) -> None:
        self._show(Message(words, is_refusal=True), stay=stay)

    def drop_refusal(self, *, if_noticed: bool = False) -> None:
        """Hides an error message. With ``if_noticed``, one that has only just appeared stays, so that it is
        seen.
        """
        message = self._message
        if message and message.is_refusal:
            noticed = time.monotonic() - message.shown_at > _SECONDS_TO_NOTICE
            if noticed or not if_noticed:
                self.hide()

    def hide(self) -> None:
        if self._message:
            self.forget()
            self._changed()

    def forget(self) -> None:
        self._message = None
        if self._timer:
            self._timer.cancel()

    def fits(self, width: float, height: float) -> bool:
        """Whether it can be read in so much room."""
        return self._text_size(width, height) >= exactly(11 * min(zoom(), 1.25))

    def draw(self, width: float, height: float | None = None) -> ft.Control | None:
        """Without a height, it is as tall as its words need."""
        if (message := self.message) is None:
            return None
        fill = theme.MISSED if message.is_refusal else theme.INK
        words = text(message.words, self._text_size(width, height), theme.GROUND, expand=True)
        cross = None if height else ft.Icon(ft.Icons.CLOSE_ROUNDED, size=18, color=theme.GROUND)
        content = Role(row(Box(height=theme.TOUCH - 12), words, cross, gap=0), live_region=True)
        look = style(across=_INSET, down=0 if height else 6)
        parts = [tappable(content, self.hide, look=look, expand=True, height=height)]
        if message.offer:
            label, action = message.offer

            def accept() -> object:
                self.hide()
                return action()

            wide = self._offer_width()
            face = fitted(label, up_to(15, 1.3), wide - 12, theme.ON_GOLD, theme.BOLD)
            parts.append(
                tappable(face, accept, look=style(theme.GOLD), width=wide, height=theme.TOUCH, data=label)
            )
        return Box(
            row(*parts, gap=0),
            bgcolor=fill,
            border_radius=14,
            width=width,
            height=height,
            padding=ft.Padding(0, 0, 5 if message.offer else 0, 0),
            data=message,
        )

    def _offer_width(self) -> float:
        offer = self._message and self._message.offer
        return min(width_of(offer[0], up_to(15, 1.3), theme.BOLD) + 24, 110) if offer else 0

    def _text_size(self, width: float, height: float | None) -> float:
        size, room = up_to(14.5, 1.5), width - 2 * _INSET - self._offer_width() - 5
        if height is None or self._message is None:
            return size
        return fitting_height(self._message.words, size, room, height - 4)

    def _show(self, message: Message, *, stay: bool) -> None:
        self.forget()
        self._message = message
        if not stay:
            seconds = _OFFER_SECONDS if message.offer else 3 + len(message.words) / 20
            self._timer = asyncio.get_running_loop().call_later(seconds, self.hide)
        self._changed()
