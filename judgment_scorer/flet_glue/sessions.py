"""The two things that the screens need from a page's session."""

import flet as ft


class PageSession:
    def __init__(self, page: ft.Page) -> None:
        self._session = page.session
        # Otherwise Flet searches the whole page for changes after every event.
        self._session.components_mode = True

    @property
    def has_ended(self) -> bool:
        return self._session.connection is None
