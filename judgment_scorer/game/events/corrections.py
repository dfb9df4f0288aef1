"""Events that correct a game's record."""

import datetime
from typing import Literal

from judgment_scorer.game.bidding import check_bids_stand_alone, check_extras, check_result, hook_applies
from judgment_scorer.game.events.base import TableEvent, check_in_round
from judgment_scorer.game.events.play import SetTrump, ask_dealer_again
from judgment_scorer.game.events.rounds import shrunk_to_fit
from judgment_scorer.game.names import tidy_text
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.schedule import check_hand
from judgment_scorer.game.setup import check_adjustment, checked
from judgment_scorer.game.table import Adjustment, Counts, Flags, Round, Table, count_of
from judgment_scorer.game.trump import current_trump, first_trump


class SetDealer(TableEvent):
    kind: Literal["dealer"] = "dealer"
    round: int
    player: int

    def check(self, table: Table) -> None:
        check_in_round(table, self.round, self.player)

    def outcome(self, table: Table) -> Table:
        round = table.round(self.round)
        if self.round <= table.played:
            amended = round.amended or round.dealer != self.player
            return table.with_round(self.round, dealer=self.player, amended=amended, dealer_unknown=False)
        return ask_dealer_again(table.with_round(self.round, dealer=self.player), self.round, self.player)


class CorrectRound(TableEvent):
    """A scored round as it really was. Whatever is None stays as it is."""

    kind: Literal["correct"] = "correct"
    round: int
    bids: Counts
    tricks: Counts
    dealer: int | None = None
    trump: Trump | None = None
    made: Flags = ()
    """In place of ``tricks``."""
    void: int | None = None
    doubled: tuple[int, ...] | None = None
    multiplier: int | None = None
    label: str | None = None

    def _applied(self, old: Round) -> Round:
        extras = {key: getattr(self, key) for key in ("void", "doubled", "multiplier", "label")}
        new = old.but(bids=self.bids, tricks=self.tricks, made=self.made)
        new = new.but(**{key: value for key, value in extras.items() if value is not None})
        return new.but(doubled=tuple(sorted({*new.doubled})), label=tidy_text(new.label))

    def check(self, table: Table) -> None:
        old = table.round(self.round)
        if self.round > table.played:
            raise Refusal("round_not_scored", round=self.round)
        new = self._applied(old).edited()
        check_extras(table, self.round, new)
        check_result(table, self.round, bids=new.bids, tricks=new.tricks, made=new.made, void=new.void)
        for player in new.doubled:
            check_in_round(table, self.round, player)
        if old.but(bids=self.bids).bidders != old.bidders:
            raise Refusal("correction_changes_players", round=self.round)
        if self.dealer is not None:
            check_in_round(table, self.round, self.dealer)

    def outcome(self, table: Table) -> Table:
        old = table.round(self.round)
        new = self._applied(old)

        def result(round: Round, player: int) -> tuple[object, ...]:
            counts = (count_of(each, player) for each in (round.bids, round.tricks, round.made))
            return *counts, player in round.doubled

        changed = {player for player in old.bidders if result(old, player) != result(new, player)}
        new = new.but(
            corrected=tuple(sorted({*old.corrected, *changed})),
            amended=old.amended or (old.void, old.multiplier) != (new.void, new.multiplier),
        )
        table = table.with_round(self.round, **dict(new))
        if self.dealer is not None:
            table = SetDealer(round=self.round, player=self.dealer).outcome(table)
        if self.trump is not None and self.trump != current_trump(old.trump, old.switches):
            table = SetTrump(round=self.round, trump=self.trump).outcome(table)
        return table


class Adjust(TableEvent):
    kind: Literal["adjust"] = "adjust"
    round: int
    player: int
    points: int
    reason: str = ""

    def check(self, table: Table) -> None:
        table.round(self.round)
        if self.round > table.played + 1:
            raise Refusal("round_not_started", round=self.round)
        if self.points == 0:
            raise Refusal("empty_adjustment")
        added = self.outcome(table).round(self.round).adjustments
        check_adjustment(table, self.round, added[-1])
        # A game file holds one figure a player a round, so their sum has the same limit.
        in_all = sum(adjustment.points for adjustment in added if adjustment.player == self.player)
        check_adjustment(table, self.round, Adjustment(player=self.player, points=in_all))

    def outcome(self, table: Table) -> Table:
        given = Adjustment(player=self.player, points=self.points, reason=self.reason)
        return table.with_round(self.round, adjustments=(*table.round(self.round).adjustments, given))


class AdjustSeveral(TableEvent):
    """Adjustments that go in, and are undone, together: a round's wagers, say."""

    kind: Literal["adjust_several"] = "adjust_several"
    round: int
    adjustments: tuple[Adjustment, ...]

    def check(self, table: Table) -> None:
        if not self.adjustments:
            raise Refusal("empty_adjustment")
        for given in self.adjustments:
            table = Adjust(round=self.round, **dict(given)).applied_to(table)

    def outcome(self, table: Table) -> Table:
        return table.with_round(
            self.round, adjustments=table.round(self.round).adjustments + self.adjustments
        )


class RemoveAdjustment(TableEvent):
    kind: Literal["unadjust"] = "unadjust"
    round: int
    adjustment: Adjustment

    def check(self, table: Table) -> None:
        if self.adjustment not in table.round(self.round).adjustments:
            raise Refusal("moved_on")

    def outcome(self, table: Table) -> Table:
        kept = list(table.round(self.round).adjustments)
        kept.remove(self.adjustment)
        return table.with_round(self.round, adjustments=tuple(kept))


class ChangeRules(TableEvent):
    """New house rules. Scoring, bonuses and who wins apply to the whole sheet; the rest from here on."""

    kind: Literal["rules"] = "rules"
    rules: HouseRules
    keep_trump: bool = True
    """A round with a bid or a Switch Hit keeps its trump. False in events stored before format 3."""

    def check(self, table: Table) -> None:
        old, new = table.rules, self.rules
        changed = table.but(rules=new)
        if new.results == "made_or_missed":
            check_bids_stand_alone(changed)
        for number, round in enumerate(table.rounds, 1):
            check_extras(changed, number, round)
            if round.switches and not new.switch_hit:
                raise Refusal("switches_on_record", round=number)
            if not round.bidders:
                continue
            players = len(table.players_in(number))
            check_hand(round=number, cards=round.cards, players=players, deck_size=new.deck_size)
            if number > table.played and (old.bidding, old.hook_from) != (new.bidding, new.hook_from):
                raise Refusal("round_under_way", round=number)

    def outcome(self, table: Table) -> Table:
        for number, round in enumerate(table.rounds[: table.played], 1):
            was, now = (
                hook_applies(rules, cards=round.cards, players=len(round.bidders))
                for rules in (table.rules, self.rules)
            )
            held = was if round.hook is None else round.hook
            if was != now:
                table = table.with_round(number, hook=None if held == now else held)
        changed = table.but(rules=self.rules)
        for number, round in enumerate(table.rounds[table.played :], table.played + 1):
            trump = first_trump(table, number)
            if (
                self.keep_trump
                and (round.bidders or round.switches)
                and trump != first_trump(changed, number)
            ):
                changed = changed.with_round(number, trump=trump)
        return shrunk_to_fit(changed)


class Describe(TableEvent):
    kind: Literal["describe"] = "describe"
    title: str
    note: str
    date: datetime.date | None = None
    redate: bool = False
    """Without this, the date stays as it is."""
    group: str | None = None
    """None leaves it as it is, and an empty one takes the game out of its group."""

    def check(self, table: Table) -> None:
        table.edited(title=self.title, note=self.note, group=self.group or "")

    def outcome(self, table: Table) -> Table:
        date = self.date if self.redate else table.date
        table = table if self.group is None else table.but(group=tidy_text(self.group))
        return table.but(title=tidy_text(self.title), note=tidy_text(self.note, lines=True), date=date)


class CatchUp(TableEvent):
    """The game as another copy has it. Undo leads back to the events before it."""

    kind: Literal["catch_up"] = "catch_up"
    table: Table

    def check(self, table: Table) -> None:
        checked(self.table)

    def outcome(self, table: Table) -> Table:
        return self.table.but(id=table.id)
