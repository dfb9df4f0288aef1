"""What the device can do besides draw: share, save, copy and stay awake. Each has a fall-back."""

from contextlib import suppress
from functools import cached_property

import flet as ft

from judgment_scorer.game.refusals import Refusal

# Flet reports a failure on the client as one of these.
_CLIENT_FAILURES = (RuntimeError, TimeoutError, ft.FletUnsupportedPlatformException)
_WEB_SHAREABLE = (".png", ".pdf", ".csv", ".txt")


class Device:
    def __init__(self, page: ft.Page, *, secure: bool) -> None:
        self._page = page
        self.secure = secure
        self._awake = False

    @property
    def has_share_sheet(self) -> bool:
        return self.secure and self._page.platform is not None and self._page.platform.is_mobile()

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

    async def send_file(self, name: str, data: bytes, mime_type: str) -> bool:
        """Share a file, or else save it. False when the user called it off."""
        if self.has_share_sheet and (not self._page.web or name.endswith(_WEB_SHAREABLE)):
            with suppress(*_CLIENT_FAILURES):
                await self._share.share_files([ft.ShareFile.from_bytes(data, mime_type=mime_type, name=name)])
                return True
        try:
            path = await self.picker.save_file(file_name=name, src_bytes=data)
        except (*_CLIENT_FAILURES, OSError) as error:
            raise Refusal("file_not_saved", name=name) from error
        return self._page.web or path is not None

    async def copy(self, words: str) -> bool:
        if self.secure:
            with suppress(*_CLIENT_FAILURES):
                await self._clipboard.set(words)
                return True
        return False

    async def share_text(self, words: str) -> bool:
        if self.has_share_sheet:
            with suppress(*_CLIENT_FAILURES):
                await self._share.share_text(words, mail_to_fallback_enabled=False)
                return True
        return False

    async def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            with suppress(*_CLIENT_FAILURES):
                await (self._wakelock.enable() if awake else self._wakelock.disable())
