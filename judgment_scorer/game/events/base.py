"""What every event shares."""

from abc import abstractmethod

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Round, Table


class TableEvent(Frozen):
    @abstractmethod
    def applied_to(self, table: Table) -> Table:
        """The table after this event. Raises ``Refusal`` where the rules do not allow it."""


def check_unfinished(table: Table) -> None:
    if table.finished:
        raise Refusal("game_finished")


def open_round(table: Table, number: int) -> Round:
    """The round being played, which must be the one that the tap was meant for."""
    check_unfinished(table)
    if number != table.played + 1:
        raise Refusal("moved_on")
    return table.round(number)


def check_between_rounds(table: Table) -> None:
    check_unfinished(table)
    if table.round(table.played + 1).bidders:
        raise Refusal("round_under_way", round=table.played + 1)


def check_in_round(table: Table, number: int, player: int) -> None:
    if player not in table.players_in(number):
        raise Refusal("player_out", round=number, name=table.name(player))
