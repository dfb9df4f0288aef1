"""A list that is too long for the preview, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import flet as ft

from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.wording.language import _

Item = TypeVar("Item")


def first_few(
    shell: Shell,
    title: str,
    see_all: str,
    sentences: Sequence[str],
    look: Callable[[str], ft.Control] = note,
    count: int = 2,
) -> ft.Control | None:
    if not sentences:
        return None
    more = button(see_all, lambda: shell.show_over(RemarksPanel(shell, title, sentences, text)))
    return column(look("\n".join(sentences[:count])), more if sentences[count:] else None)


class RemarksPanel(Panel, Generic[Item]):
    def __init__(
        self,
        shell: Shell,
        title: str,
        items: Sequence[Item],
        draw: Callable[[Item], ft.Control],
        size: int = 40,
        start: int = 0,
    ) -> None:
        super().__init__(shell)
        self.title, self._items, self._draw = title, items, draw
        self._size, self._start = size, start

    def body(self) -> list[ft.Control | None]:
        start, total = self._start, len(self._items)
        page = self._items[start : start + self._size]
        which = _("{first:,} to {last:,} of {total:,}", first=start + 1, last=start + len(page), total=total)
        return [note(which) if total > self._size else None, *map(self._draw, page)]

    def actions(self) -> list[ft.Control | None]:
        if len(self._items) <= self._size:
            return [button(_("Back"), self.shell.dialog.done)]
        return [self._turn(_("Previous"), -self._size), self._turn(_("Next"), self._size)]

    def _turn(self, label: str, by: int) -> ft.Control:
        shell, start = self.shell, self._start + by

        def turn() -> None:
            """Turns the page by opening a new panel, so that it is scrolled to the top."""
            shell.dialog.done()
            shell.show_over(RemarksPanel(shell, self.title, self._items, self._draw, self._size, start))

        return button(label, turn if 0 <= start < len(self._items) else None)
