"""The installable app at a phone's size, beside the last release and an empty Flet app.

Every start is offline, in a new browser process, and timed from navigation. The apps take turns. Taps are
timed as in ``browser.py``, with the accessibility tree off, from half a second after the loading screen has
gone. Memory is the resident size, on Linux, of the browser's renderers, which hold the page and its workers.
"""

import gzip
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks._measure import Figure, big_game
from benchmarks.browser import PICTURE_STOPWATCH
from benchmarks.history import save_games
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.storage.saved_game import record_name
from scripts.web.site import Program, build
from tests import release
from tests.browser.chromium import browser_turn
from tests.browser.phone import BASE, Phone, StaticHost
from tests.saving import save
from tests.ui.headless import taps_for

_STARTS, _TAP_RUNS = 5, 3
_GAMES, _ROUND = 1_000, 30

_EMPTY = Program(
    main="""
import flet as ft
import judgment_page

async def main(page):
    async def count():
        taps.value = str(int(taps.value) + 1)

    taps = ft.Text("0")
    page.add(ft.Button("New game", on_click=count), taps)
    judgment_page.tell("drawn")

ft.run(main)
""",
    libraries=("flet==1.0.5",),
    with_app=False,
)

# Patches of the screen that a tap changes and no ripple reaches: ours, the release's, and the empty app's.
_PROMPT, _CAPTION, _COUNTER = [110, 0, 100, 46], [110, 0, 100, 46], [0, 50, 60, 24]

# Notes the time since navigation at which the named button is there and the loading screen is not.
_STOPWATCH = """(name) => new Promise((done) => setInterval(() => {
    const buttons = [...document.querySelectorAll("flt-semantics[role=button]")];
    const drawn = buttons.some((button) => `${button.textContent}${button.ariaLabel}`.includes(name));
    if (drawn && !document.getElementById("loading")) done(performance.now() / 1000);
}, 20))"""

_FIRST_PAINT = """() => new Promise((done) => new PerformanceObserver((list) => {
    for (const paint of list.getEntriesByName("first-contentful-paint"))
        done([paint.startTime / 1000, document.querySelector(".round")?.innerText ?? ""]);
}).observe({ type: "paint", buffered: true }))"""

_ANSWERS = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => Array.isArray(data) && (answered ??= performance.now()));
  }
};"""

_WRITE = """async ([url, records]) => {
    const store = new (await import(`${url}web/records.js`)).Records("judgment-scorer");
    const writes = ([names, text]) => names.map((name) => store.write(name, new TextEncoder().encode(text)));
    await Promise.all(records.flatMap(writes));
}"""


@dataclass(frozen=True)
class _Installed:
    """A browser profile that holds an app whose host has gone."""

    profile: Path
    url: str
    megabytes: float
    """Everything asked for before the service worker, which is registered once the first screen is up."""
    all_megabytes: float

    @contextmanager
    def phone(self, chromium) -> Iterator[Phone]:
        phone = Phone(chromium, self.profile)
        phone.switch_on()
        try:
            yield phone
        finally:
            phone.close()

    def write(self, chromium, folder: Path, names: list[str]) -> None:
        """Copy these records from a data folder."""
        alike: dict[str, list[str]] = {}
        for name in names:
            alike.setdefault((folder / name).read_text(encoding="utf-8"), []).append(name)
        with self.phone(chromium) as phone:
            page = phone.open(f"{self.url}manifest.json", wait=False).page
            page.evaluate(_WRITE, [self.url, [[names, text] for text, names in alike.items()]])


def _install(chromium, site: Path, profile: Path, last: str) -> _Installed:
    host, phone = StaticHost(site), Phone(chromium, profile)
    phone.install(host.url, last)
    phone.close()
    host.stop()

    def megabytes(asked: list[str]) -> float:
        files = {site / (path.removeprefix(BASE).partition("?")[0] or "index.html") for path in asked}
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.exists()) / 1e6

    early = host.asked[: host.asked.index(f"{BASE}sw.js")]
    return _Installed(profile, host.url, megabytes(early), megabytes(host.asked))


def _round_shown_seconds(chromium, app: _Installed) -> float:
    """Until the first paint, which has the round in it."""
    with app.phone(chromium) as phone:
        page = phone.context.new_page()
        page.goto(app.url, wait_until="commit")
        seconds, words = page.evaluate(_FIRST_PAINT)
        assert f"Round {_ROUND} of 33" in words, words
        return seconds


def _start_seconds(chromium, app: _Installed, button: str) -> float:
    with app.phone(chromium) as phone:
        return phone.open(app.url, wait=False).page.evaluate(_STOPWATCH, button)


def _places(chromium, installed: _Installed, names: list[str]) -> list[dict[str, float]]:
    with installed.phone(chromium) as phone:
        app, places = phone.open(installed.url), []
        for name in names:
            app.page.wait_for_timeout(500)
            box = app.button(name).bounding_box()
            places.append({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
            app.tap(name, settle=False)
        app.page.wait_for_timeout(500)
        return places


def _tap_ms(chromium, app: _Installed, places: list[dict[str, float]], patch: list[int]) -> list[list[float]]:
    """For each touch after a start, the time until Python's answer, and until the changed picture."""
    with app.phone(chromium) as phone:
        page = phone.context.new_page()
        page.add_init_script(f"const PATCH = {patch};{PICTURE_STOPWATCH}{_ANSWERS}")
        page.goto(app.url)
        page.wait_for_function("!document.getElementById('loading')", polling=50, timeout=120_000)
        page.wait_for_timeout(500)
        touch, times = phone.context.new_cdp_session(page), []
        for place in places:
            touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [place]})
            page.wait_for_timeout(60)
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(700)
            times.append(page.evaluate("lastTap()"))
        seen = list(filter(None, times))  # A second trick for the same player leaves the caption as it was.
        assert all(times[:3]) and len(seen) > 0.7 * len(times), times
        return seen


def _picture(chromium, installed: _Installed, id: str) -> Iterator[Figure]:
    with installed.phone(chromium) as phone:
        devtools = phone.context.browser.new_browser_cdp_session()

        def megabytes() -> float:
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            sizes = (Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer")
            return sum(int(re.search(r"VmRSS:\s+(\d+)", size.read_text())[1]) for size in sizes) / 1000

        def at_rest() -> float:
            app.page.wait_for_timeout(5000)
            app.page.request_gc()
            return megabytes()

        app = phone.open(f"{installed.url}#/games/{id}")
        app.tap("Share", settle=False)
        before = peak = at_rest()
        began = time.perf_counter()
        app.tap(re.compile("^Picture"), settle=False)
        while not app.button("Save").count():
            assert time.perf_counter() - began < 120, app.text()
            peak = max(peak, megabytes())
            app.page.wait_for_timeout(50)
        yield Figure(
            "Phone app: the chat picture, from the tap to its preview", time.perf_counter() - began, "s", 1.5
        )
        yield Figure("  memory before it", before, "MB")
        yield Figure("  added at most", peak - before, "MB", 150)
        yield Figure("  added five seconds later, with the preview showing", at_rest() - before, "MB")
        app.tap("Close", settle=False)
        yield Figure("  still held five seconds after the preview is closed", at_rest() - before, "MB")


def _mid_game(folder: Path) -> tuple[str, list[str]]:
    """Save the big game as it stood before the timed round. Gives its id, and that round's taps."""
    played = big_game()
    first, last = (
        next(i for i, table in enumerate(played.tables) if table.played == rounds)
        for rounds in (_ROUND - 1, _ROUND)
    )
    id = save(folder, Replay.of(Game(setup=played.game.setup, events=played.game.events[:first])))
    steps = zip(played.game.events[first:last], played.tables[first:], strict=False)
    return id, [name for event, table in steps for name in taps_for(event, sheet_of(table))]


def _medians(runs: list[list[list[float]]], taps: slice) -> list[float]:
    return list(map(statistics.median, zip(*(tap for run in runs for tap in run[taps]), strict=True)))


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        build(work / "ours", BASE)
        build(work / "empty", BASE, _EMPTY)
        id, names = _mid_game(data := work / "data")
        code = release.unpack(work / "release")
        release.python(code, "-m", "scripts.web", work / "released", "--base", BASE)
        old_id, old_names = release.ask(code, "benchmarks.web_app", "_mid_game(Path('data'))")
        finished = list(save_games(data, [big_game()], range(_GAMES - 1)))

        with browser_turn() as chromium:
            empty = _install(chromium, work / "empty", work / "empty profile", "app.zip")
            new, used = (_install(chromium, work / "ours", work / name, "snapshot.bin") for name in "ab")
            old = _install(chromium, work / "released", work / "released profile", "export-engine.zip")
            used.write(chromium, data, ["settings.json", "players.json", *map(record_name, [*finished, id])])
            starts = [(empty, "New game"), (new, "New game"), (old, "New game"), (used, "Bid 0")]
            turns = [[_start_seconds(chromium, *start) for start in starts] for _ in range(_STARTS)]
            shown = statistics.median(_round_shown_seconds(chromium, used) for _ in range(_STARTS))
        baseline, home, old_home, game = map(statistics.median, zip(*turns, strict=True))
        yield Figure("Phone app: fetched before the first screen, gzipped", new.megabytes, "MB", 20)
        yield Figure("Empty phone app: the same", empty.megabytes, "MB")
        yield Figure("Phone app: all that a first visit fetches, gzipped", new.all_megabytes, "MB", 45)
        yield Figure("  the last release", old.all_megabytes, "MB")
        yield Figure("Phone app: the round is readable after an offline start", shown, "s", 0.4)
        yield Figure("Phone app: offline start", home, "s")
        yield Figure("  against the last release", home / old_home, "times", 1)
        yield Figure("  against the empty app", home / baseline, "times", 0.6)
        yield Figure("  the same into round 30, with 1,000 games", game / baseline, "times", 0.8)

        with browser_turn() as chromium:
            places, button = _places(chromium, used, names), _places(chromium, empty, ["New game"])
            old.write(chromium, code / "data", ["settings.json", "players.json", record_name(old_id)])
            old_places, ours, theirs, released = _places(chromium, old, old_names), [], [], []
            for _ in range(_TAP_RUNS):
                used.write(chromium, data, [record_name(id)])
                ours.append(_tap_ms(chromium, used, places, _PROMPT))
                old.write(chromium, code / "data", [record_name(old_id)])
                released.append(_tap_ms(chromium, old, old_places, _CAPTION))
                theirs.append(_tap_ms(chromium, empty, button * 10, _COUNTER))
        (answer, later), (empty_answer, empty_later) = (
            _medians(runs, slice(3, None)) for runs in (ours, theirs)
        )
        early = [_medians(ours, slice(tap, tap + 1)) for tap in range(3)]
        yield Figure("Empty phone app: finger up to changed screen", empty_later, "ms")
        yield Figure("  of which until Python's answer", empty_answer, "ms")
        yield Figure("Phone app: finger up to changed screen", later, "ms")
        yield Figure("  of which until Python's answer", answer, "ms")
        yield Figure("  against the last release", later / _medians(released, slice(3, None))[1], "times", 1)
        yield Figure("  against the empty app", later / empty_later, "times", 1.5)
        for number, (its_answer, whole) in enumerate(early, 1):
            yield Figure(
                f"Phone app: tap {number} after a start, against the later ones", whole / later, "times", 2
            )
            yield Figure("  until Python's answer", its_answer, "ms")

        with browser_turn() as chromium:
            yield from _picture(chromium, used, finished[-1])
