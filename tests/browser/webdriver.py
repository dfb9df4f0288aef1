"""WebKitGTK and Firefox, on a virtual screen. Playwright drives only its own builds of them."""

import contextlib
import io
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from judgment_scorer.ui.kit.touches import USUAL_MS
from tests.browser.driver import EXACT_BOXES

_PATIENCE = 180
# Under C.UTF-8, WebKit calls its language "c" and Flutter will not start. Under plain C it says English.
_A_REAL_LANGUAGE = dict.fromkeys(("LANG", "LC_ALL"), "C")
_TOOLS = f"{os.environ['PATH']}{os.pathsep}{Path(sys.prefix, 'tools', 'bin')}"

_SAID = """
document.querySelector("flt-semantics-placeholder")?.click();
if (document.querySelector(".cover")) return "";
const labels = [...document.querySelectorAll("[aria-label]")].map((node) => node.getAttribute("aria-label"));
return [document.querySelector("flt-semantics-host")?.textContent, ...labels].join("\\n");"""

_SPOT = """
const [selector, name] = arguments;
const named = (node) => (node.getAttribute("aria-label") ?? node.textContent).trim() === name;
const box = [...document.querySelectorAll(selector)].find(named)?.getBoundingClientRect();
return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];"""


def _needed(*names):
    found = next(filter(None, (shutil.which(name, path=_TOOLS) for name in names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


def until(found, what):
    """A page that is reloading answers with errors, which count as "not yet"."""
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with contextlib.suppress(WebDriverException, OSError):
            if result := found():
                return result
        time.sleep(0.25)
    raise AssertionError(f"Gave up waiting for {what}")


def _webkit(_downloads):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _needed(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    )
    options.add_argument("--automation")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    return [_needed("WebKitWebDriver")], options


def _firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = _needed("firefox-esr", "firefox")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("webgl.force-enabled", True)  # On a virtual screen too.
    options.set_preference("network.dns.disabled", True)  # So it can reach nothing but our own address.
    return [_needed("geckodriver")], options


@contextlib.contextmanager
def engine(name, home):
    """`name` is "webkit" or "firefox". It has a home folder of its own."""
    downloads = home / "Downloads"
    downloads.mkdir(parents=True)
    (home / ".config").mkdir()
    (home / ".config" / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    command, options = {"webkit": _webkit, "firefox": _firefox}[name](downloads)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    with (home / "driver.log").open("wb") as log:
        process = subprocess.Popen(
            [
                _needed("xvfb-run"),
                "--auto-servernum",
                "--server-args=-screen 0 900x1100x24",
                *command,
                f"--port={port}",
            ],
            env=environment | {"HOME": str(home), "NO_AT_BRIDGE": "1"} | _A_REAL_LANGUAGE,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        until(lambda: socket.create_connection(("127.0.0.1", port)).close() or True, "the driver")
        driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        try:
            with contextlib.suppress(WebDriverException):
                driver.set_window_rect(0, 0, 500, 900)
            yield DrivenApp(driver, downloads)
        except AssertionError as failure:
            with contextlib.suppress(WebDriverException):
                driver.save_screenshot(home / "last.png")
                said = driver.execute_script("return document.body.innerText")
                failure.add_note(f"The page says {said[:600]!r}; see {home / 'last.png'}")
            raise
        finally:
            with contextlib.suppress(WebDriverException):
                driver.quit()
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class DrivenApp:
    """As `driver.App`, with real pointer actions at the place of a named control."""

    def __init__(self, driver, downloads):
        self.driver, self._downloads = driver, downloads

    def goto(self, url):
        """By way of a blank page, since WebDriver's own refresh goes round the service worker."""
        self.driver.get("about:blank")
        self.driver.get(url)

    def run(self, script):
        return self.driver.execute_script(script)

    def wait_for(self, words):
        gave_up = "return !!document.querySelector('#stopped button')"
        until(lambda: words in self.run(_SAID) or self.run(gave_up), repr(words))
        assert not self.run(gave_up), "The app gave up"

    def tap(self, *names, selector="[role=button]"):
        for name in names:
            self.wait_for(name)
            self.run(EXACT_BOXES)
            actions = ActionBuilder(self.driver, duration=0)
            actions.pointer_action.move_to_location(*self._still(selector, name)).click()
            actions.perform()

    def type(self, label, text):
        self.tap(label, selector="input")
        until(lambda: self.run("return document.activeElement.ariaLabel") == label, f"the focus in {label}")
        time.sleep(0.5)  # Flutter attaches its editor a frame after the focus.
        self.driver.switch_to.active_element.send_keys(text)

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def downloaded(self, pattern):
        def whole():
            path = next(self._downloads.glob(pattern), None)
            return path and Image.open(io.BytesIO(path.read_bytes())).convert("RGB")

        return until(whole, pattern)

    def _still(self, selector, name):
        def spot():
            before = self.driver.execute_script(_SPOT, selector, name)
            time.sleep(USUAL_MS / 1000 + 0.05)
            return before if before == self.driver.execute_script(_SPOT, selector, name) else None

        return until(spot, f"{name!r} to stand still")
