"""The interface between the screens and a host: the server, the window, the phone app or a native build."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.storage.access import SCOREKEEPER, Grant
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.watchers import Watchers
from judgment_scorer.wording.language import ENGLISH

if TYPE_CHECKING:
    from judgment_scorer.sheets.exports import Exported
    from judgment_scorer.sheets.exports.orders import Order


class Network(Protocol):
    """A server that can open itself to the home network."""

    @property
    def is_open(self) -> bool:
        """Whether other devices can connect now."""

    async def open(self) -> None:
        """Start taking other devices. Raises ``Refusal`` when that cannot be done."""

    async def close(self) -> None:
        """Drop the other devices and go back to this computer alone."""

    def links(self, key: str) -> list[str]:
        """The links that a key opens, one for each address of this computer, the likeliest first."""


class PdfEngine(Protocol):
    """Makes PDFs where typst must be downloaded first."""

    @property
    def megabytes(self) -> int: ...

    async def is_stored(self) -> bool: ...

    async def is_in_reach(self) -> bool: ...

    async def fetch(self, progress: Callable[[int], bool]) -> bool:
        """Whether it arrived whole. ``progress`` is given the bytes so far, and says whether to go on."""

    async def typeset(self, order: "Order") -> "Exported": ...


class Abilities(Frozen):
    voices: frozenset[str] = frozenset()
    """The languages that the device can speak with no server."""
    animates: bool = False
    vibrates: bool = False


class WebPage:
    """Our own web page around Flet's client. ``assets/web/sound.js`` implements the other end."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send, self._watchers = send, Watchers()
        self.abilities = Abilities()
        self.watch = self._watchers.add

    def order(self, **orders: object) -> None:
        self._send(json.dumps(orders))

    def hear(self, report: str) -> None:
        before, self.abilities = self.abilities, Abilities.model_validate_json(report)
        if self.abilities.voices != before.voices:
            self._watchers.tell()


@dataclass(frozen=True)
class WebApp:
    """The installable phone app."""

    address: str
    in_a_tab: bool
    """Whether it is running in a browser tab, and was not opened from the home screen."""


@dataclass(frozen=True)
class Host:
    library: Library
    grant: Grant = SCOREKEEPER
    """Who is looking at this screen."""
    language: str | None = ENGLISH
    """The language that this screen starts in. None where only the client knows."""
    fetch_language: Callable[[str], Awaitable[None]] | None = None
    """Downloads a language, on a host that does not have them all from the start."""
    network: Network | None = None
    """None where other devices cannot join."""
    secure_context: bool = True
    """False over plain HTTP from another device, where browsers withhold sharing, clipboard and wake lock."""
    storage_at_risk: bool = False
    """The browser would not promise to keep the saved games."""
    pdf_engine: PdfEngine | None = None
    resume: str | None = None
    """A game to open in place of Home, unless it is finished."""
    web_app: WebApp | None = None
    web_page: WebPage | None = None
    """None in a window or a native build."""
    on_round: Callable[[str | None], None] | None = None
    """Given the round being played as JSON whenever it changes, or None when there is none."""
