"""How many cards each round has."""

from contextlib import suppress
from itertools import product
from typing import Literal, Self, get_args

from pydantic import model_validator

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.limits import MAX_HAND, MAX_ROUNDS, check_range
from judgment_scorer.game.refusals import Refusal

Shape = Literal["down_up", "down", "up", "up_down", "custom"]

_SMALL_TABLE_HAND = 10


def largest_hand(*, deck_size: int, players: int) -> int:
    largest = min(deck_size // players, MAX_HAND)
    if largest < 1:
        raise Refusal("deck_too_small", deck=deck_size, players=players)
    return largest


def check_hand(*, round: int, cards: int, players: int, deck_size: int) -> None:
    check_range("hand_range", cards, 1, MAX_HAND, round=round)
    if cards * players > deck_size:
        raise Refusal(
            "hand_exceeds_deck",
            round=round,
            cards=cards,
            players=players,
            needed=cards * players,
            deck=deck_size,
        )


def check_round_count(count: int) -> None:
    if count < 1:
        raise Refusal("no_rounds")
    check_range("too_many_rounds", count, 1, MAX_ROUNDS)


class SchedulePlan(Frozen):
    """A schedule described without the number of players, so that house rules can include one."""

    shape: Shape = "down_up"
    largest: int | None = None
    """None for as many as the deck allows. A hand that does not fit is shrunk."""
    otherwise: int | None = None
    """The hand to start from when ``largest`` does not fit: "down from 10, or 7"."""
    smallest: int = 1
    step: Literal[1, 2] = 1
    turn: Literal["once", "twice", "per_player"] = "once"
    ends: Literal["once", "per_player"] = "once"
    """How often the first hand is played, and the last."""
    custom: tuple[int, ...] = ()
    no_trump: tuple[int, ...] = ()
    """Rounds that have no trump, wherever trump otherwise comes from."""
    doubled: tuple[int, ...] = ()
    """Rounds that count twice."""

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        for hand in (self.largest, self.otherwise, self.smallest):
            if hand is not None:
                check_range("plan_hand_range", hand, 1, MAX_HAND)
        return self

    @classmethod
    def from_hands(cls, hands: tuple[int, ...], *, deck_size: int, players: int) -> Self:
        """Infers the plan from these numbers of cards, for use with another number of players."""
        ways = product(get_args(Shape)[:-1], ("once", "twice", "per_player"), ("once", "per_player"), (1, 2))
        for shape, turn, ends, step in ways:
            plan = cls(shape=shape, largest=max(hands), smallest=min(hands), turn=turn, ends=ends, step=step)
            with suppress(Refusal):
                if plan.hands(deck_size=deck_size, players=players) == hands:
                    return plan
        return cls(shape="custom", custom=hands)

    def top(self, *, deck_size: int, players: int) -> int:
        """The most cards in any round of this plan, for this deck and number of players."""
        fits = largest_hand(deck_size=deck_size, players=players)
        if self.largest is None:
            return min(fits, _SMALL_TABLE_HAND) if players <= 2 else fits
        return self.largest if self.largest <= fits else min(self.otherwise or fits, fits)

    def hands(self, *, deck_size: int, players: int) -> tuple[int, ...]:
        """The number of cards in every round."""
        if self.shape == "custom":
            hands = list(self.custom)
        else:
            hands = self._shaped(self.top(deck_size=deck_size, players=players), players)
        only_the_turn = self.shape in ("down_up", "up_down") and len(set(hands)) == 1
        if self.ends == "per_player" and not only_the_turn:
            hands = hands[:1] * players + hands[1:-1] + hands[1:][-1:] * players
        check_round_count(len(hands))
        for number, cards in enumerate(hands, 1):
            check_hand(round=number, cards=cards, players=players, deck_size=deck_size)
        return tuple(hands)

    def _shaped(self, top: int, players: int) -> list[int]:
        bottom = min(self.smallest, top)
        if self.shape in ("down", "down_up"):
            out = list(range(top, bottom - 1, -self.step))
        else:
            out = list(range(bottom, top + 1, self.step))
        if self.shape in ("down", "up"):
            return out
        turns = {"once": 1, "twice": 2, "per_player": players}[self.turn]
        return out[:-1] + [out[-1]] * turns + out[-2::-1]
