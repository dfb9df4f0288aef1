"""Events in which players join, leave, sit out, swap seats or are renamed."""

from itertools import takewhile
from typing import Literal

from judgment_scorer.game.dealing import open_dealer
from judgment_scorer.game.events.base import TableEvent, check_between_rounds
from judgment_scorer.game.events.corrections import Adjust
from judgment_scorer.game.events.rounds import shrunk_to_fit
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.setup import check_enough_in_play, check_players
from judgment_scorer.game.table import Player, Table


class Join(TableEvent):
    kind: Literal["join"] = "join"
    who: Player
    seat: int
    """Their position among the seats, from 0."""
    score: int = 0
    reason: str = ""
    """What the sheet says beside the starting score."""
    keep_dealer: bool = False
    """Whoever was due to deal still does, even if the newcomer sits between them and the last dealer."""

    def check(self, table: Table) -> None:
        check_between_rounds(table)
        if table.teams:
            raise Refusal("teams_fixed")
        if table.solo and table.played:
            raise Refusal("solo_game")
        if not 0 <= self.seat <= len(table.seats):
            raise Refusal("bad_seats")
        check_players((*table.players, self.who))
        if self.score:
            self._start(table).check(self._seated(table))

    def outcome(self, table: Table) -> Table:
        return self._start(table).outcome(self._seated(table)) if self.score else self._seated(table)

    def _seated(self, table: Table) -> Table:
        if self.keep_dealer:
            table = table.with_round(table.played + 1, dealer=open_dealer(table))
        seats = (*table.seats[: self.seat], len(table.players), *table.seats[self.seat :])
        return shrunk_to_fit(table.but(players=(*table.players, self.who), seats=seats))

    def _start(self, table: Table) -> Adjust:
        player = len(table.players)
        return Adjust(round=table.played + 1, player=player, points=self.score, reason=self.reason)


class SetPresence(TableEvent):
    """Sit out, leave, or come back from either."""

    kind: Literal["presence"] = "presence"
    player: int
    presence: Literal["playing", "sitting_out", "left"]
    drop_double: bool = True
    """A double made before bidding goes with the player. False in events stored before format 3."""

    def check(self, table: Table) -> None:
        check_between_rounds(table)
        table.check_player(self.player)
        check_enough_in_play(self._moved(table))

    def outcome(self, table: Table) -> Table:
        table = self._moved(table)
        playing = table.in_play
        for number in range(table.played + 1, len(table.rounds) + 1):
            # Someone who is not in a round cannot have switched it, and later switches built on theirs.
            switches = takewhile(lambda switch: switch.by in playing, table.round(number).switches)
            doubled = (p for p in table.round(number).doubled if p in playing or not self.drop_double)
            table = table.with_round(number, switches=tuple(switches), doubled=tuple(doubled))
        return shrunk_to_fit(table)

    def _moved(self, table: Table) -> Table:
        def away(state: str, players: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(
                sorted({*players, self.player} if state == self.presence else {*players} - {self.player})
            )

        return table.but(sitting_out=away("sitting_out", table.sitting_out), left=away("left", table.left))


class SwapSeats(TableEvent):
    kind: Literal["swap"] = "swap"
    player: int
    other: int
    keep_dealer: bool = False
    """Whoever was due to deal still does. Without this, the deal follows on from the last one's new seat."""

    def check(self, table: Table) -> None:
        check_between_rounds(table)
        table.check_player(self.player)
        table.check_player(self.other)

    def outcome(self, table: Table) -> Table:
        if self.keep_dealer:
            table = table.with_round(table.played + 1, dealer=open_dealer(table))
        swapped = {self.player: self.other, self.other: self.player}
        return table.but(seats=tuple(swapped.get(player, player) for player in table.seats))


class Rename(TableEvent):
    kind: Literal["rename"] = "rename"
    player: int
    who: Player

    def check(self, table: Table) -> None:
        table.check_player(self.player)
        check_players(self.outcome(table).players)

    def outcome(self, table: Table) -> Table:
        players = tuple(self.who if i == self.player else old for i, old in enumerate(table.players))
        return table.but(players=players)
