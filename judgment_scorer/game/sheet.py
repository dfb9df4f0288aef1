"""The score sheet: everything that a screen, an export or a statistic needs, already worked out.

Tuples of numbers follow ``Sheet.players``. With teams, every member carries the team's points and place.
A secret bid is not on the sheet until all the bids are in, so nothing drawn from a sheet can give one away.
"""

import datetime
from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.rules import HouseRules, Milestone, RunBonus, Trump
from judgment_scorer.game.runs import RunAward, RunCounts
from judgment_scorer.game.table import Adjustment, Counts, Switch


@dataclass(frozen=True, slots=True)
class Award:
    round: int
    at: int
    bonus: int
    players: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """One round. In the open round, points are a preview of what the tricks as they stand would score."""

    number: int
    status: Literal["scored", "open", "coming"]
    cards: int
    dealer: int
    order: tuple[int, ...]
    """The players who are in it, in bidding order. The dealer is last."""
    first_trump: Trump | None
    trump: Trump | None
    switches: tuple[Switch, ...]
    bids: Counts
    tricks: Counts
    made: tuple[bool | None, ...]
    """Whether the bid that they are scored on was made: the team's, where partners add their bids."""
    own_scores: Counts
    """A player's own points, or None when they are out or only their team is scored."""
    scores: tuple[int, ...]
    adjustments: tuple[int, ...]
    bonuses: tuple[int, ...]
    totals: tuple[int, ...]
    """Running totals. Empty until the round is scored."""
    entries: tuple[Adjustment, ...] = ()
    """The adjustments one by one, with their reasons."""
    awards: tuple[Award, ...] = ()
    corrected: tuple[int, ...] = ()
    amended: bool = False
    hook_broken: bool = False
    keeps_counts: bool = True
    """False where only made or missed is kept. ``tricks`` is then the bid of those who made it, else None."""
    void: int = 0
    multiplier: int = 1
    doubled: tuple[int, ...] = ()
    label: str = ""
    run_points: tuple[int, ...] = ()
    run_awards: tuple[RunAward, ...] = ()
    run_counts: RunCounts = ()
    """After this round. Empty where the rules have no runs, and in a round still to come."""
    leader: int | None = None
    """Who plays first to the first trick. None until the bids decide it."""
    dealer_unknown: bool = False
    """The record names none, so ``dealer`` is only where the order starts."""

    def gain(self, player: int) -> int:
        runs = self.run_points[player] if self.run_points else 0
        return self.scores[player] + self.adjustments[player] + runs + self.bonuses[player]


@dataclass(frozen=True, slots=True)
class Turn:
    """Where the round being played stands."""

    row: Row
    waiting: tuple[int, ...]
    """Who has yet to bid, in order. Empty once the hand is being played."""
    hidden: tuple[int, ...]
    """Who has bid in secret."""
    forbidden: int | None
    """What the dealer may not bid, once the others have bid."""
    bid_total: int
    """The sum of the bids that are not secret."""
    trick_total: int
    """The sum of the tricks, including any that nobody won."""
    can_score: bool
    counted: tuple[int, ...] = ()
    """Who won each trick so far, where they are being counted as they fall."""
    entered: bool = False
    """Someone's result has been changed by hand."""
    awards: tuple[Award, ...] = ()
    """The milestones that scoring the round as it stands would give."""

    @property
    def has_bids(self) -> bool:
        return len(self.waiting) < len(self.row.order)

    @property
    def hand_is_over(self) -> bool:
        """Whether the record shows that all the cards are played. Without counted tricks, entering results
        shows it.
        """
        return not self.waiting and (self.entered or len(self.counted) + self.row.void >= self.row.cards)

    @property
    def leader(self) -> int:
        """Who plays first to the next trick."""
        first = self.row.order[0] if self.row.leader is None else self.row.leader
        return self.counted[-1] if self.counted else first

    @property
    def over(self) -> int:
        """How far the bids are above the cards. Negative when under."""
        return self.bid_total - self.row.cards

    @property
    def missed(self) -> tuple[int, ...]:
        return tuple(player for player in self.row.order if self.row.made[player] is False)

    def forbidden_for(self, player: int) -> int | None:
        return self.forbidden if player == self.row.dealer else None


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    date: datetime.date | None
    note: str
    rules: HouseRules
    players: tuple[str, ...]
    seats: tuple[int, ...]
    sitting_out: tuple[int, ...]
    left: tuple[int, ...]
    teams: tuple[tuple[int, ...], ...]
    sides: tuple[tuple[int, ...], ...]
    """The sides, each of which has one total: the teams, or each player alone."""
    rows: tuple[Row, ...]
    """Every round of the schedule."""
    played: int
    turn: Turn | None
    """None once the game is finished."""
    totals: tuple[int, ...]
    """With any adjustment already given in the round being played."""
    places: tuple[int, ...]
    switch_counts: tuple[int, ...]
    open_milestones: tuple[Milestone, ...]
    group: str = ""

    @property
    def finished(self) -> bool:
        return self.turn is None

    @property
    def totals_only(self) -> bool:
        """No rounds are on record, as for a game that was played on paper."""
        return not self.rows

    @property
    def has_scores(self) -> bool:
        return self.played > 0 or self.totals_only

    def dealer_name(self, row: Row) -> str:
        return "" if row.dealer_unknown else self.players[row.dealer]

    @property
    def ended_early(self) -> bool:
        return self.finished and self.played < len(self.rows)

    @property
    def scored(self) -> tuple[Row, ...]:
        return self.rows[: self.played]

    @property
    def unplayed_adjustments(self) -> Row | None:
        """The round that an early finish cut off, if points were given in it. They count in the totals."""
        return self.rows[self.played] if self.ended_early and self.rows[self.played].entries else None

    @property
    def awards(self) -> tuple[Award, ...]:
        return tuple(award for row in self.scored for award in row.awards)

    @property
    def standings(self) -> tuple[tuple[int, ...], ...]:
        """The sides, best first."""
        return tuple(sorted(self.sides, key=lambda side: self.places[side[0]]))

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is finished."""
        return tuple(p for p, place in enumerate(self.places) if place == 1) if self.finished else ()

    @property
    def tied(self) -> bool:
        """Finished with first place shared."""
        return sum(side[0] in self.winners for side in self.sides) > 1

    @property
    def won_on_tie_break(self) -> bool:
        """Finished with a side that has the winners' total placed behind them."""
        return any(
            total == self.totals[winner] and place > 1
            for winner in self.winners[:1]
            for total, place in zip(self.totals, self.places, strict=True)
        )

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    def runs_one_short(self, player: int) -> tuple[RunBonus, ...]:
        """The run bonuses that this player can complete in the round being played."""
        if not (self.turn and self.played and player in self.turn.row.order):
            return ()
        counts = zip(self.rules.runs, self.scored[-1].run_counts, strict=True)
        return tuple(
            run
            for run, so_far in counts
            if 0 < so_far[player] == run.length - 1 and self.turn.row.cards >= run.from_cards
        )

    def side_of(self, player: int) -> tuple[int, ...]:
        return next(side for side in self.sides if player in side)
