"""Whole games, from the first screen to the winner."""

import re

from tests.browser.driver import PHONE, TABLET
from tests.browser.scoring import (
    assert_result,
    bid,
    choose,
    fill,
    own_rounds,
    play,
    real_game,
    score,
    seat,
    take_tricks,
    taps_for_round,
    wait_for_turn,
)
from tests.games import NAMES
from tests.saving import saved_sheet

FOUR = ["Asha", "Ben", "Chloé", "Dev"]


def assert_nothing_to_scroll(app):
    size = app.page.viewport_size
    boxes = app.page.get_by_role("button").evaluate_all(
        "all => all.map(b => b.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 8
    assert app.find("Scroll to see").count() == 0
    for box in boxes:
        assert box["top"] >= 0 and box["bottom"] <= size["height"] and box["right"] <= size["width"], box
        # A row that is partly scrolled away is reported cut down, so this also finds an overflowing list.
        assert min(box["width"], box["height"]) >= 43.5, box


def play_through_a_kill(serve, open_app, game, totals, *, kill_in, hands=None):
    """Oh Heck on a small phone. The server is killed in the middle of the bids of round `kill_in`."""
    names = game["players"]
    server = serve()
    app = open_app(server.url, PHONE)
    seat(app, names)
    choose(app, "Next", "More games", "Oh Heck")
    if hands:
        own_rounds(app, hands)
    app.tap("Start")
    app.taps = 0
    for index, round in enumerate(game["rounds"]):
        for step in range(len(names)):
            player = (index + step) % len(names)
            if (index + 1, step) == (kill_in, 3):
                wait_for_turn(app, names[player])
                server.kill()
                app.wait_for("Connection lost")
                server.start()
                app.wait_until_back()
            bid(app, names[player], round["bids"][player])
            if step == 0:
                wait_for_turn(app, names[(player + 1) % len(names)])
                assert_nothing_to_scroll(app)
        take_tricks(app, names, round["bids"], round["tricks"])
        assert_nothing_to_scroll(app)
        score(app)
    assert_result(app, names, totals)
    assert app.taps == sum(taps_for_round(round["bids"], round["tricks"]) for round in game["rounds"])


def test_a_made_up_game_on_a_small_phone_through_a_kill(serve, open_app):
    rounds = [
        {"cards": 3, "bids": [1, 0, 2, 0, 1, 0, 0], "tricks": [1, 0, 1, 0, 1, 0, 0]},
        {"cards": 2, "bids": [0, 1, 0, 0, 0, 0, 0], "tricks": [0, 1, 0, 1, 0, 0, 0]},
    ]
    game = {"players": NAMES[:7], "rounds": rounds}
    play_through_a_kill(serve, open_app, game, [11, 11, 4, 4, 11, 10, 10], kill_in=2, hands="3, 2")


def test_a_real_family_game_on_a_small_phone_through_a_kill(serve, open_app):
    play_through_a_kill(serve, open_app, *real_game("family-1.json"), kill_in=7)


def test_an_enhanced_game_with_a_milestone_and_a_switch_hit(serve, open_app, tmp_path):
    app = open_app(serve().url, TABLET)
    seat(app, FOUR)
    choose(app, "Next", "Enhanced")
    own_rounds(app, "5, 4, 3")
    app.tap("Start")
    app.wait_for("first to reach 100 gets a +10 bonus")
    for name in ("Trump: Clubs", "Switch Hit by Ben", "Switch to Hearts"):
        app.tap(name)
    app.button("Trump: Hearts, switched by Ben").wait_for()
    play(app, FOUR, 3, [4, 1, 0, 1], [4, 1, 0, 0])
    play(app, FOUR, 0, [4, 0, 1, 0], [4, 0, 0, 0])
    app.wait_for("Asha reached 100 first: +10 bonus")
    play(app, FOUR, 1, [1, 2, 1, 0], [0, 2, 1, 0])
    app.wait_for("Asha wins")
    assert_result(app, FOUR, [118, 63, 31, 20])
    assert saved_sheet(tmp_path / "data").switch_counts == (0, 1, 0, 0)


def test_a_partnership_game(serve, open_app):
    app = open_app(serve().url, PHONE, "dark")
    seat(app, FOUR)
    choose(app, "Pairs", "Add their bids", "Next")
    own_rounds(app, "5 2")
    app.tap("Start")
    play(app, FOUR, 3, [2, 1, 1, 0], [1, 2, 2, 0])
    app.wait_for("Chloé, team made it +13, with Asha, 1st, total 13")
    play(app, FOUR, 0, [1, 1, 0, 1], [0, 1, 0, 1])
    app.wait_for("Ben & Dev win")
    assert_result(app, ["Asha & Chloé", "Ben & Dev"], [13, 14])


def test_a_game_of_secret_bids(serve, open_app):
    app = open_app(serve().url, TABLET)
    seat(app, FOUR[:3])
    app.tap("Next")
    own_rounds(app, "17")
    choose(app, "More rules", "All at once", "Use these rules")
    app.tap("Start")
    bid(app, "Asha", 13)
    bid(app, "Ben", 4)
    app.wait_for("2 of 3 have bid")
    app.tap("Undo")
    app.wait_for("Asha bid in secret")
    assert re.findall(r".*\b13\b.*", app.text()) == ['- button "Bid 13"']
    bid(app, "Ben", 4)
    bid(app, "Chloé", 0)
    app.tap("Enter results")
    app.wait_for("Asha, bid 13")
    app.wait_for("Everyone made their bid")
    score(app)
    assert_result(app, FOUR[:3], [23, 14, 10])


def adjust(app, name, points, *, rounds_back=0):
    way = "Give to" if points > 0 else "Take from"
    for step in ("Game menu", "More", "Give or take points", f"For {name}", f"{way} {name}"):
        app.tap(step)
    app.type(f"Points for {name}", str(abs(points)))
    for _ in range(rounds_back):
        app.tap("Lower round")
    app.tap("Save these points", settle=False)
    app.button("Save these points").wait_for(state="detached")


def test_a_real_club_game_with_its_own_formula_a_latecomer_and_wagers(serve, open_app, tmp_path):
    game, totals = real_game("club-038.json")
    names = game["players"][:5]
    app = open_app(serve().url, (700, 880))
    seat(app, names)
    choose(app, "First dealer: P1", "Next", "More rules")
    fill(app, "Cards in the deck", "156")
    app.tap("Use these rules")
    own_rounds(app, ", ".join(str(round["cards"]) for round in game["rounds"]))
    choose(app, "Scoring", "Pick by name", "Kachuful scoring", "Write a formula")
    fill(app, "Points for each trick bid", "0")
    choose(app, "Give points for something else in “Bid made”", "Points × bid × bid")
    fill(app, "Points × bid × bid", "1")
    choose(
        app,
        "Give “Bid of 0 made” its own points",
        "Give points for something else in “Bid of 0 made”",
        "Points for each card in the round",
    )
    fill(app, "Fixed points", "10", nth=1)
    fill(app, "Points for each card in the round", "1")
    app.tap("Use this scoring")
    app.tap("Start")
    for index, round in enumerate(game["rounds"]):
        if index == 2:
            for step in ("Game menu", "Players and seats", "Add a player"):
                app.tap(step)
            app.type("Name", "P6")
            app.tap("Starting points")
            app.tap("0 points")
            app.tap("Add P6")
            names = game["players"]
            for earlier in (0, 1):
                adjust(app, "P6", game["rounds"][earlier]["adjustments"][5], rounds_back=2 - earlier)
        for name, points in zip(names, round["adjustments"], strict=False):
            if points:
                adjust(app, name, points)
        count = len(names)
        play(app, names, names.index(round["dealer"]), round["bids"][:count], round["tricks"][:count])
    assert_result(app, names, totals)
    rows = saved_sheet(tmp_path / "data").rows
    assert [list(row.adjustments) for row in rows] == [round["adjustments"] for round in game["rounds"]]
