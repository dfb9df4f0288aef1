"""A phone with the installable app: a static host, and a browser whose profile outlives it."""

import contextlib
import functools
import os
import signal
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import Error

from tests.browser.chromium import launch_options
from tests.browser.driver import PHONE, App

BASE = "/scorer/"

ALL_STORED = """async () => {
    const [name] = await caches.keys();
    const stored = name ? await (await caches.open(name)).keys() : [];
    return !!navigator.serviceWorker.controller && stored.some((file) => file.url.includes(LAST));
}"""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        inside = path.removeprefix(BASE) if path.startswith(BASE) else "outside-the-base"
        return os.fspath(self.server.site / (inside.partition("?")[0] or "index.html"))

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Two builds may be made within a second of each other.
        return super().send_head()

    def log_message(self, *_):
        pass


class StaticHost:
    """Serves a folder under BASE, as any file host would."""

    def __init__(self, site):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Files)
        self._server.handle_error = lambda *_: None  # A killed browser leaves in the middle of a reply.
        self.asked = self._server.asked = []
        self.url = f"http://127.0.0.1:{self._server.server_port}{BASE}"
        self.publish(site)
        threading.Thread(target=functools.partial(self._server.serve_forever, 0.05), daemon=True).start()

    def publish(self, site):
        self._server.site = site

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Phone:
    """`in_test` takes the short cuts that a benchmark must not: see `App` and `launch_options`."""

    def __init__(self, chromium, profile, *, in_test=False):
        self.chromium, self.profile, self.in_test = chromium, profile, in_test
        self.context = None
        self.apps = []

    def switch_on(self):
        size = {"width": PHONE[0], "height": PHONE[1]}
        self.context = self.chromium.launch_persistent_context(
            self.profile, viewport=size, **launch_options(lean=self.in_test)
        )

    def open(self, url, *, wait=True):
        """Open a tab, starting the browser if it is not running."""
        if self.context is None:
            self.switch_on()
        app = App(self.context.new_page(), settles=self.in_test)
        self.apps.append(app)
        app.page.goto(url)
        return app.wait_until_drawn() if wait else app

    def install(self, url, last="snapshot.bin"):
        """Open the app and wait until all of it is stored for use offline."""
        app = self.open(url)
        for _ in range(600):
            if app.page.evaluate(ALL_STORED.replace("LAST", repr(last))):
                return app
            app.page.wait_for_timeout(200)
        raise AssertionError("The app was never stored for use offline")

    def close(self):
        if self.context is not None:
            with contextlib.suppress(Error):
                self.context.close()
            self.context = None

    def kill(self):
        """End every process of the browser at once, with no chance to save anything."""
        found = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        for process in found["processInfo"]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        self.close()

    @property
    def faults(self):
        return [fault for app in self.apps for fault in app.faults]
