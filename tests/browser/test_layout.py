"""What only a real browser shows: where things are, and its own keys and buttons."""

import re

import pytest

from judgment_scorer.game import events as ev
from tests.browser.driver import LAPTOP, PHONE
from tests.browser.scoring import bid, choose, seat, wait_for_turn
from tests.browser.test_evenings import assert_nothing_to_scroll
from tests.games import play, start
from tests.saving import save, saved_sheet

LONG_NAME = "Bartholomew Montgomery Featherstonehaugh the Third of Lyme R"


def open_game(serve, open_app, tmp_path, game, size=PHONE):
    return open_app(f"{serve().url}/games/{save(tmp_path / 'data', game)}", size)


def test_three_players_with_17_cards_need_no_scrolling(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(3, [17]))
    app.button("Bid 17").wait_for()
    assert_nothing_to_scroll(app)


def test_table_view_on_a_phone_has_room_for_every_key_of_the_largest_hand(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(2, [26]))
    app.tap("Game menu")
    app.tap("Table view")
    last, tile = (
        app.find(name).first.bounding_box() for name in ("Bid 26", re.compile("^Asha, to bid|^Asha, total"))
    )
    assert last["height"] >= 44 and last["y"] + last["height"] <= 640
    assert 0 <= tile["y"] <= app.button("Bid 0").bounding_box()["y"] - tile["height"]


@pytest.mark.everyday
def test_wide_totals_and_a_60_character_name_stay_on_one_line_and_in_view(serve, open_app, tmp_path):
    game = start([LONG_NAME, "Ben", "Dev"]).apply(ev.Adjust(round=1, player=0, points=1013))
    game = play(game.apply(ev.Adjust(round=1, player=1, points=-130)), [1, 0, 0], [1, 0, 4])
    app = open_game(serve, open_app, tmp_path, game)
    app.wait_for("total 1,024")
    assert_nothing_to_scroll(app)
    app.tap("Sheet")
    texts = (re.compile(f"^{LONG_NAME}$"), re.compile("^1,024$"), re.compile("^-120$"), re.compile("^4$"))
    name, *totals = [app.find(text).first.bounding_box() for text in texts]
    assert name["width"] < 101 and name["height"] < 56  # Under its badge.
    assert all(box["height"] < 32 and box["x"] + box["width"] <= PHONE[0] for box in totals)


def test_bids_outlast_turning_and_reloading_and_two_tabs_stay_in_step(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, play(start(), [2, 1, 1, 0], [2, 1, 2, 0]))
    other = open_app(app.page.url, beside=app)
    bid(app, "Ben", 3)
    bid(other, "Chloé", 0)
    wait_for_turn(app, "Dev")
    key = app.button("Bid 0").element_handle()
    app.page.set_viewport_size({"width": 640, "height": 360})
    app.page.wait_for_function("key => key.getBoundingClientRect().x > 320 || !key.isConnected", arg=key)
    app.settle()
    assert_nothing_to_scroll(app)
    wait_for_turn(app.reload(), "Dev")
    assert saved_sheet(tmp_path / "data").turn.row.bids == (None, 3, 0, None)


def test_real_keys_play_a_round(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(), LAPTOP)
    wait_for_turn(app, "Asha")
    for key in (
        "s",
        "2",
        "1",
        "1",
        "0",
        "1",
        "1",
        "Enter",
        "ArrowDown",
        "ArrowDown",
        "2",
        "ArrowDown",
        "+",
        "+",
        "-",
        "Enter",
    ):
        app.page.keyboard.press(key)
        app.settle()
    app.wait_for("Round 2 of 3")
    row = saved_sheet(tmp_path / "data").rows[0]
    assert (row.trump, row.tricks) == ("spades", (2, 2, 1, 0))
    app.page.keyboard.press("Control+z")
    app.wait_for("Round 1 of 3")


@pytest.mark.everyday
def test_back_closes_a_panel_and_then_the_game(serve, open_app, tmp_path):
    save(tmp_path / "data", start())
    app = open_app(serve().url)
    for name in ("Continue", "Sheet", "Game menu"):
        app.tap(name)
    for showing in ("Bid 0", "New game"):
        app.page.evaluate("history.back()")
        app.button(showing).wait_for()
        app.settle()


def test_rows_grow_with_text_at_150_percent(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, start(8))  # So many that the rows have no room to spare.
    row = app.find(re.compile("^Asha, total")).first
    usual = row.bounding_box()["height"]
    app.page.evaluate("document.documentElement.style.fontSize = '24px'")
    app.settle()
    assert usual < 50 < 59 < row.bounding_box()["height"]
    assert app.is_on_screen("Bid 5")


def test_a_phone_on_its_side_shows_every_place_beside_the_winner(serve, open_app, tmp_path):
    app = open_game(serve, open_app, tmp_path, play(start(5, [1]), [0] * 5, [1, 0, 0, 0, 0]), (640, 360))
    share = app.button("Share").bounding_box()
    last = app.find("5th: Asha").first.bounding_box()
    winner = app.find("1st: Ben").first.bounding_box()
    assert last["x"] > winner["x"] + winner["width"] and last["y"] + last["height"] <= share["y"]


def test_the_client_draws_on_one_thread(serve, open_app):
    app = open_app(serve().url)
    app.button("New game").wait_for()
    assert app.page.workers == []


def test_a_name_keeps_its_small_words(serve, open_app, tmp_path):
    app = open_app(serve().url)
    seat(app, ["maría de la Cruz", "Jan van Dijk"])
    app.tap("Next")
    app.tap("Start")
    app.button("Bid 0").wait_for()
    assert saved_sheet(tmp_path / "data").players == ("María de la Cruz", "Jan van Dijk")


def test_a_notch_and_a_keyboard_cover_no_control(serve, open_app, tmp_path):
    id = save(tmp_path / "data", start())
    app = open_app(f"{serve().url}/games/{id}", has_touch=True)
    # A browser keeps a page clear of the notch, unless the page asks for one of these.
    head = app.page.evaluate("[...document.querySelectorAll('meta')].map(tag => tag.content).join()")
    assert "width=device-width" in head and "viewport-fit" not in head and "translucent" not in head

    choose(app, "Game menu", "More", re.compile("^Title"))
    app.type("Title", "Friday")
    app.page.set_viewport_size({"width": 360, "height": 340})  # What an Android keyboard leaves.
    app.settle()
    field = app.page.get_by_role("textbox", name="Title").bounding_box()
    assert field["y"] >= 0 and field["y"] + field["height"] <= 340 and app.is_on_screen("Save")
