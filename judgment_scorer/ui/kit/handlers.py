"""Every tap goes through here, so that a refusal or a fault becomes a sentence and never an error screen."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.kit.touches import Touch, Touches

Action = Callable[[], object]
"""What a tap does. If it returns an awaitable, that is awaited."""

_log = logging.getLogger(__name__)


class ErrorReporter(Protocol):
    @property
    def is_gone(self) -> bool: ...

    def locale_context(self) -> AbstractContextManager[None]:
        """Its language and text size, for whatever is drawn meanwhile."""

    def refuse(self, refusal: Refusal) -> None: ...


async def perform(action: Action) -> None:
    result = action()
    if inspect.isawaitable(result):
        await result


async def attempt(reporter: ErrorReporter, action: Action) -> None:
    with reporter.locale_context():
        try:
            await perform(action)
        except Refusal as refusal:
            reporter.refuse(refusal)
        except Exception as error:
            if isinstance(error, RuntimeError) and reporter.is_gone:
                return  # How Flet ends a call to a page that has closed.
            _log.exception("A tap failed")
            reporter.refuse(Refusal("unexpected"))


def on_event(action: Callable[[Any], object]) -> Callable[[Any], Awaitable[None]]:
    """A Flet handler. The page's ``data`` is its reporter."""

    async def handle(event: Any) -> None:
        await attempt(ft.context.page.data, lambda: action(event))

    return handle


def on_tap(action: Action | None, touch: Touch = Touch.ONCE) -> Callable[[Any], Awaitable[None]] | None:
    """The handler of every button."""
    if action is None:
        return None

    async def tapped(event: Any) -> None:
        touches: Touches = ft.context.page.data.touches
        button = id(event.control)
        if button in touches.working or not touches.counts(touch, event.data, button):
            return
        if touch not in (Touch.STEP, Touch.TRICK):
            touches.working.add(button)
        if touch is Touch.ONCE:  # Among quick bids or tricks, one that was refused must not go unseen.
            ft.context.page.data.toast.drop_refusal()
        try:
            await perform(action)
        finally:
            touches.working.discard(button)

    return on_event(tapped)
