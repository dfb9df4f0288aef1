"""Faults that other scorekeepers have shipped. Those that need paint are with the browser tests."""

import asyncio
import random
import re

from judgment_scorer.game import events as ev
from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.rules import Milestone
from judgment_scorer.game.table import Player
from tests.games import bid, next_tap, play, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless, taps_for
from tests.ui.test_round import TABLET, at_table

FIRST = ([2, 1, 1, 0], [2, 1, 2, 0])


@awaited
async def test_two_bids_outlast_turning_the_phone_and_reloading(library, tmp_path):
    game, app = await at_table(library, play(start(), *FIRST))
    await app.tap("Bid 3", "Bid 0")
    await app.resize(640, 360)
    for screen in (app, await Headless.open(tmp_path / "data", f"/games/{game.id}")):
        assert "Round 2 of 3" in screen.text()
        assert screen.button(re.compile("^Ben, bid 3")) and screen.button(re.compile("^Chloé, bid 0"))


@awaited
async def test_leaving_and_coming_back_finds_the_same_game_listed_once(library):
    game, app = await at_table(library, bid(start(), 2))
    await app.tap("Home")
    assert "Recent games" not in app.text()
    await app.tap("Continue", "Bid 1", "Home", "History")
    assert app.text().count("Round 1 of 3") == 1
    assert (await library.history.ids(), game.sheet.turn.row.bids[:2]) == ([game.id], (2, 1))


@awaited
async def test_three_players_play_all_33_rounds_and_a_late_round_costs_no_more_than_an_early_one(library):
    game, app = await at_table(library, start(3, [*range(17, 0, -1), *range(2, 18)]), TABLET)
    rng, traffic = random.Random(1), {}
    while turn := game.sheet.turn:
        app.sent.clear()
        await app.tap(*taps_for(next_tap(rng, game.sheet), game.sheet))
        if len(turn.waiting) == 3:
            traffic[turn.row.number] = sum(map(len, app.sent))
    assert game.sheet.played == 33
    assert traffic[33] < 1.2 * traffic[1]


@awaited
async def test_65_65_59_is_two_winners_on_the_screen_and_in_their_records(library):
    game = start(3, [1], scoring=Formula(made=Case(base=65), missed=Case(base=59)))
    _, app = await at_table(library, play(game, [0, 0, 0], [0, 0, 1]))
    assert {"1st: Asha, 65", "1st: Ben, 65", "3rd: Chloé, 59"} <= {*app.text().split("\n")}
    assert {r.name: r.wins for r in await library.history.records()} == {"Asha": 1, "Ben": 1, "Chloé": 0}


def test_correcting_round_2_of_6_moves_later_totals_and_the_bonus():
    game = start(2, [1] * 6, scoring="kachuful", milestones=[Milestone(at=20, bonus=5)])
    for tricks in ([0, 1], [0, 1], [1, 0], [1, 0], [0, 1], [1, 0]):
        game = play(game, [0, 0], tricks)
    assert (game.sheet.totals, game.sheet.awards[0].players) == ((35, 30), (0,))
    sheet = game.apply(ev.CorrectRound(round=2, bids=(0, 0), tricks=(1, 0))).sheet
    assert (sheet.totals, sheet.awards[0].players, sheet.awards[0].round) == ((20, 45), (1,), 3)


@awaited
async def test_the_history_shows_the_totals_of_a_game_just_finished(library):
    game = await keep(library, bid(start(hands=[5]), *FIRST[0]))
    app = await Headless.open(library)
    await app.tap("Continue", "Enter results", "One more for Chloé", "Score round")
    assert "2nd: Ben, 11\n1st: Asha, 12\n3rd: Dev, 10\n4th: Chloé, 2" in app.text()
    await app.tap("Home", "History")
    assert "★ Asha 12 · Ben 11 · Dev 10 · Chloé 2" in app.text().replace("\u00a0", " ")
    assert game.sheet.finished


@awaited
async def test_a_mistyped_last_round_is_reopened_and_the_winner_changes(library):
    _, app = await at_table(library, play(start(hands=[5]), *FIRST))
    assert "Asha wins" in app.text()
    await app.tap(
        "Game menu", "More", "Reopen the game", "One fewer for Asha", "One more for Dev", "Score round"
    )
    assert "Ben wins" in app.text()


@awaited
async def test_renaming_someone_keeps_their_three_games(library):
    games = [await keep(library, play_out(start(), seed)) for seed in range(3)]
    app = await Headless.open(library, "/players")
    await app.wait_for("Ben")
    await app.tap(re.compile("^Ben "), "Rename or merge")
    await app.type("Name", "Benjamin")
    await app.tap("Rename")
    await app.wait_for("Benjamin\n1st · 3 games")
    found = (await library.history.page(search="Benjamin")).entries
    kept = [(entry.summary.players[1].name, entry.summary.players[1].total) for entry in reversed(found)]
    assert kept == [("Ben", game.sheet.totals[1]) for game in games]


def test_a_fifth_player_after_round_3_changes_no_earlier_dealer_or_total():
    game = play_out(start(hands=[5] * 6), rounds=3)
    joined = play_out(game.apply(ev.Join(who=Player(name="Elif"), seat=1)))
    assert [(row.dealer, row.totals[:4]) for row in joined.sheet.rows[:3]] == [
        (row.dealer, row.totals) for row in game.sheet.scored
    ]


@awaited
async def test_7_down_to_1_and_up_is_13_rounds_ending_on_7(library):
    app = await Headless.open(library, "/new")
    await app.type("Player 1", "Asha")
    await app.type("Player 2", "Ben")
    await app.tap("Next", "Rounds", *["Lower Most cards each"] * 3, "Use these rounds", "Start", "Sheet")
    rounds = re.findall(r"(?m)^Round \d+, .*", app.text())
    assert (len(rounds), rounds[-1][:17]) == (12, "Round 13, 7 cards")  # After the open one.


@awaited
async def test_the_dealer_who_changes_their_bid_is_forbidden_the_same_one(library):
    _, app = await at_table(library, bid(start(), 2, 1, 1))
    await app.tap("Bid 2", "Change bids", re.compile("^Dev, bid 2"))
    assert [n for n in range(6) if app.button(f"Bid {n}").disabled] == [1]


@awaited
async def test_several_fast_taps_score_one_round_finish_once_and_start_one_game(library):
    game, app = await at_table(library, bid(start(hook_from=None), 2, 1, 2, 0))

    async def hammer(name):
        button = app.button(name)
        await asyncio.gather(*(app.send(button, "click", after=ms) for ms in (1000, 60, 60, 60)))

    await app.tap("Enter results")
    await hammer("Score round")
    await app.tap("Game menu", "More")
    await hammer("Finish early")
    assert [type(event) for event in game.replay.game.events[4:]] == [ev.ScoreRound, ev.Finish]
    await hammer("Rematch")
    assert len(await library.history.ids()) == 2
    assert app.page.data.dialog.panel is None


@awaited
async def test_closing_the_page_while_a_tap_waits_for_it_is_no_fault(tmp_path, caplog):
    app = await Headless.open(tmp_path)
    app._answer = lambda call: None
    tap = asyncio.ensure_future(app.session.dispatch_event(app.button("New game")._i, "click", None))
    while not any(call.name == "push_route" for call in app.calls):
        await asyncio.sleep(0.001)
    await app.close()
    await tap
    assert caplog.text == ""
