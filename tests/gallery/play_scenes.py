"""Scenes of scoring a game."""

import random

from judgment_scorer.game import events as ev
from judgment_scorer.game.setup import opposite_teams
from tests.gallery.games import bids_in, chosen_trump, dealers_turn, dealt, finished, fresh, pairs, secret
from tests.gallery.staging import Scene
from tests.games import NAMES, next_bids, next_tap, play, play_out, start

MENU = "Game menu"
SHEET = {"phone_view": "sheet"}
TABLE = {"table_view": ("phone", "tablet")}


def counting(names):
    game = bids_in(names)
    for player in (0, 1, 1):
        game = game.apply(ev.CountTrick(round=9, player=player))
    return game


def adding_up(names):
    game, rng = bids_in(names), random.Random(0)
    while not game.sheet.turn.can_score:
        game = game.apply(next_tap(rng, game.sheet))
    return game


def bonus_won(names):
    return play_out(fresh(names), rounds=finished(names).sheet.awards[0].round)


def seven(names):
    """The most that must fit a small phone: seven players, two rows of keys, a story and a question."""
    game = start((*names, *NAMES[4:])[:7], (7, 7, 6), scoring="enhanced", trump="chosen")
    return play_out(game, rounds=1)


def twelve(names):
    game = play_out(start((*names, *NAMES[4:])[:12], (4, 3, 4), trump=("hearts", "spades")), rounds=2)
    return next_bids(game, 12).apply(ev.CountTrick(round=3, player=2))


def two(names):
    return next_bids(start(names[:2], (20, 19), trump=("diamonds",)), 1)


def last_round(names):
    game = play_out(start(names, (3, 2, 6), scoring="kachuful", trump=("hearts", "spades")), 2, rounds=2)
    return next_bids(game, len(names))


def mended(names):
    game = dealt(names).apply(ev.Adjust(round=7, player=1, points=-10, reason="Revoke"))
    return game.apply(ev.SwitchHit(round=8, player=0, to="spades"))


def teams_won(names):
    return play_out(fresh(names, teams=opposite_teams(len(names))))


def tied(names):
    return play(start(names, [1]), [0] * len(names), [0] * (len(names) - 1) + [1])


SCENES = [
    Scene("first-bid", chosen_trump),
    Scene("dealing", dealt),
    Scene("dealing-seven", seven),
    Scene("dealing-pairs", lambda names: dealt(names, teams=opposite_teams(len(names)))),
    Scene("dealing-bonus", bonus_won),
    Scene("bidding", dealers_turn),
    Scene("bidding-secret", secret),
    Scene("bidding-pairs", pairs),
    Scene("playing", bids_in),
    Scene("playing-counted", counting),
    Scene("results", bids_in, taps=["Enter results"]),
    Scene("results-counted", counting, taps=["Enter results"]),
    Scene("table-trump", chosen_trump, settings=TABLE),
    Scene("table-bidding", dealers_turn, settings=TABLE),
    Scene("table-playing", counting, settings=TABLE),
    Scene("table-results", counting, taps=["Enter results"], settings=TABLE),
    Scene("table-switch-hit", counting, taps=["Switch Hit for {0}"], settings=TABLE),
    Scene("table-milestone", bonus_won, settings=TABLE),
    Scene("table-last-round", last_round, settings=TABLE),
    Scene("table-result", finished, settings=TABLE),
    Scene("last-round", last_round),
    Scene("table-two", two, settings=TABLE),
    Scene("table-twelve", twelve, settings=TABLE),
    Scene("table-upright", counting, settings=TABLE | {"tiles_upright": True}),
    Scene("results-add-up", adding_up),
    Scene("sheet", mended, settings=SHEET),
    Scene("sheet-first-bid", chosen_trump, settings=SHEET),
    Scene("sheet-bidding", dealers_turn, settings=SHEET),
    Scene("sheet-playing", counting, settings=SHEET),
    Scene("sheet-results", bids_in, taps=["Enter results"], settings=SHEET),
    Scene("sheet-tricks", bids_in, taps=["Enter results", "Tricks for {1}", "Won 2"], settings=SHEET),
    Scene("sheet-seven", seven, settings=SHEET),
    Scene("sheet-pairs", pairs, settings=SHEET),
    Scene("sheet-twelve", twelve, settings=SHEET),
    Scene("sheet-finished", finished, taps=["Sheet"]),
    Scene("chart", finished, taps=["Sheet", "Chart"]),
    Scene("result", finished),
    Scene("result-teams", teams_won),
    Scene("result-tie", tied),
    Scene("result-seven-tied", lambda names: tied((*names, *NAMES[4:])[:7])),
    Scene("menu", dealt, taps=[MENU]),
    Scene("menu-more", dealt, taps=[MENU, "More"]),
    Scene("fix", dealt, taps=[MENU, "Fix a score"]),
    Scene("keep-playing", finished, taps=["Keep playing"]),
    Scene("standings", dealt, taps=[MENU, "Standings"]),
    Scene("guest-seats", dealt, role="player"),
    Scene("guest-bidding", dealt, role="player", taps=["Sit as {0}"]),
    Scene("guest-switch", dealt, role="player", taps=["Sit as {0}", "Trump:"]),
    Scene(
        "guest-leaving", dealt, role="player", taps=["Sit as {0}", "Game menu", "Stop bidding on this phone"]
    ),
    Scene("guest-menu", dealt, role="player", taps=["Sit as {0}", "Game menu"]),
    Scene("guest-guide", dealt, role="player", taps=["Sit as {0}", "Game menu", "Our rules"]),
    Scene("scoreboard", counting, role="scoreboard"),
    Scene("scoreboard-result", finished, role="scoreboard"),
]
