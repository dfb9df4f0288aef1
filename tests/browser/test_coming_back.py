"""The app returns by itself from what a phone does to a page, and takes no tap that it cannot show."""

import io

import pytest
from PIL import Image, ImageChops

from judgment_scorer.game.rules import DEFAULT_ROTATION
from tests.browser import hazards
from tests.browser.scoring import bid, wait_for_turn
from tests.browser.test_phone_app import start_game
from tests.games import start
from tests.saving import save, saved_sheet

AWAKE = "locks.some((lock) => !lock.released)"


@pytest.fixture
def opened_with(serve, open_app, tmp_path):
    """A served game, in a page that has run a script first."""

    def open(script=""):
        server = serve()
        app = open_app("about:blank", wait=False)
        app.page.add_init_script(script)
        app.address = f"{server.url}/games/{save(tmp_path / 'data', start(trump=DEFAULT_ROTATION))}"
        return app

    return open


def picture(app):
    app.settle()
    return Image.open(io.BytesIO(app.page.screenshot())).convert("RGB")


def test_a_lost_graphics_context_takes_no_tap_and_comes_back(opened_with, tmp_path):
    app = opened_with(hazards.NOTE_CONTEXTS)
    bid(app.goto(app.address), "Asha", 2)
    wait_for_turn(app, "Ben")
    app.steady()
    with app.page.expect_navigation():
        lost = app.button("Bid 4").evaluate(f"key => [{hazards.LOSE_CONTEXTS}, key.click()][0]")
    assert lost
    before = picture(app.wait_until_drawn())
    assert saved_sheet(tmp_path / "data").turn.row.bids == (2, None, None, None)
    bid(app, "Ben", 1)
    wait_for_turn(app, "Chloé")
    assert ImageChops.difference(before, picture(app)).getbbox()


@pytest.mark.parametrize("file", ["served.js", "main.dart.*"])
def test_a_failed_load_is_tried_again_but_never_in_a_loop(opened_with, file):
    app, loads = opened_with(), []
    app.page.on("domcontentloaded", loads.append)
    app.page.route(f"**/{file}", lambda route: route.abort())
    app.page.goto(app.address)
    app.button("Try again").wait_for()
    assert len(loads) == 4
    app.page.unroute(f"**/{file}")
    app.tap("Try again", settle=False)
    wait_for_turn(app, "Asha")


def test_the_screen_stays_awake_after_an_app_switch_until_the_game_is_left(opened_with):
    app = opened_with(hazards.WAKE_LOCK_OF_AN_IPHONE)
    app.goto(app.address).settle()
    bid(app, "Asha", 2)
    app.page.wait_for_function(AWAKE)
    app.page.evaluate(hazards.SWITCH_APPS)
    app.page.wait_for_function(f"locks.length == 2 && {AWAKE}")
    app.tap("Home")
    app.page.wait_for_function(f"!{AWAKE}")


def test_the_phone_app_comes_back_to_its_game_from_a_dropped_store_and_for_three_hours(phone, static_host):
    app = phone.open(static_host.url)
    [worker] = app.page.workers
    assert worker.evaluate("navigator.maxTouchPoints") == app.page.evaluate("navigator.maxTouchPoints")
    start_game(app)
    bid(app, "Asha", 1)
    wait_for_turn(app, "श्रुति")
    with app.page.expect_navigation():
        app.page.evaluate(hazards.DROP_INDEXED_DB)
        app.page.evaluate(hazards.SWITCH_APPS)
    wait_for_turn(app.wait_until_drawn(), "श्रुति")

    # This time it is found out by Python, which looks at the store every second.
    with app.page.expect_navigation():
        app.page.workers[0].evaluate(hazards.DROP_INDEXED_DB)
    wait_for_turn(app.wait_until_drawn(), "श्रुति")

    wait_for_turn(phone.open(static_host.url), "श्रुति")
    app.page.evaluate(AGE_THE_GAMES, 3 * 3600_000 + 60_000)
    phone.open(static_host.url).button("Continue").wait_for()


AGE_THE_GAMES = """async (ms) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("judgment-scorer"));
    const stamps = database.transaction("stamps", "readwrite").objectStore("stamps");
    for (const name of await done(stamps.getAllKeys())) await done(stamps.put(`${Date.now() - ms}@`, name));
}"""


def test_an_old_browser_is_told_so(phone, static_host):
    app = phone.open("about:blank", wait=False)
    app.page.add_init_script("delete String.prototype.isWellFormed")
    app.page.goto(static_host.url)
    app.wait_for("This browser is too old for the app. It needs Safari 16.4")
    assert app.page.workers == []
