"""What lies over a screen: one dialog, and one passing message."""

import asyncio

import flet as ft

from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.ui.frame.contents import DialogContents
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action, on_tap
from judgment_scorer.ui.kit.layout import column, pad, problem, row
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import display, text


class Dialog:
    """Shows one panel at a time. Going from one to another swaps the contents, so dialogs never pile up."""

    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self.panel: DialogContents | None = None
        self._open: _Frame | None = None

    @property
    def width(self) -> float:
        """Of a panel's contents."""
        return min((self._page.width or 360) - 16, 540) - 28

    def show(self, panel: DialogContents) -> None:
        if self.panel:
            self.panel.closed()
        self.panel = panel
        if self._open:
            self.redraw()
            return
        frame = self._open = _Frame(self)
        self.redraw()
        frame.dialog.semantics_label = panel.title
        frame.dialog.on_dismiss = on_tap(lambda: self.forget() if self._open is frame else None)
        self._page.show_dialog(frame.dialog)

    def redraw(self, panel: DialogContents | None = None, complaint: str = "") -> None:
        if self._open and self.panel and panel in (None, self.panel):
            self._open.show(self.panel, complaint)

    def close(self) -> None:
        if frame := self._open:
            self.forget()
            change(frame.dialog, open=False)

    def forget(self) -> None:
        if self.panel:
            self.panel.closed()
        self.panel = self._open = None


class _Frame:
    def __init__(self, owner: Dialog) -> None:
        self._owner = owner
        self._title, self._body, self._foot = Slot(), Slot(), Slot()
        self.dialog = ft.AlertDialog(
            title=self._title.control,
            content=self._body.control,
            actions=[self._foot.control],
            scrollable=True,
            title_padding=ft.Padding(14, 8, 6, 0),
            content_padding=pad(14, 8),
            actions_padding=ft.Padding(14, 0, 14, 10),
            inset_padding=pad(8, 12),
            bgcolor=theme.GROUND,
            shape=ft.RoundedRectangleBorder(radius=22, side=ft.BorderSide(1.5, theme.LINE)),
            barrier_color="#B30B0A1C",
        )

    def show(self, panel: DialogContents, complaint: str) -> None:
        self._title.show(self._draw_title(panel.title, self._owner.width))
        self._body.show(self._draw_body(panel))
        self._foot.show(self._draw_foot(panel, complaint))

    def _draw_title(self, title: str, width: float) -> ft.Control:
        words = display(title, 21, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        close = icon_button(ft.Icons.CLOSE_ROUNDED, "Close", self._owner.close)
        return row(
            ft.Semantics(content=words, header=True, container=True, expand=True), close, width=width + 8
        )

    def _draw_body(self, panel: DialogContents) -> ft.Control:
        return column(*panel.body(), gap=14, width=self._owner.width, data=panel)

    def _draw_foot(self, panel: DialogContents, complaint: str) -> ft.Control:
        actions = [action for action in panel.actions() if action is not None]
        for action in actions:
            action.expand = True
        foot = column(problem(complaint) if complaint else None, row(*actions) if actions else None)
        return ft.Container(
            foot, width=self._owner.width, padding=pad(0, 4 if foot.controls else 0), data=panel
        )


class Toast:
    """At the top, so that it never covers the bid pad. A tap puts it away."""

    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._holder = ft.Container(top=0, left=0, right=0, padding=8, visible=False)
        self._timer: asyncio.TimerHandle | None = None
        page.overlay.append(self._holder)

    def say(self, words: str, offer: tuple[str, Action] | None = None, *, stay: bool = False) -> None:
        self.hide()
        message = ft.Semantics(content=text(words, 14.5, theme.GROUND), live_region=True, expand=True)
        content = row(message, ft.Icon(ft.Icons.CLOSE_ROUNDED, size=18, color=theme.GROUND))
        parts = [tappable(content, self.hide, look=style(across=14, down=14), expand=True)]
        if offer:
            label, action = offer

            def accept() -> object:
                self.hide()
                return action()

            parts.append(button(label, accept, "gold", margin=6))
        width = min((self._page.width or 360) - 16, 520)
        bar = ft.Container(row(*parts, gap=0), bgcolor=theme.INK, border_radius=16, width=width)
        centred = row(bar, alignment=ft.MainAxisAlignment.CENTER)
        change(self._holder, content=ft.SafeArea(centred), visible=True)
        if not stay:
            seconds = 10 if offer else 2.5 + len(words) / 25
            self._timer = asyncio.get_running_loop().call_later(seconds, self.hide)

    def hide(self) -> None:
        self.stop()
        change(self._holder, visible=False)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
