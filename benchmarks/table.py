"""A table of 12 phones, a scoreboard and the scorekeeper, each on its own socket to the real server."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks._measure import Figure
from benchmarks._wire import WireScreen, quiet
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests import release
from tests.browser.driver import Server
from tests.games import NAMES, play_out, start
from tests.ui.headless import taps_for

_PAUSE = 0.25


async def _delays(folder: Path) -> list[float]:
    """From sending each bid until the last screen has all of the change. All use the tablet layout."""
    played, library = (
        play_out(start(12, [4, 3, 2, 1, 2, 3, 4, 4], trump=DEFAULT_ROTATION)),
        Library(FileStore(folder)),
    )
    game = await library.start(played.game.setup)
    keys, own_key = await library.keys.game_keys(game.id), await library.keys.scorekeeper_key()
    with Server(folder, "--lan") as server:

        async def join(key: str, device: str) -> WireScreen:
            cookie = f"judgment-device={device}"
            return await WireScreen.open(
                server.port, f"/join/{key}/ws", route=f"/games/{game.id}", cookie=cookie
            )

        phones = [await join(keys.player, f"phone{seat}") for seat in range(12)]
        keeper = await join(own_key, "keeper")
        screens = [*phones, keeper, await join(keys.scoreboard, "board")]
        for phone, name in zip(phones, NAMES, strict=True):
            await phone.tap(f"Sit as {name}")
        await quiet(screens, time.perf_counter(), 1)
        delays, now = [], Replay.of(Game(setup=played.game.setup))
        for event in played.game.events:
            for name in taps_for(event, now.sheet):
                sent = await (phones[event.player] if event.kind == "bid" else keeper).tap(name)
                await quiet(screens, sent, _PAUSE)
            if event.kind == "bid":
                assert all(screen.arrivals[-1] > sent for screen in screens)
                delays.append(1000 * (max(screen.arrivals[-1] for screen in screens) - sent))
            now = now.apply(event)
        await game.refresh()
        assert game.sheet.totals == played.sheet.totals
        return delays


def figures() -> Iterator[Figure]:
    """This checkout and the last release take turns."""
    delays, released = [], []
    with tempfile.TemporaryDirectory() as folder:
        theirs = release.unpack(Path(folder) / "release")
        for turn in range(2):
            delays += asyncio.run(_delays(Path(folder) / f"ours {turn}"))
            released += release.ask(theirs, "benchmarks.table", f"asyncio.run(_delays(Path('data {turn}')))")
    slow, slow_before = (statistics.quantiles(each, n=20)[-1] for each in (delays, released))
    yield Figure("A bid reaches all 14 screens, median", statistics.median(delays), "ms")
    yield Figure("A bid reaches all 14 screens, 95th percentile", slow, "ms", 150)
    yield Figure("  against the last release", slow / slow_before, "times", 0.6)
