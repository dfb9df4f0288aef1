"""Each ranking, shared places and movement, against plain arithmetic."""

import datetime
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judgment_scorer.game.league import LeagueTable, Ranking
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.scope import Scope
from judgment_scorer.game.summary import summary_of
from judgment_scorer.wording.formats import decimal, percent
from tests.games import NAMES, play_out, start

NIGHT = datetime.date(2026, 3, 3)


@st.composite
def games(draw):
    """Played out or on paper, alone or in pairs."""
    names = draw(st.permutations(NAMES[:7]))[: draw(st.integers(2, 6))]
    teams = [(0, 2), (1, 3)] if len(names) == 4 and draw(st.booleans()) else ()
    game = start(names, (2, 1), teams=teams, date=NIGHT - datetime.timedelta(draw(st.integers(0, 2))))
    if draw(st.booleans()):
        return play_out(game, draw(st.integers(0, 99)))
    totals = [draw(st.integers(0, 3)) for _ in names]
    return Replay.of(Game(setup=game.table.but(rounds=(), totals=tuple(totals[:2] * 2 if teams else totals))))


def league_of(played, ranking):
    table = LeagueTable(Scope(), lambda _person, name: (name, name), ranking, NIGHT)
    for game in played:
        table.add("", summary_of(game))
    return table.league()


def by_arithmetic(sheets, ranking):
    """Each player's figure, games and place."""
    results = {}
    for sheet in sheets:
        for side in sheet.sides:
            own, others = sheet.totals[side[0]], [sheet.totals[o[0]] for o in sheet.sides if o != side]
            place = 1 + sum(total > own for total in others)
            share = (sum(total < own for total in others) + Fraction(others.count(own), 2)) / len(others)
            figure = {"beaten": share, "points": [*ranking.points, *[0] * 9][place - 1], "wins": place == 1}
            for player in side:
                results.setdefault(sheet.players[player], []).append(figure[ranking.by])
    mean = ranking.by == "beaten"
    figures = {name: sum(each) / len(each) if mean else sum(each) for name, each in results.items()}
    most = max(map(len, results.values()), default=0)
    placed = [name for name in results if not mean or len(results[name]) >= most / 3]
    places = {name: 1 + sum(figures[other] > figures[name] for other in placed) for name in placed}
    return {name: (figures[name], len(results[name]), places.get(name)) for name in results}


@pytest.mark.parametrize("by", ["beaten", "points", "wins"])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    played=st.lists(games(), min_size=1, max_size=9),
    points=st.lists(st.integers(-2, 9), min_size=1, max_size=5),
)
def test_order_places_and_movement(by, played, points):
    ranking, sheets = Ranking(by=by, points=points), [game.sheet for game in played]
    now, before = (
        by_arithmetic(sheets, ranking),
        by_arithmetic([s for s in sheets if s.date < NIGHT], ranking),
    )
    league = league_of(played, ranking)
    assert [each.name for each in league.standings] == sorted(now, key=lambda n: (-now[n][0], -now[n][1], n))
    for each in league.standings:
        was = before.get(each.name, (0, 0, None))[2]
        assert (getattr(each, by), each.games, each.place) == now[each.name]
        assert each.moved == (was - each.place if was and each.place else None)
    occasional = [each.place is None for each in league.as_listed]
    assert occasional == sorted(occasional)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(games())
def test_nobody_rates_below_someone_whom_they_beat_in_the_only_game(game):
    standings = league_of([game], Ranking()).standings
    assert all(a.rating > b.rating for a in standings for b in standings if a.form < b.form)


def test_a_half_is_rounded_up():
    assert (percent(0.625), decimal(3.25), percent(0.285)) == ("63%", "3.3", "29%")
