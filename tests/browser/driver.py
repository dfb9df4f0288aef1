"""Drives the real app: a server process on a data folder, and pages in Chromium."""

import os
import queue
import re
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from judgment_scorer.ui.kit.touches import USUAL_MS

PHONE, TABLET, LAPTOP = (360, 640), (1180, 820), (1440, 900)
PATIENCE_MS = 1000 * int(os.environ.get("UI_TEST_SECONDS", "30"))
WITHOUT_TYPST = (
    sys.executable,
    "-c",
    "import sys; sys.modules['typst'] = None; import judgment_scorer.cli as c; c.main()",
)
"""A server that has its pictures captured, as a phone does."""

# Flutter paints on a canvas; its controls appear in the page once accessibility is switched on.
SWITCH_ON_SEMANTICS = "setInterval(() => document.querySelector('flt-semantics-placeholder')?.click(), 50)"
EXACT_BOXES = Path(__file__).with_name("exact_boxes.js").read_text(encoding="utf-8")


def on_loopback(link):
    return re.sub(r"//[^:/]+", "//127.0.0.1", link, count=1)


class Server:
    """`judgment-scorer serve` in its own process. It keeps its port over a restart."""

    def __init__(self, data_dir, *flags, command=(sys.executable, "-m", "judgment_scorer"), cwd=None):
        self.data_dir, self.flags, self.command, self.cwd = Path(data_dir), flags, command, cwd
        self.port = 0
        self.process = None
        self.output = []

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.launch("serve", "--no-browser", "--port", str(self.port), *self.flags)
        return self.wait_until_serving()

    def launch(self, *arguments, **environment):
        self.process = subprocess.Popen(
            [*self.command, *arguments],
            env={**os.environ, "JUDGMENT_SCORER_DATA": str(self.data_dir), "PYTHONUTF8": "1", **environment},
            cwd=self.cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._lines = queue.Queue()
        self._reader = threading.Thread(
            target=self._read, args=(self.process.stdout, self._lines), daemon=True
        )
        self._reader.start()
        return self

    def wait_until_serving(self):
        while (line := self._lines.get(timeout=90)) is not None:
            if address := re.search(r"running at (http://\S+:(\d+))", line):
                self.url, self.port = address[1], int(address[2])
            elif line.startswith("Scorekeeper:"):
                self.scorekeeper_link = on_loopback(line.split()[1])
            elif "Ctrl+C" in line:
                return self
        raise AssertionError(f"The server did not start:\n{self.log}")

    def _read(self, stream, lines):
        with stream:
            for line in stream:
                self.output.append(line)
                lines.put(line)
        lines.put(None)

    @property
    def log(self):
        return "".join(self.output)

    def wait(self):
        """Wait for the process to end, and give its exit status."""
        status = self.process.wait(timeout=60)
        self._reader.join(timeout=10)
        return status

    def kill(self):
        if self.process is not None:
            self.process.kill()
            self.wait()

    def restart(self):
        """Kill and start again. Open pages reload by themselves: follow with `App.wait_until_back()`."""
        self.kill()
        return self.start()


class App:
    """One page of the app, used as a person would: by the names on its controls.

    `settles` watches the page's timers and frames, which `settle` needs, and makes the boxes of texts exact.
    A benchmark must have neither.
    """

    def __init__(self, page, *, settles=False):
        self.page = page
        self.taps, self._tapped = 0, 0.0
        self.faults = []
        self.received = []
        """Every binary message that the server sent to this page."""
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(SWITCH_ON_SEMANTICS)
        if settles:
            page.add_init_script(path=Path(__file__).with_name("settled.js"))
            page.add_init_script(EXACT_BOXES)
        page.on("request", self._check_request)
        page.on("console", self._check_console)
        page.on("websocket", lambda socket: socket.on("framereceived", self._record))

    def _check_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.hostname not in ("127.0.0.1", "localhost"):
            self.faults.append(f"Outside request: {request.url}")

    def _check_console(self, message):
        if "Failed to load font" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _record(self, frame):
        if isinstance(frame, bytes):
            self.received.append(frame)

    def goto(self, url):
        self.page.goto(url)
        return self.wait_until_drawn()

    def reload(self):
        self.page.reload()
        return self.wait_until_drawn()

    def wait_until_drawn(self):
        self.page.locator("body:not(:has(.cover)) flt-semantics").first.wait_for(
            state="attached", timeout=120_000
        )
        return self

    def wait_until_back(self):
        """After the server has returned, wait for the page to notice and draw itself again."""
        return self.wait_until_drawn()

    def settle(self):
        """Wait until the page has stopped drawing. False if it was still moving after some seconds."""
        return self.page.evaluate("settled()")

    def button(self, name):
        """The button or switch with exactly this name, or one that matches a compiled pattern."""
        found = (self.page.get_by_role(role, name=name, exact=True) for role in ("button", "switch"))
        return next(found).or_(next(found))

    def steady(self):
        """Wait until a touch would no longer be taken for the second half of the last."""
        self.page.wait_for_timeout(max(USUAL_MS + 20 - 1000 * (time.monotonic() - self._tapped), 0))

    def tap(self, name, *, role=None, settle=True, in_a_run=False):
        """Tap a control once it is enabled, and wait until what it did is drawn."""
        if not in_a_run:
            self.steady()
        try:
            (self.page.get_by_role(role, name=name, exact=True) if role else self.button(name)).first.click()
        except PlaywrightTimeout as error:
            raise AssertionError(f"{name!r} could not be tapped. The screen says:\n{self.text()}") from error
        self.taps, self._tapped = self.taps + 1, time.monotonic()
        if settle:
            self.settle()

    def touch(self, name, *after_ms):
        """A touch, and more on the same spot so many milliseconds later by the device's clock."""
        self.steady()
        box, devtools = self.button(name).first.bounding_box(), self.page.context.new_cdp_session(self.page)
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        first = time.time()
        for ms in (0, *after_ms):
            self.page.wait_for_timeout(max(ms - 1000 * (time.time() - first), 0))
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                devtools.send(
                    "Input.dispatchTouchEvent",
                    {"type": kind, "touchPoints": points, "timestamp": first + ms / 1000},
                )
        self._tapped = time.monotonic()
        self.settle()

    def type(self, label, text, nth=0):
        """Replace the text of a field."""
        field = self.page.get_by_role("textbox", name=label).nth(nth)
        field.click()
        expect(field).to_be_focused(timeout=PATIENCE_MS)
        self.settle()  # Flutter attaches its editor a frame after the focus.
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.type(text)

    def find(self, text):
        """Whatever shows this text or pattern, or has it in its accessible name."""
        return self.page.get_by_text(text).or_(self.page.get_by_label(text))

    def wait_for(self, text):
        try:
            self.find(text).first.wait_for(state="attached")
        except PlaywrightTimeout:
            raise AssertionError(f"{text!r} never appeared. The screen says:\n{self.text()}") from None

    def wait_for_gone(self, text):
        expect(self.find(text)).to_have_count(0, timeout=PATIENCE_MS)

    def text(self):
        """All that a screen reader would be told."""
        return self.page.locator("body").aria_snapshot()

    def is_on_screen(self, name):
        """Whether a button lies wholly inside the window."""
        box, size = self.button(name).first.bounding_box(), self.page.viewport_size
        right, bottom = box["x"] + box["width"], box["y"] + box["height"]
        return box["x"] >= 0 and box["y"] >= 0 and right <= size["width"] + 1 and bottom <= size["height"] + 1

    def download(self, name):
        """Tap a button that makes a file, and save that. Gives (file name, bytes)."""
        self.tap(name, settle=False)
        self.button("Save").wait_for(timeout=120_000)
        with self.page.expect_download() as started:
            self.tap("Save")
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def screenshot(self, path):
        self.page.screenshot(path=path)
