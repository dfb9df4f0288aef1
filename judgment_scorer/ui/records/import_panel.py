"""Bringing in game files, spreadsheets, pasted cells or a backup, with a preview before anything is saved."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from judgment_scorer.game.formula import MODES
from judgment_scorer.game.replay import Game, score
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import Action, on_event, perform
from judgment_scorer.ui.kit.layout import card, column, labelled, problem, working
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import note, strong, text
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.terms import counted, headline, long_date, standings_lines

if TYPE_CHECKING:
    from judgment_scorer.sheets.imports import Imported

_MOST_PREVIEWS, _MOST_SENTENCES = 5, 12
_ENDINGS = ["json", "xlsx", "csv", "tsv", "txt", "zip"]


class ImportPanel(Panel):
    title = "Import"

    def __init__(self, shell: Shell, done: Action | None = None) -> None:
        super().__init__(shell)
        self._done = done
        self.pasted = ""
        self.progress: tuple[str, int, int] | None = None
        self.files: list[tuple[str, bytes]] = []
        self.games: list[Imported] = []
        self.backups: list[tuple[str, bytes]] = []
        self.scoring: str | None = None
        change(shell.device.picker, on_result=on_event(self._picked))

    @property
    def _must_ask(self) -> bool:
        return any(game.scoring_source == "default" for game in self.games)

    def body(self) -> list[ft.Control | None]:
        if self.progress:
            return [working(*self.progress)]
        if self.games or self.backups:
            return self._preview()
        # A browser opens its file picker only inside the tap itself, which is what a client action is.
        pick = ft.PickFiles(
            self.shell.device.picker,
            allowed_extensions=_ENDINGS,
            allow_multiple=True,
            with_data=True,
            cancel_upload_on_window_blur=False,
        )
        return [
            text(
                "A game file, a spreadsheet (Excel, CSV or TSV), or a backup. "
                "You see what was read before it is saved."
            ),
            button("Choose files", None, "main", icon=ft.Icons.FOLDER_OPEN_OUTLINED, client_action=pick),
            field(
                "Or paste cells here",
                self.pasted,
                partial(setattr, self, "pasted"),
                multiline=True,
                min_lines=3,
                max_lines=6,
            ),
            button(
                "Read the pasted cells",
                self.shell.once(
                    lambda: self._read([("The pasted cells", self.pasted.encode(errors="replace"))])
                ),
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        if self.progress or not (self.games or self.backups):
            return []
        label = f"Save {counted(len(self.games), 'game')}" if not self.backups else "Restore"
        return [
            button("Start again", partial(self.set, games=[], backups=[], scoring=None)),
            button(label, None if self._must_ask else self.shell.once(self._save), "main"),
        ]

    def _preview(self) -> list[ft.Control | None]:
        asking = None
        if self._must_ask or self.scoring:
            modes = choices(
                [(key, mode_name(key)) for key in MODES],
                self.scoring,
                lambda key: self._read(self.files, key),
            )
            asking = labelled("The sheet does not show how it was scored. Which mode did you play?", modes)
        hidden = len(self.games) - _MOST_PREVIEWS
        disagreements = [sentence for game in self.games for sentence in game.disagreements]
        notes = list(
            dict.fromkeys(s for game in self.games if game.scoring_source != "default" for s in game.notes)
        )
        merging = "is a backup. Its games are added to yours, and a game that has gone further here is kept."
        return [
            asking,
            *(text(f"{name} {merging}") for name, _ in self.backups),
            *map(_summary, self.games[:_MOST_PREVIEWS]),
            note(f"And {counted(hidden, 'more game')}.") if hidden > 0 else None,
            problem(_some(disagreements)) if disagreements else None,
            note(_some(notes)) if notes else None,
        ]

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and self.shell.dialog.panel is self:
            await self._read([(file.name, file.bytes or b"") for file in event.files])

    async def _read(self, files: list[tuple[str, bytes]], scoring: str | None = None) -> None:
        from judgment_scorer.sheets.imports import read_games
        from judgment_scorer.storage.backup import is_backup

        games: list[Imported] = []
        backups = []
        try:
            for done, (name, data) in enumerate(files):
                self.set(progress=("Reading files", done, len(files)))
                await asyncio.sleep(0.02)
                if is_backup(data):
                    backups.append((name, data))
                    continue
                read = read_games(data, name)
                if scoring and any(game.scoring_source == "default" for game in read):
                    chosen = read_games(data, name, scoring=scoring)
                    read = [
                        new if old.scoring_source == "default" else old
                        for old, new in zip(read, chosen, strict=True)
                    ]
                games += read
            vars(self).update(files=files, games=games, backups=backups, scoring=scoring)
        finally:
            self.set(progress=None)

    async def _save(self) -> None:
        from judgment_scorer.storage.backup import restore_backup

        def progress(done: int, total: int) -> None:
            self.set(progress=("Saving", done, total))

        library = self.shell.host.library
        try:
            added = await library.add([game.table for game in self.games], progress) if self.games else []
            restored = [await restore_backup(library, data, progress) for _, data in self.backups]
        finally:
            self.set(progress=None)
        new = sum(game.is_new for game in added) + sum(len(r.added) + len(r.updated) for r in restored)
        known = sum(not game.is_new for game in added) + sum(len(r.kept) for r in restored)
        self.shell.dialog.close()
        self.shell.toast.say(
            f"{counted(new, 'game')} saved" + (f"; {known:,} already here." if known else ".")
        )
        if self._done:
            await perform(self._done)


def _summary(game: "Imported") -> ft.Control:
    sheet = score(Game(setup=game.table))
    facts = [
        long_date(sheet.date) if sheet.date else "",
        counted(sheet.played, "round"),
        mode_name(sheet.rules.scoring),
    ]
    words = column(
        strong(sheet.title or headline(sheet), 16),
        note(" · ".join(filter(None, facts))),
        note("\n".join(standings_lines(sheet)), 14.5, theme.INK),
        gap=3,
    )
    return card(words, padding=12)


def _some(sentences: list[str]) -> str:
    more = len(sentences) - _MOST_SENTENCES
    return "\n".join(sentences[:_MOST_SENTENCES] + ([f"And {more:,} more."] if more > 0 else []))
