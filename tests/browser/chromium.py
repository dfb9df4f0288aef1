"""Finds and starts Chromium, one at a time on a computer."""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from playwright.sync_api import sync_playwright

from tests.browser.driver import PHONE, App

NAMES = ("chromium", "chromium-browser", "google-chrome")
# Chromium draws its address bar's pop-ups as web pages, which costs each new window over a second.
_LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate"  # This list replaces Playwright's.
)


def launch_options(*, lean=False):
    """The browser named by CHROMIUM, or one on PATH, or else Playwright's own. It can reach loopback only."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return {
        **({"executable_path": path} if path else {"channel": "chromium"}),
        "args": [
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--disable-quic",
            *([_LEAN, "--js-flags=--expose-gc"] if lean else []),
        ],
    }


@contextmanager
def browser_turn():
    """Playwright's Chromium launcher. Drawing in software takes every core, so parallel runs take turns."""
    turn = FileLock(Path(tempfile.gettempdir()) / "judgment-scorer-browser.lock")
    try:
        held = turn.acquire(blocking=False)
    except Timeout:
        print("Waiting for another run to finish with Chromium...", file=sys.stderr)
        held = turn.acquire()
    with held, sync_playwright() as playwright:
        yield playwright.chromium


class Devices:
    """Opens pages in one browser. Each is a device with its own cookies, unless it is `beside` another."""

    def __init__(self, browser):
        self.browser = browser
        self.apps = []

    def open(self, url, size=PHONE, scheme="light", *, beside=None, wait=True, **options):
        # Animations are cut short unless a test asks for them: painting them is most of a test's time.
        options = {"color_scheme": scheme, "reduced_motion": "reduce", **options}
        context = beside.page.context if beside else self.browser.new_context(**options)
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        app = App(page, settles=True)
        self.apps.append(app)
        page.goto(url)
        return app.wait_until_drawn() if wait else app


@contextmanager
def devices(browser):
    """Fails on leaving if any page asked for an outside address or could not load a font."""
    opened = Devices(browser)
    try:
        yield opened
    finally:
        for context in browser.contexts:
            context.close()
    assert [fault for app in opened.apps for fault in app.faults] == []
