"""The two things that the shell shows: a screen, and a panel over it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

import flet as ft

from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button
from judgment_scorer.ui.kit.layout import column, pad, row
from judgment_scorer.ui.kit.text import display

if TYPE_CHECKING:
    from judgment_scorer.ui.frame.shell import Shell

_READING_WIDTH = 720


class Screen(ABC):
    parent_route = "/"
    stays_awake = False

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self._clean_ups: list[Callable[[], None]] = []
        self._scrolling: ft.Column | None = None

    async def load(self) -> None:  # noqa: B027
        """Fetch what the first drawing needs. A refusal here sends the user home with its sentence."""

    @abstractmethod
    def build(self) -> ft.Control:
        """The whole screen, for the window's present size."""

    def layout_key(self) -> object:
        """The screen is built again when this changes. An on-screen keyboard changes only the height."""
        return self.width

    def built(self) -> None:  # noqa: B027
        """What ``build`` made is on the page, so it can be scrolled."""

    def opened(self) -> None:  # noqa: B027
        """It is showing. Work started with ``shell.spawn`` ends when it is left."""

    def until_closed(self, clean_up: Callable[[], None]) -> None:
        self._clean_ups.append(clean_up)

    def closed(self) -> None:
        while self._clean_ups:
            self._clean_ups.pop()()

    def scroll_to_top(self) -> None:
        if scrolling := self._scrolling:
            self.shell.spawn(lambda: scrolling.scroll_to(offset=0.0))

    def back(self) -> bool:
        """Take the Back button, instead of being left."""
        return False

    async def key(self, event: ft.KeyboardEvent) -> None:  # noqa: B027
        pass

    @property
    def width(self) -> float:
        """Of a page's contents."""
        return min(self.shell.width - 28, _READING_WIDTH)

    def page(self, title: str | None, *body: ft.Control, footer: ft.Control | None = None) -> ft.Control:
        """The frame of an ordinary screen: a title with Back, a scrolling body, and a footer that stays."""

        def middle(content: ft.Control, padding: ft.Padding, wider: float = 0) -> ft.Control:
            held = ft.Container(content, width=self.width + wider)
            return ft.Container(held, alignment=ft.Alignment(0, -1), padding=padding)

        bar = None
        if title is not None:
            name = display(title, 24, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS)
            back = icon_button(ft.Icons.ARROW_BACK_ROUNDED, "Back", self.shell.back)
            bar = middle(
                row(back, ft.Semantics(content=name, header=True, expand=True), gap=4), pad(0, 6), 20
            )
        contents = middle(column(*body, gap=22), ft.Padding(0, 8, 0, 24))
        below = None
        if footer is not None:
            rule = ft.Border(top=ft.BorderSide(1, theme.LINE))
            below = ft.Container(middle(footer, pad(0, 10)), border=rule)
        scrolling = self._scrolling = column(contents, scroll=ft.ScrollMode.AUTO, expand=True, tight=False)
        return column(bar, scrolling, below, gap=0, expand=True, tight=False)


class Panel(ABC):
    """A dialog's contents, drawn afresh from its attributes whenever ``redraw`` is called."""

    title = ""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @abstractmethod
    def body(self) -> list[ft.Control | None]: ...

    def actions(self) -> list[ft.Control | None]:
        """Buttons that stay in view under the body."""
        return []

    def closed(self) -> None:  # noqa: B027
        pass

    def redraw(self) -> None:
        self.shell.dialog.redraw(self)

    def set(self, **values: object) -> None:
        vars(self).update(values)
        self.redraw()
