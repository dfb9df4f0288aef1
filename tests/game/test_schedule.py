import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.game.setup import new_table, rematch
from judgment_scorer.game.table import Player
from judgment_scorer.storage.settings import ready_made
from tests.games import NAMES, bid, play, play_out, refused, start


def hands(players=4, deck_size=52, **plan):
    return list(SchedulePlan(**plan).hands(deck_size=deck_size, players=players))


@pytest.mark.parametrize(
    ("players", "largest", "rounds"),
    [(1, 10, 19), (2, 10, 19), (3, 17, 33), (4, 13, 25), (5, 10, 19), (6, 8, 15), (7, 7, 13)],
)
def test_the_default_goes_down_and_up_from_the_largest_hand(players, largest, rounds):
    assert (hands(players)[0], len(hands(players))) == (largest, rounds)


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ({"shape": "down"}, [3, 2, 1]),
        ({"shape": "up"}, [1, 2, 3]),
        ({"shape": "up_down"}, [1, 2, 3, 2, 1]),
        ({"turn": "twice"}, [3, 2, 1, 1, 2, 3]),
        ({"shape": "up_down", "turn": "per_player"}, [1, 2, 3, 3, 3, 3, 2, 1]),
        ({"step": 2}, [3, 1, 3]),
        ({"smallest": 2}, [3, 2, 3]),
        ({"shape": "custom", "custom": (4, 4, 9)}, [4, 4, 9]),
    ],
)
def test_shapes(plan, expected):
    assert hands(largest=3, **plan) == expected


def test_no_hand_passes_26_or_the_deck():
    assert hands(3, 104)[0] == 26
    assert refused(hands, shape="custom", custom=(14,)) == "hand_exceeds_deck"
    assert refused(hands, shape="custom", custom=(1,) * 201) == "too_many_rounds"
    assert refused(hands, 5, 4) == "deck_too_small"


@pytest.mark.parametrize(
    ("key", "players", "first", "largest", "rounds"),
    [
        ("standard", 4, 13, 13, 25),
        ("enhanced", 7, 7, 7, 13),
        ("penalty", 5, 10, 10, 10),
        ("penalty", 6, 7, 7, 7),
        ("kachuful", 4, 1, 8, 8),
        ("oh_hell", 4, 10, 10, 19),
        ("oh_heck", 7, 7, 7, 13),
        ("pocha", 4, 1, 10, 28),
        ("wizard", 3, 1, 20, 20),
    ],
)
def test_ready_made_schedules(key, players, first, largest, rounds):
    [chosen] = [rule_set for rule_set in ready_made() if rule_set.key == key]
    dealt = chosen.schedule.hands(deck_size=chosen.rules.deck_size, players=players)
    assert (dealt[0], max(dealt), len(dealt)) == (first, largest, rounds)


def test_every_ready_made_set_starts_at_every_table_and_only_enhanced_has_milestones():
    for chosen in ready_made():
        assert bool(chosen.rules.milestones) == (chosen.key == "enhanced")
        for players in range(1, 13):
            dealt = chosen.schedule.hands(deck_size=chosen.rules.deck_size, players=players)
            assert len(new_table(NAMES[:players], rules=chosen.rules, hands=dealt).rounds) == len(dealt)


def cards(game):
    return [row.cards for row in game.sheet.rows]


def test_only_rounds_not_yet_bid_can_change():
    game = bid(play(start(), [2, 1, 1, 0], [2, 1, 2, 0]), 1)
    assert refused(game.apply, ev.ResizeRound(round=1, cards=2)) == "round_scored"
    assert refused(game.apply, ev.RemoveRound(round=2)) == "round_under_way"
    game = (
        game.apply(ev.Redeal(round=2))
        .apply(ev.ResizeRound(round=2, cards=9))
        .apply(ev.AddRound(round=3, cards=1))
    )
    assert cards(game.apply(ev.RemoveRound(round=4))) == [5, 9, 1]


def test_removing_a_round_keeps_points_already_given():
    game = play(start(hands=[5, 4]), [2, 1, 1, 0], [2, 1, 2, 0]).apply(ev.Adjust(round=2, player=0, points=7))
    sheet = game.apply(ev.RemoveRound(round=2)).sheet
    assert (sheet.finished, sheet.totals[0]) == (True, 19)


def test_finishing_early_and_going_on():
    assert refused(start().apply, ev.Finish(round=1)) == "nothing_scored"
    game = bid(play(start(), [2, 1, 1, 0], [2, 1, 2, 0]), 1).apply(ev.Finish(round=2))
    assert (game.sheet.ended_early, game.sheet.winners) == (True, (0,))
    assert game.apply(ev.Reopen()).sheet.turn.row.bids == (None, 1, None, None)
    assert cards(game.apply(ev.OneMoreRound.after(game.table))) == [5, 5]


def test_a_rematch_keeps_the_seats_and_rules_and_moves_the_deal_on():
    game = start(scoring="pocha").apply(ev.SwapSeats(player=0, other=1))
    game = play_out(game.apply(ev.SetPresence(player=2, presence="left")))
    again = rematch(game.game.setup, game.table)
    assert [player.name for player in again.players] == ["Ben", "Asha", "Dev"]
    assert (again.rules.scoring, again.rounds[0].dealer, again.played) == ("pocha", 0, 0)


@pytest.mark.parametrize(
    ("hands", "change", "again"),
    [
        ([1, 1, 1, 1, 2, 3, 3, 3, 3], ev.SetPresence(player=2, presence="left"), [1, 1, 1, 2, 3, 3, 3]),
        ([12, 11, 10, 9, 8], ev.Join(who=Player(name="Eve"), seat=4), [10, 9, 8]),
        ([12, 3, 7], ev.Join(who=Player(name="Eve"), seat=4), [10, 3, 7]),
    ],
)
def test_a_rematch_deals_the_same_shape_to_another_number_of_players(hands, change, again):
    game = play_out(start(4, hands).apply(change))
    assert [round.cards for round in rematch(game.game.setup, game.table).rounds] == again


def test_a_rematch_keeps_the_numbers_of_rounds_that_are_singled_out():
    setup = start(4, [1, 1, 1, 1, 2, 3, 3, 3, 3]).table.with_round(9, multiplier=2)
    rounds = rematch(setup, setup.but(left=(2,))).rounds
    assert [round.multiplier for round in rounds] == [1] * 8 + [2]
