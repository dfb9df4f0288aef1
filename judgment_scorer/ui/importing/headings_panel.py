"""Saying what a spreadsheet's headings mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import flet as ft

from judgment_scorer.sheets.import_flow import Source
from judgment_scorer.sheets.imported import MEANINGS
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.handlers import perform
from judgment_scorer.ui.kit.layout import card, column, labelled, row
from judgment_scorer.ui.kit.text import line, text
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheet_notes import column_heading, shortened

_MOST_COLUMNS, _MOST_WORDS, _LONGEST = 30, 24, 14


def _meaning(key: str) -> str:
    own = {"": _("A name"), "ignore": _("Leave it out"), "game": _("Game")}
    return own.get(key) or column_heading(key)


class HeadingsPanel(Panel):
    grows = True

    def __init__(
        self, shell: Shell, source: Source, rows: Sequence[Sequence[str]], use: Callable[[Source], object]
    ) -> None:
        super().__init__(shell)
        self.title = _("What do the headings mean?")
        self._source, self._rows, self._use = source, [cells[:_MOST_COLUMNS] for cells in rows], use
        self.meanings = dict(source.headings)
        cells = [cell for cells in self._rows for cell in cells if any(map(str.isalpha, cell))]
        endings = Counter(cell.split()[-1] for cell in {*cells})  # Such as the P of "Asha P" and "Ben P".
        words = (cell.split()[-1] if endings[cell.split()[-1]] > 1 else cell for cell in cells)
        self._words = list(dict.fromkeys([*self.meanings, *words]))[:_MOST_WORDS]
        self.word = ""

    @property
    def unsaved(self) -> bool:
        return self.meanings != dict(self._source.headings)

    def body(self) -> list[ft.Control | None]:
        words = [(word, self._label(word)) for word in self._words]
        meanings = [(key, _meaning(key)) for key in (*MEANINGS, "")]
        return [
            text(_("The app could not find the bids and tricks. These are the sheet’s first rows.")),
            card(self._table(), padding=10),
            labelled(
                _("What does “{word}” mean?", word=shortened(self.word, _LONGEST)),
                choices(meanings, self.meanings.get(self.word), self._mean, across=3),
            )
            if self.word
            else labelled(
                _("Tap a heading to say what it means"),
                choices(words, None, lambda word: self.set(word=word)),
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Read the sheet again"), self._read if self.unsaved else None, "main")]

    def _label(self, word: str) -> str:
        short = shortened(word, _LONGEST)
        return f"{short} = {_meaning(self.meanings[word])}" if word in self.meanings else short

    def _table(self) -> ft.Control:
        def cells(at: int) -> ft.Control:
            words = (shortened(each[at], _LONGEST) if at < len(each) else "" for each in self._rows)
            lines = (line(word or " ", 13, theme.INK) for word in words)
            return column(*lines, gap=3, horizontal_alignment=ft.CrossAxisAlignment.START)

        return row(*map(cells, range(max(map(len, self._rows)))), gap=12, scroll=ft.ScrollMode.AUTO)

    def _mean(self, key: str) -> None:
        self.set(word="", meanings={w: k for w, k in (self.meanings | {self.word: key}).items() if k})

    async def _read(self) -> None:
        source = replace(self._source, headings=tuple(self.meanings.items()))
        await perform(lambda: self._use(source))
        if self.shell.dialog.panel is self:
            self.shell.dialog.done()
