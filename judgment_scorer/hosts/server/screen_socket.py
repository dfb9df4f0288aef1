"""One screen's WebSocket. A screen that returns always starts afresh from the saved game."""

import asyncio
import contextlib
from dataclasses import replace

from starlette.websockets import WebSocket, WebSocketDisconnect

from judgment_scorer.flet_glue.wire import Wire, bundle
from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host, WebPage
from judgment_scorer.wording.hosts import NOTICES
from judgment_scorer.wording.language import ENGLISH, _, speaking

HEARTBEAT_SECONDS = 3
MOST_EVENTS_IN_HAND = 256

_HEARTBEAT = "here"


class ScreenSocket:
    def __init__(self, socket: WebSocket, host: Host) -> None:
        self._socket = socket
        self._is_our_page = "page" in socket.query_params  # Otherwise Flet's own client, in a window.
        self._outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._ended = asyncio.Event()
        self._web_page = WebPage(self._outbox.put_nowait)
        if self._is_our_page:
            host = replace(host, web_page=self._web_page)
        self._wire = Wire(
            url=f"http://{socket.headers['host']}",
            send=self._outbox.put_nowait,
            draw=lambda page: start(page, host),
            error_message=speaking(host.language or ENGLISH)(lambda: _(NOTICES["screen_failed"])),
        )

    async def run(self) -> None:
        """Serve the screen until it leaves, breaks the protocol or is dropped."""
        await self._socket.accept()
        pumps = [self._receive(), self._send(), self._ended.wait()]
        if self._is_our_page:
            pumps.append(self._heartbeat())
        tasks = [asyncio.create_task(pump) for pump in pumps]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._wire.end()
            with contextlib.suppress(RuntimeError, WebSocketDisconnect):
                await self._socket.close()

    def drop(self) -> None:
        self._ended.set()

    async def _send(self) -> None:
        while True:
            waiting = [await self._outbox.get()]
            while not self._outbox.empty():
                waiting.append(self._outbox.get_nowait())
            packets = [packet for packet in waiting if isinstance(packet, bytes)]
            for packet in [bundle(packets)] if packets and self._is_our_page else packets:
                if self._ended.is_set():
                    return
                await self._socket.send_bytes(packet)
            for text in (text for text in waiting if isinstance(text, str)):
                await self._socket.send_text(text)

    async def _heartbeat(self) -> None:
        """Tell our page that the first screen is drawn, and from then on that the server is still there."""
        await self._wire.drawn.wait()
        while True:
            self._outbox.put_nowait(_HEARTBEAT)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _receive(self) -> None:
        while self._wire.pending_events < MOST_EVENTS_IN_HAND:
            message = await self._socket.receive()
            if self._ended.is_set():
                return
            if self._is_our_page and message.get("text") is not None:
                self._web_page.hear(message["text"])
            else:
                self._wire.receive(message["bytes"])  # A socket that has closed has none, which ends this.
            await asyncio.sleep(0)
