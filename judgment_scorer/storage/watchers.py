"""Telling every screen that something changed."""

import logging
from collections.abc import Callable

_log = logging.getLogger(__name__)


class Watchers:
    def __init__(self) -> None:
        self._callbacks: dict[object, Callable[[], None]] = {}

    def add(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Returns the function that stops the calls."""
        token = object()
        self._callbacks[token] = callback

        def stop() -> None:
            self._callbacks.pop(token, None)

        return stop

    def tell(self) -> None:
        for callback in list(self._callbacks.values()):
            try:
                callback()
            except Exception:
                # The change is saved. One broken screen must not make it look refused on the others.
                _log.exception("A screen could not follow a change")
