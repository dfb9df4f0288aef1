"""What the shell and the things that it shows need of each other. ``Screen`` and ``Panel`` build on these."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Protocol

import flet as ft

from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.text import text
from judgment_scorer.wording.language import _


class Window(Protocol):
    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    @property
    def zoom(self) -> float: ...

    def locale_context(self) -> AbstractContextManager[None]: ...


class WindowContents(ABC):
    parent_route = "/"
    stays_awake = False
    shows_saved_games = False
    """Whether it must be reloaded when a deleted game is restored."""
    message_room: tuple[float, float] | None = None
    """The width and height that its last drawing has for a message. None where any message fits."""
    lists_games = False
    """Whether Back, from a game that was opened here, returns here."""

    @property
    @abstractmethod
    def width(self) -> float:
        """The width of a page's contents."""

    def opened_from(self, route: str) -> None:  # noqa: B027
        """The route of the list that a game was opened from."""

    async def load(self) -> None:  # noqa: B027
        """Fetch what the first drawing needs. A refusal here sends the user home with its sentence."""

    @abstractmethod
    def draw(self) -> ft.Control:
        """The whole screen, for the window's present size."""

    def drawn(self) -> None:  # noqa: B027
        """Called once the result of ``draw`` is on the page, so that it can be scrolled."""

    def opened(self) -> None:  # noqa: B027
        """Called once it is showing. Tasks and subscriptions made through the shell end when it is left."""

    def back(self) -> bool:
        """Returns True if it has handled Back itself, and so stays."""
        return False

    async def key(self, event: ft.KeyboardEvent) -> None:  # noqa: B027
        pass


class DialogContents(ABC):
    title = ""
    """Set it in ``__init__``, where the screen's language is known."""
    grows = False
    """Whether its height depends on what is chosen in it."""

    @property
    def unsaved(self) -> bool:
        """Whether closing it would drop something that the user changed."""
        return False

    @abstractmethod
    def body(self) -> list[ft.Control | None]: ...

    def actions(self) -> list[ft.Control | None]:
        """Buttons that stay in view under the body."""
        return []

    def closed(self) -> None:  # noqa: B027
        pass


class Question(DialogContents):
    """A confirmation before something is lost. Either answer closes it with ``done``."""

    def __init__(
        self, title: str, detail: str, yes: str, action: Action, done: Callable[[], None], *, no: str = ""
    ) -> None:
        self.title, self._detail, self._yes, self._no = title, detail, yes, no or _("Cancel")
        self._action, self._done = action, done

    def body(self) -> list[ft.Control | None]:
        return [text(self._detail, 15.5)]

    def actions(self) -> list[ft.Control | None]:
        return [button(self._no, self._done), button(self._yes, self._accept, "danger")]

    def _accept(self) -> object:
        self._done()
        return self._action()


class Notice(DialogContents):
    """A message that is too long for the room that the screen has for one."""

    def __init__(self, words: str, offer: tuple[str, Action] | None, done: Callable[[], None]) -> None:
        self.title, self._words, self._offer, self._done = _("Please note"), words, offer, done

    def body(self) -> list[ft.Control | None]:
        return [text(self._words, 15.5)]

    def actions(self) -> list[ft.Control | None]:
        def accept(action: Action) -> object:
            self._done()
            return action()

        offer = self._offer and button(self._offer[0], partial(accept, self._offer[1]))
        return [offer, button(_("OK"), self._done, "main")]
