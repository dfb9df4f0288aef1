"""Who is looking at a screen, and the keys that let them in."""

import hmac
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Self

from pydantic import Field

from judgment_scorer.game.events import Join
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.storage.documents import Document, Documents, reading
from judgment_scorer.storage.watchers import Watchers

Role = Literal["scorekeeper", "player", "scoreboard"]
GuestRole = Literal["player", "scoreboard"]

EVENING_SECONDS = 12 * 3600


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


def _arrivals(replay: Replay) -> list[str]:
    """Each player's identity on joining the game, which a later change of name does not alter."""
    joined = (event.who for event in replay.game.events if isinstance(event, Join))
    return [who.person or who.name for who in (*replay.game.setup.players, *joined)]


class GameKeys(Frozen):
    player: str = Field(repr=False)
    scoreboard: str = Field(repr=False)
    seats: dict[int, str] = Field(default_factory=dict, repr=False)
    """The device that holds each taken seat."""
    sitters: dict[int, str] = Field(default_factory=dict)
    """The player that each seat was taken for. Once a joining is undone, its number may go to somebody else.
    """

    def admits(self, grant: Grant) -> bool:
        return _same(grant.key, self.player if grant.role == "player" else self.scoreboard)

    def seat_of(self, device: str | None) -> int | None:
        return next((player for player, holder in self.seats.items() if _same(device, holder)), None)

    def as_of(self, replay: Replay) -> Self:
        """These keys without the seats of players who are no longer in the game."""
        here = dict(enumerate(_arrivals(replay)))
        gone = [p for p in self.seats if p not in here or self.sitters.get(p, here[p]) != here[p]]
        return self.without(*gone) if gone else self

    def without(self, *players: int) -> Self:
        return self.but(
            seats={p: device for p, device in self.seats.items() if p not in players},
            sitters={p: who for p, who in self.sitters.items() if p not in players},
        )

    def seating(self, replay: Replay, player: int, device: str) -> Self:
        return self.but(
            seats={**self.seats, player: device}, sitters={**self.sitters, player: _arrivals(replay)[player]}
        )


class _KeyRing(Frozen):
    scorekeeper: str | None = Field(default=None, repr=False)
    games: dict[str, GameKeys] = Field(default_factory=dict)
    invited_at: int | None = None
    """When phones were let in from the app, in seconds since 1970. None once they were disconnected."""


class Keys:
    """Kept in a record of their own, which no export or backup reads."""

    def __init__(self, documents: Documents) -> None:
        self._ring = Document(documents, "keys.json", _KeyRing)
        self._store = documents.store
        self._stamp: str | None = None
        self._watchers = Watchers()

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back when a key or a seat may have changed, until the returned function is called."""
        return self._watchers.add(callback)

    async def refresh(self) -> None:
        """Follow what another process has saved."""
        with reading():
            stamp = await self._store.stamp(self._ring.name)
        if stamp != self._stamp:
            self._stamp = stamp
            self._watchers.tell()

    async def note_invitation(self, *, stands: bool) -> None:
        await self._ring.change(lambda ring: ring.but(invited_at=int(time.time()) if stands else None))

    async def invited_this_evening(self) -> bool:
        at = (await self._ring.get()).invited_at
        return at is not None and abs(time.time() - at) < EVENING_SECONDS

    async def scorekeeper_key(self) -> str:
        key = new_key()
        return (
            await self._ring.change(lambda ring: ring.but(scorekeeper=ring.scorekeeper or key))
        ).scorekeeper or key

    async def replace_scorekeeper_key(self, key: str | None = None) -> str:
        """With a ``new_key`` that has been shown first, the device that asks is not locked out."""
        key = key or new_key()
        await self._ring.change(lambda ring: ring.but(scorekeeper=key))
        self._watchers.tell()
        return key

    async def existing(self, game_id: str) -> GameKeys | None:
        return (await self._ring.get()).games.get(game_id)

    async def game_keys(self, game_id: str) -> GameKeys:
        return await self._edit(game_id, lambda keys: keys)

    async def replace_game_key(self, game_id: str, role: GuestRole) -> None:
        """That role's old link stops working. With the players' link, every seat is free again."""

        def replace(keys: GameKeys) -> GameKeys:
            if role == "scoreboard":
                return keys.but(scoreboard=new_key())
            return keys.without(*keys.seats).but(player=new_key())

        await self._edit(game_id, replace)
        self._watchers.tell()

    async def redirect_keys(self, old_id: str, old: Replay, new_id: str, new: Replay) -> None:
        """Makes one game's links lead to another, in which each device keeps the same person's seat."""
        places = {who.name: player for player, who in enumerate(new.table.players)}

        def change(ring: _KeyRing) -> _KeyRing:
            games = dict(ring.games)
            if (keys := games.pop(old_id, None)) is None:
                return ring
            moved = keys.without(*keys.seats)
            for player, device in keys.as_of(old).seats.items():
                if (place := places.get(old.table.name(player))) is not None:
                    moved = moved.seating(new, place, device)
            return ring.but(games={**games, new_id: moved})

        if await self.existing(old_id):
            await self._ring.change(change)
            self._watchers.tell()

    async def grant_for(self, key: str, device: str | None) -> Grant | None:
        """Every key is compared, whichever matches, so that the time taken tells nothing."""
        ring = await self._ring.get()
        held: list[tuple[Role, str | None, str | None]] = [("scorekeeper", None, ring.scorekeeper)]
        for game_id, keys in ring.games.items():
            held += [("player", game_id, keys.player), ("scoreboard", game_id, keys.scoreboard)]
        matches = [Grant(role, game_id, key, device) for role, game_id, other in held if _same(key, other)]
        return matches[0] if matches else None

    async def take_seat(self, grant: Grant, replay: Replay, player: int) -> None:
        device = grant.device
        if grant.role != "player" or grant.game_id is None or device is None:
            raise Refusal("not_allowed")

        def seat(keys: GameKeys) -> GameKeys:
            if not keys.admits(grant):
                raise Refusal("key_replaced")
            keys = keys.as_of(replay)
            if keys.seat_of(device) not in (None, player):
                raise Refusal("not_your_seat")
            if not _same(device, keys.seats.get(player, device)):
                raise Refusal("seat_taken")
            return keys.seating(replay, player, device)

        await self._edit(grant.game_id, seat)
        self._watchers.tell()

    async def free_seat(self, game_id: str, player: int) -> None:
        await self._edit(game_id, lambda keys: keys.without(player))
        self._watchers.tell()

    async def _edit(self, game_id: str, edit: Callable[[GameKeys], GameKeys]) -> GameKeys:
        def change(ring: _KeyRing) -> _KeyRing:
            return ring.but(games={**ring.games, game_id: edit(ring.games.get(game_id) or _fresh_keys())})

        return (await self._ring.change(change)).games[game_id]


def _fresh_keys() -> GameKeys:
    return GameKeys(player=new_key(), scoreboard=new_key())
