"""Scoring on the sheet, and where the round's controls, dialogs and messages lie on a small phone."""

import re

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from tests import games
from tests.browser.scoring import assert_result, bid, count_tricks, score, wait_for_turn
from tests.browser.test_at_the_table import bids
from tests.browser.test_evenings import FOUR, assert_nothing_to_scroll
from tests.browser.test_layout import open_game
from tests.games import NAMES, next_bids, play, play_out, start
from tests.saving import save, saved_sheet

BOXES = "all => all.map(b => ({name: b.getAttribute('aria-label') || b.textContent, ...b.getBoundingClientRect().toJSON()}))"  # noqa: E501


def button_boxes(app):
    return app.page.get_by_role("button").evaluate_all(BOXES)


def overlap(a, b):
    return min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1 and (
        min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1
    )


def go_to(app, tmp_path, game, size):
    app.page.set_viewport_size({"width": size[0], "height": size[1]})
    app.goto(re.sub("[^/]+$", save(tmp_path / "data", game), app.page.url)).settle()


@pytest.mark.everyday
def test_a_whole_game_on_the_sheet_through_a_reload(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(hands=[3, 2], trump=DEFAULT_ROTATION))
    app.tap("Sheet")
    bids(app, Asha=1, Ben=1, Chloé=0, Dev=0)
    for name in ("Enter results", "Tricks for Ben", "Won 2"):
        app.tap(name)
    assert_nothing_to_scroll(app)
    score(app)
    bids(app, Ben=0, Chloé=1)
    wait_for_turn(app, "Dev")
    app.reload().button(re.compile("^Round 1, 3 cards")).wait_for()  # It is still the sheet.
    bids(app, Dev=0, Asha=0)
    app.button("Trick to Chloé").wait_for()
    count_tricks(app, ["Chloé", "Dev"])
    score(app)
    assert_result(app, FOUR, [21, 12, 21, 11])


def test_a_made_or_missed_game_on_the_sheet(serve, open_app, tmp_path):
    game = start(3, [2, 1], scoring="kachuful", results="made_or_missed", trump=DEFAULT_ROTATION)
    app = open_game(serve, open_app, tmp_path, game)
    app.tap("Sheet")
    for round_bids, missed in (
        ({"Asha": 2, "Ben": 0, "Chloé": 1}, "Chloé"),
        ({"Ben": 0, "Chloé": 0, "Asha": 0}, "Ben"),
    ):
        bids(app, **round_bids)
        app.tap("Enter results")
        app.tap(f"{missed} missed")
        assert_nothing_to_scroll(app)
        score(app)
    assert_result(app, FOUR[:3], [22, 10, 10])
    assert saved_sheet(tmp_path / "data").rows[1].made == (True, False, True)


@pytest.mark.parametrize("view", ["Round", "Sheet"])
def test_no_key_moves_between_bids(serve, open_app, tmp_path, view):
    """The last round's story goes at the first bid, and the dealer's warning comes at the last."""
    game = play(start(hands=[5, 9], trump="turned"), [2, 1, 1, 0], [2, 1, 2, 0])
    app = open_game(serve, open_app, tmp_path, game)
    app.tap(view)
    for size in ((640, 360), (360, 640)):
        go_to(app, tmp_path, game, size)
        places = []
        for name, next_name in (("Ben", "Chloé"), ("Chloé", "Dev"), ("Dev", "Asha")):
            places.append([app.button(f"Bid {n}").bounding_box() for n in (0, 9)])
            bid(app, name, 1)
            wait_for_turn(app, next_name)
            app.settle()
        assert places == [[app.button(f"Bid {n}").bounding_box() for n in (0, 9)]] * 3


def test_whoever_is_asked_is_in_view_among_twelve(serve, open_app, tmp_path):
    def assert_in_view(name):
        wait_for_turn(app, name)
        app.settle()
        box = app.find(re.compile(f"^{name}, .*total")).first.bounding_box()
        assert box["height"] >= 43.5 and box["y"] + box["height"] <= app.button("Bid 0").bounding_box()["y"]

    game = games.bid(start(12, [4, 4], trump=DEFAULT_ROTATION), *[0] * 11)
    app = open_game(serve, open_app, tmp_path, game)
    assert_in_view(NAMES[11])
    for name in ("Bid 3", "Enter results", f"One more for {NAMES[11]}"):
        app.tap(name)
    score(app)
    assert_in_view("Ben")

    app.tap("Game menu")
    app.tap("Table view")
    go_to(app, tmp_path, next_bids(start(4, [13], trump=DEFAULT_ROTATION), 3), (360, 640))
    assert_in_view("Dev")


def test_seven_who_tie_are_all_seen_or_the_result_says_that_there_are_more(serve, open_app, tmp_path):
    tied = play(start(7, [7], hook_from=None), [1] * 7, [1] * 7)
    app = open_game(serve, open_app, tmp_path, tied, (768, 1024))
    app.wait_for("share the win")
    app.settle()
    last, button = (
        app.find("1st: Gita").first.bounding_box(),
        app.button("Play one more round").bounding_box(),
    )
    assert (last["height"] >= 30 and last["y"] + last["height"] <= button["y"]) or app.find("Scroll").count()


def test_a_dialog_is_at_the_bottom_of_a_phone_and_in_the_middle_of_a_tablet(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, play_out(start(), rounds=1))
    for name in ("Game menu", "Players and seats"):
        app.tap(name)
    main = app.button("Add a player").bounding_box()
    assert 640 - 20 <= main["y"] + main["height"] <= 640
    app.page.set_viewport_size({"width": 820, "height": 1180})
    app.settle()
    close, main = app.button("Close").bounding_box(), app.button("Add a player").bounding_box()
    assert abs(close["y"] - (1180 - main["y"] - main["height"])) < 20


def test_a_message_covers_no_control_and_moves_none(serve, open_app, tmp_path):
    game = play(start().apply(ev.Adjust(round=1, player=0, points=5)), [2, 1, 1, 0], [2, 1, 2, 0])
    app = open_game(serve, open_app, tmp_path, game)
    app.tap("Sheet")
    on_the_sheet = {name: app.button(name).bounding_box() for name in ("Home", "Game menu", "Bid 0")}
    app.tap(re.compile("^Round 1, 5 cards"))
    close = app.button("Close").bounding_box()
    app.button("Remove the adjustment for Asha").dispatch_event("click")
    app.wait_for("was removed")
    app.settle()

    def assert_clear():
        boxes = button_boxes(app)
        [message] = [box for box in boxes if "was removed" in box["name"]]
        assert [box["name"] for box in boxes if box is not message and overlap(box, message)] == []

    assert app.button("Close").bounding_box() == close
    assert_clear()
    app.tap("Close")
    assert {name: app.button(name).bounding_box() for name in on_the_sheet} == on_the_sheet
    assert_clear()
