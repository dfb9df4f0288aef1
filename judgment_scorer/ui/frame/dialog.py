"""The dialog: at the bottom of a phone, under the thumb, and in the middle of a tablet.

It is an ordinary drawing. Flutter's own dialog would close under the second half of a double tap, and would
keep its buttons alive while it faded.
"""

from collections.abc import Callable

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, LeanStack, Role
from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.ui.frame.contents import DialogContents, Question, Window
from judgment_scorer.ui.frame.toast import Toast
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button
from judgment_scorer.ui.kit.handlers import on_tap
from judgment_scorer.ui.kit.layout import column, pad, row, within
from judgment_scorer.ui.kit.text import display
from judgment_scorer.ui.kit.text_scale import fitting_lines, zoom
from judgment_scorer.wording.language import _

_MESSAGE_ROOM = 64
"""Kept free above the dialog, so that a message moves nothing."""
_TALLEST_ON_A_TABLET = 760


class Dialog:
    """Shows the top of a stack of panels. Those under it keep what was typed in them."""

    def __init__(self, window: Window, toast: Toast, covering: Callable[[bool], None]) -> None:
        self._window, self._toast, self._covering = window, toast, covering
        self._pile: list[DialogContents] = []
        self.slot = Slot()

    @property
    def panel(self) -> DialogContents | None:
        return self._pile[-1] if self._pile else None

    @property
    def width(self) -> float:
        """The width of a panel's contents."""
        return min(self._window.width, 560 * min(self._window.zoom, 1.4)) - 28

    def show(self, panel: DialogContents, *, over: bool = False) -> None:
        if not over:
            self.forget()
        self._pile.append(panel)
        self.redraw()

    def redraw(self, panel: DialogContents | None = None) -> None:
        if panel in (None, self.panel):
            with self._window.locale_context(), within(self.width):
                self.slot.show(self._draw(self.panel) if self.panel else None)
            self._covering(self.panel is not None)

    def done(self) -> None:
        """Close this panel, and go back to the one that it was opened over."""
        if self._pile:
            self._pile.pop().closed()
            self._toast.drop_refusal()
            self.redraw()

    def leave(self) -> None:
        """Closes it at the user's request, asking first if there are unsaved changes."""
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

    def _draw(self, panel: DialogContents) -> ft.Control:
        window = self._window
        on_a_phone, is_low = min(window.width, window.height) < 560, window.height < 500
        margin = 6 if is_low else _MESSAGE_ROOM
        message = self._toast.draw(self.width - (theme.TOUCH if is_low else -12))
        # One that grows has its full height from the start, or its controls would move under the finger.
        tall = panel.grows
        if tall and not on_a_phone:
            margin = max(margin, int(window.height - _TALLEST_ON_A_TABLET * min(zoom(), 1.4)) // 2)
        body = Box(column(*panel.body(), gap=14), padding=pad(14, 8))
        sheet = Box(
            column(
                self._top(panel, message if is_low else None),
                column(body, scroll=ft.ScrollMode.AUTO, expand=True, expand_loose=not tall, tight=not tall),
                Box(self._buttons(panel), padding=ft.Padding(14, 4, 14, 12)),
                gap=0,
                tight=not tall,
            ),
            width=self.width + 28,
            bgcolor=theme.GROUND,
            border_radius=ft.BorderRadius(22, 22, 0, 0) if on_a_phone else 22,
            data=panel,
        )
        above = row(
            Box(width=0, height=margin - 6),
            None if is_low else message,
            gap=0,
            tight=True,
            vertical_alignment=ft.CrossAxisAlignment.END,
        )
        placed = column(
            above,
            Box(width=0, height=6),
            row(sheet, tight=True, intrinsic_height=not tall, expand=True, expand_loose=not tall),
            Box(width=0, height=0 if on_a_phone else margin),
            gap=0,
            tight=False,
            alignment=ft.MainAxisAlignment.END if on_a_phone else ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        barrier = Role(Box(bgcolor="#B3050414", on_click=on_tap(self.leave)), exclude_semantics=True)
        return LeanStack([barrier, placed], fit=ft.StackFit.EXPAND)

    def _top(self, panel: DialogContents, message: ft.Control | None) -> ft.Control:
        """The title bar. In a low window, a message takes the title's place."""
        size = fitting_lines(panel.title, min(21, 30 / zoom()), self.width - theme.TOUCH, 2, theme.DISPLAY)
        title = ft.Semantics(
            content=display(panel.title, size), header=True, live_region=True, container=True, expand=True
        )
        close = icon_button(ft.Icons.CLOSE_ROUNDED, _("Close"), self.leave)
        return Box(row(message or title, close), padding=ft.Padding(14, 8, 6, 0))

    def _buttons(self, panel: DialogContents) -> ft.Control | None:
        actions = [action for action in panel.actions() if action is not None]
        stacked = len(actions) > 1 and self.width < 110 * len(actions) * zoom() and self._window.height > 500
        for action in actions:
            action.expand = not stacked
        return column(*actions, gap=6) if stacked else row(*actions) if actions else None
