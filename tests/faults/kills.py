"""A process that taps, undoes and redoes as fast as it can is killed at a random moment."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress

from tests.faults.common import game_under_way, library_in, processes
from tests.games import next_tap

KILLS_A_GAME = 25


def _move(replay, revision):
    """The change that follows a revision: the name of a method, and its arguments."""
    rng = random.Random(revision)
    chance = rng.random()
    if replay.sheet.finished or (chance < 0.25 and replay.game.events):
        return "undo", ()
    return ("redo", ()) if chance < 0.4 and replay.game.undone else ("apply", (next_tap(rng, replay.sheet),))


def _write(folder, id, confirm):
    async def for_ever():
        game = await library_in(folder).open(id)
        while True:
            method, arguments = _move(game.replay, game.revision)
            await getattr(game, method)(*arguments)
            confirm.send(game.revision)

    asyncio.run(for_ever())


def _killed_after(folder, id, pause):
    """The last revision that the writer confirmed."""
    context = processes()
    hear, confirm = context.Pipe(duplex=False)
    writer = context.Process(target=_write, args=(folder, id, confirm))
    writer.start()
    confirm.close()
    try:
        confirmed = hear.recv()
        time.sleep(pause)
    finally:
        writer.kill()
        writer.join()
    assert writer.exitcode < 0, "the writer stopped by itself"
    with hear, suppress(EOFError):
        while True:
            confirmed = hear.recv()
    return confirmed


def run(folder, kills):
    rng, seen = random.Random(0), Counter()
    for kill in range(kills):
        if kill % KILLS_A_GAME == 0:
            game = asyncio.run(game_under_way(library_in(folder), taps=kill // KILLS_A_GAME))
            expected, revision = game.replay, game.revision
        confirmed = _killed_after(folder, game.id, rng.uniform(0, 0.02))
        library = library_in(folder)
        game = asyncio.run(library.open(game.id))
        assert game.revision in (confirmed, confirmed + 1), f"kill {kill} lost a confirmed tap"
        assert library.take_notices() == [], f"kill {kill} damaged a file"
        while revision < game.revision:
            method, arguments = _move(expected, revision)
            expected, revision = getattr(expected, method)(*arguments), revision + 1
            seen.update(changes=1, undos=method == "undo")
        assert (game.replay.game.but(version=expected.game.version), game.sheet) == (
            expected.game,
            expected.sheet,
        ), f"kill {kill} changed the game"
        seen.update(mid_write=(folder / "games" / ".draft").exists(), unconfirmed=game.revision - confirmed)
    return seen
