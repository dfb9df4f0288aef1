"""The events of an ordinary round."""

from typing import Literal

from judgment_scorer.game.bidding import (
    all_bids_in,
    check_counts,
    check_extras,
    check_result,
    hook_broken,
    keeps_counts,
    made_so_far,
    tricks_so_far,
)
from judgment_scorer.game.dealing import open_dealer, seats_after
from judgment_scorer.game.events.base import TableEvent, check_in_round, open_round
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.table import Round, Switch, Table, count_of, with_count
from judgment_scorer.game.trump import check_switch, current_trump, first_trump


def breaks_hook(table: Table, round: Round, dealer: int) -> bool:
    return hook_broken(table.rules, cards=round.cards, bids=round.bids, dealer=dealer, playing=table.in_play)


def ask_dealer_again(table: Table, number: int, dealer: int, *, keep_tricks: bool = False) -> Table:
    """Take the dealer's bid back if a change has made the bids add up to the cards."""
    round = table.round(number)
    if not breaks_hook(table, round, dealer):
        return table
    tricks = round.tricks if keep_tricks else with_count(round.tricks, dealer, None)
    return table.with_round(number, bids=with_count(round.bids, dealer, None), tricks=tricks)


class Bid(TableEvent):
    kind: Literal["bid"] = "bid"
    round: int
    player: int
    bid: int
    change: bool = False
    """It replaces a bid. Without this, the second of two taps for one player is refused."""
    secret: bool = False
    keep_tricks: bool = False
    """Without this, tricks that were entered for the player go back to following their bid."""
    doubled: bool | None = None
    """A secret bid carries its double, so that the two are hidden together. None leaves it as it is."""

    def check(self, table: Table) -> None:
        round = open_round(table, self.round)
        check_in_round(table, self.round, self.player)
        check_counts(table, self.round, bids=with_count((), self.player, self.bid), tricks=())
        if self.doubled:
            check_extras(table, self.round, round.but(doubled=(self.player,)))
        if self.change != (self.player in round.bidders):
            raise Refusal("moved_on")
        dealer = open_dealer(table)
        if table.rules.bidding == "in_turn" and not self.change:
            turn = next(p for p in seats_after(dealer, table.in_play) if p not in round.bidders)
            if turn != self.player:
                raise Refusal("not_their_turn", round=self.round, name=table.name(turn))
        bidden = round.but(bids=with_count(round.bids, self.player, self.bid))
        if self.player == dealer and breaks_hook(table, bidden, dealer):
            raise Refusal("forbidden_bid", round=self.round, name=table.name(dealer), bid=self.bid)

    def outcome(self, table: Table) -> Table:
        round, dealer = table.round(self.round), open_dealer(table)
        secret = {*round.secret} - {self.player}
        if self.secret and table.rules.bidding == "together":
            secret.add(self.player)
        table = table.with_round(
            self.round,
            dealer=dealer,
            bids=with_count(round.bids, self.player, self.bid),
            tricks=round.tricks if self.keep_tricks else with_count(round.tricks, self.player, None),
            secret=tuple(sorted(secret)),
        )
        if self.doubled is not None:
            others = {*round.doubled} - {self.player}
            table = table.with_round(
                self.round, doubled=tuple(sorted([*others, *[self.player] * self.doubled]))
            )
        return ask_dealer_again(table, self.round, dealer, keep_tricks=self.keep_tricks)


def round_in_play(table: Table, number: int) -> Round:
    round = open_round(table, number)
    if not all_bids_in(round, table.in_play):
        raise Refusal("bids_missing", round=number)
    return round


def _counting(table: Table, number: int) -> Round:
    round = round_in_play(table, number)
    if not keeps_counts(table.rules, round):
        raise Refusal("no_counts_kept", round=number)
    return round


class CountTrick(TableEvent):
    """One trick as it is won. It has no number, so quick taps and taps from two screens all count."""

    kind: Literal["trick"] = "trick"
    round: int
    player: int

    def check(self, table: Table) -> None:
        round = _counting(table, self.round)
        check_in_round(table, self.round, self.player)
        if len(round.counted) + round.void >= round.cards:
            raise Refusal("all_tricks_counted", round=self.round)
        if any(tricks is not None for tricks in round.tricks):
            raise Refusal("moved_on")

    def outcome(self, table: Table) -> Table:
        return table.with_round(self.round, counted=(*table.round(self.round).counted, self.player))


class StartFromBids(TableEvent):
    """Forget the tricks that were counted or entered."""

    kind: Literal["from_bids"] = "from_bids"
    round: int

    def check(self, table: Table) -> None:
        if not round_in_play(table, self.round).counted:
            raise Refusal("moved_on")

    def outcome(self, table: Table) -> Table:
        return table.with_round(self.round, counted=(), tricks=())


class SetTricks(TableEvent):
    kind: Literal["tricks"] = "tricks"
    round: int
    player: int
    tricks: int

    def check(self, table: Table) -> None:
        _counting(table, self.round)
        check_in_round(table, self.round, self.player)
        check_counts(table, self.round, bids=(), tricks=with_count((), self.player, self.tricks))

    def outcome(self, table: Table) -> Table:
        tricks = with_count(table.round(self.round).tricks, self.player, self.tricks)
        return table.with_round(self.round, tricks=tricks)


class StepTricks(TableEvent):
    """Plus or minus. Being relative, quick taps and taps from two screens all count."""

    kind: Literal["step"] = "step"
    round: int
    player: int
    by: Literal[-1, 1]

    def check(self, table: Table) -> None:
        _counting(table, self.round)
        check_in_round(table, self.round, self.player)
        self._setting(table).check(table)

    def outcome(self, table: Table) -> Table:
        return self._setting(table).outcome(table)

    def _setting(self, table: Table) -> SetTricks:
        now = count_of(tricks_so_far(table.round(self.round), len(table.players)), self.player) or 0
        return SetTricks(round=self.round, player=self.player, tricks=now + self.by)


def _with_results(table: Table, round: Round) -> Round:
    if keeps_counts(table.rules, round):
        return round.but(tricks=tricks_so_far(round, len(table.players)))
    return round.but(tricks=(), made=made_so_far(round, len(table.players)))


class ScoreRound(TableEvent):
    kind: Literal["score"] = "score"
    round: int

    def check(self, table: Table) -> None:
        round = _with_results(table, round_in_play(table, self.round))
        check_result(
            table, self.round, bids=round.bids, tricks=round.tricks, made=round.made, void=round.void
        )
        for switch in round.switches:
            check_in_round(table, self.round, switch.by)

    def outcome(self, table: Table) -> Table:
        round = _with_results(table, table.round(self.round))
        return table.with_round(
            self.round,
            dealer=open_dealer(table),
            trump=first_trump(table, self.round),
            tricks=round.tricks,
            made=round.made,
            doubled=tuple(player for player in round.doubled if player in round.bidders),
            seats=table.seats,
            secret=(),
            counted=(),
        ).but(played=self.round)


class SetTrump(TableEvent):
    """Enter or correct a trump. This removes any Switch Hits of that round."""

    kind: Literal["trump"] = "trump"
    round: int
    trump: Trump

    def check(self, table: Table) -> None:
        table.round(self.round)

    def outcome(self, table: Table) -> Table:
        round = table.round(self.round)
        amended = round.amended or (self.round <= table.played and round.trump is not None)
        return table.with_round(self.round, trump=self.trump, switches=(), amended=amended)


class SwitchHit(TableEvent):
    kind: Literal["switch"] = "switch"
    round: int
    player: int
    to: Trump

    def check(self, table: Table) -> None:
        showing = current_trump(first_trump(table, self.round), table.round(self.round).switches)
        check_switch(table, self.round, Switch(by=self.player, to=self.to), showing=showing)
        check_in_round(table, self.round, self.player)

    def outcome(self, table: Table) -> Table:
        switches = (*table.round(self.round).switches, Switch(by=self.player, to=self.to))
        return table.with_round(self.round, trump=first_trump(table, self.round), switches=switches)
