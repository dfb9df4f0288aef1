"""An evening's essentials in WebKit, offline, and in Firefox, served."""

import pytest
from PIL import ImageChops, ImageColor

from judgment_scorer import palette
from tests.browser import hazards
from tests.browser.driver import WITHOUT_TYPST
from tests.browser.phone import ALL_STORED
from tests.browser.webdriver import engine, until

pytestmark = pytest.mark.usefixtures("chromium")  # For its turn at the processor.

# No script can run before the page's own here, so the contexts are caught as they draw.
NOTE_CONTEXTS_IN_USE = """
window.contexts = [];
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["clear", "drawArrays", "drawElements"]) {
        const draw = prototype[name];
        prototype[name] = function (...given) {
            if (!window.contexts.includes(this)) window.contexts.push(this);
            return draw.apply(this, given);
        };
    }
}"""


def has_badges(picture):
    colours = {colour: count for count, colour in picture.getcolors(1 << 24)}
    return all(colours.get(ImageColor.getrgb(side), 0) > 100 for side in palette.SIDES[:2])


def play_an_evening(app):
    app.tap("New game")
    app.type("Player 1", "Asha")
    app.type("Player 2", "Chloé")
    app.tap("Next")
    app.wait_for("2 players")
    app.tap("Start", "Bid 4", "Bid 5", "Enter results", "One more for Asha", "Score round", "Bid 2")
    app.wait_for("Asha, your bid?")

    app.goto(app.driver.current_url)
    app.wait_for("Chloé, bid 2, 1st, total 15")
    app.run(NOTE_CONTEXTS_IN_USE)
    app.tap("Undo")
    app.wait_for("Chloé, your bid?")
    until(lambda: app.run("return contexts.length"), "a frame to be drawn")
    app.run(hazards.LOSE_CONTEXTS)
    until(lambda: app.run("return !window.contexts"), "the page to start again")
    app.wait_for("Chloé, your bid?")
    before = until(lambda: has_badges(picture := app.picture()) and picture, "the players to be painted")
    app.tap("Bid 3")
    app.wait_for("Asha, your bid?")
    until(lambda: ImageChops.difference(before, app.picture()).getbbox(), "the bid to be painted")

    app.tap("Game menu", "Share", "Picture", "Save")
    card = app.downloaded("judgment-*.png")
    assert card.size == (1080, 1350) and has_badges(card)


def test_the_offline_build_in_webkit(static_host, tmp_path):
    with engine("webkit", tmp_path / "home") as app:
        app.goto(static_host.url)
        app.wait_for("New game")
        stored = ALL_STORED.replace("LAST", "'snapshot.bin'")
        until(lambda: app.run(f"return ({stored})()"), "the app to be stored")
        static_host.stop()
        app.goto(static_host.url)
        play_an_evening(app)


def test_the_served_app_in_firefox(serve, tmp_path):
    with engine("firefox", tmp_path / "home") as app:
        app.goto(serve(command=WITHOUT_TYPST).url)
        play_an_evening(app)
