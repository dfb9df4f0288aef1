"""The server as a whole, from taking its port to a clean stop."""

import asyncio
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Awaitable, Callable
from pathlib import Path

from judgment_scorer.hosts.server.addresses import LOOPBACK
from judgment_scorer.hosts.server.http_transport import HttpTransport
from judgment_scorer.hosts.server.listening_socket import ListeningSocket
from judgment_scorer.hosts.server.site import Site
from judgment_scorer.storage.files import FileStore, data_folder
from judgment_scorer.storage.library import Library
from judgment_scorer.wording.hosts import NOTICES


class Server:
    def __init__(self, data_dir: Path | None, *, port: int | None, lan: bool) -> None:
        self.listener = ListeningSocket(port, lan=lan)
        self.library = Library(FileStore(data_folder(data_dir)))
        self.site = Site(self.library, self.listener, lambda: self._transport.should_exit)
        self._transport: HttpTransport = HttpTransport(self.site, self.listener.stop)

    @property
    def address(self) -> str:
        return self.listener.link(LOOPBACK)

    @property
    def own_link(self) -> str:
        """The address with the key of this computer's own screen. It is never printed."""
        return self.listener.link(LOOPBACK, self.site.access_check.own_key)

    def run(self, alongside: Callable[[], Awaitable[None]]) -> None:
        """Serve until Ctrl+C, SIGTERM or `stop`. `alongside` starts once connections are being taken."""
        # uvicorn raises a signal again after shutting down; with these handlers that ends in a plain return.
        stops = (signal.SIGINT, signal.SIGTERM)
        before = {number: signal.signal(number, lambda *_: self.stop()) for number in stops}
        try:
            # Windows's usual loop closes the listener when one connection is reset (cpython#93821).
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self._run(alongside))
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def stop(self) -> None:
        self._transport.should_exit = True

    def open_browser(self) -> None:
        # With no screen, Python would pick a text browser, which takes over the terminal.
        if has_screen() or "BROWSER" in os.environ:
            link = self.own_link if self.listener.is_open else self.address
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    async def _run(self, alongside: Callable[[], Awaitable[None]]) -> None:
        await self.listener.start(self._transport.accept, self._transport.drop_other_devices)
        companion = asyncio.ensure_future(alongside())
        companion.add_done_callback(self._stop_if_failed)
        following = asyncio.create_task(self.site.follow_keys())
        await self._transport.serve(sockets=[])
        following.cancel()
        self.listener.stop()
        if not companion.cancel():
            companion.result()

    def _stop_if_failed(self, done: asyncio.Future[None]) -> None:
        if not done.cancelled() and done.exception():
            self.stop()


def has_screen() -> bool:
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def say(notice: str, **details: str) -> None:
    print(NOTICES[notice].format(**details), flush=True)
