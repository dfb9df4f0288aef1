"""Taps during a moment, and real speech."""

import os
import shutil
import signal
import time

import pytest

from judgment_scorer.wording.language import _, speaking
from tests.browser.chromium import devices, launch_options
from tests.browser.driver import TABLET
from tests.games import play, start
from tests.saving import save, saved_sheet

SPEECH = """AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
LogLevel 5
"""


def touch(app, spot, at):
    devtools = app.page.context.new_cdp_session(app.page)
    for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def middle(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.mark.parametrize(("after_ms", "bids"), [(400, 1), (150, 0)])
def test_a_bid_counts_during_the_moment_but_a_double_tap_is_no_bid(serve, open_app, tmp_path, after_ms, bids):
    id = save(
        tmp_path / "data", play(start(4, (3, 3, 3), trump=("hearts",)), [1, 1, 0, 0], [1, 1, 1, 0]).undo()
    )
    app = open_app(f"{serve().url}/games/{id}", reduced_motion="no-preference", has_touch=True)
    app.settle()
    spot, first = middle(app.button("Score round").bounding_box()), time.time()
    touch(app, spot, first)
    app.button("Bid 0").wait_for()  # The pad is now under the finger.
    app.page.wait_for_timeout(max(after_ms - 1000 * (time.time() - first), 0))
    touch(app, spot, first + after_ms / 1000)
    app.page.wait_for_timeout(2600)
    sheet = saved_sheet(tmp_path / "data")
    assert (sheet.played, 4 - len(sheet.turn.waiting)) == (1, bids)
    assert any(
        b"New leader" in frame or b"right in a row" in frame or b"tertiarycontainer" in frame
        for frame in app.received
    )


@pytest.fixture
def speaking_browser(chromium, tmp_path_factory):
    """And a function that gives the speech log. The daemon outlives the browser, so it is ended here."""
    if not shutil.which("speech-dispatcher"):
        pytest.skip("speech-dispatcher is not installed")
    home = tmp_path_factory.mktemp("speech")
    (home / "config" / "speech-dispatcher").mkdir(parents=True)
    (home / "config" / "speech-dispatcher" / "speechd.conf").write_text(SPEECH)
    (home / ".libao").write_text("default_driver=null\n")
    (home / "run").mkdir(mode=0o700)
    folders = {"HOME": home, "XDG_CONFIG_HOME": home / "config", "XDG_RUNTIME_DIR": home / "run"}
    options = launch_options(lean=True)
    options["args"].append("--enable-speech-dispatcher")

    def log():
        return "".join(path.read_text(errors="replace") for path in home.rglob("*.log"))

    try:
        with chromium.launch(**options, env=os.environ | {k: str(v) for k, v in folders.items()}) as browser:
            yield browser, log
    finally:
        for pid in home.rglob("speech-dispatcher.pid"):
            os.kill(int(pid.read_text()), signal.SIGTERM)


def test_a_round_is_called_aloud_in_english_and_gujarati(serve, speaking_browser, tmp_path):
    (browser, log), server = speaking_browser, serve()
    for language in ("en", "gu"):
        id = save(tmp_path / "data", start(["Asha", "Ben"], (2, 1), trump=("hearts",)))
        with devices(browser) as opened, speaking(language):
            app = opened.open(f"{server.url}/games/{id}", TABLET, locale=language)

            def hear(words, app=app):
                deadline = time.monotonic() + 30
                while words not in log():
                    assert time.monotonic() < deadline, f"{words!r} was not spoken"
                    app.page.wait_for_timeout(100)

            if language == "en":
                app.tap("Table view")
            app.tap(_("Turn the voice on"))
            hear(_("{suit} are trump", suit=_("Hearts")))
            app.tap(_("Bid {bid}", bid=2))
            hear(_("{name}, you can’t bid {bid}", name="Ben", bid=0))
            app.tap(_("Bid {bid}", bid=1))
            app.tap(_("Switch Hit for {name}", name="Ben"))
            app.tap(_("Spades"))
            hear(_("Switch Hit by {name}", name="Ben"))
            for name in ("Asha", "Asha"):
                app.tap(_("Trick to {name}", name=name))
            app.tap(_("Score round"))
            hear(_("{name} deals", name="Asha"))
            app.reload().button(_("Turn the voice off")).wait_for()
