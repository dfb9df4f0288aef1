"""Coming and going."""

from itertools import takewhile
from typing import Literal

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

    def applied_to(self, table: Table) -> Table:
        check_between_rounds(table)
        if table.teams:
            raise Refusal("teams_fixed")
        if table.solo and table.played:
            raise Refusal("solo_game")
        if not 0 <= self.seat <= len(table.seats):
            raise Refusal("bad_seats")
        player = len(table.players)
        players = (*table.players, self.who)
        check_players(players)
        seats = (*table.seats[: self.seat], player, *table.seats[self.seat :])
        table = shrunk_to_fit(table.but(players=players, seats=seats))
        if not self.score:
            return table
        start = Adjust(round=table.played + 1, player=player, points=self.score, reason=self.reason)
        return start.applied_to(table)


class SetPresence(TableEvent):
    """Sit out, leave, or come back from either."""

    kind: Literal["presence"] = "presence"
    player: int
    presence: Literal["playing", "sitting_out", "left"]

    def applied_to(self, table: Table) -> Table:
        check_between_rounds(table)
        table.check_player(self.player)
        away = {
            state: tuple(
                sorted({*others} - {self.player} | ({self.player} if state == self.presence else set()))
            )
            for state, others in (("sitting_out", table.sitting_out), ("left", table.left))
        }
        table = table.but(**away)
        check_enough_in_play(table)
        playing = table.in_play
        for number in range(table.played + 1, len(table.rounds) + 1):
            # Someone who is not in a round cannot have switched it, and later switches built on theirs.
            switches = takewhile(lambda switch: switch.by in playing, table.round(number).switches)
            table = table.with_round(number, switches=tuple(switches))
        return shrunk_to_fit(table)


class SwapSeats(TableEvent):
    kind: Literal["swap"] = "swap"
    player: int
    other: int

    def applied_to(self, table: Table) -> Table:
        check_between_rounds(table)
        table.check_player(self.player)
        table.check_player(self.other)
        swapped = {self.player: self.other, self.other: self.player}
        return table.but(seats=tuple(swapped.get(player, player) for player in table.seats))


class Rename(TableEvent):
    kind: Literal["rename"] = "rename"
    player: int
    who: Player

    def applied_to(self, table: Table) -> Table:
        table.check_player(self.player)
        players = tuple(self.who if i == self.player else old for i, old in enumerate(table.players))
        check_players(players)
        return table.but(players=players)
