import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judgment_scorer import Game, Refusal, explain, load_game, score
from judgment_scorer.game.replay import Replay
from judgment_scorer.resources import SEEDS
from judgment_scorer.sheets.game_file import read_game, write_game
from tests.games import bid, random_game, start
from tests.sheets.helpers import public, refusal_of

REAL_GAMES = Path(__file__).resolve().parents[3] / "shared" / "games"
needs_real_games = pytest.mark.skipif(not REAL_GAMES.is_dir(), reason="the recorded games are not here")

ROUND = {"cards": 3, "bids": [1, 1, 0], "tricks": [1, 2, 0]}


def game(round=(), **changes):
    return json.dumps(
        {"players": ["Asha", "Ben", "Chloé"], "rounds": [ROUND | dict(round)]} | changes
    ).encode()


def sheet(data):
    return score(Game(setup=read_game(data)))


@pytest.mark.parametrize("seed", range(200))
def test_any_game_comes_back_whole(seed):
    replay = random_game(seed)
    data = write_game(replay)
    back = Replay.of(Game(setup=read_game(data)))
    assert back.sheet == public(replay).sheet
    assert write_game(back) == data


def test_a_secret_bid_leaves_no_trace():
    fresh = start(bidding="together")
    assert len({write_game(bid(fresh, value, secret=True)) for value in range(6)}) == 1


def test_the_least_that_a_file_needs():
    result = sheet(game())
    assert (result.totals, result.finished) == ((11, 2, 10), True)
    assert (result.rows[0].dealer, result.rows[0].trump) == (2, None)


def test_a_round_takes_its_trump_from_the_rotation_unless_it_is_unknown():
    rounds = [ROUND, ROUND | {"trump": "unknown"}, ROUND | {"trump": "none"}, ROUND]
    result = sheet(game(rules={"trump": ["hearts", "clubs"]}, rounds=rounds))
    assert [row.trump for row in result.rows] == ["hearts", None, "none", "clubs"]


@pytest.mark.parametrize("word", ["WIZARD", " wizard "])
def test_a_word_and_a_date_are_read_as_people_type_them(word):
    result = sheet(game(rules={"scoring": word}, date="14 Mar 2026"))
    assert (result.rules.scoring, str(result.date)) == ("wizard", "2026-03-14")


def test_a_null_hook_is_no_hook():
    level = {"bids": [1, 2, 0]}
    assert sheet(game(level)).rows[0].hook_broken
    assert not sheet(game(level, rules={"hook_from": None})).rows[0].hook_broken


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_encoding(encoding):
    text = json.dumps(json.loads(game()), ensure_ascii=False)
    assert read_game(text.encode(encoding)) == read_game(game())


BAD = [
    (game({"bids": [1, True, 0]}), ["round 1", "Ben's bid", "true"]),
    (game({"bids": [1, "2", 0]}), ["round 1", "Ben's bid", "“2”"]),
    (game({"tricks": [1.5, 1, 0]}), ["Asha's tricks", "1.5"]),
    (game({"bids": [1, 1]}), ["round 1", "3 players"]),
    (game({"bids": [1, None, 0]}), ["round 1", "Ben", "no bid"]),
    (game({"tricks": [1, 1, 0]}), ["round 1", "add up"]),
    (game({"trick": []}), ["round 1", "“trick”", "“tricks”"]),
    (game({"dealer": "Zed"}), ["round 1", "Zed"]),
    (game({"seats": ["Asha", "Ben", "Chloé"]}), ["round 1", "dealer"]),
    (game({"trump": "cups"}), ["round 1", "cups", "spades"]),
    (game({"switches": [{"by": "Ben", "to": "hearts"}]}), ["round 1", "Ben", "not known"]),
    (game({"adjustments": [0, 10_001, 0]}), ["Ben", "10,000"]),
    (game({"adjustments": [0, 5, 0], "reasons": [{"player": "Ben", "points": 4}]}), ["Ben", "add up to 4"]),
    (game({"cards": 27}), ["round 1", "26"]),
    (game(rules={"scorng": "wizard"}), ["“scorng”", "“scoring”"]),
    (game(rules={"scoring": "wizzard"}), ["wizzard", "wizard"]),
    (game(rules={"scoring": {"made": {"bass": 1}, "missed": {}}}), ["“bass”", "“base”"]),
    (game(rules={"scoring": {"made": {"base": 10_001}, "missed": {}}}), ["10,000"]),
    (game(rules={"deck_size": 209}), ["208"]),
    (game(rules={"milestones": [{"at": n, "bonus": 1} for n in range(1, 52)]}), ["milestones", "50"]),
    (game(players=[f"P{n}" for n in range(13)]), ["players", "12"]),
    (game(players=["A" * 61, "B", "C"]), ["60"]),
    (game(players=["Asha", "ASHA", "C"]), ["same name"]),
    (game(rounds=[ROUND] * 201), ["rounds", "200"]),
    (game(schedule=[4, 3]), ["round 1", "schedule"]),
    (game(schedule=[]), ["round 1", "schedule"]),
    (game(schedule=[3, 2], coming=[{"round": 1}]), ["round 1", "coming"]),
    (game(date="6/3/2026"), ["date", "2026-03-06"]),
    (game(format=2, novelty=1), ["newer", "format 2"]),
    (b'{"players": [], "players": []}', ["twice"]),
    (b'{"players": ["A"]}', ["rounds", "missing"]),
    (b'{\n"players": [,', ["line 2"]),
    (b"[" * 100_000, ["nested"]),
    (b"9" * 5_000, ["too large"]),
    (b"\xff\x00\xfe", ["UTF-8"]),
    (b" ", ["empty"]),
    (b" " * (10 * 1024 * 1024 + 1), ["10 MB"]),
]


@pytest.mark.parametrize(("data", "words"), BAD, ids=[" ".join(words) for _, words in BAD])
def test_a_refusal_names_its_cause_and_place(data, words):
    sentence = refusal_of(read_game, data)
    assert [word for word in words if word not in sentence] == [], sentence


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@cache
def written(seed):
    return write_game(random_game(seed))


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 30)
    | st.floats()
    | st.text()
    | st.sampled_from(["Asha", "Ben", "none"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 20), st.integers(0), ANY_JSON)
def test_any_value_anywhere_is_scored_or_refused_in_a_sentence(seed, where, value):
    document = json.loads(written(seed))
    places = list(places_in(document))
    holder, key = places[where % len(places)]
    holder[key] = value
    try:
        assert sheet(json.dumps(document).encode()).rows
    except Refusal as refusal:
        assert len(explain(refusal).splitlines()) == 1


def test_the_samples_are_what_their_names_promise():
    friday, partners = (
        score(load_game(SEEDS / "samples" / f"{name}.json")) for name in ("friday", "partners")
    )
    assert friday.finished and friday.awards and any(friday.switch_counts)
    assert partners.teams and not partners.finished
    assert "sample" in friday.title and "sample" in partners.title


@needs_real_games
def test_recorded_games_score_to_their_own_totals():
    lines = [line.split() for line in (REAL_GAMES / "expected-totals.txt").read_text().splitlines()]
    expected = {name: tuple(map(int, totals)) for name, *totals in lines}
    assert expected
    assert {name: score(load_game(REAL_GAMES / name)).totals for name in expected} == expected


@needs_real_games
def test_a_misread_paper_is_refused_by_round_and_player():
    sentence = refusal_of(load_game, REAL_GAMES / "misread-paper.json")
    assert "round 5" in sentence and "P5" in sentence
