"""Counting tricks, table view, second touches and Back, with real touches and the browser's own history."""

import re

import pytest

from judgment_scorer.game.rules import DEFAULT_ROTATION
from tests.browser.driver import PHONE, TABLET
from tests.browser.scoring import (
    assert_result,
    bid,
    count_tricks,
    finish_round,
    reach,
    score,
    seat,
    wait_for_turn,
)
from tests.browser.test_evenings import FOUR, assert_nothing_to_scroll
from tests.browser.test_layout import open_game
from tests.games import play_out, start
from tests.saving import save, saved_sheet


def bids(app, **by_name):
    for name, number in by_name.items():
        bid(app, name, number)


def test_a_whole_game_in_table_view(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(hands=[3, 2], trump="chosen"), TABLET)
    for name in ("Game menu", "Table view", "Trump is Hearts"):
        app.tap(name)
    bids(app, Asha=1)
    wait_for_turn(app, "Ben")
    app.settle()
    # Ben sits on the left, so the keys run down the screen.
    first, last = (app.button(f"Bid {n}").bounding_box() for n in (0, 3))
    assert abs(first["x"] - last["x"]) < 1 and first["y"] < last["y"]
    bids(app, Ben=1, Chloé=0, Dev=0)
    app.wait_for("2 bid in all")
    app.settle()
    trump = app.button("Trump: Hearts").bounding_box()
    tiles = [app.button(f"Trick to {name}").bounding_box() for name in FOUR]
    assert all(trump["height"] > min(tile["width"], tile["height"]) for tile in tiles)
    assert_nothing_to_scroll(app)
    count_tricks(app, ["Asha", "Ben", "Ben"])
    score(app)

    app.page.set_viewport_size({"width": TABLET[1], "height": TABLET[0]})
    app.reload().tap("Don’t rotate the names")
    bids(app, Ben=0, Chloé=1, Dev=0, Asha=0)
    finish_round(app, FOUR, [0, 0, 1, 0], [0, 0, 2, 0])
    app.wait_for("Asha wins")
    assert_result(app, FOUR, [21, 12, 12, 20])


def test_a_game_of_counted_tricks_on_a_phone_through_a_reload(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(hands=[4, 1], trump=DEFAULT_ROTATION))
    bids(app, Asha=3, Ben=1, Chloé=0, Dev=1)
    app.button("Trick to Asha").wait_for()
    app.touch("Trick to Asha", 150, 400)  # The second is a slip.
    app.wait_for("Trick 3 of 4: Asha plays first")
    app.reload().wait_for("Trick 3 of 4: Asha plays first")
    app.tap("Trick to Dev")
    app.touch("Trick to Asha", 120)
    assert saved_sheet(tmp_path / "data").turn.row.tricks == (3, 0, 0, 1)
    score(app)
    bids(app, Ben=0, Chloé=0, Dev=0, Asha=0)
    count_tricks(app, ["Chloé"])
    score(app)
    assert_result(app, FOUR, [23, 10, 11, 21])


@pytest.mark.parametrize("gap", [120, 250])
def test_a_double_tap_on_start_enters_no_bid_and_back_goes_up_and_then_out(serve, open_app, tmp_path, gap):
    app = open_app(serve().url, has_touch=True)
    seat(app, FOUR[:2])
    app.tap("Next")
    app.touch("Start", gap)
    wait_for_turn(app, "Asha")
    app.touch("Game menu", gap)
    app.button("Fix a score").wait_for()
    assert saved_sheet(tmp_path / "data").turn.row.bids == (None, None)
    app.tap("More")
    app.tap("Our rules and the guide")
    for showing in ("Bid 0", "Continue"):
        app.page.evaluate("history.back()")
        app.button(showing).wait_for()
        app.settle()
    app.tap("History")
    app.tap("Back")
    app.page.evaluate("setTimeout(() => history.back())")
    app.page.wait_for_url("about:blank")


@pytest.mark.everyday
def test_bids_250_ms_apart_all_count(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(hands=[5], trump=DEFAULT_ROTATION))
    app.tap("Bid 0")
    app.tap("Undo")
    app.touch("Bid 1", 250, 500)
    wait_for_turn(app, "Dev")


def test_back_from_a_link_to_a_game_goes_home(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start())
    app.reload().page.evaluate("history.back()")
    app.button("Continue").wait_for()


def test_seven_players_fit_at_their_fullest_and_eight_on_a_phone_on_its_side(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, play_out(start(7, [7, 7], trump="chosen"), rounds=1), PHONE)
    app.wait_for("Which suit is trump?")
    assert_nothing_to_scroll(app)
    assert app.find(re.compile("^Gita, ")).first.bounding_box()["height"] >= 44

    app.page.set_viewport_size({"width": 844, "height": 390})
    app.goto(re.sub("[^/]+$", save(tmp_path / "data", start(8)), app.page.url)).settle()
    last = app.find(re.compile("^Hugo, ")).first.bounding_box()
    assert last["height"] >= 44 and last["y"] + last["height"] <= 390


def test_the_text_size_setting_enlarges_text_and_lasts(serve, open_app):
    app = open_app(f"{serve().url}/settings", (700, 900))
    usual = app.find("Your games").first.bounding_box()["height"]
    app.tap(re.compile("200"))
    assert app.reload().find("Your games").first.bounding_box()["height"] > 1.8 * usual


def test_fingers_reach_the_screen_with_no_screen_reader(serve, open_app, tmp_path):
    """Accessible names take a tap by a way of their own, which would hide a layer that swallows touches."""
    app = open_game(serve, open_app, tmp_path, start(trump=DEFAULT_ROTATION))
    key, menu = (app.button(name).bounding_box() for name in ("Bid 2", "Game menu"))
    page = app.page.context.new_page()
    page.set_viewport_size(app.page.viewport_size)
    page.goto(app.page.url)
    page.locator("#loading").wait_for(state="detached", timeout=120_000)
    assert page.locator("flt-semantics").count() == 0
    # The second touch lands beside the dialog, and only puts the menu away.
    for box in (menu, menu, key):
        page.wait_for_timeout(1500)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    wait_for_turn(app, "Ben")
    assert saved_sheet(tmp_path / "data").turn.row.bids == (2, None, None, None)


def test_a_page_and_a_dialog_scroll(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, play_out(start(), rounds=1), (640, 360))
    for name, far in (("Game menu", "More"), ("Rules and rounds", "More rules")):
        reach(app, app.button(name).first)
        app.tap(name)
        before = app.button(far).bounding_box()
        app.page.mouse.move(320, 200)
        app.page.mouse.wheel(0, 600)
        app.settle()
        assert app.button(far).bounding_box() != before
    app.goto(f"{app.page.url}/guide")
    heading = app.button("Our rules")
    before = heading.bounding_box()["y"]
    app.page.mouse.wheel(0, 40)
    app.settle()
    assert heading.bounding_box()["y"] < before
