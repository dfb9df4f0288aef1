"""A list of remarks too long for the preview, a page at a time."""

from collections.abc import Callable, Sequence

import flet as ft

from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.wording.language import _

_AT_FIRST, _PAGE = 2, 40


def first_few(
    shell: Shell, title: str, see_all: str, sentences: Sequence[str], look: Callable[[str], ft.Control] = note
) -> ft.Control | None:
    if not sentences:
        return None
    more = button(see_all, lambda: shell.show_over(RemarksPanel(shell, title, sentences)))
    return column(look("\n".join(sentences[:_AT_FIRST])), more if sentences[_AT_FIRST:] else None)


class RemarksPanel(Panel):
    def __init__(self, shell: Shell, title: str, sentences: Sequence[str], start: int = 0) -> None:
        super().__init__(shell)
        self.title, self._sentences = title, sentences
        self._start = start

    def body(self) -> list[ft.Control | None]:
        start, total = self._start, len(self._sentences)
        page = self._sentences[start : start + _PAGE]
        which = _("{first:,} to {last:,} of {total:,}", first=start + 1, last=start + len(page), total=total)
        return [note(which) if total > _PAGE else None, *(text(sentence, 14.5) for sentence in page)]

    def actions(self) -> list[ft.Control | None]:
        if len(self._sentences) <= _PAGE:
            return [button(_("Back to the preview"), self.shell.dialog.done)]
        return [self._turn(_("Previous"), self._start - _PAGE), self._turn(_("Next"), self._start + _PAGE)]

    def _turn(self, label: str, start: int) -> ft.Control:
        def turn() -> None:
            """To a panel of its own, which starts at its top."""
            self.shell.dialog.done()
            self.shell.show_over(RemarksPanel(self.shell, self.title, self._sentences, start))

        return button(label, turn if 0 <= start < len(self._sentences) else None)
