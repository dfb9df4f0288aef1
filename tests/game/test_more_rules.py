"""The house rules that are no formula, each by a worked example."""

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.race import verdicts
from judgment_scorer.game.replay import rescored
from judgment_scorer.game.rules import DEFAULT_MILESTONES, DEFAULT_ROTATION, HouseRules
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.game.summary import summary_of
from judgment_scorer.storage.settings import ready_made
from tests.games import bid, play, play_out, refused, start

PAIRS = ((0, 2), (1, 3))
READY = {each.key: each for each in ready_made()}


def missing(game, *players):
    number = game.sheet.played + 1
    for player in players:
        game = game.apply(ev.MarkResult(round=number, player=player, made=False))
    return game.apply(ev.ScoreRound(round=number))


def test_made_or_missed_keeps_no_counts():
    game = bid(start(3, [3, 2], scoring="kachuful", results="made_or_missed"), 2, 0, 0)
    assert refused(missing, game) == "results_impossible"
    assert refused(game.apply, ev.CountTrick(round=1, player=0)) == "no_counts_kept"
    game = missing(game, 2)
    row = game.sheet.rows[0]
    assert (row.tricks, row.made, row.totals) == ((2, 0, None), (True, True, False), (12, 10, 0))
    chloe = summary_of(game).players[2]
    assert (chloe.bids, chloe.made, chloe.overbids, chloe.underbids) == (1, 0, 0, 0)
    assert rescored(game, "enhanced").sheet.totals == (32, 10, 0)
    assert refused(rescored, game, "standard") == "scoring_needs_counts"
    assert refused(game.apply, ev.ChangeRules(rules=HouseRules())) == "round_has_no_counts"


def test_one_miss_alone_is_impossible_where_the_others_leave_exactly_its_bid():
    game = bid(start(3, [2], scoring="kachuful", results="made_or_missed", hook_from=None), 1, 1, 0)
    assert refused(missing, game, 0) == "results_impossible"
    assert missing(game, 0, 1).sheet.totals == (0, 0, 10)


def test_combinations_that_make_no_sense():
    assert refused(HouseRules, lowest_wins=True, milestones=DEFAULT_MILESTONES) == "lowest_with_milestones"
    assert refused(HouseRules, results="made_or_missed") == "scoring_needs_counts"
    pooled = {"teams": PAIRS, "team_scoring": "add_bids", "scoring": "kachuful"}
    assert refused(start, results="made_or_missed", **pooled) == "added_bids_need_counts"
    assert refused(start().apply, ev.Double(round=1, player=0)) == "doubling_off"
    assert refused(bid(start(), 0, 0, 0, 0).apply, ev.SetVoid(round=1, void=1)) == "void_off"


def test_a_void_trick_makes_up_the_cards_and_leaves_the_hook():
    game = bid(start(3, [3], void_tricks=True), 1, 1)
    assert game.sheet.turn.forbidden == 1
    game = bid(game, 0)
    assert not game.sheet.turn.can_score
    assert missing(game.apply(ev.SetVoid(round=1, void=1))).sheet.totals == (11, 11, 10)


def test_doubles_multiply_only_the_formulas_points():
    runs = [{"of": "made", "length": 1, "points": 1}]
    game = start(2, [3], scoring="oh_heck", doubling=True, runs=runs, void_tricks=True)
    for event in (
        ev.MarkRound(round=1, multiplier=3),
        ev.Double(round=1, player=0),
        ev.Adjust(round=1, player=0, points=7),
    ):
        game = game.apply(event)
    row = play(game, [0, 1], [2, 1]).sheet.rows[0]
    assert (row.scores, row.run_points, row.totals) == ((-12, 18), (0, 1), (-5, 19))


def test_a_team_that_adds_its_bids_is_doubled_once():
    game = start(teams=PAIRS, team_scoring="add_bids", doubling=True)
    for player in (0, 2):
        game = game.apply(ev.Double(round=1, player=player))
    assert play(game, [2, 1, 1, 0], [1, 2, 2, 0]).sheet.totals == (26, 2, 26, 2)


def test_five_in_a_row_wins_or_loses_ten_and_small_hands_are_passed_over():
    game = start(2, [3, 3, 1, 3, 3, 3, 3], scoring="oh_heck", runs=READY["romanian_whist"].rules.runs)
    for cards, made in zip((3, 3, 1, 3, 3, 3), (0, 1, None, 2, 2, 1), strict=True):
        if made is None:
            game = play(game, [0, 0], [1, 0]).apply(ev.Adjust(round=3, player=0, points=1))
            game = game.apply(ev.Adjust(round=3, player=1, points=-5))
            continue
        assert bool(game.sheet.runs_one_short(0)) == (game.sheet.played == 5)
        game = play(game, [made, cards - made - 1], [made, cards - made])
    assert game.sheet.totals == (31 + 10, -5 - 10)
    assert game.sheet.scored[-1].run_counts == ((0, 0), (0, 0))


def test_the_lowest_total_wins_and_nothing_is_said_of_the_race():
    game = play(start(3, [3, 1], lowest_wins=True), [1, 1, 0], [1, 2, 0])
    assert (game.sheet.totals, game.sheet.places) == ((11, 2, 10), (3, 1, 2))
    assert (
        verdicts(game.sheet)
        == verdicts(start(3).apply(ev.MarkRound(round=3, multiplier=2)).sheet)
        == (None,) * 3
    )


@pytest.mark.parametrize(("leads", "leader"), [("after_dealer", 0), ("dealer", 3), ("highest_bid", 1)])
def test_who_leads(leads, leader):
    assert bid(start(leads=leads), 0, 2, 2, 0).sheet.turn.leader == leader


def test_ends_played_once_for_each_player():
    plan = SchedulePlan(shape="up_down", largest=8, turn="per_player", ends="per_player")
    up = (1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8)
    assert plan.hands(deck_size=52, players=4) == (*up, *reversed(up))
    assert SchedulePlan(shape="down", largest=3, ends="per_player").hands(deck_size=52, players=2) == (
        3,
        3,
        2,
        1,
        1,
    )
    assert len(READY["pocha"].schedule.hands(deck_size=40, players=4)) == 28


def test_romanian_whist_and_plump():
    whist, plump = READY["romanian_whist"], READY["plump"]
    assert [whist.rules_for(players).deck_size for players in (3, 6)] == [24, 48]
    assert refused(whist.rules_for, 7) == "rules_player_count"
    assert len(whist.schedule.hands(deck_size=40, players=5)) == 27
    assert plump.schedule.hands(deck_size=52, players=3)[8:13] == (2, 1, 1, 1, 2)
    assert [plump.rules.formula.points(bid=b, tricks=t, cards=5) for b, t in ((0, 0), (2, 2), (2, 1))] == [
        5,
        12,
        0,
    ]


def test_a_round_scored_by_mistake_goes_and_its_adjustment_stays():
    game = play_out(start(3, [4, 3, 2, 1], trump=DEFAULT_ROTATION), rounds=2).apply(
        ev.Adjust(round=1, player=0, points=9)
    )
    before, after = game.sheet, game.apply(ev.DropRound(round=1)).sheet
    assert [(r.cards, r.dealer, r.trump) for r in after.rows] == [
        (r.cards, r.dealer, r.trump) for r in before.rows[1:]
    ]
    assert after.totals == tuple(t - s for t, s in zip(before.totals, before.rows[0].scores, strict=True))


def test_the_rounds_to_come_are_rebuilt_after_any_that_has_begun():
    game = bid(play_out(start(), rounds=1), 1)
    assert refused(game.apply, ev.Reschedule(round=2, hands=(1,))) == "moved_on"
    assert [row.cards for row in game.apply(ev.Reschedule(round=3, hands=(1, 2))).sheet.rows] == [5, 4, 1, 2]
