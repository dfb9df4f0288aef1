"""One window of the app: which screen it shows, and what lies over it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role, Words
from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.flet_glue.sessions import PageSession
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.settings import Settings
from judgment_scorer.ui.frame.contents import DialogContents, Question, WindowContents
from judgment_scorer.ui.frame.device import Device
from judgment_scorer.ui.frame.overlays import Dialog, Toast
from judgment_scorer.ui.host import Host
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.handlers import Action, attempt, on_event
from judgment_scorer.ui.kit.lettering import Lettering, lettered
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.touches import Touches
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import ENGLISH, best_language, ngettext, speaking

_LANGUAGE_SECONDS = 1.0
"""How long the first screen waits for the client to say its language."""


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
        self.language = host.language or ENGLISH
        self._faces: set[str] = set()
        """The bold faces of other scripts that have been drawn with."""
        self._session = PageSession(page)
        self.device = Device(page, secure=host.secure_context)
        self.dialog = Dialog(self, self._cover)
        self.toast = Toast(self)
        self.touches = Touches()
        self.screen: WindowContents | None = None
        self.lettering = Lettering()
        self.drafts: dict[str, Any] = {}
        """What forms hold while their screen is left, by a name of their own."""
        self._screen_for = screen_for
        self._route = page.route
        self._watching: list[Callable[[], None]] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._asking: asyncio.Task[None] | None = None
        """For the client's language. Unlike the other tasks, it outlasts a screen."""
        self._going = asyncio.Lock()
        self._slot = Slot()
        # Without the card, a screen reader would be told all of a screen's loose text in one breath.
        apart = ft.Card(
            self._slot.control,
            semantic_container=False,
            margin=0,
            elevation=0,
            bgcolor=theme.GROUND,
            shape=theme.rounded(0),
        )
        self._under = Role(apart)

    @property
    def width(self) -> float:
        return self.page.width or 360

    @property
    def height(self) -> float:
        edges = self.page.media.padding
        return (self.page.height or 640) - edges.top - edges.bottom

    @property
    def zoom(self) -> float:
        """How much larger than usual text comes out."""
        return self.lettering.zoom

    @contextmanager
    def own_voice(self) -> Iterator[None]:
        with speaking(self.language), lettered(self.lettering, self._need_face):
            yield

    def _need_face(self, family: str) -> None:
        if family not in self._faces:
            self._faces.add(family)
            asyncio.get_running_loop().call_soon(self._load_faces)

    def _load_faces(self) -> None:
        if not self.is_gone:
            change(
                self.page, fonts={**(self.page.fonts or {}), **{f: theme.LATER_FONTS[f] for f in self._faces}}
            )

    async def speak(self, code: str | None) -> None:
        """From now on, on this device. None goes back to the device's own language."""
        language = code or best_language(await self.device.own_languages())
        if self.host.fetch_language and language != ENGLISH:
            try:
                await self.host.fetch_language(language)
            except Exception:
                raise Refusal("language_missing") from None
        await self.device.keep_language(code)
        self.language = language
        self.toast.hide()
        await attempt(self, self.reload)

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
        page.on_resize = page.on_media_change = on_event(lambda _event: self._resized())
        page.on_keyboard_event = on_event(self._key)
        page.on_close = lambda: self._close()
        if not page.web:
            page.views[0].on_confirm_pop = on_event(lambda _event: self._system_back())
        layers = [self._under, self.dialog.slot.control, self.toast.slot.control]
        page.controls.append(ft.SafeArea(ft.Stack(layers, fit=ft.StackFit.EXPAND), expand=True))
        page.overlay.append(_ruler(self._measured))
        if self.host.grant.role == "scorekeeper":
            with suppress(Refusal):
                self.follow_settings(await self.host.library.settings.get())
        if self.host.language is None:
            page.update()
            self._asking = asyncio.ensure_future(attempt(self, self._follow_device))
            await asyncio.wait([self._asking], timeout=_LANGUAGE_SECONDS)
        resumed = await self._resumed_route()
        await attempt(self, lambda: self._show(resumed or self._route))
        if self.screen is None:
            page.update()
        elif resumed:
            self.spawn(lambda: page.push_route(self._route))

    async def _follow_device(self) -> None:
        """With no page of ours to say the language, the client is asked."""
        language = best_language([await self.device.picked_language(), *await self.device.own_languages()])
        if language != self.language:
            self.language = language
            self._resized()  # A reload would close a question that the first screen has asked.

    async def _resumed_route(self) -> str | None:
        with suppress(Refusal):
            if (id := self.host.resume) and not (await self.host.library.open(id)).sheet.finished:
                return f"/games/{id}"
        return None

    async def go(self, route: str) -> None:
        await self._show(route)
        await self.page.push_route(self._route)

    async def reload(self) -> None:
        """Show this screen afresh, when what it lists has changed from elsewhere."""
        await self._show(self._route)

    async def back(self) -> None:
        if self.screen and not self._step_back():
            await self.go(self.screen.parent_route)

    def follow_settings(self, settings: Settings) -> None:
        self.lettering = self.lettering._replace(setting=settings.text_size / 100)
        self.page.theme_mode = ft.ThemeMode(settings.theme)
        if self.screen:
            self.page.update()
            self._resized()

    def show(self, panel: DialogContents) -> None:
        """In place of any that is open."""
        self.dialog.show(panel)

    def show_over(self, panel: DialogContents) -> None:
        """A side trip, or a step down: closing it goes back to the panel that is open now."""
        self.dialog.show(panel, over=True)

    def ask(self, question: str, detail: str, yes: str, action: Action) -> None:
        self.show_over(Question(question, detail, yes, action, self.dialog.done))

    def redraw(self) -> None:
        if screen := self.screen:
            with self.own_voice():
                # No pane is told the text size or the language, so a change of either makes everything anew.
                self._slot.show(Box(screen.draw(), data=(screen, self.lettering, self.language)))
            screen.drawn()

    def watch(
        self, subscribe: Callable[[Callable[[], None]], Callable[[], None]], changed: Callable[[], None]
    ) -> None:
        """Follow something for as long as this screen shows. The news may come from another screen's tap."""

        def tell() -> None:
            with self.own_voice():
                changed()

        self._watching.append(subscribe(tell))

    def find(self, data: object) -> Any:
        """The control that was drawn with this ``data``, or None."""
        return self.dialog.slot.find(data) or self._slot.find(data)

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
            self.toast.refuse(explain(refusal))

    def drop_refusal(self) -> None:
        self.toast.drop_refusal()

    def tell_notices(self) -> None:
        if self.host.grant.role == "scorekeeper" and (notices := self.host.library.take_notices()):
            sentences = list(map(explain, notices[:2]))
            if more := len(notices[2:]):
                sentences.append(
                    ngettext("{count} more file was like that.", "{count} more files were like that.", more)
                )
            self.toast.say(" ".join(sentences), stay=True)

    def spawn(self, action: Action) -> asyncio.Task[None]:
        """Run something in the background for as long as this screen shows."""
        task = asyncio.ensure_future(attempt(self, action))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _cover(self, covered: bool) -> None:
        """Under a dialog, the screen takes no focus and says nothing to a screen reader."""
        if covered != self._under.disabled:
            change(self._under, disabled=covered, exclude_semantics=covered)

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
            if self.screen and self.screen.lists_games and not screen.lists_games:
                screen.opened_from(self._route)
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
        if self._asking:
            self._asking.cancel()
        self.toast.stop()
        self.dialog.forget()
        self.screen = None

    def _step_back(self) -> bool:
        if self.dialog.panel:
            self.dialog.leave()
            return True
        return self.screen is not None and self.screen.back()

    async def _browsed(self, route: str) -> None:
        """The browser keeps only Home behind the present screen (``history.js``), so Home here means Back."""
        if route == self._route or self.screen is None:
            return
        if route != "/":
            await self._show(route)
        elif self._step_back():
            await self.page.push_route(self._route)
        elif self.screen.parent_route != "/":
            await self.go(self.screen.parent_route)
        else:
            await self._show(route)

    async def _system_back(self) -> None:
        await self.page.views[0].confirm_pop(False)
        await self.back()

    def _measured(self, zoom: float) -> None:
        self.lettering = self.lettering._replace(device=zoom)
        self._resized()

    def _resized(self) -> None:
        self.redraw()
        self.dialog.redraw()

    async def _key(self, event: ft.KeyboardEvent) -> None:
        if self.dialog.panel:
            if event.key == "Escape":
                self.dialog.leave()
        elif self.screen:
            await self.screen.key(event)
