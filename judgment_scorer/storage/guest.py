"""One game as a player's phone or a scoreboard may use it. Their screens are given this and nothing else."""

from collections.abc import Callable

from judgment_scorer.game.events import Bid, Event, SwitchHit
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.access import GameKeys, Grant, Keys
from judgment_scorer.storage.live import LiveGame


class Guest:
    def __init__(self, grant: Grant, game: LiveGame, keys: Keys) -> None:
        self.role = grant.role
        self._grant = grant
        self._game = game
        self._keys = keys

    @property
    def sheet(self) -> Sheet:
        return self._game.sheet

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        return self._game.watch(callback)

    def watch_seats(self, callback: Callable[[], None]) -> Callable[[], None]:
        return self._keys.on_seats_changed(callback)

    async def refresh(self) -> None:
        await self._game.refresh()

    async def seating(self) -> tuple[int | None, frozenset[int]]:
        """This device's seat, and all the seats that are taken."""
        keys = await self._valid_keys()
        return keys.seat_of(self._grant.device) if self.role == "player" else None, frozenset(keys.seats)

    async def take_seat(self, player: int) -> None:
        self._game.replay.table.check_player(player)
        await self._keys.take_seat(self._grant, player)

    async def leave_seat(self) -> None:
        seat, _ = await self.seating()
        if seat is None:
            raise Refusal("not_your_seat")
        await self._keys.free_seat(self._game.id, seat)

    async def apply(self, event: Event) -> None:
        """A player may bid, and call a Switch Hit in the round being played, for their own seat."""
        seat, _ = await self.seating()
        if self.role != "player" or not isinstance(event, Bid | SwitchHit):
            raise Refusal("not_allowed")
        if event.player != seat:
            raise Refusal("not_your_seat")
        own = event.but(secret=True) if isinstance(event, Bid) else event

        def permit(sheet: Sheet) -> None:
            if sheet.turn is None or sheet.turn.row.number != own.round:
                raise Refusal("moved_on")
            # A bid that the others have heard is the scorekeeper's to change.
            if isinstance(own, Bid) and own.change and seat not in sheet.turn.hidden:
                raise Refusal("not_allowed")

        await self._game.apply(own, permit=permit)

    async def _valid_keys(self) -> GameKeys:
        keys = await self._keys.existing(self._game.id)
        if keys is None or not keys.admits(self._grant):
            raise Refusal("key_replaced")
        return keys
