"""The events of house rules that most tables do not play."""

from typing import Literal

from judgment_scorer.game.bidding import check_extras, keeps_counts
from judgment_scorer.game.events.base import TableEvent, check_in_round, open_round
from judgment_scorer.game.events.play import round_in_play
from judgment_scorer.game.names import tidy_text
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Table, with_count


class MarkResult(TableEvent):
    """Marks a bid as made or missed, in a game that does not count tricks."""

    kind: Literal["result"] = "result"
    round: int
    player: int
    made: bool

    def check(self, table: Table) -> None:
        if keeps_counts(table.rules, round_in_play(table, self.round)):
            raise Refusal("moved_on")
        check_in_round(table, self.round, self.player)

    def outcome(self, table: Table) -> Table:
        made = with_count(table.round(self.round).made, self.player, self.made)
        return table.with_round(self.round, made=made)


class SetVoid(TableEvent):
    """How many of the round's tricks nobody won."""

    kind: Literal["void"] = "void"
    round: int
    void: int

    def check(self, table: Table) -> None:
        round = round_in_play(table, self.round)
        check_extras(table, self.round, round.but(void=self.void))
        if len(round.counted) + self.void > round.cards:
            raise Refusal("all_tricks_counted", round=self.round)

    def outcome(self, table: Table) -> Table:
        return table.with_round(self.round, void=self.void)


class Double(TableEvent):
    """A player doubles their bid in the round being played, before making it or after, or takes that back."""

    kind: Literal["double"] = "double"
    round: int
    player: int
    doubled: bool = True

    def check(self, table: Table) -> None:
        round = open_round(table, self.round)
        check_in_round(table, self.round, self.player)
        check_extras(table, self.round, round.but(doubled=(self.player,)))
        if self.doubled == (self.player in round.doubled):
            raise Refusal("moved_on")

    def outcome(self, table: Table) -> Table:
        others = {*table.round(self.round).doubled} - {self.player}
        return table.with_round(self.round, doubled=tuple(sorted([*others, *[self.player] * self.doubled])))


class MarkRound(TableEvent):
    """The multiplier and the label of any round."""

    kind: Literal["mark_round"] = "mark_round"
    round: int
    multiplier: int = 1
    label: str = ""

    def check(self, table: Table) -> None:
        marked = table.round(self.round).edited(multiplier=self.multiplier, label=self.label)
        check_extras(table, self.round, marked)

    def outcome(self, table: Table) -> Table:
        old = table.round(self.round)
        amended = old.amended or (self.round <= table.played and self.multiplier != old.multiplier)
        return table.with_round(
            self.round, multiplier=self.multiplier, label=tidy_text(self.label), amended=amended
        )
