"""House rules: every choice that a table makes about how it plays."""

from typing import Literal, Self

from pydantic import field_validator, model_validator

from judgment_scorer.game.formula import Formula, formula_of
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.limits import (
    MAX_DECK,
    MAX_HAND,
    MAX_MILESTONES,
    MAX_NAME,
    MAX_POINTS,
    MAX_ROTATION,
    MAX_ROUNDS,
    MAX_RUNS,
    MAX_THRESHOLD,
    check_range,
)
from judgment_scorer.game.names import clean_text
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.schedule import SchedulePlan

Trump = Literal["spades", "hearts", "diamonds", "clubs", "none"]
TrumpSource = tuple[Trump, ...] | Literal["turned", "chosen"]

SUITS: tuple[Trump, ...] = ("spades", "hearts", "diamonds", "clubs")
RED_SUITS: tuple[Trump, ...] = ("hearts", "diamonds")
TRUMPS: tuple[Trump, ...] = (*SUITS, "none")
DEFAULT_ROTATION: tuple[Trump, ...] = ("clubs", "diamonds", "hearts", "spades", "none")


class Milestone(Frozen):
    at: int
    bonus: int

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        check_range("threshold_range", self.at, 1, MAX_THRESHOLD)
        check_range("bonus_range", self.bonus, -MAX_POINTS, MAX_POINTS, at=self.at)
        return self


DEFAULT_MILESTONES = tuple(Milestone(at=at, bonus=at // 10) for at in range(100, 501, 100))


class RunBonus(Frozen):
    """Points, good or bad, for so many bids made in a row, or missed in a row."""

    of: Literal["made", "missed"]
    length: int
    points: int
    from_cards: int = 1
    """A round with fewer cards than this neither extends nor breaks the run."""

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        check_range("run_length_range", self.length, 1, MAX_ROUNDS)
        check_range("run_points_range", self.points, -MAX_POINTS, MAX_POINTS)
        check_range("plan_hand_range", self.from_cards, 1, MAX_HAND)
        return self


class HouseRules(Frozen):
    """Every game keeps its own copy."""

    name: str = ""
    scoring: str | Formula = "standard"
    deck_size: int = 52
    hook_from: int | None = 1
    bidding: Literal["in_turn", "together"] = "in_turn"
    trump: TrumpSource = "turned"
    suit_names: Literal["usual", "gujarati"] = "usual"
    switch_hit: bool = True
    milestones: tuple[Milestone, ...] = ()
    team_scoring: Literal["add_scores", "add_bids"] = "add_scores"
    results: Literal["tricks", "made_or_missed"] = "tricks"
    """Whether the screen asks for tricks, or only for made and missed."""
    void_tricks: bool = False
    """A trick may be won by nobody."""
    doubling: bool = False
    """A player may double their own bid."""
    lowest_wins: bool = False
    runs: tuple[RunBonus, ...] = ()
    leads: Literal["after_dealer", "dealer", "highest_bid"] = "after_dealer"
    tie_break: Literal["shared", "most_made"] = "shared"
    """How sides with equal totals are placed."""

    @field_validator("name")
    @classmethod
    def _clean_name(cls, name: str) -> str:
        return clean_text(name, what="name", limit=MAX_NAME)

    @field_validator("milestones")
    @classmethod
    def _in_order(cls, milestones: tuple[Milestone, ...]) -> tuple[Milestone, ...]:
        check_range("too_many_milestones", len(milestones), 0, MAX_MILESTONES)
        thresholds = [milestone.at for milestone in milestones]
        for at in thresholds:
            if thresholds.count(at) > 1:
                raise Refusal("same_milestone", at=at)
        return tuple(sorted(milestones, key=lambda milestone: milestone.at))

    @model_validator(mode="after")
    def _playable(self) -> Self:
        formula_of(self.scoring)
        check_range("deck_range", self.deck_size, 1, MAX_DECK)
        if self.hook_from is not None:
            check_range("hook_range", self.hook_from, 1, MAX_HAND)
        if isinstance(self.trump, tuple):
            check_range("rotation_range", len(self.trump), 1, MAX_ROTATION)
        check_range("too_many_runs", len(self.runs), 0, MAX_RUNS)
        if self.lowest_wins and self.milestones:
            raise Refusal("lowest_with_milestones")
        if self.results == "made_or_missed" and self.formula.needs_counts:
            raise Refusal("scoring_needs_counts")
        return self

    @property
    def formula(self) -> Formula:
        return formula_of(self.scoring)

    def rescored(self, scoring: str | Formula) -> Self:
        """These rules under another scoring. The name goes, since it no longer describes them."""
        return self if scoring == self.scoring else self.edited(scoring=scoring, name="")


class RuleSet(Frozen):
    """House rules with their schedule, ready-made or saved by a group."""

    key: str
    rules: HouseRules
    schedule: SchedulePlan = SchedulePlan()
    summary: str = ""
    aliases: tuple[str, ...] = ()
    main: bool = False
    cards_each: int | None = None
    """If set, the deck has this many cards for each player, and the rules' deck size is ignored."""
    players: tuple[int, int] | None = None
    """The fewest and the most players that these rules are for."""

    def rules_for(self, players: int) -> HouseRules:
        if self.players:
            check_range("rules_player_count", players, *self.players)
        return self.rules.edited(deck_size=self.cards_each * players) if self.cards_each else self.rules
