"""What the shell needs from the things that it shows. ``Screen`` and ``Panel`` build on these."""

from abc import ABC, abstractmethod

import flet as ft


class WindowContents(ABC):
    parent_route = "/"
    stays_awake = False

    async def load(self) -> None:  # noqa: B027
        """Fetch what the first drawing needs. A refusal here sends the user home with its sentence."""

    @abstractmethod
    def draw(self) -> ft.Control:
        """The whole screen, for the window's present size."""

    def drawn(self) -> None:  # noqa: B027
        """What ``draw`` made is on the page, so it can be scrolled."""

    def opened(self) -> None:  # noqa: B027
        """It is showing. Whatever it spawns or watches through the shell ends when it is left."""

    def back(self) -> bool:
        """Take the Back button, instead of being left."""
        return False

    async def key(self, event: ft.KeyboardEvent) -> None:  # noqa: B027
        pass


class DialogContents(ABC):
    title = ""

    @abstractmethod
    def body(self) -> list[ft.Control | None]: ...

    def actions(self) -> list[ft.Control | None]:
        """Buttons that stay in view under the body."""
        return []

    def closed(self) -> None:  # noqa: B027
        pass
