import multiprocessing
import random

from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.games import next_tap, start


def processes():
    """Real processes that start in milliseconds, with the storage already imported."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.faults.kills", "tests.faults.disk", "tests.faults.events"])
    return context


def library_in(folder):
    """A library that knows only what is on the disk, as after a restart."""
    return Library(FileStore(folder))


async def game_under_way(library, taps=10, hands=(7,) * 40):
    game, rng = await library.start(start(5, hands).table), random.Random(taps)
    for _ in range(taps):
        await game.apply(next_tap(rng, game.sheet))
    return game
