import random
import re

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.game.setup import opposite_teams
from judgment_scorer.game.table import Player
from judgment_scorer.round_view import actions as do
from tests.games import bid, play, random_game, start
from tests.round_view.screen import ON_SHEET, Screen


def in_play(*viewer, **rules):
    return Screen(bid(start(trump=DEFAULT_ROTATION, **rules), 3, 1, 0, 0), *viewer)


def statuses(screen):
    return [line.words for line in screen.of_players("status")]


def test_counting_says_what_each_player_needs():
    screen = in_play().tap("trick-0", "trick-1", "trick-2")
    assert statuses(screen) == [
        "Needs 2 more",
        "Must not win another",
        "1 trick too many",
        "Must not win any",
    ]
    assert screen.view.headings == ("Bid", "Won", "Total")


@pytest.mark.parametrize("results", ["tricks", "made_or_missed"])
def test_nothing_says_made_or_shows_points_until_the_results_add_up(results):
    screen = in_play(scoring="kachuful", results=results).tap("enter-results")
    assert screen.buttons["score-round"].action is None
    assert statuses(screen) == [""] * 4
    assert not re.search(
        r"(?i)made|points|\+\d", " ".join([*screen.of_players("details"), screen.view.said.detail.words])
    )
    screen.tap("more-3" if results == "tricks" else "missed-3")
    assert statuses(screen) == [f"Made it: +{points} points" for points in (13, 11, 10)] + [
        "Missed: 0 points"
    ]
    assert screen.of_players("total") == [0] * 4


def test_back_to_counting_keeps_the_count_and_goes_once_a_result_is_changed():
    screen = in_play().tap("trick-0", "trick-1", "enter-results", "back-to-counting")
    assert (screen.view.moment, screen.of_players("won")) == ("playing", [1, 1, 0, 0])
    screen.tap("enter-results", "more-0")
    assert "back-to-counting" not in screen.buttons
    screen.send(do.Back())
    assert screen.view.moment == "results"
    assert "back-to-counting" in screen.undo().buttons


def test_the_last_trick_opens_the_results_and_undo_goes_back_to_counting():
    screen = in_play().tap(*["trick-0"] * 5)
    assert (screen.view.moment, screen.view.main.key) == ("results", "score-round")
    assert screen.undo().view.moment == "playing"


def test_on_the_sheet_a_cell_picks_a_player_and_the_pad_sets_their_tricks():
    screen = in_play(ON_SHEET).tap("enter-results")
    assert screen.buttons["tricks-2"].action is None
    screen.tap("tricks-for-0", "tricks-2", "tricks-for-3", "tricks-1", "tricks-2")
    assert (screen.view.in_focus, screen.view.pad.current) == (3, 2)
    assert screen.tap("score-round").sheet.rows[0].tricks == (2, 1, 0, 2)
    assert screen.view.said.prompt == "Ben, your bid?"


@pytest.mark.parametrize("viewer", [(), (ON_SHEET,)])
def test_a_trick_that_nobody_won_completes_the_results(viewer):
    screen = in_play(*viewer, void_tricks=True).tap("enter-results", "void", "void-1")
    assert screen.buttons["void"].label == "Tricks nobody won: 1"
    assert screen.tap("score-round").sheet.rows[0].void == 1


def test_partners_see_their_own_points_and_the_teams_labelled():
    game = start(teams=opposite_teams(4), team_scoring="add_scores", scoring="kachuful")
    screen = Screen(play(game, [4, 0, 0, 0], [4, 0, 1, 0]))
    asha, _, chloe, _ = screen.view.players
    assert (asha.last_result, asha.last_points.words) == ("made it", "+14")
    assert (chloe.last_result, chloe.last_points.words) == ("missed", "0")
    assert chloe.notes[0].words == "Team: +14"
    assert screen.view.headings[-1] == "Team total"


def test_a_latecomers_starting_score_is_not_counted_as_the_rounds_points():
    game = play(start(3, scoring="kachuful"), [2, 1, 1], [2, 1, 2])
    joins = ev.Join(who=Player(name="Dev"), seat=3, score=3, reason="Starting score")
    game = play(game.apply(joins), [1, 1, 1, 0], [1, 1, 1, 1])
    dev = Screen(game).view.players[3]
    assert (dev.last_result, dev.last_points.words, dev.total) == ("missed", "0", 3)
    assert [note.words for note in dev.notes] == ["Starting score: +3"]


@pytest.mark.parametrize("viewer", [(), (ON_SHEET,)])
def test_any_game_can_be_finished_with_the_buttons_shown_and_none_of_them_is_refused(viewer):
    finished = 0
    for seed in range(24):
        rng, screen = random.Random(seed), Screen(random_game(seed), *viewer)
        for _ in range(1500):
            if screen.sheet.finished:
                finished += 1
                break
            buttons = {key: button for key, button in screen.buttons.items() if button.action}
            assert len(screen.view.headings) == len(screen.view.columns) + 1
            # Small numbers, since results must happen to add up.
            keys = [key for key in buttons if not re.fullmatch(r"(tricks|void)-([3-9]|\d\d)", key)]
            screen.tap("score-round" if "score-round" in buttons else rng.choice(keys))
    assert finished >= 20


def test_results_that_add_up_show_the_milestone_that_scoring_them_gives():
    screen = in_play(milestones=[{"at": 12, "bonus": 7}]).tap("enter-results")
    assert not any(screen.of_players("notes"))
    screen.tap("more-3")
    assert screen.view.said.news.words == "★ Asha will reach 12 first: +7 bonus"
    assert [[note.words for note in notes] for notes in screen.of_players("notes")] == [
        ["★ First to 12: +7"],
        *[[]] * 3,
    ]
    assert screen.tap("score-round").sheet.totals[0] == 20
