"""Checks each request's host, origin and key, and decides which role it gets."""

import re
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.hosts.server.addresses import LOOPBACK, LOOPBACK_NAMES, names_on_network
from judgment_scorer.storage.access import SCOREKEEPER, Grant
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.host import Network

WRONG_KEYS_A_MINUTE = 10

_HOST = re.compile(r"([a-z0-9.-]+)(:\d{1,5})?")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{1,128}")


@dataclass(frozen=True)
class Visitor:
    address: str
    key: str | None
    device: str

    @property
    def is_local(self) -> bool:
        return self.address == LOOPBACK


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


class AccessCheck:
    def __init__(self, library: Library, network: Network) -> None:
        self._library = library
        self._network = network
        self.own_key = new_token()
        """The key of this computer's own screens. It works from here alone, until the server stops."""
        self._wrong: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self._accepted: set[tuple[str, str]] = set()

    def is_ours(self, host: str, origin: str | None) -> bool:
        """Whether a request names this computer and comes from our own page, or from no page at all."""
        host = host.lower()
        named = _HOST.fullmatch(host)
        if named is None or (origin is not None and origin.lower() != f"http://{host}"):
            return False
        return named[1] in LOOPBACK_NAMES or (self._network.is_open and named[1] in names_on_network())

    def needs_no_key(self, visitor: Visitor) -> bool:
        return visitor.is_local and not self._network.is_open

    async def admit(self, visitor: Visitor) -> Grant:
        """The visitor's grant, or a `Refusal`. Wrong keys are counted against their address."""
        if visitor.key is None:
            raise Refusal("link_needed")
        attempt = (visitor.address, visitor.key)
        if self._is_locked_out(visitor.address) and attempt not in self._accepted:
            raise Refusal("too_many_wrong_links")
        grant = await self.grant_for(visitor)
        if grant is None:
            self._wrong[visitor.address][visitor.key] = time.monotonic()
            raise Refusal("link_wrong")
        self._accepted.add(attempt)
        return grant

    async def grant_for(self, visitor: Visitor) -> Grant | None:
        """What the visitor's key opens now."""
        if visitor.key is None or not is_token(visitor.key):
            return None
        if secrets.compare_digest(visitor.key, self.own_key):
            return SCOREKEEPER if visitor.is_local else None
        return await self._library.keys.grant_for(visitor.key, visitor.device)

    def _is_locked_out(self, address: str) -> bool:
        recent = {key: at for key, at in self._wrong.pop(address, {}).items() if time.monotonic() - at < 60}
        if recent:
            self._wrong[address] = recent
        return len(recent) >= WRONG_KEYS_A_MINUTE
