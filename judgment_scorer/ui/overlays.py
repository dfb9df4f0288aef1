"""What lies over a screen: one dialog, and one passing message."""

import asyncio

import flet as ft

from judgment_scorer.ui import theme
from judgment_scorer.ui.kit.buttons import button, icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action, on_tap
from judgment_scorer.ui.kit.layout import column, pad, problem, row
from judgment_scorer.ui.kit.parts import Part, change
from judgment_scorer.ui.kit.text import display, text
from judgment_scorer.ui.screen import Panel


class Dialog:
    """Shows one panel at a time. Going from one to another swaps the contents, so dialogs never pile up."""

    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self.panel: Panel | None = None
        self._open: tuple[ft.AlertDialog, Part[[Panel, str]]] | None = None

    @property
    def width(self) -> float:
        """Of a panel's contents."""
        return min((self._page.width or 360) - 16, 540) - 28

    def show(self, panel: Panel) -> None:
        if self.panel:
            self.panel.closed()
        self.panel = panel
        if self._open:
            self.redraw(panel)
            return
        part = Part(self._draw)
        part.redraw(panel, "")
        dialog = ft.AlertDialog(
            content=part.control,
            content_padding=0,
            inset_padding=pad(8, 12),
            bgcolor=theme.GROUND,
            shape=theme.rounded(22),
            barrier_color="#B30B0A1C",
            semantics_label=panel.title,
            on_dismiss=on_tap(lambda: self._dismissed(dialog)),
        )
        self._open = dialog, part
        self._page.show_dialog(dialog)

    def redraw(self, panel: Panel | None = None, complaint: str = "") -> None:
        if self._open and self.panel and panel in (None, self.panel):
            self._open[1].redraw(self.panel, complaint)

    def close(self) -> None:
        if self._open:
            dialog = self._open[0]
            self._dismissed(dialog)
            change(dialog, open=False)

    def _dismissed(self, dialog: ft.AlertDialog) -> None:
        if self._open and self._open[0] is dialog:
            self.forget()

    def forget(self) -> None:
        if self.panel:
            self.panel.closed()
        self.panel = self._open = None

    def _draw(self, panel: Panel, complaint: str) -> ft.Control:
        title = display(panel.title, 21, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        top = row(
            ft.Semantics(content=title, header=True, container=True, expand=True),
            icon_button(ft.Icons.CLOSE_ROUNDED, "Close", self.close),
        )
        body = ft.Container(column(*panel.body(), gap=14), padding=ft.Padding(14, 8, 14, 14))
        actions = [action for action in panel.actions() if action is not None]
        for action in actions:
            action.expand = True
        foot = [problem(complaint) if complaint else None, row(*actions) if actions else None]
        return column(
            ft.Container(top, padding=ft.Padding(16, 8, 6, 0)),
            ft.Container(column(body, scroll=ft.ScrollMode.AUTO), expand=True, expand_loose=True),
            ft.Container(column(*foot), padding=ft.Padding(14, 4, 14, 14)) if any(foot) else None,
            gap=0,
            width=self.width + 28,
            expand=True,
            expand_loose=True,
            key=f"panel-{id(panel)}",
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
