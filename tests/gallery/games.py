"""The games that scenes are drawn from, each given the players' names."""

from judgment_scorer.game import events as ev
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import DEFAULT_MILESTONES, DEFAULT_ROTATION
from judgment_scorer.game.setup import opposite_teams
from tests.games import bid, next_bids, play_out, start

HANDS = (6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6)


def fresh(names, **rules):
    usual = {"scoring": "enhanced", "trump": DEFAULT_ROTATION, "milestones": DEFAULT_MILESTONES}
    return start(names, HANDS, **usual | rules)


def dealt(names, **rules):
    return play_out(fresh(names, **rules), rounds=8)


def dealers_turn(names):
    game = dealt(names).apply(ev.SwitchHit(round=9, player=1, to="hearts"))
    return next_bids(game, len(names) - 1)


def bids_in(names):
    return next_bids(dealt(names), len(names))


def secret(names):
    return bid(dealt(names, bidding="together"), 1, 0, secret=True)


def pairs(names):
    return next_bids(dealt(names, teams=opposite_teams(len(names))), 2)


def chosen_trump(names):
    return fresh(names, trump="chosen")


def finished(names):
    return play_out(fresh(names))


def on_paper(names):
    table = start(names).table.but(rounds=(), totals=tuple(120 - 17 * n for n in range(len(names))))
    return Replay.of(Game(setup=table))
