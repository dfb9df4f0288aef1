from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.state import Viewer
from tests.games import bid, play, refused, start
from tests.round_view.screen import Screen

SECRET_DOUBLES = {"bidding": "together", "doubling": True, "trump": DEFAULT_ROTATION}


def test_each_player_is_asked_in_turn_and_the_dealer_is_told_the_forbidden_bid():
    screen = Screen(start())
    assert (screen.view.said.prompt, screen.view.said.detail.words) == (
        "Asha, your bid?",
        "This round has 5 tricks",
    )
    screen.tap("bid-2", "bid-1")
    assert screen.view.said.detail.words == "5 tricks to win. 3 bid so far"
    assert screen.of_players("bid_state") == ["shown", "shown", "asked", "waiting"]
    screen.tap("bid-0")
    assert screen.view.said.detail == ("You can’t bid 2: the bids would add up to 5", "bad")
    assert [key for key, button in screen.buttons.items() if not button.action] == ["bid-2"]


def test_a_key_drawn_for_one_player_never_bids_for_the_next():
    screen = Screen(start())
    for_asha = screen.buttons["bid-3"].action
    screen.tap("bid-1")
    assert refused(screen.send, for_asha)
    assert screen.row.bids == (1, None, None, None)


def test_an_earlier_bid_is_changed_from_its_row_and_cancel_leaves_it():
    screen = Screen(bid(start(), 2, 1)).tap("player-0")
    assert (screen.view.pad.current, screen.view.in_focus) == (2, 0)
    assert screen.tap("cancel").view.in_focus == 2
    assert screen.tap("player-0", "bid-3").row.bids == (3, 1, None, None)
    assert screen.view.said.prompt == "Chloé, your bid?"


def test_a_choice_ends_when_another_screen_moves_the_game_past_it():
    screen = Screen(bid(start(), 2, 1)).tap("player-0")
    screen.follow(bid(screen.game, 0, 0))
    assert (screen.view.moment, screen.view.pad) == ("playing", None)


def test_until_the_first_bid_the_last_round_stands_under_its_own_heading():
    screen = Screen(play(start(), [2, 1, 1, 0], [2, 1, 2, 0]))
    assert screen.view.headings == ("Round 1", "Total")
    assert [line.words for line in screen.of_players("last_points")] == ["+12", "+11", "+2", "+10"]
    assert screen.tap("bid-1").view.headings == ("Bid", "Total")
    assert screen.of_players("total") == [12, 11, 2, 10]


def test_a_secret_double_is_hidden_until_the_last_bid():
    doubled, plain = Screen(start(**SECRET_DOUBLES)), Screen(start(**SECRET_DOUBLES))
    assert doubled.tap("double").of_players("doubled") == [True, False, False, False]
    doubled.tap("bid-2"), plain.tap("bid-1")
    assert doubled.view == plain.view
    for viewer in (Viewer(is_scorekeeper=False), Viewer(is_scorekeeper=False, seat=1)):
        assert Screen(doubled.game, viewer).view == Screen(plain.game, viewer).view
    assert doubled.tap("bid-0", "bid-0", "bid-0").of_players("doubled") == [True, False, False, False]


def test_a_secret_bid_made_again_saves_the_double_that_was_shown():
    screen = Screen(start(**SECRET_DOUBLES)).tap("double", "bid-2", "player-0")
    assert "double" in screen.buttons
    assert screen.tap("bid-2", "bid-0", "bid-0", "bid-0").row.doubled == ()


def test_a_double_that_is_not_secret_shows_at_once():
    screen = Screen(start(doubling=True)).tap("double")
    assert screen.row.doubled == (0,)
    assert screen.tap("single").row.doubled == ()


def test_a_players_own_phone_bids_only_for_them_and_shows_only_their_secret():
    game = start(bidding="together").apply(ev.Bid(round=1, player=0, bid=4, secret=True))
    phone = Screen(game, Viewer(is_scorekeeper=False, seat=2))
    assert phone.view.said.prompt == "Your bid?"
    phone.tap("bid-1")
    phone.viewer = Viewer(is_scorekeeper=False, seat=2, secret_bid=1)
    assert phone.of_players("bid") == [None, None, 1, None]
    assert list(phone.buttons) == ["change-my-bid"]


def test_a_scoreboard_has_no_buttons():
    for game in (start(), bid(start(), 2, 1, 1, 0)):
        assert Screen(game, Viewer(is_scorekeeper=False)).buttons == {}


def test_the_trump_is_asked_for_and_then_can_be_switched():
    screen = Screen(start(trump="turned"))
    assert not screen.view.header.can_switch
    header = screen.tap("trump-hearts").view.header
    assert (header.trump_name, header.can_switch, screen.view.trump_question) == ("Hearts", True, None)


def test_a_digit_that_could_begin_a_larger_bid_waits():
    screen = Screen(start(hands=[12])).press("1")
    assert screen.row.bids[0] is None
    screen.press("0", "1", "5", "1").send(do.DigitsEnded())
    assert screen.row.bids == (10, 1, 5, 1)
