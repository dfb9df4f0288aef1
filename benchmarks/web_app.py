"""Size and start time of the installable app, beside an empty Flet app built in the same way."""

import gzip
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks._measure import Figure
from scripts.web.site import Program, build
from tests.browser.chromium import browser_turn
from tests.browser.phone import BASE, Phone, StaticHost

STARTS = 5

EMPTY = Program(
    main="""
import flet as ft
import judgment_page

async def main(page):
    page.add(ft.Button("New game"))
    judgment_page.tell("drawn")

ft.run(main)
""",
    libraries=("flet==1.0.5",),
    with_app=False,
)

# Notes the time since navigation at which the first screen's button is there and the loading screen is not.
STOPWATCH = """() => new Promise((done) => setInterval(() => {
    const buttons = [...document.querySelectorAll("flt-semantics[role=button]")];
    const drawn = buttons.some((button) => `${button.textContent}${button.ariaLabel}`.includes("New game"));
    if (drawn && !document.getElementById("loading")) done(performance.now() / 1000);
}, 20))"""


def megabytes_before_first_screen(site: Path, asked: list[str]) -> float:
    """Everything asked for before the service worker, which is registered once the first screen is up."""
    names = {path.removeprefix(BASE) or "index.html" for path in asked[: asked.index(f"{BASE}sw.js")]}
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names) / 1e6


def offline_start(phone: Phone, url: str) -> float:
    seconds: float = phone.open(url, wait=False).page.evaluate(STOPWATCH)
    phone.close()
    return seconds


def figures() -> Iterator[Figure]:
    apps = {"Judgment Scorer": Program(), "Empty Flet app": EMPTY}
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        for name, program in apps.items():
            build(work / name, BASE, program)
        with browser_turn() as chromium:
            phones, urls, sizes = {}, {}, {}
            for name, program in apps.items():
                host, phone = StaticHost(work / name), Phone(chromium, work / f"{name} profile")
                phone.install(host.url, "export-engine.zip" if program.with_app else "app.zip")
                phone.close()
                host.stop()
                phones[name], urls[name] = phone, host.url
                sizes[name] = megabytes_before_first_screen(work / name, host.asked)
            turns = [{name: offline_start(phones[name], urls[name]) for name in apps} for _ in range(STARTS)]

    ours, empty = (statistics.median(turn[name] for turn in turns) for name in apps)
    our_size, empty_size = sizes.values()
    yield Figure("Phone app: fetched before the first screen, gzipped", our_size, "MB", at_most=20)
    yield Figure("Empty phone app: the same", empty_size, "MB")
    yield Figure("Phone app: offline start", ours, "s")
    yield Figure("Empty phone app: offline start", empty, "s")
    yield Figure("Phone app: offline start against the empty app", ours / empty, "times", at_most=1.3)
