"""The two things that the shell shows: a screen, and a panel over it. Each is drawn from its attributes."""

import flet as ft

from judgment_scorer.ui.frame.contents import DialogContents, WindowContents
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.attributes import set_attributes
from judgment_scorer.ui.kit.buttons import icon_button
from judgment_scorer.ui.kit.layout import column, pad, row
from judgment_scorer.ui.kit.text import display
from judgment_scorer.ui.kit.text_scale import fitting
from judgment_scorer.wording.language import _

_BODY = "page body"


class Screen(WindowContents):
    widest = 720.0

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def redraw(self) -> None:
        if self.shell.screen is self:
            self.shell.redraw()

    def set(self, **values: object) -> None:
        set_attributes(self, values)
        self.redraw()

    def scroll_to_top(self) -> None:
        self.shell.scroll(_BODY, 0)

    @property
    def width(self) -> float:
        return min(self.shell.width - 28, self.widest)

    def page(
        self,
        title: str | None,
        *body: ft.Control,
        footer: ft.Control | None = None,
        tool: ft.Control | None = None,
    ) -> ft.Control:
        """The frame of an ordinary screen: a title with Back, a scrolling body, and a footer that stays."""

        def middle(content: ft.Control, padding: ft.Padding, wider: float = 0) -> ft.Control:
            held = ft.Container(content, width=self.width + wider)
            return ft.Container(held, alignment=ft.Alignment(0, -1), padding=padding)

        bar = None
        if title is not None:
            name = display(
                title, fitting(title, 24, self.width - 30 - (theme.TOUCH if tool else 0), theme.DISPLAY)
            )
            back = icon_button(ft.Icons.ARROW_BACK_ROUNDED, _("Back"), self.shell.back)
            bar = middle(
                row(back, ft.Semantics(content=name, header=True, expand=True), tool, gap=4), pad(0, 6), 20
            )
        contents = middle(column(*body, gap=22), ft.Padding(0, 4, 0, 8 if footer else 24))
        below = None
        if footer is not None:
            rule = ft.Border(top=ft.BorderSide(1, theme.LINE))
            below = ft.Container(middle(footer, pad(0, 10)), border=rule)
        scrolling = column(contents, data=_BODY, scroll=ft.ScrollMode.AUTO, expand=True, tight=False)
        message = self.shell.draw_message(self.width)
        said = middle(message, pad(0, 6)) if message else None
        if said:
            said.data = "message"
        return column(bar, scrolling, said, below, gap=0, expand=True, tight=False)


class Panel(DialogContents):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def redraw(self) -> None:
        self.shell.dialog.redraw(self)

    def set(self, **values: object) -> None:
        set_attributes(self, values)
        self.redraw()
