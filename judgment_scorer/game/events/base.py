"""What every event shares."""

from abc import abstractmethod

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Round, Table


class TableEvent(Frozen):
    """A new event is checked, and a stored one is not. So ``check`` may grow stricter from one release to the
    next, while ``outcome`` must go on doing what it did: new behaviour needs a new field or a new event.
    """

    @abstractmethod
    def check(self, table: Table) -> None:
        """Raises ``Refusal`` where the rules do not allow this event."""

    @abstractmethod
    def outcome(self, table: Table) -> Table:
        """The table after this event."""

    def applied_to(self, table: Table) -> Table:
        self.check(table)
        return self.outcome(table)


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
