"""Who can still win, against trying every way that the last rounds could go."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

from judgment_scorer.game import events as ev
from judgment_scorer.game.race import verdicts
from tests.faults.events import both_games
from tests.faults.plain_scorer import POINTS, after, round_points, settle
from tests.games import next_tap


def _outcomes(plain, playing, cards, made, counted):
    counts = [
        dict(zip(playing, each, strict=True)) for each in product(range(cards + 1), repeat=len(playing))
    ]
    all_bids = [
        bids
        for bids in counts
        if made.items() <= bids.items() and not (plain.hooked(cards) and sum(bids.values()) == cards)
    ]
    all_tricks = [
        tricks
        for tricks in counts
        if sum(tricks.values()) == cards and all(tricks[p] >= counted.count(p) for p in playing)
    ]
    return {
        round_points(plain.rules, plain.sides, bids, tricks, cards)
        for bids in all_bids
        for tricks in all_tricks
    }


def possible_winners(plain, made):
    """For each side, given these bids in the open round. Those away may play any round not yet begun."""
    history, milestones = plain.running_totals()
    outcomes = cache(lambda playing, cards: _outcomes(plain, playing, cards, {}, []))
    states = {(history[-1], tuple(milestones), plain.dealer(plain.played - 1), 99)}
    for deal in plain.deals[plain.played :]:
        away = [] if deal.bids else sorted(plain.away)
        before, states = states, set()
        for back in (each for count in range(len(away) + 1) for each in combinations(away, count)):
            playing = tuple(p for p in plain.seats if p in back or p not in plain.away)
            begun = deal.bids and _outcomes(plain, playing, deal.cards, made, deal.counted)
            for totals, left, last_dealer, most in before:
                most = min(most, plain.rules["deck_size"] // len(playing))
                dealer = next(p for p in after(last_dealer, plain.seats) if p in playing)
                for points in begun or outcomes(playing, min(deal.cards, most)):
                    gains = [a + b for a, b in zip(points, plain.given(deal), strict=True)]
                    settled = settle(totals, gains, left, plain.sides, after(dealer, plain.seats))
                    states.add((*settled, dealer, most))
    return [any(totals[i] == max(totals) for totals, *_ in states) for i in range(len(plain.sides))]


def _tap(rng, app, plain):
    tap = next_tap(rng, app.sheet)
    if tap.kind == "bid":
        plain.bid(tap.player, tap.bid, False, tap.secret)
    elif tap.kind == "step":
        plain.step_tricks(tap.player, tap.by)
    else:
        plain.score()
    return app.apply(tap)


def _near_the_end(rng):
    players = rng.randint(2, 4)
    last = [rng.randint(1, 2) for _ in range(rng.randint(1, 3 if players < 4 else 2))]
    last = [rng.randint(1, 4)] if len(last) == 1 else last
    hands = [rng.randint(1, 5) for _ in range(rng.randint(2, 6))]
    rules = {
        "scoring": rng.choice(list(POINTS)),
        "deck_size": rng.choice([52, 52, 2 * players - 1]),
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
        app = _tap(rng, app, plain)
    if rng.random() < 0.3:
        points = rng.choice([-15, 8, 20])
        app = app.apply(ev.Adjust(round=len(hands) + 1, player=0, points=points))
        plain.adjust(len(hands), 0, points)
    if players > 2 and rng.random() < 0.4:
        presence = rng.choice(["left", "sitting_out"])
        app = app.apply(ev.SetPresence(player=1, presence=presence))
        plain.set_presence(1, presence)
        for index in range(len(hands), len(plain.deals)) if rules["deck_size"] < 52 else ():
            app = app.apply(ev.ResizeRound(round=index + 1, cards=2))  # Too many, if they come back.
            plain.resize_round(index, 2)
    for _ in range(rng.choice([0, 1, 2, players, players])):
        app = _tap(rng, app, plain) if plain.waiting() else app
    for _ in range(0 if plain.waiting() else rng.randint(0, app.sheet.turn.row.cards)):
        player = rng.choice(plain.playing(plain.played))
        app = app.apply(ev.CountTrick(round=len(hands) + 1, player=player))
        plain.count_trick(player)
    return app, plain


def run(games):
    """What is said must be true, whatever any hidden bid is. What is true and left unsaid is counted."""
    seen = Counter()
    for seed in range(games):
        app, plain = _near_the_end(random.Random(seed))
        deal = plain.deals[plain.played]
        hidden = sorted(deal.secret) if plain.waiting() else []
        guesses = product(range(deal.cards + 1), repeat=len(hidden))
        truths = [possible_winners(plain, deal.bids | dict(zip(hidden, g, strict=True))) for g in guesses]
        for side, (said, patient) in enumerate(
            zip(verdicts(app.sheet), verdicts(app.sheet, 10**6), strict=True)
        ):
            truth = {each[side] for each in truths}
            assert all(v is None or {v} == truth for v in (said, patient)), f"seed {seed}"
            seen[{True: "can", False: "cannot", None: "unsaid" if len(truth) == 1 else "open"}[said]] += 1
        met = {"away": plain.away, "bids": deal.bids, "hidden": hidden, "counted": deal.counted}
        seen.update(kind for kind, there in met.items() if there)
    return seen
