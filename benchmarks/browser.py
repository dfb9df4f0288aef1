"""Launch and taps in Chromium at tablet size, beside an empty Flet app in the same run."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks._measure import Figure, big_game
from benchmarks.history import save_games
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.tally import sheet_of
from tests.browser.chromium import browser_turn, launch_options
from tests.browser.driver import TABLET, App, Server
from tests.saving import save
from tests.ui.headless import taps_for

_LAUNCHES = 9
_FROM_ROUND = 30
_VIEWPORT = {"width": TABLET[0], "height": TABLET[1]}

# Patches of the screen that a tap changes and no ripple reaches: the caption beside Undo, and the counter.
_CAPTION, _COUNTER = [110, 0, 300, 48], [0, 50, 60, 24]

# Flutter hands each finished picture to the page. The patch of each is kept, and compared after the tap.
PICTURE_STOPWATCH = """
let lifted, answered, pictures = [];
addEventListener("pointerup", (event) => { lifted = event.timeStamp; answered = null; }, true);
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (typeof data !== "string") answered ??= performance.now();
    });
  }
};
const context = ImageBitmapRenderingContext.prototype, show = context.transferFromImageBitmap;
context.transferFromImageBitmap = function (picture) {
  pictures.push({ at: performance.now(), patch: createImageBitmap(picture, ...PATCH) });
  show.call(this, picture);
};
async function pixels({ patch }) {
  const canvas = new OffscreenCanvas(PATCH[2], PATCH[3]).getContext("2d");
  canvas.drawImage(await patch, 0, 0);
  return canvas.getImageData(0, 0, PATCH[2], PATCH[3]).data.join();
}
window.lastTap = async () => {
  const before = await pixels(pictures.findLast(({ at }) => at < lifted));
  const since = pictures.filter(({ at }) => at > lifted);
  pictures = pictures.slice(-1);
  for (const picture of since) {
    if ((await pixels(picture)) !== before) return [answered - lifted, picture.at - lifted];
  }
};"""


# On two threads, as the empty app runs, the button is in the page well before its picture is.
_FIRST_PICTURE = """
const context = ImageBitmapRenderingContext.prototype, show = context.transferFromImageBitmap;
context.transferFromImageBitmap = function (picture) {
  window.painted ||= !!document.querySelector("flt-semantics[role=button]");
  show.call(this, picture);
};"""


def _empty(folder: Path) -> Server:
    return Server(folder, command=(sys.executable, str(Path(__file__).with_name("_empty_app.py"))))


@contextmanager
def _page(browser):
    with browser.new_context(viewport=_VIEWPORT, has_touch=True) as context:
        yield context.new_page()


def _launch_seconds(browser, server: Server) -> float:
    """From starting the process until the first screen is painted and uncovered. Nothing is cached."""
    with _page(browser) as page:
        page.add_init_script(_FIRST_PICTURE)
        app, began = App(page), time.perf_counter()
        with server:
            page.goto(server.url, wait_until="commit")
            page.wait_for_function("window.painted && !document.getElementById('loading')", polling=25)
            took = time.perf_counter() - began
            assert app.button("New game").count() == 1
            return took


def _places(browser, url: str, names: list[str]) -> list[tuple[float, float]]:
    """Where each tap lands, found with the accessibility tree on. The timed taps are made without it."""
    with _page(browser) as page:
        app, places = App(page).goto(url), []
        for name in names:
            page.wait_for_timeout(500)
            box = app.button(name).bounding_box()
            places.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
            app.tap(name, settle=False)
        return places


def _tap_ms(browser, url: str, places: list[tuple[float, float]], patch: list[int]) -> list[list[float]]:
    """For each touch, the time from its lifting until the server's answer, and until the changed picture."""
    with _page(browser) as page:
        page.add_init_script(f"const PATCH = {patch};{PICTURE_STOPWATCH}")
        page.goto(url)
        page.wait_for_timeout(6000)
        touch, times = page.context.new_cdp_session(page), []
        for x, y in places:
            touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            page.wait_for_timeout(60)
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(1000)
            times.append(page.evaluate("lastTap()"))
        seen = list(filter(None, times))  # A second trick for the same player leaves the caption as it was.
        assert len(seen) > 0.8 * len(times)
        return seen


def _taps(browser, folder: Path) -> list[list[float]]:
    """The medians of ``_tap_ms``, for us and then for the empty app. The two take turns."""
    played = big_game()
    split = next(i for i, table in enumerate(played.tables) if table.played == _FROM_ROUND - 1)
    before = Replay.of(Game(setup=played.game.setup, events=played.game.events[:split]))
    later = zip(played.game.events[split:-1], played.tables[split:], strict=False)
    names = [name for event, table in later for name in taps_for(event, sheet_of(table))]
    rehearsal, *timed = (save(folder, before) for _ in range(3))
    with Server(folder) as server, _empty(folder) as empty_server:
        places = _places(browser, f"{server.url}/games/{rehearsal}", names)
        button = _places(browser, empty_server.url, ["New game"])
        ours, empty = [], []
        for id in timed:
            ours += _tap_ms(browser, f"{server.url}/games/{id}", places, _CAPTION)
            empty += _tap_ms(browser, empty_server.url, button * 20, _COUNTER)
        return [list(map(statistics.median, zip(*times, strict=True))) for times in (ours, empty)]


def figures() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as name,
        browser_turn() as chromium,
        chromium.launch(**launch_options()) as browser,
    ):
        work = Path(name)
        for count in (10, 10_000):
            (work / str(count)).mkdir()
            save_games(work / str(count), [big_game()], range(count))
        servers = [_empty(work), Server(work / "10"), Server(work / "10000")]
        turns = [[_launch_seconds(browser, server) for server in servers] for _ in range(_LAUNCHES)]
        baseline, few, many = map(statistics.median, zip(*turns, strict=True))
        (answer, ours), (empty_answer, empty) = _taps(browser, work / "taps")
    yield Figure("Launch to first screen, empty Flet app", baseline, "s")
    yield Figure("Launch with 10 saved games", few / baseline, "times", 1.3)
    yield Figure("Launch with 10,000 saved games", many / baseline, "times", 1.3)
    yield Figure("Finger up to changed screen, empty Flet app", empty, "ms")
    yield Figure("  of which until the server's answer", empty_answer, "ms")
    yield Figure("Finger up to changed screen", ours, "ms")
    yield Figure("  of which until the server's answer", answer, "ms")
    yield Figure("Finger up to changed screen, against the empty app", ours / empty, "times", 1.5)
