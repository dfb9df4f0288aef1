import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from tests.games import bid, play, refused, start


@pytest.mark.parametrize(("bids", "forbidden"), [((2, 1, 1), 1), ((2, 2, 1), 0), ((3, 1, 2), None)])
def test_the_hook_with_5_cards(bids, forbidden):
    game = bid(start(), *bids)
    assert game.sheet.turn.forbidden == forbidden
    if forbidden is not None:
        assert refused(bid, game, forbidden) == "forbidden_bid"


@pytest.mark.parametrize("rules", [{"hook_from": None}, {"hook_from": 6}, {"bidding": "together"}])
def test_where_there_is_no_hook(rules):
    assert bid(start(**rules), 2, 1, 1, 1).sheet.turn.can_score


def test_the_dealer_is_asked_again_when_a_change_makes_the_bids_add_up():
    game = bid(start(), 2, 1, 1, 0).apply(ev.Bid(round=1, player=0, bid=3, change=True))
    assert (game.sheet.turn.waiting, game.sheet.turn.forbidden) == ((3,), 0)


def test_a_correction_may_break_the_hook_and_is_marked():
    game = play(start(), [2, 1, 1, 0], [2, 1, 2, 0])
    row = game.apply(ev.CorrectRound(round=1, bids=(2, 1, 2, 0), tricks=(2, 1, 2, 0))).sheet.rows[0]
    assert (row.hook_broken, row.corrected, row.totals) == (True, (2,), (12, 11, 12, 10))


def test_bids_come_in_turn_and_within_the_cards():
    game = start(first_dealer=1)
    assert game.sheet.turn.waiting == (2, 3, 0, 1)
    assert refused(game.apply, ev.Bid(round=1, player=0, bid=1)) == "not_their_turn"
    assert refused(bid, game, 6) == refused(bid, game, -1) == "bid_range"


def test_a_late_tap_lands_nowhere():
    game = bid(start(), 2)
    assert refused(game.apply, ev.Bid(round=1, player=0, bid=3)) == "moved_on"
    assert refused(game.apply, ev.Bid(round=2, player=1, bid=3)) == "moved_on"


def test_tricks_start_at_the_bids_and_must_add_up():
    assert refused(bid(start(), 0, 0).apply, ev.ScoreRound(round=1)) == "bids_missing"
    game = bid(start(), 2, 1, 1, 0)
    assert game.sheet.turn.row.tricks == (2, 1, 1, 0)
    assert refused(game.apply, ev.ScoreRound(round=1)) == "tricks_sum"
    assert refused(game.apply, ev.StepTricks(round=1, player=3, by=-1)) == "tricks_range"
    turn = game.apply(ev.StepTricks(round=1, player=3, by=1)).sheet.turn
    assert (turn.can_score, turn.missed) == (True, (3,))


def test_one_player_has_no_hook_and_any_tricks():
    assert play(start(1, [5]), [5], [2]).sheet.totals == (2,)


def test_secret_bids_are_on_no_sheet_until_all_are_in():
    game = bid(start(3, bidding="together"), 4, 3, secret=True)
    turn = game.sheet.turn
    assert (turn.row.bids, turn.bid_total, turn.hidden) == ((None, None, None), 0, (0, 1))
    assert game.sheet == bid(start(3, bidding="together"), 0, 1, secret=True).sheet
    assert game.without_secrets() == bid(start(3, bidding="together"), 0, 1, secret=True).without_secrets()
    assert bid(game, 1, secret=True).sheet.turn.row.bids == (4, 3, 1)


def test_a_new_dealer_is_followed_by_the_rounds_to_come_but_not_by_those_scored():
    game = play(start(hands=[5, 4, 3, 2]), [2, 1, 1, 0], [2, 1, 2, 0])
    assert [row.dealer for row in game.apply(ev.SetDealer(round=2, player=2)).sheet.rows] == [3, 2, 3, 0]


def trumps(game):
    return [row.trump for row in game.sheet.rows]


def test_trump_sources():
    assert trumps(start(hands=[1] * 6, trump=DEFAULT_ROTATION)) == [*DEFAULT_ROTATION, "clubs"]
    assert trumps(start(hands=[13, 12], trump="turned")) == ["none", None]
    assert trumps(start(hands=[13, 12], trump="chosen")) == [None, None]


def switch(game, player, to, round=1):
    return game.apply(ev.SwitchHit(round=round, player=player, to=to))


def test_the_last_switch_stands_and_each_one_counts():
    sheet = switch(switch(switch(start(trump=("clubs",)), 1, "hearts"), 2, "clubs"), 1, "spades").sheet
    assert (sheet.rows[0].first_trump, sheet.rows[0].trump) == ("clubs", "spades")
    assert sheet.switch_counts == (0, 2, 1, 0)


def test_what_cannot_be_switched():
    game = start(trump=("clubs", "none"))
    assert refused(switch, game, 0, "clubs") == "switch_same_suit"
    assert refused(switch, game, 0, "none") == "switch_to_no_trump"
    assert refused(switch, game, 0, "hearts", 2) == "switch_no_trump_round"
    assert refused(switch, start(), 0, "hearts") == "switch_unknown_trump"
    assert refused(switch, start(trump=("clubs",), switch_hit=False), 0, "hearts") == "switch_off"


def test_a_plain_correction_of_the_trump_counts_for_nobody():
    sheet = start(trump=("clubs",)).apply(ev.SetTrump(round=1, trump="hearts")).sheet
    assert (sheet.rows[0].trump, sheet.switch_counts) == ("hearts", (0, 0, 0, 0))
