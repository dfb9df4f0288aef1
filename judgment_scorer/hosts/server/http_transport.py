"""uvicorn, with limits on connections and on the size of a message."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from judgment_scorer.hosts.server.addresses import LOOPBACK

GUEST_MESSAGE_BYTES = 64 * 1024
SCOREKEEPER_MESSAGE_BYTES = 256 * 1024 * 1024
"""A picked file, such as a backup, arrives as one message."""
MOST_CONNECTIONS = 200
MOST_CONNECTIONS_AT_ONE_ADDRESS = 40

_LARGE_MESSAGES = "judgment.large_messages"


def allow_large_messages(scope: Scope) -> None:
    scope["extensions"][_LARGE_MESSAGES]["allow"]()


class _Socket(WebSocketsSansIOProtocol):
    """Refuses a large message before holding it in memory, unless the application has allowed it."""

    async def run_asgi(self) -> None:
        self.scope["extensions"] = {_LARGE_MESSAGES: {"allow": self._allow_large_messages}}
        await super().run_asgi()

    def _allow_large_messages(self) -> None:
        self.conn.max_message_size = SCOREKEEPER_MESSAGE_BYTES


class _Http(H11Protocol):
    """Closes connections from other devices that exceed the limits, and any that never sends a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        address = _address(self)
        others = [found for connection in self.connections if (found := _address(connection)) != LOOPBACK]
        crowded = len(others) > MOST_CONNECTIONS or others.count(address) > MOST_CONNECTIONS_AT_ONE_ADDRESS
        if crowded and address != LOOPBACK:
            transport.abort()
        self.loop.call_later(self.timeout_keep_alive * 2, self._close_if_unused)

    def _close_if_unused(self) -> None:
        if self.cycle is None and self in self.connections:
            self.transport.close()


class HttpTransport(uvicorn.Server):
    """A server with no socket of its own: the listener hands it connections."""

    def __init__(self, site: ASGIApp, stop_listening: Callable[[], None]) -> None:
        self._stop_listening = stop_listening
        config = uvicorn.Config(
            site,
            http=_Http,
            ws=_Socket,
            ws_max_size=GUEST_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            interface="asgi3",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
            # Below this level uvicorn logs paths, and paths hold keys.
            log_config=None,
            log_level="error",
            access_log=False,
        )
        config.load()
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, or the screens that are now being disconnected would reconnect at once.
        self._stop_listening()
        await super().shutdown(sockets)

    def accept(self) -> asyncio.Protocol:
        return _Http(self.config, self.server_state, app_state={})

    def drop_other_devices(self) -> None:
        for connection in list(self.server_state.connections):
            if _address(connection) != LOOPBACK:
                connection.transport.abort()


def _address(connection: Any) -> str:
    return str(connection.client[0]) if connection.client else ""
