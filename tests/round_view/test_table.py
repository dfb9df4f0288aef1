"""Switch Hit on a tile, what you need to win, the calls and the moments."""

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import Milestone
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.calls import calls, cue, opening_calls
from judgment_scorer.round_view.changes import changes
from judgment_scorer.round_view.moments import during, frames
from judgment_scorer.round_view.state import Viewer
from tests.games import bid, play, start
from tests.round_view.screen import Screen

HEARTS = {"trump": ("hearts", "spades")}


def heard(before, after):
    return calls(after.sheet, changes(before.sheet, after.sheet))


def test_switch_hit_opens_its_suits_and_counts_no_trick():
    screen = Screen(bid(start(3, **HEARTS), 1, 1, 1))
    screen.send(screen.view.players[1].switch_hit.action)
    suits = dict(screen.view.players[1].suits)
    assert set(suits) == {"spades", "diamonds", "clubs"} and not screen.view.players[0].suits
    screen.send(suits["clubs"].action)
    assert (screen.row.trump, screen.sheet.switch_counts, screen.sheet.turn.counted) == (
        "clubs",
        (0, 1, 0),
        (),
    )
    screen.send(do.ShowSuits(2))
    screen.send(do.Back())
    assert screen.of_players("suits") == [(), (), ()]


@pytest.mark.parametrize(
    "screen",
    [
        Screen(start(3, switch_hit=False, **HEARTS)),
        Screen(start(3, trump=("none",))),
        Screen(start(3, trump="turned")),
        Screen(start(3, **HEARTS), Viewer(is_scorekeeper=False)),
    ],
)
def test_switch_hit_is_hidden_where_it_is_forbidden(screen):
    assert screen.of_players("switch_hit") == [None] * 3


def test_what_you_need_to_win_shows_once_the_last_bids_are_in():
    game = play(start(3, (2, 2), scoring="kachuful"), [2, 0, 1], [2, 0, 0])
    assert Screen(bid(game, 1, 0)).of_players("to_win") == ["", "", ""]
    assert Screen(bid(game, 1, 0, 0)).of_players("to_win") == [
        "Win exactly 0 and you win the game",
        "To win: make 1, and Asha must miss",
        "",
    ]


def test_two_players_who_would_tie_are_not_both_told_that_they_win():
    game = bid(start(3, (3,), scoring="kachuful", hook_from=None), 1, 1, 0)
    assert Screen(game).of_players("to_win")[:2] == ["Win exactly 1 and you win or tie"] * 2


def test_the_calls_of_a_round():
    game = start(3, (5, 4), milestones=[Milestone(at=12, bonus=10)], **HEARTS)
    assert opening_calls(game.sheet) == ["5 cards", "Hearts are trump", "Chloé deals"]
    one, two, three = bid(game, 2), bid(game, 2, 1), bid(game, 2, 1, 3)
    assert heard(game, one) == [] and cue(changes(game.sheet, one.sheet)) == "tick"
    assert heard(one, two) == ["Chloé, you can’t bid 2"]
    assert heard(two, three) == ["6 bid for 5 tricks"]
    switched = three.apply(ev.SwitchHit(round=1, player=1, to="clubs"))
    assert heard(three, switched) == ["Switch Hit by Ben", "Clubs are trump"]
    scored = play(game, [2, 1, 3], [2, 1, 2])
    assert heard(scored.undo(), scored) == [
        *("First to 12: Asha. 10 bonus points", "Asha is ahead"),
        *("This is the last round", "4 cards", "Spades are trump", "Asha deals"),
    ]
    assert cue(changes(scored.undo().sheet, scored.sheet)) == "chime"
    ended = play(scored, [0, 0, 0], [0, 2, 2])
    assert heard(ended.undo(), ended) == ["Asha wins"]
    assert heard(scored, scored.undo()) == heard(two, one) == [] and not cue(changes(two.sheet, one.sheet))


def test_no_call_reveals_a_secret_bid():
    game = start(3, bidding="together")
    for first in range(3):
        one, two = bid(game, first, secret=True), bid(game, first, 1, secret=True)
        assert heard(game, one) == heard(one, two) == []


def test_totals_count_up_and_no_frame_changes_a_button():
    before = play(start(3, (2, 2, 2), milestones=[Milestone(at=20, bonus=5)]), [1, 0, 0], [1, 0, 1])
    after = play(before, [1, 2, 0], [0, 2, 0])
    old, now = after.undo().sheet, Screen(after).view
    played = frames(old, after.sheet, changes(old, after.sheet))
    shown = [during(frame, now) for frame in played]
    totals = [view.players[1].total for view in shown]
    assert totals == sorted(totals) and (totals[0], totals[-1]) == (10, 27) and len(set(totals)) > 4
    assert [view.players[1].place for view in (shown[0], shown[-1])] == ["2nd", "1st"]
    assert [who.is_lit for who in shown[-1].players] == [False, True, False]
    assert all(view.pad == now.pad and view.players[1].details == now.players[1].details for view in shown)
    assert 1.5 < sum(frame.seconds for frame in played) < 2.5


@pytest.mark.parametrize("players", [2, 5, 12])
def test_the_result_is_revealed_from_last_place_up(players):
    game = start(players, [1])
    for player in range(players):
        game = game.apply(ev.Adjust(round=1, player=player, points=20 * player + 1))
    ended = play(game, [0] * players, [1] + [0] * (players - 1))
    played = frames(ended.undo().sheet, ended.sheet, changes(ended.undo().sheet, ended.sheet))
    assert [frame.hidden_places for frame in played] == list(range(players, 0, -1))
    assert sum(frame.seconds for frame in played) <= 5.01
