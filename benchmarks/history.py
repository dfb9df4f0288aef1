"""The history and the statistics over many saved games, each of 5 players and 19 rounds with all its taps.

Every run starts from a new ``Library``, so only the summaries on the disk are cached.
"""

import asyncio
import datetime
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks._measure import Figure, median_seconds
from judgment_scorer.game.replay import Replay
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.saved_game import SavedGame, new_id, record_name
from tests.games import NAMES, play_out, start

_HANDS = [*range(10, 0, -1), *range(2, 11)]


def usual_games() -> list[Replay]:
    return [play_out(start(NAMES[seed % 8 :][:5], _HANDS), seed) for seed in range(16)]


def save_games(folder: Path, games: list[Replay], numbers: range) -> dict[str, Replay]:
    (folder / "games").mkdir(exist_ok=True)
    stored, saved = [encode(SavedGame(game=game.game)) for game in games], {}
    for number in numbers:
        when = datetime.datetime(2010, 1, 1) + datetime.timedelta(hours=12 * number)
        id = new_id(when.date(), when, f"{number:06x}")
        (folder / record_name(id)).write_bytes(stored[number % len(games)])
        saved[id] = games[number % len(games)]
    return saved


async def summarise(folder: Path, saved: dict[str, Replay]) -> None:
    library = Library(store := FileStore(folder))
    for id, game in saved.items():
        await library.history.remember(id, game, await store.stamp(record_name(id)))


async def _longest_freeze(folder: Path) -> float:
    """The longest that a tap would have waited while the statistics were added up."""
    work, longest = asyncio.create_task(Library(FileStore(folder)).history.records()), 0.0
    while not work.done():
        began = time.perf_counter()
        await asyncio.sleep(0)
        longest = max(longest, time.perf_counter() - began)
    await work
    return longest


def figures() -> Iterator[Figure]:
    games = usual_games()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def page() -> None:
            assert asyncio.run(Library(FileStore(folder)).history.page()).more

        def records() -> None:
            assert asyncio.run(Library(FileStore(folder)).history.records())

        save_games(folder, games, range(1_000))
        yield Figure("Statistics, 1,000 games, nothing cached", median_seconds(records, 1), "s")
        yield Figure("Statistics, 1,000 games", thousand := median_seconds(records, 5), "s", 1)
        yield Figure("First page of history, 1,000 games", 1000 * median_seconds(page, 9), "ms")
        asyncio.run(summarise(folder, save_games(folder, games, range(1_000, 9_980))))
        save_games(folder, games, range(9_980, 10_000))
        yield Figure(
            "First page of history, 10,000 games, not yet cached", 1000 * median_seconds(page, 1), "ms"
        )
        yield Figure("First page of history, 10,000 games", 1000 * median_seconds(page, 9), "ms", 200)
        yield Figure("Statistics, 10,000 games", many := median_seconds(records, 3), "s", 10)
        yield Figure("Statistics, time a game at 10,000 against 1,000", many / thousand / 10, "times")
        yield Figure("Statistics, longest wait for a tap", 1000 * asyncio.run(_longest_freeze(folder)), "ms")
