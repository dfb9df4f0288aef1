"""One page of Chromium that goes from scene to scene, and is photographed at each size."""

import base64
from dataclasses import dataclass

from playwright.sync_api import Error

from judgment_scorer.ui.kit.touches import USUAL_MS
from tests.gallery.staging import Type, starting_with

SIZES = {"phone": (360, 640), "phone-wide": (844, 390), "tablet": (820, 1180), "tablet-wide": (1180, 820)}
LARGEST_TEXT = 200
_PATIENCE_MS = 3000

_VISIT = """(address) => {
    History.prototype.pushState.call(history, null, "", address);
    dispatchEvent(new PopStateEvent("popstate", { state: null }));
}"""


@dataclass(frozen=True)
class Look:
    scheme: str = "light"
    text: int = 100
    """The device's text size, as a percentage."""


LOOKS = {"light": Look(), "dark": Look("dark"), "large": Look(text=LARGEST_TEXT)}


class Camera:
    def __init__(self, app, stage):
        self._app, self._page, self._stage = app, app.page, stage
        self._devtools = app.page.context.new_cdp_session(app.page)
        self._visits = 0

    def go_to(self, scene, names):
        """Open the scene and make its taps. Gives what went wrong, if anything did."""
        route, same_host = self._stage.set(scene, names)
        self._pose(SIZES["phone"], Look())
        if not (same_host and self._visit(route)):
            self._app.goto(self._stage.url + route)
        self._app.settle()
        for step in scene.steps(names):
            self._page.wait_for_timeout(USUAL_MS)  # Or it would be taken for a second touch.
            try:
                self._take(step)
            except (Error, AssertionError):
                return f"{step!r} was not there. The screen says:\n{self._app.text()}"
            self._app.settle()
        return "The app said that something went wrong." if self._app.find("went wrong").count() else None

    def photograph(self, size, look, *, scroll=0, small=False):
        """A PNG. A `small` one, for keeping, takes longer."""
        self._pose(size, look)
        self._page.mouse.move(0, 0)  # Or whatever it rests on looks chosen.
        self._app.settle()
        if scroll:
            self._page.mouse.move(size[0] / 2, size[1] / 2)
            for distance in (-100_000, scroll):
                self._page.mouse.wheel(0, distance)
                self._app.settle()
            self._page.mouse.move(0, 0)
            self._app.settle()
        if small:
            return self._page.screenshot()
        shot = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return base64.b64decode(shot["data"])

    def _pose(self, size, look):
        self._page.emulate_media(color_scheme=look.scheme)
        self._page.evaluate("px => document.documentElement.style.fontSize = `${px}px`", 0.16 * look.text)
        self._page.set_viewport_size({"width": size[0], "height": size[1]})

    def _visit(self, route):
        """As the browser's own Forward would. The app may spend a try on closing a dialog or a tab."""
        for _ in range(3):
            self._visits += 1
            address = f"{route}?visit={self._visits}"
            self._page.evaluate(_VISIT, address)
            self._app.settle()
            if self._page.evaluate("location.pathname + location.search") == address:
                return True
        return False

    def _take(self, step):
        if isinstance(step, Type):
            self._page.get_by_role("textbox", name=step.label).first.wait_for(timeout=_PATIENCE_MS)
            self._app.type(step.label, step.text)
            return
        step = " ".join(step.split())  # As the browser does with a name's no-break spaces.
        roughly = self._app.button(starting_with(step))
        roughly.first.wait_for(state="attached", timeout=_PATIENCE_MS)
        exactly = self._app.button(step)
        # As a screen reader taps: it needs no scrolling, and leaves no hover or focus in the picture.
        (exactly if exactly.count() else roughly).first.dispatch_event("click")
