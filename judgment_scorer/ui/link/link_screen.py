"""The sheet of a game that came in a link. Nothing of it is saved until that is asked for."""

from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.events import Event
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.round_view.state import Viewer
from judgment_scorer.sheets.link import read_link
from judgment_scorer.storage.library import Added
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.importing.preview_view import arrival_details
from judgment_scorer.ui.importing.remarks_panel import RemarksPanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, icon_button
from judgment_scorer.ui.kit.layout import column, empty_state, is_wide_and_low, pad, row
from judgment_scorer.ui.kit.scrolling import Scrolling
from judgment_scorer.ui.kit.text import fitted, line, note, text
from judgment_scorer.ui.kit.text_scale import height_of, up_to
from judgment_scorer.ui.records.copies_panel import ask_which_copy
from judgment_scorer.ui.sheet.sheet_pane import SheetPane
from judgment_scorer.ui.sheet.standings import standing
from judgment_scorer.wording import explain
from judgment_scorer.wording.differences import changes
from judgment_scorer.wording.language import _

_BAR, _BUTTONS = 52, 68


class LinkScreen(Screen):
    sheet: Sheet
    viewer = Viewer(is_scorekeeper=False)

    def __init__(self, shell: Shell, route: str) -> None:
        super().__init__(shell)
        self._link = f"#/{route.lstrip('/')}"
        self._input, self._scrolling = RoundInput(self), Scrolling()
        self._pane = SheetPane(self._input, self._scrolling)
        self._refusal: Refusal | None = None
        self._saving = self.saved = False
        self._would = Added("", is_new=True)
        """A preview of saving. The sheet that is shown is the one that would be saved."""

    async def load(self) -> None:
        try:
            self._table = read_link(self._link)
            self.sheet = sheet_of(self._table)
        except Refusal as refusal:
            self._refusal = refusal  # It stays on the screen, where a passing message could be missed.
            return
        with suppress(Refusal):  # The sheet can be read even where nothing can be saved.
            [self._would] = await self.shell.host.library.trial().add([self._table], came_from="link")
            self.sheet = self._would.after or self.sheet

    def draw(self) -> ft.Control:
        shell = self.shell
        if self._refusal:
            home = button(_("Go to Home"), shell.back, "main")
            return self.page(None, empty_state(_("This link cannot be opened"), explain(self._refusal), home))
        width, squat = min(shell.width - 16, 980), is_wide_and_low(shell.width, shell.height)
        size, status = up_to(13.5, 1.25), self._status()
        name = (
            line(self.sheet.title, up_to(21, 1.3), font_family=theme.DISPLAY, expand=True)
            if self.sheet.title
            else fitted(_("A shared game"), up_to(21, 1.3), width - 60, font=theme.DISPLAY, expand=True)
        )
        back = icon_button(ft.Icons.ARROW_BACK_ROUNDED, _("Back"), shell.back)
        buttons = self._buttons(width * min(0.5 * shell.zoom, 0.64) if squat else width)
        height = shell.height - _BAR - height_of(status, size, width) - (12 if squat else _BUTTONS + 12)
        details = [] if self.saved else arrival_details(self._would)
        see = partial(shell.show, RemarksPanel(shell, _("Differences"), details, text))
        height -= _BAR if details else 0
        if self.sheet.totals_only:
            places = (standing(self.sheet, side) for side in self.sheet.standings)
            shown: ft.Control = column(*places, gap=3, scroll=ft.ScrollMode.AUTO)
        else:
            shown = self._pane.draw(self._input.view(), width, height, height)
        whole = column(
            Box(row(back, name, buttons if squat else None, gap=4), padding=pad(0, 3)),
            note(status, size),
            button(_("See all the differences"), see) if details else None,
            Box(shown, expand=True),
            shell.draw_message(width),
            None if squat else Box(buttons, padding=pad(0, 6)),
            gap=4,
            tight=False,
            width=width,
        )
        return Box(whole, alignment=ft.Alignment(0, -1))

    def drawn(self) -> None:
        self._scrolling.apply(self.shell.scroll)

    async def apply(self, event: Event) -> None:
        raise Refusal("link_read_only")

    def trump_action(self, number: int) -> None:
        return None

    def round_action(self, number: int) -> None:
        return None

    def _status(self) -> str:
        app = self.shell.host.web_app
        if app and app.in_a_tab and self.shell.device.is_apple_browser:
            return _("To have this game in the app on your home screen, paste the link into Import there.")
        would = self._would
        if self.saved:
            return _("This game is in your History.")
        if would.differs:
            return _(
                "This game was also changed on this device. If you save it, you will be asked which copy "
                "is right."
            )
        if would.updated:
            return _("This link has changes to a game on this device. Saving gives the sheet below.")
        if would.is_older:
            return _("You already have a newer version of this game. That one is shown below.")
        if not would.is_new:
            return _("This game is in your History.")
        if self.sheet.finished:
            return _("A finished game, from a link. Opening it saves nothing.")
        return _(
            "Round {round} of {count}, from a link. Opening it saves nothing.",
            round=self.sheet.played + 1,
            count=len(self.sheet.rows),
        )

    def _buttons(self, width: float) -> ft.Control:
        open_it = partial(self._save, then_open=True)
        if self.sheet.finished:
            return row(button(_("Save"), open_it, "main", expand=True), width=width)
        keep = None if self.saved else partial(self._save, then_open=False)
        save, carry_on = _("Saved") if self.saved else _("Save"), _("Carry on scoring here")
        if self.shell.zoom > 1.3 and not is_wide_and_low(self.shell.width, self.shell.height):
            # Side by side, a long word would be broken.
            return column(button(save, keep), button(carry_on, open_it, "main"), gap=6, width=width)
        return row(button(save, keep, expand=1), button(carry_on, open_it, "main", expand=2), width=width)

    async def _save(self, *, then_open: bool) -> None:
        if self._saving:
            return None
        shell, library = self.shell, self.shell.host.library
        self._saving = True
        try:
            [added] = await library.add([self._table], came_from="link")
            if added.differs:
                return await ask_which_copy(shell, [added.id], lambda kept: shell.go(f"/games/{kept}"))
            game = await library.open(added.id)
            if then_open and game.handed_over:
                await game.mark_handed_over(False)
            if then_open and shell.screen is self:
                await shell.go(f"/games/{added.id}")
        finally:
            self._saving = False
        if added.is_new or added.updated or not self.saved:
            shell.toast.say(_outcome(added))
        return self.set(saved=True, sheet=game.sheet)


def _outcome(added: Added) -> str:
    if not (added.before and added.after):
        return _("The game is saved on this device.")
    if added.updated:
        lines = changes(added.before, added.after)
        if len(lines) == 1:
            return _("The saved game is updated. {change}", change=lines[0])
        return _("The saved game is updated. Undo takes the changes back.")
    if added.is_older:
        return _("Nothing changed: you already have a newer version of this game.")
    return _("This game was already here.")
