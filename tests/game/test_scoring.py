import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.formula import MODES, Case, Formula
from judgment_scorer.game.replay import rescored
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules, Milestone
from judgment_scorer.game.scoring import places
from tests.games import play, refused, start

WORKED = {
    "standard": [10, 11, 13, 1, 3],
    "enhanced": [10, 21, 43, 0, 0],
    "penalty": [10, 10, 30, -20, -20],
    "kachuful": [10, 11, 13, 0, 0],
    "times_ten": [10, 10, 30, 0, 0],
    "oh_heck": [5, 6, 8, -2, -2],
    "boerenbridge": [10, 12, 16, -4, -4],
    "pocha": [10, 15, 25, -10, -10],
    "wizard": [20, 30, 50, -20, -20],
    "squares": [10, 11, 19, -15, -15],
    "skull_king": [70, 20, 60, -20, -20],
}


def points(formula, *pairs):
    return [formula.points(bid=bid, tricks=tricks, cards=7) for bid, tricks in pairs]


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_gives_its_worked_numbers(mode):
    assert points(MODES[mode], (0, 0), (1, 1), (3, 3), (3, 1), (1, 3)) == WORKED[mode]


def test_the_most_specific_case_applies():
    names = ("made", "made_zero", "missed", "missed_zero", "missed_over")
    formula = Formula(**{name: Case(base=base) for base, name in enumerate(names, 1)})
    assert points(formula, (1, 1), (0, 0), (2, 1), (0, 1), (1, 2)) == [1, 2, 3, 4, 5]
    assert points(formula.but(missed_zero=None), (0, 1)) == [5]


@pytest.mark.parametrize(
    ("weight", "worth"),
    {
        "base": 1,
        "per_bid": 5,
        "per_bid_squared": 25,
        "per_trick": 2,
        "per_card": 7,
        "per_off": 3,
        "per_off_squared": 9,
        "per_off_triangle": 6,
    }.items(),
)
def test_each_weight(weight, worth):
    assert Case(**{weight: 2}).points(bid=5, tricks=2, cards=7) == 2 * worth


def test_rules_past_a_limit_are_refused():
    assert refused(Case, per_bid=10_001) == "weight_range"
    assert refused(HouseRules, deck_size=209) == "deck_range"
    assert refused(HouseRules, scoring="enhance") == "unknown_scoring"
    assert (
        refused(HouseRules, milestones=[Milestone(at=n, bonus=1) for n in range(1, 52)])
        == "too_many_milestones"
    )
    assert refused(HouseRules, milestones=[Milestone(at=5, bonus=1)] * 2) == "same_milestone"


def test_equal_totals_share_a_place_and_the_next_is_skipped():
    assert places([65, 65, 59]) == (1, 1, 3)


def gains(*rounds, players=2, milestones=DEFAULT_MILESTONES, **options):
    """A game in which only adjustments score, so that totals can be stated outright."""
    nothing = Formula(made=Case(), missed=Case())
    game = start(
        players, [1] * len(rounds), scoring=nothing, hook_from=None, milestones=milestones, **options
    )
    for number, amounts in enumerate(rounds, 1):
        for player, amount in enumerate(amounts):
            if amount:
                game = game.apply(ev.Adjust(round=number, player=player, points=amount))
        game = play(game, [0] * players, [1] + [0] * (players - 1))
    return game.sheet


def test_a_milestone_goes_to_the_highest_total_past_it():
    assert gains((90, 70), (21, 43)).totals == (111, 123)


def test_on_equal_totals_it_goes_to_the_larger_gain_then_to_the_seat_after_the_dealer():
    assert gains((90, 70), (10, 30)).totals == (100, 110)
    assert gains((100, 100, 100), players=3, first_dealer=0).totals == (100, 110, 100)
    assert gains((100, 0, 100), players=3, first_dealer=0).totals == (100, 0, 110)


def test_a_milestone_is_won_once_and_kept():
    assert gains((100, 0), (-50, 150), (60, 0)).totals == (120, 150)


def test_several_can_be_won_in_a_round():
    assert gains((310, 0)).rows[0].bonuses == (60, 0)


def test_a_bonus_that_lifts_a_total_over_the_next_counts_from_the_next_round():
    sheet = gains((195, 0), (0, 0))
    assert [row.totals[0] for row in sheet.rows] == [205, 225]


@pytest.mark.parametrize(("way", "total"), [("add_scores", 3), ("add_bids", 13)])
def test_partners_who_bid_2_and_1_and_take_1_and_2(way, total):
    game = play(start(4, [5], teams=[(0, 2), (1, 3)], team_scoring=way), [2, 1, 1, 0], [1, 2, 2, 0])
    assert game.sheet.totals[0] == game.sheet.totals[2] == total


def test_adjustments_milestones_and_places_belong_to_the_team():
    sheet = gains((60, 100, 40, 0), players=4, teams=[(0, 2), (1, 3)], first_dealer=2)
    assert sheet.totals == (100, 110, 100, 110)
    assert sheet.places == (2, 1, 2, 1)
    assert sheet.winners == (1, 3)
    assert not sheet.tied


def test_another_scoring_changes_the_whole_sheet():
    game = play(start(), [2, 1, 1, 0], [2, 1, 2, 0])
    assert game.sheet.totals == (12, 11, 2, 10)
    assert rescored(game, "penalty").sheet.totals == (20, 10, -10, 10)
