"""What the device can do besides draw: share, save, copy, stay awake and keep a language."""

from contextlib import suppress
from functools import cached_property
from typing import Literal

import flet as ft

# Flet reports a failure on the client as one of these.
_CLIENT_FAILURES = (RuntimeError, TimeoutError, ft.FletUnsupportedPlatformException)

_PREFIX = "judgment-scorer."

Preference = Literal["language", "view", "voice", "sound", "facing", "text-size"]
"""``assets/web/words.js`` reads the language too."""

Handing = Literal["handed_over", "cancelled", "refused", "unknown"]


class Device:
    def __init__(self, page: ft.Page, *, secure: bool) -> None:
        self._page = page
        self.secure = secure
        self._awake = False

    @property
    def has_share_sheet(self) -> bool:
        return self.secure and self._page.platform is not None and self._page.platform.is_mobile()

    def can_share(self, mime_type: str) -> bool:
        """Chrome on Android shares only pictures, text and PDFs, and no zip, workbook or JSON."""
        is_limited = self._page.web and self._page.platform is ft.PagePlatform.ANDROID
        is_usual = mime_type.startswith(("image/", "text/")) or mime_type == "application/pdf"
        return self.has_share_sheet and (is_usual or not is_limited)

    @property
    def is_apple_browser(self) -> bool:
        return self._page.web and self._page.platform is ft.PagePlatform.IOS

    # Flet drops a service that nothing refers to, so each is kept here once it has been used.
    @cached_property
    def picker(self) -> ft.FilePicker:
        return ft.FilePicker()

    @cached_property
    def _share(self) -> ft.Share:
        return ft.Share()

    @cached_property
    def _clipboard(self) -> ft.Clipboard:
        return ft.Clipboard()

    @cached_property
    def _wakelock(self) -> ft.Wakelock:
        return ft.Wakelock()

    @cached_property
    def _preferences(self) -> ft.SharedPreferences:
        return ft.SharedPreferences()

    @cached_property
    def _semantics(self) -> ft.SemanticsService:
        return ft.SemanticsService()

    @cached_property
    def _haptics(self) -> ft.HapticFeedback:
        return ft.HapticFeedback()

    async def preference(self, name: Preference) -> str | None:
        """Reads a preference that is kept on the device, so that each phone has its own."""
        with suppress(*_CLIENT_FAILURES):
            kept = await self._preferences.get(_PREFIX + name)
            return kept if isinstance(kept, str) else None
        return None

    async def keep(self, name: Preference, value: str | None) -> None:
        key = _PREFIX + name
        with suppress(*_CLIENT_FAILURES):  # The choice then holds until the app is closed.
            await (self._preferences.set(key, value) if value else self._preferences.remove(key))

    async def animates(self) -> bool:
        """Whether animation is allowed, in a window or a native build. A web page reports this itself."""
        with suppress(*_CLIENT_FAILURES):
            features = await self._semantics.get_accessibility_features()
            return not (features.disable_animations or features.reduce_motion)
        return False

    async def vibrate(self) -> None:
        with suppress(*_CLIENT_FAILURES):
            await self._haptics.light_impact()

    async def own_languages(self) -> list[str]:
        with suppress(*_CLIENT_FAILURES):
            if about := await self._page.get_device_info():
                return [locale.language_code or "" for locale in about.locales]
        return []

    async def share_file(self, name: str, data: bytes, mime_type: str) -> Handing:
        """Opens the share sheet. A browser is first asked whether it can share this file, and may not
        download it instead.
        """
        file = ft.ShareFile.from_bytes(data, mime_type=mime_type, name=name)
        try:
            result = await self._share.share_files(
                [file], download_fallback_enabled=False, mail_to_fallback_enabled=False
            )
        except _CLIENT_FAILURES:
            return "refused"
        # A browser, and an older Android, say only that the share was not called off.
        return "cancelled" if result.status is ft.ShareResultStatus.DISMISSED else "handed_over"

    async def save_file(self, name: str, data: bytes) -> Handing:
        try:
            path = await self.picker.save_file(file_name=name, src_bytes=data)
        except (*_CLIENT_FAILURES, OSError):
            return "refused"
        if self._page.web:
            # On an iPhone's home screen a download can fail with no sign.
            return "unknown" if self.is_apple_browser else "handed_over"
        return "cancelled" if path is None else "handed_over"

    async def copy(self, words: str) -> bool:
        with suppress(*_CLIENT_FAILURES):
            await self._clipboard.set(words)
            return True
        return False

    async def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            with suppress(*_CLIENT_FAILURES):
                await (self._wakelock.enable() if awake else self._wakelock.disable())
