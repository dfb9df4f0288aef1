"""Putting made-up games into a library, and running tests that await."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor

from judgment_scorer.game.events import Join, Rename
from judgment_scorer.game.replay import Replay
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library


def run(coroutine):
    """On a thread of its own, since Playwright may be holding this one's event loop."""
    with ThreadPoolExecutor(1) as aside:
        return aside.submit(asyncio.run, coroutine).result()


def awaited(test):
    @functools.wraps(test)
    def plain(*arguments, **fixtures):
        run(test(*arguments, **fixtures))

    return plain


async def keep(library, replay):
    """Save a game tap by tap, as the app would have."""
    game = await library.start(replay.game.setup)
    for event in replay.game.events:
        await game.apply(event)
    return game


async def keep_at_once(library, replay):
    """Save a game in one write, for tests that only look at it."""
    events = replay.game.events
    if any(isinstance(event, Join | Rename) for event in events):  # These also change the list of players.
        return await keep(library, replay)
    game = await library.start(replay.game.setup)
    await game._change(lambda start: functools.reduce(Replay.apply, events, start), None)
    return game


def save(data_dir, replay):
    return run(keep(Library(FileStore(data_dir)), replay)).id


def saved_sheet(data_dir, id=None):
    """Of that game, or of the newest."""

    async def read():
        library = Library(FileStore(data_dir))
        return (await library.open(id or (await library.history.ids())[0])).sheet

    return run(read())
