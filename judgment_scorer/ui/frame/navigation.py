"""Which screen a window shows, and where Back leads."""

import asyncio
from collections.abc import Callable

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.frame.contents import WindowContents
from judgment_scorer.ui.frame.dialog import Dialog
from judgment_scorer.ui.kit.handlers import on_event


class Navigation:
    def __init__(
        self,
        page: ft.Page,
        dialog: Dialog,
        screen_for: Callable[[str], WindowContents],
        arrived: Callable[[WindowContents, Refusal | None], None],
    ) -> None:
        """``arrived`` draws a new screen. It is given the refusal that sent the user home, if one did."""
        self._page, self._dialog, self._screen_for, self._arrived = page, dialog, screen_for, arrived
        self.route = page.route
        self.screen: WindowContents | None = None
        self._one_at_a_time = asyncio.Lock()

    def set_up_page(self) -> None:
        self._page.on_route_change = on_event(lambda event: self._browsed(event.route))
        if not self._page.web:
            self._page.views[0].on_confirm_pop = on_event(lambda _event: self._system_back())

    async def show(self, route: str) -> None:
        """Shows a route without adding it to the browser's history."""
        async with self._one_at_a_time:
            failure = None
            screen = self._screen_for(route)
            try:
                await screen.load()
            except Refusal as refusal:
                if self.screen is not None:
                    raise
                failure, route = refusal, "/"
                screen = self._screen_for(route)
                await screen.load()
            self._dialog.close()
            before = self.screen
            if before and before.lists_games and not screen.lists_games:
                screen.opened_from(self.route)
            self.screen, self.route = screen, route
            self._arrived(screen, failure)
            if before is None or not self._page.web:
                self._page.views[0].can_pop = self._page.web or route == "/"
                self._page.update()

    async def go(self, route: str) -> None:
        await self.show(route)
        await self._page.push_route(self.route)

    async def back(self) -> None:
        if self.screen and not self._step_back():
            await self.go(self.screen.parent_route)

    def _step_back(self) -> bool:
        if self._dialog.panel:
            self._dialog.leave()
            return True
        return self.screen is not None and self.screen.back()

    async def _browsed(self, route: str) -> None:
        """The browser keeps only Home behind the present screen (``history.js``), so Home here means Back."""
        if route == self.route or self.screen is None:
            return
        if route != "/":
            await self.show(route)
        elif self._step_back():
            await self._page.push_route(self.route)
        elif self.screen.parent_route != "/":
            await self.go(self.screen.parent_route)
        else:
            await self.show(route)

    async def _system_back(self) -> None:
        await self._page.views[0].confirm_pop(False)
        await self.back()
