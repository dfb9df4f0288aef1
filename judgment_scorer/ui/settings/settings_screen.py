"""Text size, the theme, and moving saved games in and out."""

import datetime
from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.sheets.exports import Exported
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.install.install_panel import install_entry
from judgment_scorer.ui.kit.buttons import choices, entry
from judgment_scorer.ui.kit.layout import card, column, labelled, problem, section
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.ui.language.language_panel import SIGN, LanguagePanel
from judgment_scorer.ui.records.import_panel import ImportPanel
from judgment_scorer.ui.settings.preferences import sound_switches, text_sizes
from judgment_scorer.ui.share.engine_panel import EnginePanel
from judgment_scorer.ui.share.sending_panels import FilePanel
from judgment_scorer.wording.formats import long_date
from judgment_scorer.wording.language import N_, _, language_names

_THEMES = {"system": N_("Same as the device"), "light": N_("Light"), "dark": N_("Dark")}
_AT_RISK = N_(
    "This browser may delete your saved games when it is short of space. Add the app to the "
    "home screen, and make a backup after you play."
)
_SMALLEST_TABLET = 560
_KEYS = (
    (N_("Bidding"), N_("Type a number to bid. S, H, D, C or N sets trump.")),
    (
        N_("While the cards are played"),
        N_(
            "To count a trick, type the number of the winner’s seat, or pick them with Up and Down and "
            "press +. Enter opens the results."
        ),
    ),
    (
        N_("In the results"),
        N_("Up and Down pick a player. + and −, or a number, set their tricks. Enter scores the round."),
    ),
    (N_("At any time"), N_("Ctrl+Z undoes, and Ctrl+Y redoes.")),
)


class SettingsScreen(Screen):
    async def load(self) -> None:
        self._settings = await self.shell.host.library.settings.get()
        engine = self.shell.host.pdf_engine
        self._has_engine = engine is not None and await engine.is_stored()

    def opened(self) -> None:
        self.shell.spawn(self.shell.feedback.recall)

    def draw(self) -> ft.Control:
        shell, settings = self.shell, self._settings
        data = column(
            entry(
                _("Back up everything"),
                _("Games, players and house rules, in one file"),
                ft.Icons.SAVE_ALT_ROUNDED,
                self._back_up,
            ),
            entry(
                _("Import or restore"),
                _("Bring in a spreadsheet, a game file or a backup"),
                ft.Icons.FOLDER_OPEN_OUTLINED,
                lambda: shell.show(ImportPanel(shell, self._reload)),
            ),
            gap=0,
        )
        last = settings.last_backup
        themes = [(key, _(words)) for key, words in _THEMES.items()]
        spoken_name = language_names().get(shell.language, "")
        keys = (labelled(_(when), text(_(what))) for when, what in _KEYS)
        platform = shell.page.platform
        on_a_phone = platform and platform.is_mobile() and min(shell.width, shell.height) < _SMALLEST_TABLET
        return self.page(
            _("Settings"),
            card(
                entry(_("Language"), spoken_name, SIGN, lambda: shell.show(LanguagePanel(shell))), padding=6
            ),
            section(_("Text size"), text_sizes(shell, lambda size: self._use(text_size=size))),
            section(_("Sound"), sound_switches(shell)),
            section(_("Light or dark"), choices(themes, settings.theme, lambda key: self._use(theme=key))),
            section(
                _("Your games"),
                problem(_(_AT_RISK)) if shell.host.storage_at_risk else None,
                card(data, padding=6),
                note(
                    _("Last backup: {date}", date=long_date(last))
                    if last
                    else _("No backup has been made yet.")
                ),
            ),
            *(
                [section(_("This app"), card(install_entry(shell, app), padding=6), self._pdf_maker())]
                if (app := shell.host.web_app)
                else []
            ),
            *([] if on_a_phone else [section(_("With a keyboard"), *keys, gap=12)]),
        )

    def _pdf_maker(self) -> ft.Control | None:
        if (engine := self.shell.host.pdf_engine) is None:
            return None
        if self._has_engine:
            return note(_("The PDF maker is downloaded, so PDFs work with no internet."))
        detail = _("{size} MB. Then PDFs work with no internet", size=engine.megabytes)
        line = entry(
            _("Download the PDF maker"),
            detail,
            ft.Icons.PICTURE_AS_PDF_OUTLINED,
            lambda: EnginePanel(self.shell, engine, self._reload).open(),
        )
        return card(line, padding=6)

    async def _reload(self) -> None:
        await self.load()
        self.redraw()

    async def _use(self, **choice: object) -> None:
        self._settings = await self.shell.host.library.settings.change(lambda old: old.edited(**choice))
        self.shell.follow_settings(self._settings)

    async def _back_up(self) -> None:
        from judgment_scorer.storage.backup import make_backup

        today = datetime.date.today()

        async def make(progress: Callable[[int, int], None]) -> Exported:
            data = await make_backup(self.shell.host.library, progress)
            return Exported(f"judgment-backup-{today}.zip", data, "application/zip")

        await FilePanel(self.shell, _("Backup"), partial(self._use, last_backup=today)).make(make)
        self.shell.tell_notices()
