"""One window of the app: which screen it shows, and what lies over it."""

import asyncio
from collections.abc import Callable
from typing import Any

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Words
from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.flet_glue.sessions import PageSession
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.frame.contents import DialogContents, WindowContents
from judgment_scorer.ui.frame.device import Device
from judgment_scorer.ui.frame.overlays import Dialog, Toast
from judgment_scorer.ui.host import Host
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.handlers import Action, attempt, on_event, on_tap
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import speaking


def _ruler(measured: Callable[[float], None]) -> ft.Control:
    """Flet does not report the device's text size, so an unseen line of known height is measured."""
    blank = Words(" ", style=ft.TextStyle(size=20, height=1), semantics_label="")
    report = on_event(lambda size: measured(max(1.0, round(size.height / 20, 1))))
    return ft.Container(ft.Container(blank, on_size_change=report), left=0, top=0, ignore_interactions=True)


class Shell:
    def __init__(
        self, page: ft.Page, host: Host, screen_for: Callable[["Shell", str], WindowContents]
    ) -> None:
        self.page = page
        self.host = host
        self.language = host.language
        self._session = PageSession(page)
        self.device = Device(page, secure=host.secure_context)
        self.dialog = Dialog(page)
        self.toast = Toast(page)
        self.screen: WindowContents | None = None
        self.zoom = 1.0
        """How much larger than usual the device draws text."""
        self._screen_for = screen_for
        self._route = page.route
        self._watching: list[Callable[[], None]] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._going = asyncio.Lock()
        self._busy = False
        self._slot = Slot()

    @property
    def width(self) -> float:
        return self.page.width or 360

    @property
    def height(self) -> float:
        edges = self.page.media.padding
        return (self.page.height or 640) - edges.top - edges.bottom

    @property
    def is_gone(self) -> bool:
        return self._session.has_ended

    async def start(self) -> None:
        page = self.page
        page.data = self
        page.title = "Judgment Scorer"
        if not page.web:  # A web page has them in its font manifest, which loads sooner.
            page.fonts = theme.FONTS
        page.theme, page.dark_theme = theme.theme(dark=False), theme.theme(dark=True)
        page.padding = 0
        page.on_route_change = on_event(lambda event: self._browsed(event.route))
        page.on_resize = page.on_media_change = on_tap(self._resized)
        page.on_keyboard_event = on_event(self._key)
        page.on_close = lambda: self._close()
        if not page.web:
            page.views[0].on_confirm_pop = on_tap(self._system_back)
        page.controls.append(ft.SafeArea(self._slot.control, expand=True))
        page.overlay.append(_ruler(self._measured))
        await attempt(self, lambda: self._show(self._route))
        if self.screen is None:
            page.update()

    async def go(self, route: str) -> None:
        await self._show(route)
        await self.page.push_route(self._route)

    async def back(self) -> None:
        if self.screen and not self._step_back():
            await self.go(self.screen.parent_route)

    def show(self, panel: DialogContents) -> None:
        self.dialog.show(panel)

    def redraw(self) -> None:
        if screen := self.screen:
            self._slot.show(Box(screen.draw(), data=screen))
            screen.drawn()

    def watch(
        self, subscribe: Callable[[Callable[[], None]], Callable[[], None]], changed: Callable[[], None]
    ) -> None:
        """Follow something for as long as this screen shows. The news may come from another screen's tap."""

        def tell() -> None:
            with speaking(self.language):
                changed()

        self._watching.append(subscribe(tell))

    def find(self, data: object) -> Any:
        """The control on the screen that was drawn with this ``data``, or None."""
        return self._slot.find(data)

    def scroll(self, data: object, offset: float, duration: int = 0) -> None:
        async def move() -> None:
            if scrolling := self.find(data):
                await scrolling.scroll_to(offset=float(offset), duration=duration)

        self.spawn(move)

    def refuse(self, refusal: Refusal) -> None:
        if refusal.code == "unexpected":
            self.dialog.close()  # The panel itself may be what failed.
        if self.dialog.panel:
            self.dialog.redraw(complaint=explain(refusal))
        else:
            self.toast.say(explain(refusal))

    def tell_notices(self) -> None:
        if self.host.grant.role == "scorekeeper" and (notices := self.host.library.take_notices()):
            more = f" {len(notices) - 2} more files were like that." if len(notices) > 2 else ""
            self.toast.say(" ".join(map(explain, notices[:2])) + more, stay=True)

    def spawn(self, action: Action) -> asyncio.Task[None]:
        """Run something in the background for as long as this screen shows."""
        task = asyncio.ensure_future(attempt(self, action))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def once(self, action: Callable[[], Any]) -> Action:
        """An awaitable action that a second tap cannot start again while it runs."""

        async def run() -> None:
            if not self._busy:
                self._busy = True
                try:
                    await action()
                finally:
                    self._busy = False

        return run

    async def _show(self, route: str) -> None:
        async with self._going:
            failure = None
            screen = self._screen_for(self, route)
            try:
                await screen.load()
            except Refusal as refusal:
                if self.screen is not None:
                    raise
                failure, route = refusal, "/"
                screen = self._screen_for(self, route)
                await screen.load()
            self.dialog.close()
            first = self.screen is None
            self._leave()
            if not screen.stays_awake:
                self.spawn(lambda: self.device.keep_awake(False))
            self.screen, self._route = screen, route
            self.redraw()
            if first or not self.page.web:
                self.page.views[0].can_pop = self.page.web or route == "/"
                self.page.update()
            screen.opened()
            if failure:
                self.refuse(failure)
            self.tell_notices()

    def _leave(self) -> None:
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()
        while self._watching:
            self._watching.pop()()

    def _close(self) -> None:
        self._leave()
        self.toast.stop()
        self.dialog.forget()
        self.screen = None

    def _step_back(self) -> bool:
        if self.dialog.panel:
            self.dialog.close()
            return True
        return self.screen is not None and self.screen.back()

    async def _browsed(self, route: str) -> None:
        """The browser's own Back or Forward."""
        if route == self._route or self.screen is None:
            return
        if self._step_back():
            await self.page.push_route(self._route)
        else:
            await self._show(route)

    async def _system_back(self) -> None:
        await self.page.views[0].confirm_pop(False)
        await self.back()

    def _measured(self, zoom: float) -> None:
        self.zoom = zoom
        self._resized()

    def _resized(self) -> None:
        self.redraw()
        self.dialog.redraw()

    async def _key(self, event: ft.KeyboardEvent) -> None:
        if self.screen and not self.dialog.panel:
            await self.screen.key(event)
