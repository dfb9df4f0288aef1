"""One window of the app. It puts the parts of the frame together, and is what a screen asks for them."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.flet_glue.sessions import PageSession
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.settings import Settings
from judgment_scorer.ui.frame.appearance import Appearance
from judgment_scorer.ui.frame.background import Background
from judgment_scorer.ui.frame.contents import DialogContents, Notice, Question, WindowContents
from judgment_scorer.ui.frame.device import Device
from judgment_scorer.ui.frame.dialog import Dialog
from judgment_scorer.ui.frame.drafts import Drafts
from judgment_scorer.ui.frame.feedback import Feedback
from judgment_scorer.ui.frame.navigation import Navigation
from judgment_scorer.ui.frame.toast import Toast
from judgment_scorer.ui.host import Host
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.handlers import Action, attempt, on_event
from judgment_scorer.ui.kit.layout import within
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text_scale import TextScale
from judgment_scorer.ui.kit.touches import Touches
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import ngettext

_LANGUAGE_SECONDS = 1.0
"""How long the first screen waits for the client to say its language."""


class Shell:
    def __init__(
        self, page: ft.Page, host: Host, screen_for: Callable[["Shell", str], WindowContents]
    ) -> None:
        self.page = page
        self.host = host
        self._session = PageSession(page)
        self.device = Device(page, secure=host.secure_context)
        self.appearance = Appearance(
            page, host, self.device, changed=self._redraw_all, is_gone=lambda: self.is_gone
        )
        self.toast = Toast(self._redraw_all)
        self.dialog = Dialog(self, self.toast, self._cover)
        self.touches = Touches()
        self.drafts = Drafts()
        self.background = Background(self)
        self._navigation = Navigation(page, self.dialog, partial(screen_for, self), self._arrived)
        self.go, self.back = self._navigation.go, self._navigation.back
        self.spawn, self.watch = self.background.spawn, self.background.watch
        self.feedback = Feedback(page, host.web_page, self.device, self.spawn, self._redraw_all)
        self._asking: asyncio.Task[None] | None = None
        """The task that asks for the client's language. Unlike the other tasks, it outlasts a screen."""
        self._slot = Slot()
        # Without the card, a screen reader would read all of a screen's loose text as one item.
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
    def screen(self) -> WindowContents | None:
        return self._navigation.screen

    @property
    def width(self) -> float:
        return self.page.width or 360

    @property
    def height(self) -> float:
        edges = self.page.media.padding
        return (self.page.height or 640) - edges.top - edges.bottom

    @property
    def language(self) -> str:
        return self.appearance.language

    @property
    def text_scale(self) -> TextScale:
        return self.appearance.text_scale

    @property
    def zoom(self) -> float:
        """How much larger than usual text comes out."""
        return self.text_scale.zoom

    @property
    def is_gone(self) -> bool:
        return self._session.has_ended

    def locale_context(self) -> AbstractContextManager[None]:
        return self.appearance.applied()

    async def start(self) -> None:
        page = self.page
        page.data = self
        page.title = "Judgment Scorer"
        self.appearance.set_up_page()
        self._navigation.set_up_page()
        page.on_resize = page.on_media_change = on_event(lambda _event: self._redraw_all())
        page.on_keyboard_event = on_event(self._key)
        page.on_close = lambda: self._close()
        layers = ft.Stack([self._under, self.dialog.slot.control], fit=ft.StackFit.EXPAND)
        page.controls.append(ft.SafeArea(layers, expand=True))
        if self.host.grant.role == "scorekeeper":
            with suppress(Refusal):
                settings = await self.host.library.settings.get()
                self.appearance.use_settings(settings)
                self.drafts.keep(settings.scope)
        if self.host.language is None:
            page.update()
            self._asking = asyncio.ensure_future(attempt(self, self.appearance.ask_for_language))
            await asyncio.wait([self._asking], timeout=_LANGUAGE_SECONDS)
        resumed = await self._resumed_route()
        await attempt(self, lambda: self._navigation.show(resumed or self._navigation.route))
        if self.screen is None:
            page.update()
        elif resumed:
            self.spawn(lambda: page.push_route(self._navigation.route))

    async def reload(self) -> None:
        """Show this screen afresh, when what it lists has changed from elsewhere."""
        await self._navigation.show(self._navigation.route)

    async def speak(self, code: str | None) -> None:
        await self.appearance.use_language(code)
        self.toast.forget()
        await attempt(self, self.reload)

    def use_text_size(self, percent: int) -> None:
        """Sets the text size of a guest's screen, which does not use the saved settings."""
        self.appearance.use_text_size(percent)
        self._redraw_all()

    def follow_settings(self, settings: Settings) -> None:
        self.appearance.use_settings(settings)
        self.page.update()
        self._redraw_all()

    def show(self, panel: DialogContents) -> None:
        """Opens a panel, in place of any that is open."""
        self.dialog.show(panel)

    def show_over(self, panel: DialogContents) -> None:
        """Opens a panel over the present one, to which closing it returns."""
        self.dialog.show(panel, over=True)

    def ask(self, question: str, detail: str, yes: str, action: Action) -> None:
        self.show_over(Question(question, detail, yes, action, self.dialog.done))

    def draw_message(self, width: float, height: float | None = None) -> ft.Control | None:
        """For a screen to place. While a dialog is open, the message is shown there."""
        return None if self.dialog.panel else self.toast.draw(width, height)

    def redraw(self) -> None:
        if screen := self.screen:
            with self.locale_context(), within(screen.width):
                # No pane is told the text size or the language, so a change of either makes everything anew.
                self._slot.show(Box(screen.draw(), data=(screen, self.text_scale, self.language)))
                screen.drawn()
                message, room = self.toast.message, screen.message_room
                if message and room and not self.dialog.panel and not self.toast.fits(*room):
                    self.toast.forget()
                    self.show(Notice(message.words, message.offer, self.dialog.done))
                    self.redraw()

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
        self.toast.refuse(explain(refusal), stay=self.dialog.panel is not None)

    def tell_notices(self) -> None:
        if self.host.grant.role == "scorekeeper" and (notices := self.host.library.take_notices()):
            sentences = list(map(explain, notices[:2]))
            if more := len(notices[2:]):
                sentences.append(
                    ngettext(
                        "{count} more file had the same problem.",
                        "{count} more files had the same problem.",
                        more,
                    )
                )
            self.toast.say(" ".join(sentences), stay=True)

    async def _resumed_route(self) -> str | None:
        with suppress(Refusal):
            history = self.host.library.history
            if (id := self.host.resume) and (entry := await history.entry(id)):
                entry = await history.counting_copy(entry)
                return None if entry.summary.finished or entry.handed_over else f"/games/{entry.id}"
        return None

    def _arrived(self, screen: WindowContents, failure: Refusal | None) -> None:
        self.background.stop()
        if not screen.stays_awake:
            self.spawn(lambda: self.device.keep_awake(False))
        self.redraw()
        screen.opened()
        if failure:
            self.refuse(failure)
        self.tell_notices()

    def _cover(self, covered: bool) -> None:
        """Under a dialog, the screen takes no focus and says nothing to a screen reader."""
        if covered != bool(self._under.disabled):
            change(self._under, disabled=covered, exclude_semantics=covered)
            if self.toast.message:
                self.redraw()

    def _redraw_all(self) -> None:
        self.redraw()
        self.dialog.redraw()

    def _close(self) -> None:
        self.background.stop()
        if self._asking:
            self._asking.cancel()
        self.toast.forget()
        self.dialog.forget()
        self._navigation.screen = None

    async def _key(self, event: ft.KeyboardEvent) -> None:
        if self.dialog.panel:
            if event.key == "Escape":
                self.dialog.leave()
        elif self.screen:
            await self.screen.key(event)
