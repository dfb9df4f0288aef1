"""Two processes, with several screens each, all tapping on one game."""

import asyncio
import random
from collections import Counter

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from tests.faults.common import game_under_way, library_in, processes
from tests.games import next_tap

SCREENS = 3


def _tap_away(folder, id, process, taps, together):
    async def screen(library, name):
        game, rng, confirmed = await library.open(id), random.Random(name), []
        for number in range(taps):
            own = ev.Adjust(round=1, player=0, points=(-1) ** number, reason=f"{name} {number}")
            event = own if number % 2 == 0 or game.sheet.finished else next_tap(rng, game.sheet)
            await asyncio.sleep(rng.uniform(0, 0.02))
            try:
                await game.apply(event)
                confirmed.append(event.model_dump_json())
            except Refusal as refusal:
                assert event is not own and not refusal.code.startswith("store"), refusal
        return confirmed

    async def screens():
        library = library_in(folder)
        together.wait(60)
        return await asyncio.gather(*(screen(library, f"{process}.{n}") for n in range(SCREENS)))

    return asyncio.run(screens())


def run(folder, taps):
    """The game must hold exactly the confirmed taps, with each screen's in its own order."""
    id = asyncio.run(game_under_way(library_in(folder), taps=0)).id
    context = processes()
    with context.Manager() as manager, context.Pool(2) as pool:
        together = manager.Barrier(2)
        results = pool.starmap(_tap_away, [(folder, id, process, taps, together) for process in "AB"], 1)
    screens = [confirmed for result in results for confirmed in result]
    events = asyncio.run(library_in(folder).open(id)).replay.game.events
    saved = [event.model_dump_json() for event in events]
    assert Counter(saved) == Counter(tap for confirmed in screens for tap in confirmed)
    for confirmed in screens:
        rest = iter(saved)
        assert all(tap in rest for tap in confirmed)
    writers = [event.reason[0] for event in events if event.kind == "adjust"]
    handovers = sum(map(str.__ne__, writers, writers[1:]))
    return Counter(confirmed=len(saved), stale=2 * SCREENS * taps - len(saved), handovers=handovers)
