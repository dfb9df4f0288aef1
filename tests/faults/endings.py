"""What a player needs to win, against playing out every ending of the last round through the real events."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations_with_replacement

from judgment_scorer.game import events as ev
from judgment_scorer.game.formula import MODES
from judgment_scorer.game.needs_to_win import needs_to_win
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import HouseRules, Milestone
from judgment_scorer.game.setup import new_table, opposite_teams
from tests.games import NAMES, next_tap, play_out, with_more_rules


def last_round(seed):
    """With all its bids in, and some of its tricks counted."""
    rng = random.Random(seed)
    players = rng.choice([2, 3, 4, 4, 5, 6])
    rules = HouseRules(
        scoring=rng.choice(list(MODES)),
        bidding=rng.choice(["in_turn", "together"]),
        milestones=[
            Milestone(at=at, bonus=at // 2) for at in rng.sample(range(10, 60, 5), rng.randint(0, 3))
        ],
        team_scoring=rng.choice(["add_scores", "add_bids"]),
        tie_break=rng.choice(["shared", "most_made"]),
    )
    rules = with_more_rules(rng, rules) if seed % 2 else rules
    hands = [rng.randint(1, 4) for _ in range(rng.randint(1, 3))]
    teams = opposite_teams(players) if players in (4, 6) and rng.random() < 0.5 else ()
    table = new_table(NAMES[:players], rules=rules, hands=hands, teams=teams, first_dealer=seed % players)
    game, last = play_out(Replay.of(Game(setup=table)), seed, rounds=len(hands) - 1), len(hands)

    def maybe(chance, event):
        nonlocal game
        with suppress(Refusal):
            game = game.apply(event) if rng.random() < chance else game

    maybe(0.2, ev.SetPresence(player=rng.randrange(players), presence="sitting_out"))
    maybe(0.2, ev.MarkRound(round=last, multiplier=2, label=""))
    maybe(0.3, ev.Adjust(round=last, player=rng.randrange(players), points=rng.randint(-12, 12)))
    maybe(0.6, ev.Double(round=last, player=rng.randrange(players), doubled=True))
    while game.sheet.turn.waiting:
        game = game.apply(next_tap(rng, game.sheet))
    maybe(0.2, ev.SetVoid(round=last, void=1))
    for _ in range(hands[-1] - 1):
        maybe(0.3, ev.CountTrick(round=last, player=rng.randrange(players)))
    return game


def endings(game):
    """The finished sheet of each."""
    turn = game.sheet.turn
    row, takers = turn.row, [*turn.row.order, *[None] * game.sheet.rules.void_tricks]
    for rest in combinations_with_replacement(takers, row.cards - row.void - len(turn.counted)):
        won, ended = Counter((*turn.counted, *rest)), game
        if won[None]:
            ended = ended.apply(ev.SetVoid(round=row.number, void=row.void + won[None]))
        for player in row.order:
            if row.keeps_counts:
                event = ev.SetTricks(round=row.number, player=player, tricks=won[player])
            else:
                event = ev.MarkResult(round=row.number, player=player, made=won[player] == row.bids[player])
            ended = ended.apply(event)
        yield ended.apply(ev.ScoreRound(round=row.number)).sheet


def run(rounds):
    seen = Counter()
    for seed in range(rounds):
        game = last_round(seed)
        said, sheet = needs_to_win(game.sheet), game.sheet
        if sheet.turn.hand_is_over or sheet.rules.scoring == "skull_king":
            assert said == {}, seed
            continue
        ends = [(end.winners, end.scored[-1].made) for end in endings(game)]
        for player in sheet.turn.row.order:
            wins = [made for winners, made in ends if player in winners]
            makes = [player in winners for winners, made in ends if made[player]]
            rivals = [p for p in sheet.seats if p not in sheet.side_of(player) and any(m[p] for _, m in ends)]
            true = (
                len(wins) == len(ends),
                bool(makes) and all(makes),
                all(made[player] for made in wins),
                tuple(other for other in rivals if not any(made[other] for made in wins)),
            )
            ensured = [won for won, made in ends if true[0] or (true[1] and made[player])]
            true += (any(set(winners) - set(sheet.side_of(player)) for winners in ensured),)
            assert said.get(player) == (true if wins and any(true) else None), (seed, player)
            if player in said:
                seen.update(dict(zip(said[player]._fields, map(bool, true), strict=True)))
        seen.update(rounds=1)
    return seen
