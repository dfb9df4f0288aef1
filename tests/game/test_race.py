import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game import race
from judgment_scorer.game.race import verdicts
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.wording.race import race_line
from judgment_scorer.wording.story import briefly
from tests.games import bid, play, play_out, start


def standing_at(totals, hands, players=None, **rules):
    """These totals, with these hands to come."""
    count = len(totals)
    game = start(players or count, [1, *hands], first_dealer=count - 2, **rules)
    game = play(game, [1] * count, [1] + [0] * (count - 1))
    for player, total in enumerate(totals):
        if points := total - game.sheet.totals[player]:
            game = game.apply(ev.Adjust(round=1, player=player, points=points))
    return game


@pytest.mark.parametrize("presence", ["sitting_out", "left"])
def test_someone_who_is_away_may_come_back_and_win(presence):
    game = standing_at([60, 40, 0], [3, 2, 1]).apply(ev.SetPresence(player=1, presence=presence))
    assert race_line(game.sheet) == "Only Asha and Ben can still win"


def test_but_not_into_a_round_that_has_begun():
    game = standing_at([60, 55, 0], [3]).apply(ev.SetPresence(player=1, presence="sitting_out"))
    assert race_line(bid(game, 1).sheet) == "Asha cannot be caught"


@pytest.mark.parametrize(("lead", "line"), [(26, "Asha & Chloé cannot be caught"), (25, "")])
def test_partners_cannot_both_take_all_five_tricks(lead, line):
    assert race_line(standing_at([lead, 0, lead, 0], [5], teams=[[0, 2], [1, 3]]).sheet) == line


def test_bids_and_counted_tricks_stand():
    game = standing_at([30, 18, 17], [3], scoring="kachuful")
    assert (verdicts(game.sheet), race_line(game.sheet)) == ((True,) * 3, "")
    game = bid(game, 0, 2, 2)
    assert race_line(game.sheet) == "Only Asha and Ben can still win"
    game = game.apply(ev.CountTrick(round=2, player=2))
    assert race_line(game.sheet) == "Asha cannot be caught"


def test_nobody_is_given_hope_while_the_results_are_entered():
    game = bid(standing_at([30, 29, 0], [3]), 0, 2, 2)
    assert race_line(game.sheet) == "Only Asha and Ben can still win"
    assert race_line(game.apply(ev.StepTricks(round=2, player=1, by=-1)).sheet) == "Chloé can no longer win"


def test_a_hidden_bid_is_neither_given_away_nor_assumed():
    game = standing_at([30, 18, 0], [3], scoring="kachuful", bidding="together")
    for secret in range(4):
        sheet = game.apply(ev.Bid(round=2, player=1, bid=secret, secret=True)).sheet
        assert (verdicts(sheet), race_line(sheet)) == ((True, None, False), "Chloé can no longer win")


@pytest.mark.parametrize(("hook", "can"), [(None, True), (1, False)])
def test_the_hook_holds(hook, can):
    # Ben catches up only if Asha, who deals, misses a bid of 0. After his 2, the hook forbids her that bid.
    scoring = {"made": {}, "missed": {}, "missed_zero": {"base": -20}}
    game = start(2, [2, 2], first_dealer=1, scoring=scoring, hook_from=hook)
    game = play(game, [2, 2], [1, 1]).apply(ev.Adjust(round=1, player=0, points=20))
    assert verdicts(bid(game, 2).sheet) == (True, can)


def test_names_are_whole_unless_a_screen_asks_for_brief_ones():
    names = ["Alexander the Great", "Alexander the Less", "Priyanka Raman", "Dev"]
    sheet = standing_at([50, 49, 48, 0], [2], players=names).sheet
    assert race_line(sheet) == "Only Alexander the Great, Alexander the Less and Priyanka Raman can still win"
    assert race_line(briefly(sheet)) == "Only Alexander G, Alexander L and Priyanka can still win"


def test_nothing_is_said_early_alone_or_after_the_end():
    games = [standing_at([90, 0], [1] * 4), start(hands=[1]), play_out(start()), play_out(start(1), rounds=2)]
    assert [race_line(game.sheet) for game in games] == [""] * 4


def test_nothing_is_said_under_a_rule_that_the_search_does_not_model(monkeypatch):
    assert HouseRules.model_fields.keys() >= race.MODELLED
    sheet = standing_at([90, 0], [1], hook_from=2).sheet
    monkeypatch.setattr(race, "MODELLED", race.MODELLED - {"hook_from"})
    assert (race_line(sheet), False in verdicts(sheet)) == ("", False)
