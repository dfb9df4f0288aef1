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
from tests.browser.chromium import browser_turn, launch_options
from tests.browser.driver import TABLET, App, Server
from tests.saving import save
from tests.ui.headless import taps_for

_LAUNCHES = 5
_FROM_ROUND = 30
_VIEWPORT = {"width": TABLET[0], "height": TABLET[1]}

# For each tap: from the finger lifting to the end of the first frame begun after the server's last word.
_STOPWATCH = """
let lifted = 0, heard = 0;
window.latency = null;
addEventListener("pointerup", (event) => { lifted = event.timeStamp; window.latency = null; }, true);
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string") return;
      const mine = ++heard;
      setTimeout(() => requestAnimationFrame(() => setTimeout(() => {
        if (mine === heard) window.latency = performance.now() - lifted;
      })));
    });
  }
};"""


def _empty(folder: Path) -> Server:
    return Server(folder, command=(sys.executable, str(Path(__file__).with_name("_empty_app.py"))))


@contextmanager
def _page(browser):
    context = browser.new_context(viewport=_VIEWPORT)
    try:
        yield context.new_page()
    finally:
        context.close()


def _launch_seconds(browser, server: Server) -> float:
    """From starting the process until the first screen is there and uncovered. Nothing is cached."""
    with _page(browser) as page:
        app, began = App(page), time.perf_counter()
        try:
            page.goto(server.start().url, wait_until="commit")
            page.wait_for_function(
                "!document.getElementById('loading') && document.querySelector('flt-semantics[role=button]')",
                polling=25,
            )
            took = time.perf_counter() - began
            assert app.button("New game").count() == 1
            return took
        finally:
            server.kill()


def _places(browser, url: str, names: list[str]) -> list[tuple[float, float]]:
    """Where each tap lands, found with the accessibility tree on. The timed taps are made without it."""
    with _page(browser) as page:
        app, places = App(page).goto(url), []
        for name in names:
            page.wait_for_timeout(500)
            box = app.button(name).bounding_box()
            places.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
            app.tap(name, settle=0)
        return places


def _tap_ms(browser, url: str, places: list[tuple[float, float]]) -> float:
    with _page(browser) as page:
        page.add_init_script(_STOPWATCH)
        page.goto(url)
        page.wait_for_timeout(8000)
        times = []
        for place in places:
            page.mouse.click(*place, delay=60)
            page.wait_for_timeout(1000)
            times.append(page.evaluate("window.latency"))
        assert None not in times
        return statistics.median(times)


def _taps(browser, folder: Path) -> tuple[float, float]:
    played = big_game()
    split = next(i for i, table in enumerate(played.tables) if table.played == _FROM_ROUND - 1)
    before = Replay.of(Game(setup=played.game.setup, events=played.game.events[:split]))
    names = [taps_for(event, played.sheet) for event in played.game.events[split:-1]]
    rehearsal, timed = save(folder, before), save(folder, before)
    ours, empty = Server(folder).start(), _empty(folder).start()
    try:
        places = _places(browser, f"{ours.url}/games/{rehearsal}", names)
        button = _places(browser, empty.url, ["New game"])
        return _tap_ms(browser, f"{ours.url}/games/{timed}", places), _tap_ms(browser, empty.url, button * 30)
    finally:
        ours.kill()
        empty.kill()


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
        ours, empty = _taps(browser, work / "taps")
    yield Figure("Launch to first screen, empty Flet app", baseline, "s")
    yield Figure("Launch with 10 saved games", few / baseline, "times", 1.3)
    yield Figure("Launch with 10,000 saved games", many / baseline, "times", 1.3)
    yield Figure("Finger up to changed screen, empty Flet app", empty, "ms")
    yield Figure("Finger up to changed screen", ours / empty, "times", 1.5)
