"""The theme, and moving saved games in and out."""

import datetime

import flet as ft

from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.kit.buttons import choices, entry
from judgment_scorer.ui.kit.layout import card, column, problem, section, working
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.records.import_panel import ImportPanel

_THEMES = {"system": "As the device", "light": "Light", "dark": "Dark"}
_AT_RISK = (
    "This browser has not promised to keep the saved games, and may clear them when it is short of space. "
    "Add the app to the home screen, and back up after an evening’s play."
)
_KEYS = (
    "Digits bid. S, H, D, C or N sets a turned trump. Up and Down pick a player, and + and − or a digit set "
    "their tricks. Enter scores the round. Ctrl+Z undoes and Ctrl+Y redoes."
)


class SettingsScreen(Screen):
    _progress: tuple[int, int] | None = None

    async def load(self) -> None:
        self._theme = (await self.shell.host.library.settings.get()).theme

    def draw(self) -> ft.Control:
        shell = self.shell
        data = column(
            entry(
                "Back up everything",
                "Games, players and house rules, as one zip",
                ft.Icons.SAVE_ALT_ROUNDED,
                self._back_up,
            ),
            entry(
                "Import or restore",
                "A spreadsheet, a game file or a backup",
                ft.Icons.FOLDER_OPEN_OUTLINED,
                lambda: shell.show(ImportPanel(shell)),
            ),
            gap=0,
        )
        return self.page(
            "Settings",
            section(
                "Your games",
                problem(_AT_RISK) if shell.host.storage_at_risk else None,
                card(data, padding=6),
                working("Backing up", *self._progress) if self._progress else None,
            ),
            section("Theme", choices(_THEMES.items(), self._theme, self._use_theme)),
            section("With a keyboard", note(_KEYS, 15)),
        )

    async def _use_theme(self, theme: str) -> None:
        settings = await self.shell.host.library.settings.change(lambda old: old.edited(theme=theme))
        self._theme = settings.theme
        self.shell.follow_settings(settings)

    async def _back_up(self) -> None:
        from judgment_scorer.storage.backup import make_backup

        try:
            data = await make_backup(
                self.shell.host.library, lambda done, total: self.set(_progress=(done, total))
            )
        finally:
            self.set(_progress=None)
        name = f"judgment-backup-{datetime.date.today()}.zip"
        if await self.shell.device.send_file(name, data, "application/zip"):
            self.shell.toast.say(f"{name} is ready.")
        self.shell.tell_notices()
