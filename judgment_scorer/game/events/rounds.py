"""Events that change the schedule, or end the game."""

from typing import Literal, Self

from judgment_scorer.game.events.base import TableEvent, check_unfinished, open_round
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.schedule import check_hand, check_round_count, largest_hand
from judgment_scorer.game.setup import check_enough_in_play
from judgment_scorer.game.table import Round, Table
from judgment_scorer.game.trump import first_trump


def shrunk_to_fit(table: Table) -> Table:
    fits = largest_hand(deck_size=table.rules.deck_size, players=len(table.in_play))
    coming = (r.but(cards=fits) if r.cards > fits else r for r in table.rounds[table.played :])
    return table.but(rounds=(*table.rounds[: table.played], *coming))


def _check_cards(table: Table, number: int, cards: int) -> None:
    check_hand(round=number, cards=cards, players=len(table.in_play), deck_size=table.rules.deck_size)


def _untouched_round(table: Table, number: int) -> Round:
    check_unfinished(table)
    round = table.round(number)
    if number <= table.played:
        raise Refusal("round_scored", round=number)
    if round.bidders:
        raise Refusal("round_under_way", round=number)
    return round


class AddRound(TableEvent):
    """A new round that takes this number, anywhere after the round being played."""

    kind: Literal["add_round"] = "add_round"
    round: int
    cards: int

    def check(self, table: Table) -> None:
        check_unfinished(table)
        if not table.played + 1 < self.round <= len(table.rounds) + 1:
            raise Refusal("moved_on")
        check_round_count(len(table.rounds) + 1)
        _check_cards(table, self.round, self.cards)

    def outcome(self, table: Table) -> Table:
        at = self.round - 1
        return table.but(rounds=(*table.rounds[:at], Round(cards=self.cards), *table.rounds[at:]))


class RemoveRound(TableEvent):
    kind: Literal["remove_round"] = "remove_round"
    round: int

    def check(self, table: Table) -> None:
        _untouched_round(table, self.round)
        check_round_count(len(table.rounds) - 1)

    def outcome(self, table: Table) -> Table:
        gone = table.round(self.round)
        table = table.but(rounds=table.rounds[: self.round - 1] + table.rounds[self.round :])
        # Points already given, and a dealer already picked, pass to the round that takes its place.
        heir = min(self.round, len(table.rounds))
        kept = table.round(heir)
        dealer = gone.dealer if heir == self.round and kept.dealer is None else kept.dealer
        return table.with_round(heir, adjustments=kept.adjustments + gone.adjustments, dealer=dealer)


class DropRound(TableEvent):
    """A round that was scored by mistake goes, and those after it move up. Its adjustments stay."""

    kind: Literal["drop_round"] = "drop_round"
    round: int

    def check(self, table: Table) -> None:
        table.round(self.round)
        if self.round > table.played:
            raise Refusal("round_not_scored", round=self.round)
        check_round_count(len(table.rounds) - 1)

    def outcome(self, table: Table) -> Table:
        if table.played < len(table.rounds) and (
            self.round < table.played or table.rounds[table.played].bidders
        ):
            # Later rounds have been played, so the trumps to come must not shift when the rounds are
            # renumbered.
            for number in range(table.played + 1, len(table.rounds) + 1):
                if isinstance(table.rules.trump, tuple):
                    table = table.with_round(number, trump=first_trump(table, number))
        table = RemoveRound(round=self.round).outcome(table.with_round(self.round, dealer=None))
        return table.but(played=table.played - 1, ended=table.ended and table.played > 1)


class Reschedule(TableEvent):
    """Replaces every round from this one on. ``hands`` are the numbers of cards."""

    kind: Literal["reschedule"] = "reschedule"
    round: int
    hands: tuple[int, ...]
    keep_marks: bool = True
    """A round that is still there keeps all but its cards. False in events stored before format 3."""

    @classmethod
    def first_round(cls, table: Table) -> int:
        """The first round that has no bid yet."""
        return table.played + 1 + any(round.bidders for round in table.rounds[table.played :][:1])

    def check(self, table: Table) -> None:
        check_unfinished(table)
        if self.round != self.first_round(table):
            raise Refusal("moved_on")
        if not self.hands:
            raise Refusal("no_rounds")
        check_round_count(self.round - 1 + len(self.hands))
        for number, cards in enumerate(self.hands, self.round):
            _check_cards(table, number, cards)

    def outcome(self, table: Table) -> Table:
        first, *later = (Round(cards=cards) for cards in self.hands)
        old = table.rounds[self.round - 1 :]
        new = [first.but(dealer=old[0].dealer, adjustments=old[0].adjustments) if old else first, *later]
        if self.keep_marks:
            new[: len(old)] = [round.but(cards=cards) for round, cards in zip(old, self.hands, strict=False)]
        return table.but(rounds=(*table.rounds[: self.round - 1], *new))


class ResizeRound(TableEvent):
    kind: Literal["resize_round"] = "resize_round"
    round: int
    cards: int

    def check(self, table: Table) -> None:
        _untouched_round(table, self.round)
        _check_cards(table, self.round, self.cards)

    def outcome(self, table: Table) -> Table:
        return table.with_round(self.round, cards=self.cards)


class Redeal(TableEvent):
    """The same dealer deals again: bids, results and switches go, and so does a turned or chosen suit."""

    kind: Literal["redeal"] = "redeal"
    round: int

    def check(self, table: Table) -> None:
        open_round(table, self.round)

    def outcome(self, table: Table) -> Table:
        round = table.round(self.round)
        keeps_trump = isinstance(table.rules.trump, tuple) or round.trump == "none"
        trump = round.trump if keeps_trump else None
        return table.with_round(
            self.round,
            bids=(),
            tricks=(),
            counted=(),
            secret=(),
            switches=(),
            trump=trump,
            hook=None,
            made=(),
            void=0,
            doubled=(),
        )


class Finish(TableEvent):
    """End the game before the round being played."""

    kind: Literal["finish"] = "finish"
    round: int

    def check(self, table: Table) -> None:
        open_round(table, self.round)
        if not table.played:
            raise Refusal("nothing_scored")

    def outcome(self, table: Table) -> Table:
        return table.but(ended=True)


class Reopen(TableEvent):
    """Go on with a game that was finished early, or take the last round back to its tricks."""

    kind: Literal["reopen"] = "reopen"

    def check(self, table: Table) -> None:
        if not table.finished:
            raise Refusal("moved_on")
        check_enough_in_play(self.outcome(table))

    def outcome(self, table: Table) -> Table:
        if table.played < len(table.rounds):
            return table.but(ended=False)
        playing = table.players_in(table.played)
        out = [player for player in table.seats if player not in playing]
        reopened = table.but(
            ended=False,
            played=table.played - 1,
            left=tuple(player for player in out if player in table.left),
            sitting_out=tuple(player for player in out if player not in table.left),
        )
        return reopened.with_round(table.played, seats=())


class OneMoreRound(TableEvent):
    """Play on after the end, as on a tie. Rounds that an early finish skipped stay skipped."""

    kind: Literal["one_more"] = "one_more"
    cards: int

    @classmethod
    def after(cls, table: Table) -> Self:
        """With as many cards as the last round played, or as the deck now allows."""
        fits = largest_hand(deck_size=table.rules.deck_size, players=len(table.in_play))
        return cls(cards=min(table.rounds[table.played - 1].cards, fits))

    def check(self, table: Table) -> None:
        PlayOn(hands=(self.cards,)).check(table)

    def outcome(self, table: Table) -> Table:
        return PlayOn(hands=(self.cards,)).outcome(table)


class PlayOn(TableEvent):
    """More rounds after the end, in place of any that an early finish skipped."""

    kind: Literal["play_on"] = "play_on"
    hands: tuple[int, ...]

    def check(self, table: Table) -> None:
        if not table.finished:
            raise Refusal("moved_on")
        if not self.hands:
            raise Refusal("no_rounds")
        check_round_count(table.played + len(self.hands))
        for number, cards in enumerate(self.hands, table.played + 1):
            _check_cards(table, number, cards)

    def outcome(self, table: Table) -> Table:
        given = tuple(a for round in table.rounds[table.played :] for a in round.adjustments)
        first, *later = self.hands
        extra = (Round(cards=first, adjustments=given), *(Round(cards=cards) for cards in later))
        return table.but(rounds=(*table.rounds[: table.played], *extra), ended=False)
