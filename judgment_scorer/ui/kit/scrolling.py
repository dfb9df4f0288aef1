"""Where a drawing wants its lists scrolled to."""

from collections.abc import Callable


class Scrolling:
    def __init__(self) -> None:
        self._wanted: dict[str, tuple[float, object]] = {}
        self._done: dict[str, tuple[float, object]] = {}

    def want(self, data: str, offset: float, reason: object) -> None:
        """Asks for a scroll. A new ``reason`` scrolls again, even to the same place, since the user may have
        moved.
        """
        self._wanted[data] = (offset, reason)

    def apply(self, scroll: Callable[[str, float], None]) -> None:
        """Scrolls. Call it once the drawing is on the page."""
        for data, wanted in self._wanted.items():
            if wanted != self._done.get(data):
                scroll(data, wanted[0])
        self._done, self._wanted = self._wanted, {}
