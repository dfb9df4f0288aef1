"""Bringing in game files, spreadsheets, pasted cells, links or a backup, with a preview first."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.import_flow import Batch, Saved, Source
from judgment_scorer.sheets.worded import root_cause
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.groups.group_panel import GroupPanel, group_names
from judgment_scorer.ui.importing.headings_panel import HeadingsPanel
from judgment_scorer.ui.importing.preview import Choices, Preview
from judgment_scorer.ui.importing.preview_view import PreviewView
from judgment_scorer.ui.importing.slow_work import SlowWork
from judgment_scorer.ui.kit.buttons import button, toggle
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import Action, on_event, perform
from judgment_scorer.ui.kit.layout import column, working
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.ui.records.copies_panel import ask_which_copy
from judgment_scorer.wording.importing import name_kept, outcome, regrouped
from judgment_scorer.wording.language import _, ngettext

_ENDINGS = ["json", "xlsx", "csv", "tsv", "txt", "zip"]


class ImportPanel(Panel):
    grows = True

    def __init__(self, shell: Shell, done: Action | None = None) -> None:
        super().__init__(shell)
        self.title = _("Import")
        self._done, self._screen = done, shell.screen
        self.pasted = self.group = ""
        self.regroups = False
        self.preview: Preview | None = None
        self._work = SlowWork(self.redraw)
        self._saving = False
        change(shell.device.picker, on_result=on_event(self._picked))

    @property
    def unsaved(self) -> bool:
        if self._saving:
            return False
        if self.preview:
            return bool(self.preview.would.counts.changed)
        return bool(self.pasted.strip())

    def closed(self) -> None:
        if not self._saving:
            self._work.cancel()

    def body(self) -> list[ft.Control | None]:
        if self._work.showing:
            goes_on = note(_("Saving goes on if you close this.")) if self._saving else None
            return [working(*self._work.showing), goes_on]
        if self.preview:
            label = _("In the group {group}", group=self.group) if self.group else _("Put them in a group")
            grouping = button(label, self._ask_group, icon=ft.Icons.GROUPS_OUTLINED)
            counts = self.preview.would.counts
            move = _("Also move the games that are already here")
            too = toggle(move, self.regroups, lambda on: self.set(regroups=on))
            asked = column(grouping, too if self.group and (counts.known or counts.updated) else None)
            return PreviewView(self.shell, self.preview, self._read).controls(asked)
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
                    "A game file, a spreadsheet (Excel, CSV or TSV), a backup, or a game’s link. "
                    "You see what was read before it is saved."
                )
            ),
            button(_("Choose files"), None, "main", icon=ft.Icons.FOLDER_OPEN_OUTLINED, client_action=pick),
            field(
                _("Or paste cells or a link"),
                self.pasted,
                partial(setattr, self, "pasted"),
                multiline=True,
                min_lines=3,
                max_lines=6,
            ),
            button(_("Read what is pasted"), self._read_pasted),
        ]

    def actions(self) -> list[ft.Control | None]:
        if self._work.showing or not self.preview:
            return []
        batch, changed = self.preview.batch, self.preview.would.counts.changed
        label = ngettext("Save {count:,} game", "Save {count:,} games", changed) if changed else _("Done")
        label = _("Save") if self.group and self.regroups and not changed else label
        return [
            button(_("Start again"), self._start_again),
            button(
                _("Restore") if batch.backups else label, self._save if self.preview.ready else None, "main"
            ),
        ]

    async def _ask_group(self) -> None:
        known = await group_names(self.shell)
        self.shell.show_over(GroupPanel(self.shell, known, self.group, lambda name: self.set(group=name)))

    def _start_again(self) -> None:
        if not self._saving:
            self._work.cancel()
            self.set(preview=None)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and self.shell.dialog.panel is self:
            await self._read(Choices([Source(file.name, file.bytes or b"") for file in event.files]))

    async def _read_pasted(self) -> None:
        await self._read(Choices([Source.pasted(self.pasted)]))

    async def _read(self, choices: Choices) -> None:
        """Choices that are refused leave the preview as it was."""

        async def read() -> None:
            earlier = self.preview.batch if self.preview else None
            self.preview = await Preview.of(choices, self.shell.host.library, self._work, earlier)

        try:
            await self._work.run(read)
        except Refusal as refusal:
            rows = root_cause(refusal).details.get("first_rows")
            if not isinstance(rows, tuple) or not rows or self.shell.dialog.panel is not self:
                raise
            named = str(refusal.details.get("path", ""))
            source = next(source for source in choices.sources if source.label == named)

            async def again(changed: Source) -> None:
                await self._read(choices.with_sources({source: changed}))

            self.shell.show_over(HeadingsPanel(self.shell, source, rows, again))

    async def _save(self) -> None:
        if self.preview:
            await self._work.run(
                partial(self._keep, replace(self.preview.batch, group=self.group, regroups=self.regroups))
            )

    async def _keep(self, batch: Batch) -> None:
        shell, library = self.shell, self.shell.host.library
        self._saving = True
        try:
            saved = await batch.save(library, self._work.stage(_("Saving")))
        except Exception:
            self._saving = False
            raise
        if shell.dialog.panel is self:
            shell.dialog.close()
        if batch.backups:
            with suppress(Refusal):
                shell.follow_settings(await library.settings.get())
        self._tell(saved)
        if shell.screen is self._screen:
            done = self._done or shell.redraw
            await perform(done)
            if not shell.dialog.panel:
                await ask_which_copy(shell, {g.id for g in saved.games if g.differs}, lambda _kept: done())

    def _tell(self, saved: Saved) -> None:
        sentences, names = outcome(saved.counts), saved.named_otherwise
        if self.group and saved.counts.new:
            sentences.append(_("The new games are in the group {group}.", group=self.group))
        if saved.regrouped:
            sentences.append(regrouped(saved.regrouped, self.group))
        if len(names) == 1:
            sentences.append(name_kept(*names[0]))
        elif names:
            sentences.append(
                ngettext(
                    "{count:,} player has another name here.",
                    "{count:,} players have other names here.",
                    len(names),
                )
            )
        self.shell.toast.say(" ".join(sentences), stay=bool(names))
