"""The real screens on a real Flet session and real files, with no client to paint them.

It is quick enough for whole evenings and thousands of taps. What needs paint is tested in a browser.
"""

import asyncio
import dataclasses
import os
import re
from functools import cache

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging import protocol
from flet.messaging.connection import Connection
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from judgment_scorer.flet_glue.lean_controls import Box, LeanText, Role
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host

_encode = protocol.configure_encode_object_for_msgpack(ft.BaseControl)


@cache
def _holders(kind):
    return [
        f.name
        for f in dataclasses.fields(kind)
        if f.name in ("content", "controls", "icon", "title", "actions")
    ]


def _children(control):
    for name in _holders(type(control)):
        held = getattr(control, name)
        for child in held if isinstance(held, list) else [held]:
            if isinstance(child, ft.Control) and child.visible:
                yield child


def walk(control):
    yield control
    for child in _children(control):
        yield from walk(child)


def spoken(control, hints=True):
    """What a screen reader would be told of a control and all inside it."""
    if isinstance(control, LeanText):
        return [control.value if control.semantics_label is None else control.semantics_label]
    own = getattr(control, "label", None) or getattr(control, "semantics_label", None)
    words = [own] if isinstance(own, str) else []
    if hints and isinstance(control, ft.Semantics | Role) and control.hint_text:
        words.append(control.hint_text)
    if isinstance(control, ft.Semantics | Role) and control.exclude_semantics:
        return words
    return words + [word for child in _children(control) for word in spoken(child, hints)]


def name_of(button):
    return " ".join(filter(None, spoken(button, hints=False)))


class Headless(Connection):
    @classmethod
    async def open(cls, where, route="/", size=(360, 640), platform="linux", answers=(), **host):
        """``where`` is a library, or a data folder."""
        self = cls()
        self.library = where if isinstance(where, Library) else Library(FileStore(where))
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub(loop=self.loop)
        self.page_url = "http://127.0.0.1"
        self.sent, self.calls, self.taps, self.clock = [], [], 0, 0
        self.answers = {
            "capture": b"picture",
            "get_device_info": {"browser_name": "chrome", "locales": [{"language_code": "en"}]},
            **dict(answers),
        }
        """What the client says to a call, by its name."""
        self.session = Session(self)
        self.page = self.session.page
        _context_page.set(self.page)
        self.session.apply_page_patch(
            {"route": route, "web": True, "platform": platform, "width": size[0], "height": size[1]}
        )
        msgpack.packb(self.session.get_page_patch(), default=_encode)
        await start(self.page, Host(self.library, **host))
        await self.settle()
        return self

    def send_message(self, message):
        self.sent.append(msgpack.packb([message.action, message.body], default=_encode))
        assert message.action is not protocol.MessageAction.SESSION_CRASHED, message.body
        if message.action is protocol.MessageAction.INVOKE_METHOD:
            self.calls.append(message.body)
            self.loop.call_soon(self._answer, message.body)

    def _answer(self, call):
        if call.control_id in self.session.index:
            result = self.answers.get(call.name)
            outcome = (None, str(result)) if isinstance(result, Exception) else (result, None)
            self.session.handle_invoke_method_results(call.control_id, call.call_id, *outcome)

    async def settle(self):
        for _ in range(6):
            await asyncio.sleep(0)

    async def close(self):
        await self.session.disconnect(0)
        self.session.close()
        await self.settle()

    @property
    def roots(self):
        shell = self.page.data
        front = shell.dialog.slot.showing.controls[1] if shell.dialog.panel else shell._slot.showing
        return [front] if front else []

    def controls(self, *kinds):
        return [control for root in self.roots for control in walk(root) if isinstance(control, kinds)]

    def words(self):
        return self.controls(LeanText)

    def buttons(self):
        return [
            c for c in self.controls(ft.TextButton, ft.IconButton, Box) if c.on_click or type(c) is not Box
        ]

    def everything_that_takes_a_tap(self):
        """The dialog's barrier, and the screen under it, too."""
        return [control for control in walk(self.page.controls[0]) if getattr(control, "on_click", None)]

    def button(self, name):
        """By its exact name, or a compiled pattern. None when there is none."""
        matches = name.search if isinstance(name, re.Pattern) else name.__eq__
        return next((button for button in self.buttons() if matches(name_of(button))), None)

    def text(self):
        return "\n".join(word for root in self.roots for word in spoken(root) if word)

    def later(self, after=1000):
        """The page's clock, so many milliseconds on. It comes with every click."""
        self.clock += after
        return self.clock

    async def send(self, control, event, data=None, *, after=1000):
        await self.session.dispatch_event(control._i, event, self.later(after) if event == "click" else data)
        await self.settle()

    async def tap(self, *names, after=1000):
        for name in names:
            button = self.button(name)
            assert button is not None and not button.disabled, f"Cannot tap {name!r} on:\n{self.text()}"
            await self.send(button, "click", after=after)
            self.taps += 1

    async def type(self, label, words):
        [box] = [box for box in self.controls(ft.TextField) if box.label == label]
        await self.type_in(box, words)

    async def type_in(self, box, words):
        self.session.apply_patch(box._i, {"value": words})
        await self.send(box, "change", words)

    async def press(self, *keys, ctrl=False):
        for key in keys:
            data = {"key": key, "shift": False, "ctrl": ctrl, "alt": False, "meta": False}
            await self.send(self.page, "keyboard_event", data)

    async def resize(self, width, height):
        self.session.apply_page_patch({"width": width, "height": height})
        await self.send(self.page, "resize", {"width": width, "height": height})

    async def wait_for(self, words):
        deadline = self.loop.time() + float(os.environ.get("UI_TEST_SECONDS", 30))
        while words not in self.text():
            assert self.loop.time() < deadline, f"{words!r} never appeared on:\n{self.text()}"
            await asyncio.sleep(0.02)


def taps_for(event, sheet):
    """The names of the buttons that make an ordinary event of a round, given the sheet before it."""
    opening = ["Enter results"] if event.kind in ("step", "score") and not sheet.turn.hand_is_over else []
    return [*opening, button_for(event, sheet)]


def button_for(event, sheet):
    if event.kind == "trick":
        return f"Trick to {sheet.players[event.player]}"
    if event.kind == "step":
        return f"One {'more' if event.by > 0 else 'fewer'} for {sheet.players[event.player]}"
    return f"Bid {event.bid}" if event.kind == "bid" else "Score round"
