"""Each player's record over many games."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from judgment_scorer.game.summary import PlayerSummary, Summary


@dataclass(slots=True)
class HeadToHead:
    """A player's finished games against one other player."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(slots=True)
class Record:
    """Games, wins, places and meetings count finished games. The rest counts every scored round."""

    person: str
    name: str
    games: int = 0
    wins: int = 0
    place_total: int = 0
    score_total: int = 0
    bids_by_cards: Counter[int] = field(default_factory=Counter)
    made_by_cards: Counter[int] = field(default_factory=Counter)
    dealer_bids: int = 0
    dealer_made: int = 0
    overbids: int = 0
    underbids: int = 0
    longest_run: int = 0
    milestones: int = 0
    switch_hits: int = 0
    head_to_head: dict[str, HeadToHead] = field(default_factory=dict)
    """By the other player's ``person``. Partners do not meet."""

    @property
    def bids(self) -> int:
        return self.bids_by_cards.total()

    @property
    def made(self) -> int:
        return self.made_by_cards.total()

    @property
    def average_place(self) -> float | None:
        return self.place_total / self.games if self.games else None

    def add_rounds(self, showing: PlayerSummary) -> None:
        for cards, bids, made in showing.by_cards:
            self.bids_by_cards[cards] += bids
            self.made_by_cards[cards] += made
        self.dealer_bids += showing.dealer_bids
        self.dealer_made += showing.dealer_made
        self.overbids += showing.overbids
        self.underbids += showing.underbids
        self.longest_run = max(self.longest_run, showing.longest_run)
        self.milestones += showing.milestones
        self.switch_hits += showing.switch_hits


class Records:
    """Takes games one at a time, so that a caller can show progress between them."""

    def __init__(self, identify: Callable[[str | None, str], tuple[str, str]]) -> None:
        """``identify`` turns the person and name in a game into a lasting identity and its present name."""
        self._identify = identify
        self._records: dict[str, Record] = {}

    def add(self, game: Summary) -> None:
        finishers: dict[str, PlayerSummary] = {}
        # Where two merged spellings sat in one game, it counts once, at the better place.
        for showing in sorted(game.players, key=lambda showing: showing.place):
            person, name = self._identify(showing.person, showing.name)
            if person not in self._records:
                self._records[person] = Record(person, name)
            self._records[person].add_rounds(showing)
            if game.finished:
                finishers.setdefault(person, showing)
        for person, showing in finishers.items():
            record = self._records[person]
            record.games += 1
            record.wins += showing.place == 1
            record.place_total += showing.place
            record.score_total += showing.total
            for other, theirs in finishers.items():
                if theirs.side != showing.side:
                    meetings = record.head_to_head.setdefault(other, HeadToHead())
                    meetings.ahead += showing.place < theirs.place
                    meetings.level += showing.place == theirs.place
                    meetings.behind += showing.place > theirs.place

    def ranked(self) -> list[Record]:
        """Most wins first, then the better average place."""
        return sorted(
            self._records.values(),
            key=lambda record: (-record.wins, record.average_place or float("inf"), record.name.casefold()),
        )
