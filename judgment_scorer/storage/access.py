"""Who is looking at a screen, and the keys that let them in."""

import hmac
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.documents import Document, Documents
from judgment_scorer.storage.watchers import Watchers

Role = Literal["scorekeeper", "player", "scoreboard"]


@dataclass(frozen=True, slots=True)
class Grant:
    role: Role
    game_id: str | None = None
    key: str | None = field(default=None, repr=False)
    device: str | None = field(default=None, repr=False)
    """A lasting token of one browser, which its seat is tied to."""


SCOREKEEPER = Grant("scorekeeper")


def new_key() -> str:
    return secrets.token_urlsafe(24)


def _same(offered: str | None, held: str | None) -> bool:
    if offered is None or held is None:
        return False
    return hmac.compare_digest(offered.encode(errors="replace"), held.encode())


class GameKeys(Frozen):
    player: str = Field(repr=False)
    scoreboard: str = Field(repr=False)
    seats: dict[int, str] = Field(default_factory=dict, repr=False)
    """The device that holds each taken seat."""

    def admits(self, grant: Grant) -> bool:
        return _same(grant.key, self.player if grant.role == "player" else self.scoreboard)

    def seat_of(self, device: str | None) -> int | None:
        return next((player for player, holder in self.seats.items() if _same(device, holder)), None)


class _KeyRing(Frozen):
    scorekeeper: str | None = Field(default=None, repr=False)
    games: dict[str, GameKeys] = Field(default_factory=dict)


class Keys:
    """Kept in a record of their own, which no export or backup reads."""

    def __init__(self, documents: Documents) -> None:
        self._ring = Document(documents, "keys.json", _KeyRing)
        self._replaced = Watchers()
        self._seated = Watchers()

    def on_replaced(self, callback: Callable[[], None]) -> Callable[[], None]:
        return self._replaced.add(callback)

    def on_seats_changed(self, callback: Callable[[], None]) -> Callable[[], None]:
        return self._seated.add(callback)

    async def scorekeeper_key(self) -> str:
        key = new_key()
        return (
            await self._ring.change(lambda ring: ring.but(scorekeeper=ring.scorekeeper or key))
        ).scorekeeper or key

    async def replace_scorekeeper_key(self, key: str | None = None) -> str:
        """With a ``new_key`` that has been shown first, the device that asks is not locked out."""
        key = key or new_key()
        await self._ring.change(lambda ring: ring.but(scorekeeper=key))
        self._replaced.tell()
        return key

    async def existing(self, game_id: str) -> GameKeys | None:
        return (await self._ring.get()).games.get(game_id)

    async def game_keys(self, game_id: str) -> GameKeys:
        return await self._edit(game_id, lambda keys: keys)

    async def replace_game_keys(self, game_id: str) -> GameKeys:
        """The old links stop working, and every seat is free again."""
        keys = await self._edit(game_id, lambda _: _fresh_keys())
        self._replaced.tell()
        self._seated.tell()
        return keys

    async def grant_for(self, key: str, device: str | None) -> Grant | None:
        """Every key is compared, whichever matches, so that the time taken tells nothing."""
        ring = await self._ring.get()
        held: list[tuple[Role, str | None, str | None]] = [("scorekeeper", None, ring.scorekeeper)]
        for game_id, keys in ring.games.items():
            held += [("player", game_id, keys.player), ("scoreboard", game_id, keys.scoreboard)]
        matches = [Grant(role, game_id, key, device) for role, game_id, other in held if _same(key, other)]
        return matches[0] if matches else None

    async def take_seat(self, grant: Grant, player: int) -> None:
        device = grant.device
        if grant.role != "player" or grant.game_id is None or device is None:
            raise Refusal("not_allowed")

        def seat(keys: GameKeys) -> GameKeys:
            if not keys.admits(grant):
                raise Refusal("key_replaced")
            if keys.seat_of(device) not in (None, player):
                raise Refusal("not_your_seat")
            if not _same(device, keys.seats.get(player, device)):
                raise Refusal("seat_taken")
            return keys.but(seats={**keys.seats, player: device})

        await self._edit(grant.game_id, seat)
        self._seated.tell()

    async def free_seat(self, game_id: str, player: int) -> None:
        await self._edit(
            game_id, lambda keys: keys.but(seats={p: d for p, d in keys.seats.items() if p != player})
        )
        self._seated.tell()

    async def _edit(self, game_id: str, edit: Callable[[GameKeys], GameKeys]) -> GameKeys:
        def change(ring: _KeyRing) -> _KeyRing:
            return ring.but(games={**ring.games, game_id: edit(ring.games.get(game_id) or _fresh_keys())})

        return (await self._ring.change(change)).games[game_id]


def _fresh_keys() -> GameKeys:
    return GameKeys(player=new_key(), scoreboard=new_key())
