"""A league: who has beaten the largest share of the others, game for game."""

import datetime
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, Self

from judgment_scorer.game.names import name_key
from judgment_scorer.game.scope import Scope
from judgment_scorer.game.statistics import Records
from judgment_scorer.game.summary import Showing, Summary

FORM = 5
"""So many of a player's latest games are their form."""

BestKind = Literal["highest_score", "closest_win", "longest_run"]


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


@dataclass(frozen=True, slots=True)
class Best:
    """One of the club's records. It stays with whoever set it first."""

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

    def of_regulars(self, min_games: int) -> Self:
        regulars = tuple(standing for standing in self.standings if standing.games >= min_games)
        return replace(self, standings=regulars, min_games=min_games)


class LeagueTable:
    """Takes games one at a time, the oldest first, so that a caller can show progress between them."""

    def __init__(self, scope: Scope, identify: Callable[[str | None, str], tuple[str, str]]) -> None:
        from openskill.models import PlackettLuce

        self._scope, self._identify = scope, identify
        self._games, self._records = 0, Records(identify)
        self._shares: defaultdict[str, Fraction] = defaultdict(Fraction)
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        self._model = PlackettLuce()
        self._ratings: defaultdict[str, Any] = defaultdict(self._model.rating)
        self._bests: dict[BestKind, Best] = {}

    def add(self, id: str, game: Summary) -> None:
        places = {player.side: player.place for player in game.players}
        if not (game.finished and len(places) > 1 and self._scope.holds(game)):
            return
        self._games += 1
        self._records.add(game)
        sides: defaultdict[int, list[str]] = defaultdict(list)
        # Where two merged spellings sat in one game, it counts once, at the better place.
        ranked = sorted(game.players, key=lambda player: -player.place)
        for person, player in {self._identify(p.person, p.name)[0]: p for p in ranked}.items():
            halves = (
                sum(2 * (place > player.place) + (place == player.place) for place in places.values()) - 1
            )
            self._shares[person] += Fraction(halves, 2 * (len(places) - 1))
            self._places[person].append(player.place)
            sides[player.side].append(person)
        if len(sides) > 1:
            self._rate([(people, places[side]) for side, people in sorted(sides.items())])
        self._note_bests(id, game)

    def league(self) -> League:
        standings = [
            Standing(
                person=record.person,
                name=record.name,
                games=record.games,
                wins=record.wins,
                average_place=record.place_total / record.games,
                beaten=self._shares[record.person] / record.games,
                bids=record.bids,
                made=record.made,
                rating=self._ratings[record.person].ordinal(),
                form=tuple(self._places[record.person][-FORM:]),
            )
            for record in self._records.ranked()
        ]
        standings.sort(key=lambda standing: (-standing.beaten, -standing.games, name_key(standing.name)))
        kinds: tuple[BestKind, ...] = ("highest_score", "closest_win", "longest_run")
        bests = tuple(self._bests[kind] for kind in kinds if kind in self._bests)
        return League(self._scope, self._games, tuple(standings), bests)

    def _rate(self, sides: list[tuple[list[str], int]]) -> None:
        before = [[self._ratings[person] for person in people] for people, _ in sides]
        after = self._model.rate(before, ranks=[float(place) for _, place in sides])
        for (people, _), ratings in zip(sides, after, strict=True):
            self._ratings.update(zip(people, ratings, strict=True))

    def _note_bests(self, id: str, game: Summary) -> None:
        def claim(kind: BestKind, value: int, holders: list[Showing]) -> None:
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
