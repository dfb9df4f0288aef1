"""One game as a player's phone or a scoreboard may use it. Their screens are given this and nothing else."""

from collections.abc import Callable

from judgment_scorer.game.events import Bid, Double, Event, SwitchHit
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.access import GameKeys, Grant, Keys
from judgment_scorer.storage.live import LiveGame


class Guest:
    _known: GameKeys
    """The keys as `seating` last read them."""

    def __init__(self, grant: Grant, game: LiveGame, keys: Keys) -> None:
        self.role = grant.role
        self._grant = grant
        self._game = game
        self._keys = keys

    @property
    def sheet(self) -> Sheet:
        return self._game.sheet

    @property
    def seat(self) -> int | None:
        return (
            self._known.as_of(self._game.replay).seat_of(self._grant.device)
            if self.role == "player"
            else None
        )

    @property
    def taken(self) -> frozenset[int]:
        return frozenset(self._known.as_of(self._game.replay).seats)

    @property
    def secret_bid(self) -> int | None:
        """This device's own bid, while it is hidden from the others."""
        turn = self.sheet.turn
        if turn is None or not turn.hidden or (seat := self.seat) is None or seat not in turn.hidden:
            return None
        return self._game.replay.table.round(turn.row.number).bids[seat]

    @property
    def secret_double(self) -> bool:
        """Whether that hidden bid is for double points."""
        table = self._game.replay.table
        return self.secret_bid is not None and self.seat in table.round(table.played + 1).doubled

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        return self._game.watch(callback)

    def watch_keys(self, callback: Callable[[], None]) -> Callable[[], None]:
        return self._keys.watch(callback)

    async def refresh(self) -> None:
        await self._game.refresh()

    async def has_moved(self) -> bool:
        """Whether the link now leads to another game, as it does after a rematch."""
        now = await self._keys.grant_for(self._grant.key or "", self._grant.device)
        return now is not None and now.game_id != self._game.id

    async def seating(self) -> tuple[int | None, frozenset[int]]:
        """This device's seat, and all the seats that are taken."""
        self._known = await self._valid_keys()
        return self.seat, self.taken

    async def take_seat(self, player: int) -> None:
        self._game.replay.table.check_player(player)
        if player in self.sheet.left:
            raise Refusal("not_allowed")
        await self._valid_keys()
        await self._keys.take_seat(self._grant, self._game.replay, player)

    async def leave_seat(self) -> None:
        seat, _ = await self.seating()
        if seat is None:
            raise Refusal("not_your_seat")
        await self._keys.free_seat(self._game.id, seat)

    async def apply(self, event: Event) -> None:
        """A player may bid, double, and call a Switch Hit in the round being played, for their own seat."""
        seat, _ = await self.seating()
        if self.role != "player" or not isinstance(event, Bid | Double | SwitchHit):
            raise Refusal("not_allowed")
        if event.player != seat:
            raise Refusal("not_your_seat")
        bidding = self.sheet.rules.bidding
        own = event.but(secret=bidding == "together") if isinstance(event, Bid) else event

        def permit(sheet: Sheet) -> None:
            if self.seat != seat:
                raise Refusal("not_your_seat")
            if sheet.turn is None or sheet.turn.row.number != own.round or sheet.rules.bidding != bidding:
                raise Refusal("moved_on")
            # A bid that the others have heard is the scorekeeper's to change.
            if isinstance(own, Bid) and own.change and seat not in sheet.turn.hidden:
                raise Refusal("not_allowed")
            if isinstance(own, Double) and seat not in (*sheet.turn.waiting, *sheet.turn.hidden):
                raise Refusal("not_allowed")

        await self._game.apply(own, permit=permit)

    async def _valid_keys(self) -> GameKeys:
        keys = await self._keys.existing(self._game.id)
        if keys is None or not keys.admits(self._grant):
            raise Refusal("key_replaced")
        return keys
