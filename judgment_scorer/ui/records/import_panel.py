"""Bringing in game files, spreadsheets, pasted cells or a backup, with a preview before anything is saved."""

import asyncio
from functools import partial

import flet as ft

from judgment_scorer.game.formula import MODES
from judgment_scorer.game.replay import Game, score
from judgment_scorer.sheets.import_flow import Batch, Saved, Source
from judgment_scorer.sheets.imported import Imported
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import Action, on_event, perform
from judgment_scorer.ui.kit.layout import card, column, labelled, problem, working
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import note, strong, text
from judgment_scorer.wording.formats import long_date
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.terms import headline, rounds_count, standings_lines

_MOST_PREVIEWS, _MOST_SENTENCES = 5, 12
_ENDINGS = ["json", "xlsx", "csv", "tsv", "txt", "zip"]


class ImportPanel(Panel):
    def __init__(self, shell: Shell, done: Action | None = None) -> None:
        super().__init__(shell)
        self.title = _("Import")
        self._done = done
        self.pasted = ""
        self.progress: tuple[str, int, int] | None = None
        self.sources: list[Source] = []
        self.batch = Batch()
        change(shell.device.picker, on_result=on_event(self._picked))

    @property
    def _has_read(self) -> bool:
        return bool(self.batch.games or self.batch.backups)

    @property
    def unsaved(self) -> bool:
        return self._has_read or bool(self.pasted.strip())

    def body(self) -> list[ft.Control | None]:
        if self.progress:
            return [working(*self.progress)]
        if self._has_read:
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
                _(
                    "A game file, a spreadsheet (Excel, CSV or TSV), or a backup. "
                    "You see what was read before it is saved."
                )
            ),
            button(_("Choose files"), None, "main", icon=ft.Icons.FOLDER_OPEN_OUTLINED, client_action=pick),
            field(
                _("Or paste cells here"),
                self.pasted,
                partial(setattr, self, "pasted"),
                multiline=True,
                min_lines=3,
                max_lines=6,
            ),
            button(_("Read the pasted cells"), self._read_pasted),
        ]

    def actions(self) -> list[ft.Control | None]:
        if self.progress or not self._has_read:
            return []
        batch = self.batch
        save = ngettext("Save {count:,} game", "Save {count:,} games", len(batch.games))
        return [
            button(_("Start again"), lambda: self.set(batch=Batch())),
            button(
                _("Restore") if batch.backups else save,
                None if batch.undecided else self._save,
                "main",
            ),
        ]

    def _preview(self) -> list[ft.Control | None]:
        batch, games = self.batch, self.batch.games
        asking = None
        if batch.undecided or batch.fallback:
            modes = choices(
                [(key, mode_name(key)) for key in MODES],
                batch.fallback,
                lambda key: self._read(self.sources, key),
            )
            asking = labelled(
                _("The sheet does not show how it was scored. Which scoring did you use?"), modes
            )
        hidden = len(games) - _MOST_PREVIEWS
        more = ngettext("And {count:,} more game.", "And {count:,} more games.", hidden)
        disagreements = [sentence for game in games for sentence in game.disagreements]
        notes = list(
            dict.fromkeys(s for game in games if game.scoring_source != "default" for s in game.notes)
        )
        merging = N_(
            "{name} is a backup. Its games are added to yours, and a game that has gone further here is kept."
        )
        return [
            asking,
            *(text(_(merging, name=backup.name)) for backup in batch.backups),
            *map(_summary, games[:_MOST_PREVIEWS]),
            note(more) if hidden > 0 else None,
            problem(_some(disagreements)) if disagreements else None,
            note(_some(notes)) if notes else None,
        ]

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and self.shell.dialog.panel is self:
            await self._read([Source(file.name, file.bytes or b"") for file in event.files])

    async def _read_pasted(self) -> None:
        await self._read([Source(_("The pasted cells"), self.pasted.encode(errors="replace"), "utf-8")])

    async def _read(self, sources: list[Source], fallback: str | None = None) -> None:
        batch = Batch(fallback=fallback)
        try:
            for done, source in enumerate(sources):
                self.set(progress=(_("Reading files"), done, len(sources)))
                await asyncio.sleep(0.02)
                batch.read(source)
            self.sources, self.batch = sources, batch
        finally:
            self.set(progress=None)

    async def _save(self) -> None:
        def progress(done: int, total: int) -> None:
            self.set(progress=(_("Saving"), done, total))

        try:
            saved = await self.batch.save(self.shell.host.library, progress)
        finally:
            self.set(progress=None)
        self.shell.dialog.close()
        self.shell.toast.say(_outcome(saved))
        if self._done:
            await perform(self._done)


def _outcome(saved: Saved) -> str:
    if not saved.known:
        return ngettext("{count:,} game saved.", "{count:,} games saved.", saved.new)
    return ngettext(
        "{count:,} game saved; {known:,} already here.",
        "{count:,} games saved; {known:,} already here.",
        saved.new,
        known=saved.known,
    )


def _summary(game: Imported) -> ft.Control:
    sheet = score(Game(setup=game.table))
    facts = [
        long_date(sheet.date) if sheet.date else "",
        rounds_count(sheet.played),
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
    return "\n".join(
        sentences[:_MOST_SENTENCES] + ([_("And {count:,} more.", count=more)] if more > 0 else [])
    )
