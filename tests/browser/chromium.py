"""Finds and starts Chromium, one at a time on a computer."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.browser.driver import PHONE, App

NAMES = ("chromium", "chromium-browser", "google-chrome")


def launch_options():
    """The browser named by CHROMIUM, or one on PATH, or else Playwright's own. It can reach loopback only."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return {
        **({"executable_path": path} if path else {"channel": "chromium"}),
        "args": [
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--disable-quic",
        ],
    }


@contextmanager
def browser_turn():
    """Playwright's Chromium launcher. Drawing in software takes every core, so parallel runs take turns."""
    with (
        FileLock(Path(tempfile.gettempdir()) / "judgment-scorer-browser.lock"),
        sync_playwright() as playwright,
    ):
        yield playwright.chromium


class Devices:
    """Opens pages in one browser. Each is a device with its own cookies, unless it is `beside` another."""

    def __init__(self, browser):
        self.browser = browser
        self.apps = []

    def open(self, url, size=PHONE, scheme="light", *, beside=None, wait=True, **options):
        context = beside.page.context if beside else self.browser.new_context(color_scheme=scheme, **options)
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        app = App(page)
        self.apps.append(app)
        page.goto(url)
        return app.wait_until_drawn() if wait else app


@contextmanager
def devices():
    """Fails on leaving if any page asked for an outside address or could not load a font."""
    with browser_turn() as chromium, chromium.launch(**launch_options()) as browser:
        opened = Devices(browser)
        yield opened
        assert [fault for app in opened.apps for fault in app.faults] == []
