"""One screen: a Flet session that lives exactly as long as its WebSocket.

Flet's own server lets any socket resume a session by its id, whatever key it came with, and a resumed session
has missed every change made meanwhile. Here a screen that returns always starts afresh from the saved game.
"""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine
from typing import Any

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging import protocol
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, MessageAction
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub
from starlette.websockets import WebSocket, WebSocketDisconnect

from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host
from judgment_scorer.wording.hosts import NOTICES

HEARTBEAT_SECONDS = 3
MOST_EVENTS_IN_HAND = 256

_FLET_PACKET = b"\x00"
_BUNDLE = b"\xff"
_HEARTBEAT = "here"
_encode = protocol.configure_encode_object_for_msgpack(ft.BaseControl)
_log = logging.getLogger(__name__)


def _bundle(packets: list[bytes]) -> bytes:
    """A tap's patches as one message, so that they are painted in one frame. ``served.js`` unpacks it."""
    return _BUNDLE + b"".join(len(packet).to_bytes(4, "big") + packet for packet in packets)


class Screen(Connection):
    def __init__(self, socket: WebSocket, host: Host) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub(loop=self.loop)
        self.page_url = f"http://{socket.headers['host']}"
        self._socket = socket
        self._host = host
        self._is_our_page = "page" in socket.query_params  # Otherwise Flet's own client, in a window.
        self._session: Session | None = None
        self._outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._work: set[asyncio.Task[None]] = set()
        self._drawn = asyncio.Event()
        self._ended = asyncio.Event()

    async def run(self) -> None:
        """Serve the screen until it leaves, breaks the protocol or is dropped."""
        await self._socket.accept()
        pumps = [self._receive(), self._send(), self._ended.wait()]
        if self._is_our_page:
            pumps.append(self._beat())
        tasks = [asyncio.create_task(pump) for pump in pumps]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            if self._session is not None:
                await self._session.disconnect(0)
                self._session.close()
            with contextlib.suppress(RuntimeError, WebSocketDisconnect):
                await self._socket.close()

    def drop(self) -> None:
        self._ended.set()

    def send_message(self, message: Message) -> None:
        body = message.body
        if message.action is MessageAction.SESSION_CRASHED:
            body = protocol.SessionCrashedBody(NOTICES["screen_failed"])  # Flet would send the traceback.
        self._outbox.put_nowait(_FLET_PACKET + msgpack.packb([message.action, body], default=_encode))

    async def _send(self) -> None:
        while True:
            waiting = [await self._outbox.get()]
            while not self._outbox.empty():
                waiting.append(self._outbox.get_nowait())
            packets = [packet for packet in waiting if isinstance(packet, bytes)]
            for packet in [_bundle(packets)] if packets and self._is_our_page else packets:
                if self._ended.is_set():
                    return
                await self._socket.send_bytes(packet)
            if len(packets) < len(waiting):
                await self._socket.send_text(_HEARTBEAT)

    async def _beat(self) -> None:
        """Tell our page that the first screen is drawn, and from then on that the server is still there."""
        await self._drawn.wait()
        while True:
            self._outbox.put_nowait(_HEARTBEAT)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _receive(self) -> None:
        while len(self._work) < MOST_EVENTS_IN_HAND:
            packet = await self._socket.receive_bytes()
            if packet.startswith(_FLET_PACKET) and not self._ended.is_set():
                action, body = msgpack.unpackb(packet[1:], ext_hook=protocol.decode_ext_from_msgpack)
                self._handle(MessageAction(action), body)
            await asyncio.sleep(0)

    def _handle(self, action: MessageAction, body: dict[str, Any]) -> None:
        session = self._session
        if session is None:
            self._register(protocol.RegisterClientRequestBody(**body).page)
        elif action is MessageAction.CONTROL_EVENT:
            self._begin(session.dispatch_event(body["target"], body["name"], body.get("data")))
        elif action is MessageAction.UPDATE_CONTROL_PROPS:
            session.apply_patch(body["id"], body["props"])
        elif action is MessageAction.INVOKE_METHOD and body["control_id"] in session.index:
            session.handle_invoke_method_results(
                body["control_id"], body["call_id"], body["result"], body["error"]
            )

    def _register(self, page: dict[str, Any]) -> None:
        session = self._session = Session(self)
        _context_page.set(session.page)
        session.apply_page_patch(page)
        reply = protocol.RegisterClientResponseBody(session.id, session.get_page_patch(), error="")
        self.send_message(Message(MessageAction.REGISTER_CLIENT, reply))
        self._begin(self._draw(session))

    async def _draw(self, session: Session) -> None:
        ft.context.reset_auto_update()
        try:
            await start(session.page, self._host)
            await session.after_event(session.page)
        except Exception:
            if session.connection is not None:
                _log.exception("A screen could not be drawn")
                session.error("")
        self._drawn.set()

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        # Work under way is left to finish when the socket closes: it may be saving a tap.
        task = asyncio.create_task(work)
        self._work.add(task)
        task.add_done_callback(self._work.discard)
