"""The page of a club with 1,000 games of 5 players and 19 rounds.

It is timed on a real session with no client painting it, from the tap until the table is drawn. The games'
summaries are cached on the disk, as they are after any game has been listed once.
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks._measure import Figure
from benchmarks.history import save_games, summarise, usual_games
from judgment_scorer.game.events import Describe
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.groups import Group, Groups
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.settings import ready_made
from tests.ui.headless import Headless


async def _seconds(folder: Path) -> float:
    app = await Headless.open(folder, "/guide")
    [group] = (await app.library.groups.get()).groups
    began = time.perf_counter()
    await app.page.data.go(f"/groups/{group.key}")
    await app.wait_for("1,000 games")
    took = time.perf_counter() - began
    await app.close()
    return took


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        games = [game.apply(Describe(title="", note="", group="Club")) for game in usual_games()]
        asyncio.run(summarise(folder, save_games(folder, games, range(1_000))))
        club = Group(name="Club", rules=ready_made()[0], season=0)
        asyncio.run(Library(FileStore(folder)).groups.change(lambda _: Groups(groups=(club,))))
        times = [asyncio.run(_seconds(folder)) for _ in range(5)]
    yield Figure("The page of a club with 1,000 games, first visit", times[0], "s", 1)
    yield Figure("  later visits", statistics.median(times[1:]), "s", 1)
