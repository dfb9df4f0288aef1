"""Flet's session and wire protocol, over any channel that carries bytes.

What it buys, over Flet's own server: that server lets any socket resume a session by its id, whatever key it
came with, and a resumed session has missed every change made meanwhile. It also sends tracebacks to the
client, and each patch as a message of its own. Here a session lives exactly as long as its channel.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging import protocol
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, MessageAction
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

__all__ = ["Wire", "bundle"]

_PACKET = b"\x00"
_BUNDLE = b"\xff"
_encode = protocol.configure_encode_object_for_msgpack(ft.BaseControl)
_log = logging.getLogger(__name__)


def bundle(packets: list[bytes]) -> bytes:
    """A tap's patches as one message, so that they are painted in one frame. ``served.js`` unpacks it."""
    return _BUNDLE + b"".join(len(packet).to_bytes(4, "big") + packet for packet in packets)


class Wire(Connection):
    """One client's session. Its packets come in through ``receive`` and go out through ``send``.

    ``draw`` fills the page once the client has registered. ``error_message`` words what the client is told in
    place of a traceback.
    """

    def __init__(
        self,
        *,
        url: str,
        send: Callable[[bytes], None],
        draw: Callable[[ft.Page], Awaitable[None]],
        error_message: Callable[[], str],
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub(loop=self.loop)
        self.page_url = url
        self.drawn = asyncio.Event()
        self._send = send
        self._draw = draw
        self._error_message = error_message
        self._session: Session | None = None
        self._work: set[asyncio.Task[None]] = set()

    @property
    def pending_events(self) -> int:
        return len(self._work)

    def receive(self, packet: bytes) -> None:
        """Act on one of the client's packets. One that breaks the protocol raises."""
        if packet.startswith(_PACKET):
            action, body = msgpack.unpackb(packet[1:], ext_hook=protocol.decode_ext_from_msgpack)
            self._handle(MessageAction(action), body)

    async def end(self) -> None:
        """Close the session. Work under way is left to finish: it may be saving a tap."""
        if self._session is not None:
            await self._session.disconnect(0)
            self._session.close()

    def send_message(self, message: Message) -> None:
        body = message.body
        if message.action is MessageAction.SESSION_CRASHED:
            body = protocol.SessionCrashedBody(self._error_message())
        self._send(_PACKET + msgpack.packb([message.action, body], default=_encode))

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
        self._begin(self._draw_first_screen(session))

    async def _draw_first_screen(self, session: Session) -> None:
        ft.context.reset_auto_update()
        try:
            await self._draw(session.page)
            await session.after_event(session.page)
        except Exception:
            if session.connection is not None:
                _log.exception("A screen could not be drawn")
                session.error("")
        self.drawn.set()

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._work.add(task)
        task.add_done_callback(self._work.discard)
