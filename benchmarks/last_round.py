"""Working out what each player needs to win, in the last rounds that have the most endings."""

import time

from benchmarks._measure import Figure
from judgment_scorer.game.needs_to_win import needs_to_win
from judgment_scorer.game.rules import DEFAULT_MILESTONES
from judgment_scorer.game.setup import opposite_teams
from tests.games import next_bids, play_out, start

TABLES = ((4, 13), (5, 10), (6, 8), (7, 7), (12, 4))


def figures():
    slowest = 0.0
    for players, cards in TABLES:
        for teams in ((), opposite_teams(players)) if players in (4, 6) else ((),):
            rules = {
                "milestones": DEFAULT_MILESTONES,
                "tie_break": "most_made",
                "runs": [{"of": "made", "length": 2, "points": 5}],
            }
            game = play_out(start(players, [cards] * 6, teams=teams, scoring="enhanced", **rules), rounds=5)
            sheet = next_bids(game, players).sheet
            began = time.perf_counter()
            needs_to_win(sheet)
            slowest = max(slowest, time.perf_counter() - began)
    yield Figure("What you need to win, in the slowest of seven full decks", 1000 * slowest, "ms", 50)
