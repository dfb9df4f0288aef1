"""A screen that taps over the real socket with no browser, so that a dozen fit on a small computer."""

import asyncio
import itertools
import time

import msgpack

from tests.hosts.clients import open_socket, packets_in, registration

_CONTROL_EVENT, _INVOKE_METHOD = 3, 5
_CALL = bytes([0, 0x92, _INVOKE_METHOD])
"""How a call such as "scroll" begins. It trails its tap, and must not pass for the next tap's answer."""


def _dicts(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _dicts(inner)


def _is_button(control):
    """One may arrive disabled, and be given its handler later."""
    return control.get("on_click") or control.get("_c") == "TextButton"


class WireScreen:
    """Knows each button by the name that it had when it arrived."""

    @classmethod
    async def open(cls, port, path="/ws", *, route="/", **options):
        self = cls()
        self.buttons, self.arrivals, self._unread = {}, [], []
        self._clock = itertools.count(0, 1000)  # As if a second passed between taps.
        self._socket = await open_socket(port, f"{path}?page", **options)
        await self._socket.send(registration(route))
        self._reader = asyncio.create_task(self._read())
        return self

    async def _read(self):
        async for message in self._socket:
            if isinstance(message, bytes):
                arrived, packets = time.perf_counter(), packets_in(message)
                self._unread += packets
                if not all(packet.startswith(_CALL) for packet in packets):
                    self.arrivals.append(arrived)

    async def _catch_up(self):
        packets, self._unread = self._unread, []
        for packet in packets:
            action, body = msgpack.unpackb(packet[1:], strict_map_key=False)
            if action == _INVOKE_METHOD:
                await self._send(
                    action,
                    {
                        "control_id": body["control_id"],
                        "call_id": body["call_id"],
                        "result": None,
                        "error": None,
                    },
                )
            for button in filter(_is_button, _dicts(body)):
                names = (d.get("semantics_label") or d.get("label") or d.get("value") for d in _dicts(button))
                self.buttons[next(filter(None, names), "")] = button["_i"]

    async def _send(self, action, body):
        await self._socket.send(b"\x00" + msgpack.packb([action, body]))

    async def tap(self, name):
        """Returns when the tap was sent."""
        async with asyncio.timeout(30):
            await self._catch_up()
            while name not in self.buttons:
                await asyncio.sleep(0.01)
                await self._catch_up()
        sent = time.perf_counter()
        await self._send(
            _CONTROL_EVENT, {"target": self.buttons[name], "name": "click", "data": next(self._clock)}
        )
        return sent


async def quiet(screens, since, seconds):
    """Wait until something has come, and then nothing for so long."""
    async with asyncio.timeout(30):
        while True:
            await asyncio.sleep(seconds / 4)
            last = max(screen.arrivals[-1] for screen in screens if screen.arrivals)
            if last > since and time.perf_counter() - last > seconds:
                return
