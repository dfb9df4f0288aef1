"""What lies over a screen: a dialog, and over that, one passing message.

Both are ordinary drawings. Flutter's own dialog would cover the message, would close under the second half of
a double tap, and would keep its buttons alive while it faded.
"""

import asyncio
from collections.abc import Callable

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Layers, Role
from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.ui.frame.contents import DialogContents, Question, Window
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action, on_tap
from judgment_scorer.ui.kit.layout import column, pad, problem, row
from judgment_scorer.ui.kit.lettering import fitting_lines, zoom
from judgment_scorer.ui.kit.text import display, text
from judgment_scorer.wording.language import _

_OFFER_SECONDS = 30


def _at_the_top(control: ft.Control, margin: float, data: object = None) -> ft.Control:
    """Touches beside it go through to what is under it."""
    above, below = Box(width=0, height=margin), Box(width=0, height=margin)
    return column(
        above,
        control,
        below,
        gap=0,
        tight=False,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        data=data,
    )


class Dialog:
    """Shows the last of a pile of panels. Those under it keep what was typed in them."""

    def __init__(self, window: Window, covering: Callable[[bool], None]) -> None:
        self._window, self._covering = window, covering
        self._pile: list[DialogContents] = []
        self.slot = Slot()

    @property
    def panel(self) -> DialogContents | None:
        return self._pile[-1] if self._pile else None

    @property
    def width(self) -> float:
        """Of a panel's contents."""
        return min(self._window.width - 16, 540 * min(self._window.zoom, 1.4)) - 28

    def show(self, panel: DialogContents, *, over: bool = False) -> None:
        if not over:
            self.forget()
        self._pile.append(panel)
        self.redraw()

    def redraw(self, panel: DialogContents | None = None, complaint: str = "") -> None:
        if panel in (None, self.panel):
            with self._window.own_voice():
                self.slot.show(self._draw(self.panel, complaint) if self.panel else None)
            self._covering(self.panel is not None)

    def done(self) -> None:
        """Close this panel, and go back to the one that it was opened over."""
        if self._pile:
            self._pile.pop().closed()
            self.redraw()

    def leave(self) -> None:
        """As the user asks to: what has not been saved is not dropped without a word."""
        if self.panel and self.panel.unsaved:
            self.show(
                Question(
                    _("Leave without saving?"),
                    _("What you changed here will be lost."),
                    _("Leave"),
                    self.done,
                    self.done,
                    no=_("Keep editing"),
                ),
                over=True,
            )
        else:
            self.done()

    def close(self) -> None:
        if self._pile:
            self.forget()
            self.redraw()

    def forget(self) -> None:
        while self._pile:
            self._pile.pop().closed()

    def _draw(self, panel: DialogContents, complaint: str) -> ft.Control:
        size = fitting_lines(panel.title, min(21, 30 / zoom()), self.width - theme.TOUCH, 2, theme.DISPLAY)
        title = ft.Semantics(
            content=display(panel.title, size), header=True, live_region=True, container=True, expand=True
        )
        close = icon_button(ft.Icons.CLOSE_ROUNDED, _("Close"), self.leave)
        body = Box(column(*panel.body(), gap=14), padding=pad(14, 8))
        actions = [action for action in panel.actions() if action is not None]
        stacked = len(actions) > 1 and self.width < 110 * len(actions) * zoom() and self._window.height > 500
        for action in actions:
            action.expand = not stacked
        buttons = column(*actions, gap=6) if stacked else row(*actions) if actions else None
        foot = column(problem(complaint) if complaint else None, buttons)
        sheet = Box(
            column(
                Box(row(title, close), padding=ft.Padding(14, 8, 6, 0)),
                column(body, scroll=ft.ScrollMode.AUTO, expand=True, expand_loose=True),
                Box(foot, padding=ft.Padding(14, 4, 14, 10)),
                gap=0,
            ),
            width=self.width + 31,
            bgcolor=theme.GROUND,
            border=ft.Border.all(1.5, theme.LINE),
            border_radius=22,
            data=panel,
        )
        barrier = Role(Box(bgcolor="#B30B0A1C", on_click=on_tap(self.leave)), exclude_semantics=True)
        # It hangs from the top, so that no button moves when a line appears or the keyboard comes up.
        margin = 10 if self._window.height < 760 else 56
        held = row(sheet, tight=True, intrinsic_height=True, expand=True, expand_loose=True)
        return Layers([barrier, _at_the_top(held, margin)], fit=ft.StackFit.EXPAND)


class Toast:
    """At the top, so that it never covers the bid pad. A tap puts it away."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._timer: asyncio.TimerHandle | None = None
        self._is_refusal = False
        self.slot = Slot()

    def say(self, words: str, offer: tuple[str, Action] | None = None, *, stay: bool = False) -> None:
        self.stop()
        message = Role(text(words, min(14.5, 22 / zoom()), theme.GROUND), live_region=True, expand=True)
        content = row(message, ft.Icon(ft.Icons.CLOSE_ROUNDED, size=18, color=theme.GROUND))
        parts = [tappable(content, self.hide, look=style(across=14, down=14), expand=True)]
        if offer:
            label, action = offer

            def accept() -> object:
                self.hide()
                return action()

            parts.append(button(label, accept, "gold", margin=6))
        width = min(self._window.width - 16, 520)
        bar = Box(row(*parts, gap=0), bgcolor=theme.INK, border_radius=16, width=width)
        self.slot.show(_at_the_top(bar, 8, data=object()))
        if not stay:
            seconds = _OFFER_SECONDS if offer else 2.5 + len(words) / 25
            self._timer = asyncio.get_running_loop().call_later(seconds, self.hide)

    def refuse(self, words: str) -> None:
        self.say(words)
        self._is_refusal = True

    def drop_refusal(self) -> None:
        if self._is_refusal:
            self.hide()

    def hide(self) -> None:
        self.stop()
        self.slot.show(None)

    def stop(self) -> None:
        self._is_refusal = False
        if self._timer:
            self._timer.cancel()
