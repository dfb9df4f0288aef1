"""The listening socket, which moves between loopback and the home network without dropping a connection."""

import asyncio
import errno
import socket
from collections.abc import Callable

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.hosts.server.addresses import LOOPBACK, network_addresses

USUAL_PORTS = range(8642, 8652)
"""Tried in turn when no port is asked for, so that links stay the same from one evening to the next."""

_EVERY_INTERFACE = "0.0.0.0"


class ListeningSocket:
    """Takes its port at once. It is also the `Network` that the screens are given."""

    def __init__(self, port: int | None, *, lan: bool) -> None:
        self._is_open = lan
        self._socket = _bind_usual(lan) if port is None else _bind(port, lan)
        self.port: int = self._socket.getsockname()[1]
        self._moving = asyncio.Lock()

    async def start(self, accept: Callable[[], asyncio.Protocol], drop_others: Callable[[], None]) -> None:
        self._accept, self._drop_others = accept, drop_others
        await self._listen()

    def stop(self) -> None:
        self._server.close()

    @property
    def is_open(self) -> bool:
        return self._is_open

    async def open(self) -> None:
        if not network_addresses():
            raise Refusal("no_network")
        await self._move(lan=True)

    async def close(self) -> None:
        await self._move(lan=False)
        self._drop_others()

    def links(self, key: str) -> list[str]:
        return [self.link(address, key) for address in network_addresses() or [LOOPBACK]]

    def link(self, address: str, key: str | None = None) -> str:
        return f"http://{address}:{self.port}" + (f"/join/{key}" if key else "")

    async def _move(self, *, lan: bool) -> None:
        async with self._moving:
            if lan == self._is_open:
                return
            self.stop()
            try:
                self._socket = _bind(self.port, lan)
                self._is_open = lan
            except Refusal:
                self._socket = _bind(self.port, self._is_open)
                raise
            finally:
                await self._listen()

    async def _listen(self) -> None:
        self._server = await asyncio.get_running_loop().create_server(self._accept, sock=self._socket)


def _bind(port: int, lan: bool) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal("port_out_of_range", port=port)
    if port and _answers(port):
        raise Refusal("port_in_use", port=port)
    try:
        return socket.create_server((_EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("port_in_use", port=port) from None
        raise Refusal("port_unavailable", port=port, reason=str(error.strerror).partition(" (")[0]) from None


def _answers(port: int) -> bool:
    """macOS lets two programs bind one port, on loopback and on every interface, so binding is no test."""
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex((LOOPBACK, port)) == 0


def _bind_usual(lan: bool) -> socket.socket:
    for port in USUAL_PORTS:
        try:
            return _bind(port, lan)
        except Refusal:
            continue
    return _bind(0, lan)
