"""Work that a dialog waits for."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from typing import Any

from judgment_scorer.storage.pacing import Progress

_REDRAW_SECONDS = 0.15


class SlowWork:
    """Runs one job at a time. Progress shows only after a moment, so that quick work never flickers."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._task: asyncio.Task[None] | None = None
        self._latest = ("", 0, 1)
        self.showing: tuple[str, int, int] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def stage(self, what: str) -> Progress:
        def progress(done: int, total: int) -> None:
            self._latest = (what, done, total)
            gc.collect(1)

        progress(0, 1)
        return progress

    async def run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self.busy:
            return
        task = self._task = asyncio.ensure_future(work())
        gc.disable()  # A full collection would walk every game that has been read, in one long pause.
        try:
            while not (await asyncio.wait([task], timeout=_REDRAW_SECONDS))[0]:
                self.showing = self._latest
                self._redraw()
        finally:
            gc.enable()
            self._task = self.showing = None
            self._redraw()
        if not task.cancelled():
            task.result()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
