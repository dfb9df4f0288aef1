"""The server's resident memory over 20 long games in one sitting, each a rematch on the same screen."""

import asyncio
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks._measure import Figure, big_game
from benchmarks._wire import WireScreen, quiet
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.browser.driver import Server
from tests.games import next_tap
from tests.ui.headless import taps_for

_GAMES = 20


def _megabytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


async def _after_each_game(folder: Path) -> list[float]:
    library, rng = Library(FileStore(folder)), random.Random(0)
    first = await library.start(big_game().game.setup)
    with Server(folder) as server:
        screen, sizes = await WireScreen.open(server.port, route=f"/games/{first.id}"), []
        await quiet([screen], 0, 0.5)
        for _ in range(_GAMES):
            game = await library.open((await library.history.ids())[0])
            now = game.replay
            while not now.sheet.finished:
                event = next_tap(rng, now.sheet)
                for name in taps_for(event, now.sheet):
                    await quiet([screen], await screen.tap(name), 0.006)
                now = now.apply(event)
            await game.refresh()
            assert game.sheet.finished
            sizes.append(_megabytes(server.process.pid))
            await quiet([screen], await screen.tap("Rematch"), 0.5)
        return sizes


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        sizes = asyncio.run(_after_each_game(Path(folder)))
    yield Figure("Server memory after the first game", sizes[0], "MB")
    yield Figure("Server memory after 20 games, against the first", sizes[-1] / sizes[0], "times", 1.2)
