"""Long work, which has no thread to run on."""

import asyncio
import time
from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Given how many things are done, and how many there are."""

_BREATH = 0.02


class Pacer:
    """Lets screens and taps through during it."""

    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total = total
        self._progress = progress
        self._done = 0
        self._last = time.monotonic()

    async def step(self) -> None:
        self._done += 1
        if time.monotonic() - self._last > _BREATH:
            if self._progress:
                self._progress(self._done, self._total)
            await asyncio.sleep(0.001)
            self._last = time.monotonic()
