import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.table import Player
from tests.games import NAMES, bid, play, refused, start


def join(game, name="Elif", seat=0, score=0):
    return game.apply(ev.Join(who=Player(name=name), seat=seat, score=score))


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["Asha", " ASHA "], "same_name"),
        (["Chloé", "Chloe\u0301"], "same_name"),
        (["Straße", "STRASSE"], "same_name"),
        (["Asha", " \u200b"], "empty_name"),
        (["A\nB"], "unprintable_text"),
        (["x" * 61], "text_too_long"),
        ([*NAMES, "Thirteen"], "player_count"),
        ([], "player_count"),
    ],
)
def test_names_that_are_refused(names, code):
    assert refused(start, names, [1]) == code


def test_someone_who_is_out_keeps_their_total_and_does_not_deal():
    game = play(start(), [2, 1, 1, 0], [2, 1, 2, 0]).apply(ev.SetPresence(player=0, presence="sitting_out"))
    assert game.sheet.turn.row.order == (2, 3, 1)
    game = play(game, [None, 0, 0, 0], [None, 0, 0, 4]).apply(ev.SetPresence(player=0, presence="playing"))
    assert (game.sheet.totals, game.sheet.rows[1].bids[0]) == ((12, 21, 12, 14), None)
    assert game.sheet.turn.row.order == (3, 0, 1, 2)


def test_a_latecomer_starts_on_their_score_and_hands_shrink_to_fit():
    game = join(play(start(hands=[13, 12, 9]), [3, 3, 3, 3], [4, 3, 3, 3]), seat=2, score=8)
    assert [row.cards for row in game.sheet.rows] == [13, 10, 9]
    assert (game.sheet.seats, game.sheet.totals[4]) == ((0, 1, 4, 2, 3), 8)


def test_who_cannot_come_or_go():
    assert refused(join, bid(start(), 1)) == "round_under_way"
    assert refused(join, start(), "asha") == "same_name"
    assert refused(join, start(teams=[(0, 2), (1, 3)])) == "teams_fixed"
    assert refused(join, play(start(1), [1], [1])) == "solo_game"
    assert refused(start(2).apply, ev.SetPresence(player=0, presence="left")) == "too_few_in_play"


def test_teams_are_whole_and_equal():
    assert refused(start, teams=[(0, 1), (2,)]) == "team_membership"
    assert refused(start, teams=[(0, 1, 2), (3,)]) == "team_sizes"
