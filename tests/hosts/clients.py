"""Plain clients of a server on loopback: HTTP, and a screen that speaks Flet's protocol with no browser."""

import asyncio
import contextlib
import sys

import httpx
import msgpack
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

HERE = "127.0.0.1"
OTHER_DEVICE = "127.0.0.2"
"""Still loopback, but the server counts only 127.0.0.1 as its own computer."""

_INVOKE_METHOD = 5

needs_second_address = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8")


def registration(route="/", session_id=None):
    page = {"route": route, "web": True, "platform": "linux", "width": 1180.0, "height": 820.0}
    return b"\x00" + msgpack.packb([1, {"session_id": session_id, "page_name": "", "page": page}])


def packets_in(message):
    """Flet's packets in one message. Our own page gets them in bundles."""
    if message[0] != 0xFF:
        return [message]
    packets, at = [], 1
    while at < len(message):
        start, at = at + 4, at + 4 + int.from_bytes(message[at : at + 4], "big")
        packets.append(message[start:at])
    return packets


def values_in(messages):
    """Every value that these messages carry, but for the numbers that Flet gives its controls."""

    def walk(value):
        if isinstance(value, dict):
            value = [
                inner for key, inner in value.items() if key not in ("_i", "id", "control_id", "call_id")
            ]
        if isinstance(value, list):
            for inner in value:
                yield from walk(inner)
        else:
            yield value

    packets = [packet for message in messages for packet in packets_in(message)]
    return list(walk([msgpack.unpackb(packet[1:], strict_map_key=False) for packet in packets]))


async def get(port, path="/", *, source=HERE, to=HERE, **headers):
    transport = httpx.AsyncHTTPTransport(local_address=source)
    async with httpx.AsyncClient(transport=transport, trust_env=False, timeout=30) as client:
        return await client.get(f"http://{to}:{port}{path}", headers=headers)


def cookies_of(response):
    return "; ".join(f"{name}={value}" for name, value in response.cookies.items())


def open_socket(port, path="/ws", *, source=HERE, **headers):
    return connect(
        f"ws://{HERE}:{port}{path}",
        additional_headers=headers,
        local_addr=(source, 0),
        proxy=None,
        max_size=None,
        max_queue=None,
    )


async def is_refused(port, path="/ws", **options):
    try:
        async with open_socket(port, path, **options):
            return False
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403


class Screen:
    @classmethod
    async def open(cls, port, path="/ws", *, route="/", session_id=None, **options):
        return await cls.on(await open_socket(port, path, **options), route, session_id)

    @classmethod
    async def on(cls, socket, route="/", session_id=None):
        screen = cls()
        screen.socket = socket
        await screen.socket.send(registration(route, session_id))
        screen.received = await screen.socket.recv()
        screen.session_id = msgpack.unpackb(screen.received[1:], strict_map_key=False)[1]["session_id"]
        if "?page" not in socket.request.path:
            await screen._say_its_language()
        return screen

    async def _say_its_language(self):
        """A window is asked for it before its first screen."""
        asked = None
        while asked != "get_device_info":
            self.received += (packet := await self.socket.recv())
            action, body = msgpack.unpackb(packet[1:], strict_map_key=False)
            if action == _INVOKE_METHOD:
                asked = body["name"]
                result = None if asked == "get" else {"browser_name": "chrome", "locales": []}
                answer = {"control_id": body["control_id"], "call_id": body["call_id"], "error": None}
                await self.socket.send(b"\x00" + msgpack.packb([action, answer | {"result": result}]))

    async def wait_for(self, text):
        async with asyncio.timeout(30):
            while text.encode() not in self.received:
                self.received += await self.socket.recv()

    async def news(self):
        """All that a server on this event loop has to send. Ask one screen at a time.

        It is done when the loop has nothing left to run, and a pong has come back behind all that it sent.
        """
        while asyncio.get_running_loop()._ready:
            await asyncio.sleep(0)
        await (await self.socket.ping())
        packets = []
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(0):
                while True:
                    packets.append(await self.socket.recv())
        return packets

    async def wait_until_dropped(self):
        await asyncio.wait_for(self.socket.wait_closed(), 30)

    async def is_connected(self):
        try:
            await (await self.socket.ping())
        except ConnectionClosed:
            return False
        return True
