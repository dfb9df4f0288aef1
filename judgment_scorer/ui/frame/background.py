"""The tasks and subscriptions that last as long as one screen shows."""

import asyncio
from collections.abc import Callable

from judgment_scorer.ui.kit.handlers import Action, ErrorReporter, attempt

Subscribe = Callable[[Callable[[], None]], Callable[[], None]]
"""Takes a callback, and gives a function that ends the subscription."""


class Background:
    def __init__(self, reporter: ErrorReporter) -> None:
        self._reporter = reporter
        self._unsubscribe: list[Callable[[], None]] = []
        self.tasks: set[asyncio.Task[None]] = set()

    def spawn(self, action: Action) -> asyncio.Task[None]:
        task = asyncio.ensure_future(attempt(self._reporter, action))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    def watch(self, subscribe: Subscribe, changed: Callable[[], None]) -> None:
        """The change may come from a tap on another screen, which has its own language and text size."""

        def tell() -> None:
            with self._reporter.locale_context():
                changed()

        self._unsubscribe.append(subscribe(tell))

    def stop(self) -> None:
        for task in self.tasks - {asyncio.current_task()}:
            task.cancel()
        while self._unsubscribe:
            self._unsubscribe.pop()()
