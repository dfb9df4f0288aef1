"""Run in Pyodide just before the snapshot: plays a made-up round, so that a phone's first taps find
everything imported and every cache filled. Nothing of the game is kept.
"""

import asyncio
import gc
import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import flet as ft
import flet.app  # The browser host's first import.
import msgpack
from flet.messaging.protocol import MessageAction

from judgment_scorer.flet_glue.wire import Wire
from judgment_scorer.round_view.loading_page import round_as_json
from judgment_scorer.round_view.state import RoundState
from judgment_scorer.sheets.exports.orders import GameOrder
from judgment_scorer.storage.library import Library
from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host, WebApp
from judgment_scorer.ui.share.capture import hidden_canvas

_NAMES = ("Asha", "Ben", "Chloé", "Dev")
_PAGE = {"route": "/", "web": True, "platform": "android", "width": 360.0, "height": 640.0}


class _MemoryStore:
    def __init__(self) -> None:
        self._versions: dict[str, list[bytes]] = {}
        self._locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def read(self, name: str) -> bytes | None:
        return self._versions[name][-1] if name in self._versions else None

    async def read_previous(self, name: str) -> bytes | None:
        return next(iter(self._versions.get(name, [])[-2:-1]), None)

    async def write(self, name: str, data: bytes) -> None:
        self._versions.setdefault(name, []).append(data)

    async def remove(self, name: str) -> None:
        self._versions.pop(name, None)

    async def names(self, folder: str) -> list[str]:
        return [name for name in self._versions if name.rpartition("/")[0] == folder]

    async def stamp(self, name: str) -> str | None:
        return str(len(self._versions[name])) if name in self._versions else None

    def lock(self, name: str) -> asyncio.Lock:
        return self._locks[name]


class _PlainLoop(asyncio.BaseEventLoop):
    """Pyodide's own loop holds JavaScript objects, which cannot be saved, and asyncio's needs sockets."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> None:
        time.sleep(timeout or 0)

    def _process_events(self, events: None) -> None:
        """There are no files to wait for."""


def _inside(control: Any) -> Iterator[Any]:
    yield control
    for held in (getattr(control, name, None) for name in ("content", "controls", "icon")):
        for child in held if isinstance(held, list) else [held]:
            if isinstance(child, ft.Control) and child.visible:
                yield from _inside(child)


class _Client:
    """Stands in for Flet's client."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._clock = itertools.count(0.0, 1000.0)
        self.wire = Wire(url="https://localhost/", send=self._answer, draw=self._draw, error_message=str)
        self._send(MessageAction.REGISTER_CLIENT, session_id=None, page_name="", page=_PAGE)

    async def _draw(self, page: ft.Page) -> None:
        self._page = page
        await start(page, self._host)

    def _send(self, action: MessageAction, **body: object) -> None:
        self.wire.receive(b"\x00" + msgpack.packb([action.value, body]))

    def _answer(self, packet: bytes) -> None:
        action, body = msgpack.unpackb(packet[1:], strict_map_key=False)
        if MessageAction(action) is MessageAction.INVOKE_METHOD:
            reply = {"control_id": body["control_id"], "call_id": body["call_id"], "result": None}
            self.wire.loop.call_soon(lambda: self._send(MessageAction.INVOKE_METHOD, error=None, **reply))

    async def _find(self, wanted: Callable[[Any], bool], what: str) -> list[int]:
        async with asyncio.timeout(120):
            while self.wire.pending_events:
                await asyncio.sleep(0.001)
        controls = list(_inside(self._page.controls[0]))
        if found := [int(control._i) for control in controls if wanted(control) and not control.disabled]:
            return found
        keys = [control.key for control in controls if control.key]
        raise LookupError(f"The rehearsal found no {what} on the screen, only the keys {keys}")

    async def _button(self, key: str) -> int:
        return (await self._find(lambda control: control.key == key, f"button {key!r}"))[0]

    async def tap(self, *keys: str) -> None:
        for key in keys:
            target = await self._button(key)
            self._send(MessageAction.CONTROL_EVENT, target=target, name="click", data=next(self._clock))

    async def type(self, field: int, words: str) -> None:
        target = (await self._find(lambda control: isinstance(control, ft.TextField), "field"))[field]
        self._send(MessageAction.UPDATE_CONTROL_PROPS, id=target, props={"value": words})
        self._send(MessageAction.CONTROL_EVENT, target=target, name="change", data=words)

    async def leave_at(self, key: str) -> None:
        await self._button(key)
        await self.wire.end()


async def _play() -> None:
    store, web_app = _MemoryStore(), WebApp("https://localhost/", in_a_tab=True)
    library = Library(store)
    client = _Client(Host(library, web_app=web_app, storage_at_risk=True))
    await client.tap("new-game")
    for seat, name in enumerate(_NAMES):
        await client.type(seat, name)
    await client.tap("next", "start", *["bid-0"] * len(_NAMES), "enter-results")
    (id,) = await library.history.ids()
    turn = (await library.open(id)).sheet.turn
    assert turn is not None
    await client.tap("more-1", "fewer-1", *["more-0"] * turn.row.cards)
    await client.tap("score-round", "bid-1", "view-sheet", "view-round")
    await client.leave_at("bid-0")
    round_as_json((game := await library.open(id)).sheet, RoundState())
    hidden_canvas(GameOrder(game.replay.game, "png", card=True).drawing()[0])

    # The two ways in which the app opens with a game saved.
    await _Client(Host(Library(store), web_app=web_app, resume=id)).leave_at("bid-0")
    await _Client(Host(Library(store), web_app=web_app)).leave_at("new-game")

    for task in (left := asyncio.all_tasks() - {asyncio.current_task()}):
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


def _rehearse() -> None:
    pyodides = asyncio.get_running_loop()
    asyncio._set_running_loop(None)
    loop = _PlainLoop()
    loop.run_until_complete(_play())
    loop.close()
    asyncio._set_running_loop(pyodides)


if __name__ == "__main__":
    _rehearse()
    gc.collect()
    gc.freeze()  # Or the first full collection walks every module, in the middle of a tap.
