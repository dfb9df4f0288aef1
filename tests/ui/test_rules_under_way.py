"""Changing the rules, the rounds and the players of a game: each change says first what it will do."""

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION, Milestone
from judgment_scorer.storage.settings import ready_made
from judgment_scorer.ui.amend.rules_and_rounds import RulesAndRoundsPanel
from judgment_scorer.ui.amend.seat_panels import SeatsPanel
from tests.games import bid, play, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless
from tests.ui.test_amending import one_round, opened
from tests.ui.test_around_the_game import newest
from tests.ui.test_new_game import box, choosing, lit


def cards(sheet):
    return [row.cards for row in sheet.rows]


@awaited
async def test_rounds_without_counts_keep_scorings_that_need_them_off_the_list(library):
    replay = bid(start(scoring="kachuful", results="made_or_missed"), 0, 0, 0, 0)
    replay = replay.apply(ev.MarkResult(round=1, player=0, made=False)).apply(ev.ScoreRound(round=1))
    game, app = await opened(library, replay, RulesAndRoundsPanel)
    await app.tap("More rules", "Don’t count tricks", "Use these rules", "Make this change")
    await app.tap("Game menu", "Rules and rounds", "Scoring", "Pick by name")
    assert not app.button("Standard scoring")
    await app.tap("Enhanced scoring", "Use this scoring", "Make this change")
    assert (game.sheet.rules.scoring, game.sheet.rules.results) == ("enhanced", "tricks")


@awaited
async def test_a_named_scoring_ranks_highest_first_and_says_so(library):
    replay = one_round(scoring="penalty", lowest_wins=True)
    game, app = await opened(library, replay, RulesAndRoundsPanel)
    await app.tap("Scoring", "Try another scoring", "Standard scoring")
    assert (
        "The highest total wins" in app.text() and "First place goes to Asha, instead of Chloé." in app.text()
    )
    await app.tap("Use this scoring", "Make this change")
    assert game.sheet.places[0] == 1


@awaited
async def test_what_if_says_that_milestones_stay(library):
    replay = one_round(scoring="enhanced", milestones=[Milestone(at=10, bonus=5)])
    _, app = await opened(library, replay, RulesAndRoundsPanel)
    await app.tap("Scoring", "Try another scoring", "Standard scoring")
    assert "Milestone bonuses still count." in app.text()


@awaited
async def test_a_new_rotation_leaves_the_trump_of_the_hand_in_play(library):
    game, app = await opened(library, bid(start(trump=DEFAULT_ROTATION), 1, 1, 1, 1), RulesAndRoundsPanel)
    await app.tap("Trump", "Remove Clubs, number 1 in the order", "Use these rules")
    assert "The trump of this round stays clubs." in app.text()
    assert "The trump of round 2 becomes hearts." in app.text()
    await app.tap("Make this change")
    assert [row.trump for row in game.sheet.rows] == ["clubs", "hearts", "spades"]


@awaited
async def test_rounds_opens_on_the_plan_and_back_down_is_one_tap_that_keeps_the_marks(library):
    replay = play_out(start(hands=range(1, 9), trump=DEFAULT_ROTATION), rounds=2)
    replay = replay.apply(ev.MarkRound(round=4, multiplier=2)).apply(ev.SetTrump(round=6, trump="none"))
    game, app = await opened(library, replay, RulesAndRoundsPanel)
    await app.tap("Rounds")
    assert lit(app) == {"1 up to 8"}
    await app.tap("1 up to 8, and back")
    assert "The game will have 15 rounds, instead of 8." in app.text() and len(game.sheet.rows) == 8
    await app.tap("Use these rounds")
    assert cards(game.sheet) == [*range(1, 9), *range(7, 0, -1)]
    assert (game.sheet.rows[3].multiplier, game.sheet.rows[5].trump) == (2, "none")


@pytest.mark.parametrize(("taps", "dealer"), [([], 0), (["Elif deals"], 4)])
@awaited
async def test_a_latecomer_becomes_dealer_only_by_choice(library, taps, dealer):
    game, app = await opened(library, one_round(), SeatsPanel)
    await app.tap("Add a player")
    await app.type("Name", "Elif")
    await app.tap(*taps)
    said = "Elif deals this round, instead of Asha." if taps else "Asha still deals this round."
    assert said in app.text()
    await app.tap("Add Elif")
    assert game.sheet.turn.row.dealer == dealer


@awaited
async def test_a_latecomer_is_not_offered_a_winning_start_and_is_warned_of_one(library):
    game, app = await opened(library, one_round(lowest_wins=True), SeatsPanel)
    warning = "Elif would be in first place without playing a round."
    await app.tap("Add a player", "Starting points")
    await app.type("Name", "Elif")
    assert box(app, "Starting score").value == "12" and not app.button("0 points")
    assert warning not in app.text()
    await app.type("Starting score", "0")
    assert warning in app.text() and len(game.sheet.players) == 4


@awaited
async def test_a_double_goes_with_a_player_who_sits_out(library):
    replay = start(doubling=True).apply(ev.Double(round=1, player=1))
    game, app = await opened(library, replay, SeatsPanel)
    await app.tap("Ben", "Sitting out")
    assert "Ben no longer plays for double points." in app.text() and not game.sheet.sitting_out
    await app.tap("Confirm")
    await game.apply(ev.ChangeRules(rules=game.sheet.rules.but(doubling=False)))
    assert game.sheet.rows[0].doubled == ()


@awaited
async def test_rematch_reuses_a_game_that_nobody_has_touched(library):
    await keep(library, play_out(start()))
    app = await Headless.open(library)
    await app.tap("Rematch", "Home", "Rematch", "Home", "Rematch")
    assert len(await library.history.ids()) == 2


@awaited
async def test_rematch_has_the_rounds_as_last_planned(library):
    replay = play_out(start(), rounds=1).apply(ev.Reschedule(round=2, hands=(4, 3, 4, 5)))
    await keep(library, play_out(replay))
    await (await Headless.open(library)).tap("Rematch")
    assert cards(await newest(library)) == [5, 4, 3, 4, 5]


@awaited
async def test_a_rematch_of_romanian_whist_has_the_deck_for_those_who_play(library):
    app = await choosing(library, "More games", "Romanian whist", "Start")
    [id] = await library.history.ids()
    game = await library.open(id)
    await game.apply(ev.SetPresence(player=3, presence="left"))
    for event in play_out(game.replay, rounds=1).game.events[1:]:
        await game.apply(event)
    await game.apply(ev.Finish(round=2))
    await app.tap("Rematch")
    sheet = await newest(library)
    assert (len(sheet.players), sheet.rules.deck_size) == (3, 24)


async def whole_guide(library, replay):
    game = await keep(library, replay)
    app = await Headless.open(library, f"/games/{game.id}/guide")
    assert lit(app) == {"Our rules"}
    said = app.text()
    for chapter in ("How to play", "Bidding", "Keeping score", "Tips"):
        if app.button(chapter):
            await app.tap(chapter)
            said += app.text()
    return said


@awaited
async def test_our_rules_lists_the_rounds_with_no_trump(library):
    replay = start(hands=[3] * 8, trump=("spades",))
    for number in (3, 7):
        replay = replay.apply(ev.SetTrump(round=number, trump="none"))
    assert "No trump in rounds 3 and 7" in await whole_guide(library, replay)


@pytest.mark.parametrize(
    ("key", "true", "untrue"),
    [
        ("wizard", "The first Wizard wins", ["can’t bid", "Aces are high", "can change the round’s trump"]),
        ("pocha", "coins as ♦", ["Aces are high"]),
        ("standard", "can’t bid 1", ["Wizard", "milestone"]),
    ],
)
@awaited
async def test_a_games_guide_says_only_what_is_true_of_it(library, key, true, untrue):
    [rules] = [each.rules for each in ready_made() if each.key == key]
    said = await whole_guide(library, start(**dict(rules)))
    assert true in said and [words for words in untrue if words in said] == []


@awaited
async def test_skull_king_takes_bonus_points_in_its_results(library):
    app = await choosing(library, "More games", "Skull King", "Start", count=2)
    [id] = await library.history.ids()
    game = await library.open(id)
    assert (cards(game.sheet), game.sheet.rules.deck_size) == ([*range(1, 11)], 70)
    await app.tap("Bid 1", "Bid 0", "Enter results", "Add bonus points", "For Asha")
    await app.type("Points for Asha", "30")
    await app.tap("Save these points", "Score round")
    assert game.sheet.totals == (50, 10)


@awaited
async def test_the_result_says_that_the_tie_break_decided_it(library):
    replay = start(2, (1, 1, 1), hook_from=None, scoring="kachuful", tie_break="most_made")
    replay = play(play(replay, [0, 0], [0, 1]), [0, 0], [0, 1])
    replay = play(replay.apply(ev.Adjust(round=3, player=1, points=10)), [1, 0], [0, 1])
    replay = replay.apply(ev.Adjust(round=3, player=1, points=10))
    game = await keep(library, replay)
    app = await Headless.open(library, f"/games/{game.id}")
    assert game.sheet.totals == (20, 20) and "Asha wins on the tie-break" in app.text()
