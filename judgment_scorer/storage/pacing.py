"""Keeping the screens responsive during long work, since a phone has no threads."""

import asyncio
import time
from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Given how many things are done, and how many there are."""

_INTERVAL = 0.02


class Pacer:
    """Yields to the event loop every 20 ms."""

    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total = total
        self._progress = progress
        self._done = 0
        self._last = time.monotonic()

    async def step(self) -> None:
        self._done += 1
        await self.pause()

    async def pause(self) -> None:
        if time.monotonic() - self._last > _INTERVAL:
            if self._progress:
                self._progress(self._done, self._total)
            await asyncio.sleep(0.001)
            self._last = time.monotonic()
