"""The round as the phone app shows it while it starts."""

import json

from judgment_scorer.game import events as ev
from judgment_scorer.round_view.loading_page import round_as_json
from judgment_scorer.round_view.state import RoundState
from tests.games import bid, play, play_out, start


def shown(game):
    return json.loads(round_as_json(game.sheet, RoundState()))


def test_it_has_the_cards_trump_dealer_bids_and_totals():
    game = play(start(["Asha", "Ben", "Dev"], [3, 2], trump=("spades", "hearts")), [1, 1, 0], [1, 2, 0])
    round = shown(bid(game, 2))
    assert (round["progress"], round["cards"]) == ("Round 2 of 2 · Asha deals", "2 cards")
    assert (round["trump"], round["is_red"], round["headings"]) == ("Hearts", True, ["Bid", "Total"])
    assert [player["figures"] for player in round["players"]] == [["", "11"], ["2", "2"], ["", "10"]]
    assert [player["is_asked"] for player in round["players"]] == [False, False, True]


def test_a_secret_bid_is_not_in_it():
    game = start(["Asha", "Ben", "Dev"], [9], bidding="together")
    one, other = (shown(game.apply(ev.Bid(round=1, player=1, bid=n, secret=True))) for n in (7, 4))
    assert one == other and one["players"][1]["figures"] == ["✓", "0"]


def test_a_finished_game_shows_nothing():
    assert round_as_json(play_out(start()).sheet, RoundState()) is None
