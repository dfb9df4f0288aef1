"""Who can still win, against trying every way that the last rounds could go."""

import random
from collections import Counter
from itertools import product

from judgment_scorer.game import events as ev
from judgment_scorer.game.race import can_still_win
from tests.faults.events import both_games
from tests.faults.plain_scorer import POINTS, after, round_points, settle
from tests.games import next_tap


def _outcomes(plain, index):
    playing, cards, rules = plain.playing(index), plain.deals[index].cards, plain.rules
    hook = rules["bidding"] == "in_turn" and rules["hook_from"] is not None and cards >= rules["hook_from"]
    counts = [
        dict(zip(playing, each, strict=True)) for each in product(range(cards + 1), repeat=len(playing))
    ]
    all_bids = [bids for bids in counts if not hook or sum(bids.values()) != cards]
    all_tricks = [tricks for tricks in counts if sum(tricks.values()) == cards]
    return {round_points(rules, plain.sides, bids, tricks) for bids in all_bids for tricks in all_tricks}


def possible_winners(plain):
    history, milestones = plain.running_totals()
    states = {(history[-1], tuple(milestones))}
    for index in range(plain.played, len(plain.deals)):
        given, order = plain.given(plain.deals[index]), after(plain.dealer(index), plain.seats)
        gains = [[a + b for a, b in zip(points, given, strict=True)] for points in _outcomes(plain, index)]
        states = {settle(totals, gain, left, plain.sides, order) for totals, left in states for gain in gains}
    return plain.by_player(
        [any(totals[i] == max(totals) for totals, _ in states) for i in range(len(plain.sides))]
    )


def _near_the_end(rng):
    players = rng.randint(2, 4)
    last = [rng.randint(1, 2) for _ in range(rng.randint(1, 3 if players < 4 else 2))]
    hands = [rng.randint(1, 5) for _ in range(rng.randint(2, 6))]
    rules = {
        "scoring": rng.choice(list(POINTS)),
        "deck_size": 52,
        "hook_from": rng.choice([1, 1, 2, None]),
        "bidding": rng.choice(["in_turn", "in_turn", "together"]),
        "trump": "chosen",
        "milestones": [
            (at, rng.choice([5, 20, -10])) for at in sorted(rng.sample(range(20, 120, 10), rng.randint(0, 4)))
        ],
        "team_scoring": rng.choice(["add_scores", "add_bids"]),
    }
    app, plain = both_games(players, hands + last, rng.random() < 0.6, rules)
    while app.sheet.played < len(hands):
        app = app.apply(tap := next_tap(rng, app.sheet))
        if tap.kind == "bid":
            plain.bid(tap.player, tap.bid, False, tap.secret)
        elif tap.kind == "step":
            plain.step_tricks(tap.player, tap.by)
        else:
            plain.score()
    if rng.random() < 0.3:
        points = rng.choice([-15, 8, 20])
        app = app.apply(ev.Adjust(round=len(hands) + 1, player=0, points=points))
        plain.adjust(len(hands), 0, points)
    if players > 2 and rng.random() < 0.2:
        app = app.apply(ev.SetPresence(player=1, presence="left"))
        plain.set_presence(1, "left")
    return app, plain


def run(games):
    """Nobody who can win may be called out. A search that gives up calls someone in: that is counted."""
    seen = Counter()
    for seed in range(games):
        app, plain = _near_the_end(random.Random(seed))
        for said, truth in zip(can_still_win(app.sheet), possible_winners(plain), strict=True):
            assert said or not truth, f"seed {seed}"
            seen["alive" if truth else "generous" if said else "out"] += 1
    return seen
