"""A league: its players ranked by the share of opponents beaten, by points for places, or by wins."""

import datetime
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Literal, Self

from pydantic import model_validator

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.limits import MAX_PLAYERS, MAX_POINTS, check_range
from judgment_scorer.game.names import name_key
from judgment_scorer.game.scope import Scope
from judgment_scorer.game.summary import PlayerSummary, Summary

FORM = 5
"""How many of a player's latest games make up their form."""

RankBy = Literal["beaten", "points", "wins"]
BestKind = Literal["highest_score", "closest_win", "longest_run"]


class Ranking(Frozen):
    by: RankBy = "beaten"
    points: tuple[int, ...] = (5, 3, 2, 1)
    """For first place, second place and so on. Later places get none."""

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        check_range("place_points_count", len(self.points), 1, MAX_PLAYERS)
        for points in self.points:
            check_range("place_points_range", points, -MAX_POINTS, MAX_POINTS)
        return self


USUAL_RANKING = Ranking()


@dataclass(frozen=True, slots=True)
class Standing:
    person: str
    name: str
    games: int
    wins: int
    average_place: float
    beaten: Fraction
    """The mean share of the other sides that they finished ahead of, a level one counting half."""
    bids: int
    made: int
    rating: float
    """OpenSkill's cautious estimate: three standard deviations under its mean, so everyone starts at 0."""
    form: tuple[int, ...]
    """Their latest places, the newest last."""
    points: int = 0
    average_score: float = 0
    place: int | None = None
    """None for an occasional player."""
    moved: int | None = None
    """The places gained on the league's ``night``. None without a place both before and after."""


@dataclass(frozen=True, slots=True)
class Best:
    """One of the group's records, such as the highest score. On a tie, whoever set it first keeps it."""

    kind: BestKind
    value: int
    names: tuple[str, ...]
    game: str
    date: datetime.date | None


@dataclass(frozen=True, slots=True)
class League:
    scope: Scope
    games: int
    standings: tuple[Standing, ...]
    bests: tuple[Best, ...]
    min_games: int = 0
    ranking: Ranking = USUAL_RANKING
    night: datetime.date | None = None
    games_that_night: tuple[Summary, ...] = ()
    """In the order in which they began."""

    @property
    def as_listed(self) -> tuple[Standing, ...]:
        """The standings in display order: occasional players come after the rest."""
        return tuple(sorted(self.standings, key=lambda standing: standing.place is None))

    def of_regulars(self, min_games: int) -> Self:
        regulars = tuple(standing for standing in self.standings if standing.games >= min_games)
        return replace(self, standings=regulars, min_games=min_games)


@dataclass(slots=True)
class _Tally:
    """One player's games."""

    places: list[int] = field(default_factory=list)
    halves: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))
    """Opponents beaten, in halves so that a tie counts 1 and a win 2, keyed by the number of opponents."""
    total: int = 0
    bids: int = 0
    made: int = 0

    def add(self, player: PlayerSummary, sides: list[int]) -> None:
        self.places.append(player.place)
        halves = sum(2 * (place > player.place) + (place == player.place) for place in sides) - 1
        self.halves[len(sides) - 1] += halves

    @property
    def beaten(self) -> Fraction:
        shares = (Fraction(halves, 2 * others) for others, halves in self.halves.items())
        return sum(shares, Fraction()) / len(self.places)

    def points(self, ranking: Ranking) -> int:
        return sum(ranking.points[place - 1] for place in self.places if place <= len(ranking.points))

    def figure(self, ranking: Ranking) -> Fraction | int:
        if ranking.by == "beaten":
            return self.beaten
        return self.points(ranking) if ranking.by == "points" else self.places.count(1)


def _places(tallies: dict[str, _Tally], ranking: Ranking) -> dict[str, int]:
    """Occasional players, who have under a third of the most games, have none."""
    most = max((len(tally.places) for tally in tallies.values()), default=0)
    regulars = {
        person: tally.figure(ranking)
        for person, tally in tallies.items()
        if ranking.by != "beaten" or 3 * len(tally.places) >= most
    }
    first_with: dict[Fraction | int, int] = {}
    for place, figure in enumerate(sorted(regulars.values(), reverse=True), 1):
        first_with.setdefault(figure, place)
    return {person: first_with[figure] for person, figure in regulars.items()}


def counts_in_a_league(game: Summary) -> bool:
    return game.finished and any(player.side for player in game.players)


class LeagueTable:
    """Takes games one at a time, the oldest first, so that a caller can show progress between them."""

    def __init__(
        self,
        scope: Scope,
        identify: Callable[[str | None, str], tuple[str, str]],
        ranking: Ranking = USUAL_RANKING,
        night: datetime.date | None = None,
        *,
        rated: bool = True,
    ) -> None:
        """The ratings take most of the time. Without ``rated`` they are all 0."""
        self._scope, self._identify, self._ranking, self._night = scope, identify, ranking, night
        self._games = 0
        self._names: dict[str, str] = {}
        self._tallies: defaultdict[str, _Tally] = defaultdict(_Tally)
        self._before: defaultdict[str, _Tally] = defaultdict(_Tally)
        self._that_night: list[Summary] = []
        self._model: Any = None
        if rated:
            # Plackett-Luce, the usual model, can rate joint winners below third (openskill.py#155).
            from openskill.models import BradleyTerryFull

            self._model = BradleyTerryFull()
        self._ratings: dict[str, Any] = {}
        self._bests: dict[BestKind, Best] = {}

    def add(self, id: str, game: Summary) -> None:
        if not (counts_in_a_league(game) and self._scope.holds(game)):
            return
        self._games += 1
        places = {player.side: player.place for player in game.players}
        is_that_night, every_place = self._night is not None and game.date == self._night, [*places.values()]
        sides: defaultdict[int, list[str]] = defaultdict(list)
        # Where two merged spellings sat in one game, it counts once, at the better place.
        ranked = sorted(game.players, key=lambda player: -player.place)
        for (person, name), player in {self._identify(p.person, p.name): p for p in ranked}.items():
            self._names[person], tally = name, self._tallies[person]
            tally.add(player, every_place)
            tally.total += player.total
            tally.bids += player.bids
            tally.made += player.made
            if self._night and not is_that_night:
                self._before[person].add(player, every_place)
            sides[player.side].append(person)
        if is_that_night:
            named = (p.but(name=self._identify(p.person, p.name)[1]) for p in game.players)
            self._that_night.append(game.but(players=tuple(named)))
        if self._model and len(sides) > 1:
            self._rate([(people, places[side]) for side, people in sorted(sides.items())])
        self._note_bests(id, game)

    def league(self) -> League:
        ranking, tallies = self._ranking, self._tallies
        places, before = _places(tallies, ranking), _places(self._before, ranking)
        standings = [
            Standing(
                person=person,
                name=self._names[person],
                games=len(tally.places),
                wins=tally.places.count(1),
                average_place=sum(tally.places) / len(tally.places),
                beaten=tally.beaten,
                bids=tally.bids,
                made=tally.made,
                rating=self._ratings[person].ordinal() if person in self._ratings else 0.0,
                form=tuple(tally.places[-FORM:]),
                points=tally.points(ranking),
                average_score=tally.total / len(tally.places),
                place=places.get(person),
                moved=before[person] - places[person] if person in before and person in places else None,
            )
            for person, tally in tallies.items()
        ]
        standings.sort(key=lambda s: (-tallies[s.person].figure(ranking), -s.games, name_key(s.name)))
        kinds: tuple[BestKind, ...] = ("highest_score", "closest_win", "longest_run")
        bests = tuple(self._bests[kind] for kind in kinds if kind in self._bests)
        night = self._night, tuple(self._that_night)
        return League(self._scope, self._games, tuple(standings), bests, 0, ranking, *night)

    def _rate(self, sides: list[tuple[list[str], int]]) -> None:
        before = [
            [self._ratings.get(person) or self._model.rating() for person in people] for people, _ in sides
        ]
        after = self._model.rate(before, ranks=[float(place) for _, place in sides])
        for (people, _), ratings in zip(sides, after, strict=True):
            self._ratings.update(zip(people, ratings, strict=True))

    def _note_bests(self, id: str, game: Summary) -> None:
        def claim(kind: BestKind, value: int, holders: list[PlayerSummary]) -> None:
            held = self._bests.get(kind)
            if held is None or (value < held.value if kind == "closest_win" else value > held.value):
                names = tuple(self._identify(player.person, player.name)[1] for player in holders)
                self._bests[kind] = Best(kind, value, names, id, game.date)

        winners = [player for player in game.players if player.place == 1]
        if not game.lowest_wins:
            claim("highest_score", winners[0].total, winners)
        if second := next((player for player in game.players if player.place == 2), None):
            claim("closest_win", abs(winners[0].total - second.total), winners)
        if (run := max(player.longest_run for player in game.players)) > 1:
            claim("longest_run", run, [player for player in game.players if player.longest_run == run])
