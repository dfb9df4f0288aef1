"""One window's language, text size, theme and fonts."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import flet as ft

from judgment_scorer.flet_glue.lean_controls import LeanText
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.settings import Settings
from judgment_scorer.ui.frame.device import Device
from judgment_scorer.ui.host import Host
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.handlers import on_event
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text_scale import TextScale, scaled_text
from judgment_scorer.wording.language import ENGLISH, best_language, speaking


class Appearance:
    def __init__(
        self,
        page: ft.Page,
        host: Host,
        device: Device,
        *,
        changed: Callable[[], None],
        is_gone: Callable[[], bool],
    ) -> None:
        self._page, self._host, self._device = page, host, device
        self._changed, self._is_gone = changed, is_gone
        self.language = host.language or ENGLISH
        self.text_scale = TextScale()
        self._faces: set[str] = set()
        """The bold fonts of other scripts that have been used so far."""

    def set_up_page(self) -> None:
        page = self._page
        if not page.web:  # A web page has them in its font manifest, which loads sooner.
            page.fonts = theme.FONTS
        page.theme, page.dark_theme = theme.theme(dark=False), theme.theme(dark=True)
        page.padding = 0
        # Flet does not report the device's text size, so an unseen line of known height is measured.
        blank = LeanText(" ", style=ft.TextStyle(size=20, height=1), semantics_label="")
        measured = ft.Container(blank, on_size_change=on_event(lambda size: self._measured(size.height / 20)))
        page.overlay.append(ft.Container(measured, left=0, top=0, ignore_interactions=True))

    @contextmanager
    def applied(self) -> Iterator[None]:
        with speaking(self.language), scaled_text(self.text_scale, self._need_face):
            yield

    def use_settings(self, settings: Settings) -> None:
        self.use_text_size(settings.text_size)
        self._page.theme_mode = ft.ThemeMode(settings.theme)

    def use_text_size(self, percent: int) -> None:
        self.text_scale = self.text_scale._replace(setting=percent / 100)

    async def use_language(self, code: str | None) -> None:
        """From now on, on this device. None goes back to the device's own language."""
        language = code or best_language(await self._device.own_languages())
        if self._host.fetch_language and language != ENGLISH:
            try:
                await self._host.fetch_language(language)
            except Exception:
                raise Refusal("language_missing") from None
        await self._device.keep("language", code)
        self.language = language

    async def ask_for_language(self) -> None:
        """For a window with no web page of ours to say the language."""
        device = self._device
        language = best_language([await device.preference("language"), *await device.own_languages()])
        if language != self.language:
            self.language = language
            self._changed()

    def _measured(self, zoom: float) -> None:
        self.text_scale = self.text_scale._replace(device=max(1.0, round(zoom, 1)))
        self._changed()

    def _need_face(self, family: str) -> None:
        if family not in self._faces:
            self._faces.add(family)
            asyncio.get_running_loop().call_soon(self._load_faces)

    def _load_faces(self) -> None:
        if not self._is_gone():
            faces = {face: theme.LATER_FONTS[face] for face in self._faces}
            change(self._page, fonts={**(self._page.fonts or {}), **faces})
