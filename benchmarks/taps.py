"""Python's time for a tap: from the event arriving until the save is durable and every patch is packed.

One game is played several times, and every tap counts. Neighbours on a shared computer can double every time
for seconds together, so the quickest playing is shown too, and rounds are compared at their quickest.

Also how many taps a round and a new game take.
"""

import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks._measure import Figure, big_game
from judgment_scorer import load_game
from judgment_scorer.game.replay import Replay, score
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.browser.driver import TABLET
from tests.games import play_out, start
from tests.saving import keep
from tests.sheets.test_game_file import REAL_GAMES
from tests.ui.headless import Headless, taps_for

_GAMES = 11


async def _times(library: Library, played: Replay) -> list[tuple[int, str, float]]:
    game = await library.start(played.game.setup)
    app = await Headless.open(library, f"/games/{game.id}", TABLET)
    times = []
    for event in played.game.events:
        for name in taps_for(event, game.sheet):
            number, button = game.sheet.played + 1, app.button(name)
            began = time.perf_counter()
            await app.session.dispatch_event(button._i, "click", app.later())
            kind = "results" if name == "Enter results" else event.kind
            times.append((number, kind, 1000 * (time.perf_counter() - began)))
            await app.settle()
            app.sent.clear()
    assert game.sheet.totals == played.sheet.totals
    await app.close()
    return times


async def _spare_taps(library: Library, path: Path) -> int:
    """Taps beyond one a bid, one a trick missed and two a round."""
    real = score(load_game(path))
    game = await keep(
        library, start(real.players, [row.cards for row in real.rows], scoring=real.rules.scoring)
    )
    app = await Headless.open(library, f"/games/{game.id}")
    allowed = 0
    for row in real.rows:
        await app.tap(*(f"Bid {row.bids[player]}" for player in row.order), "Enter results")
        for name, bid, tricks in zip(real.players, row.bids, row.tricks, strict=True):
            await app.tap(*[f"One {'more' if tricks > bid else 'fewer'} for {name}"] * abs(tricks - bid))
            allowed += 1 + abs(tricks - bid)
        await app.tap("Score round")
        allowed += 2
    assert game.sheet.totals == real.totals
    return app.taps - allowed


async def _taps_to_first_bid(library: Library) -> int:
    await keep(library, play_out(start()))
    app = await Headless.open(library)
    await app.tap("Rematch", "Bid 1")
    assert "5 tricks to win. 1 bid so far" in app.text()
    return app.taps


async def _measure(folder: Path) -> list[Figure]:
    library, played = Library(FileStore(folder)), big_game()
    playings = [await _times(library, played) for _ in range(_GAMES)]
    times = [tap for playing in playings for tap in playing]
    every = [ms for _, _, ms in times]
    quickest = min(([ms for _, _, ms in playing] for playing in playings), key=sum)
    by_kind = defaultdict(list)
    for _, kind, ms in times:
        by_kind[kind].append(ms)
    median = statistics.median
    first, last = (
        min(median(ms for at, _, ms in playing if at == number) for playing in playings) for number in (1, 33)
    )
    growth = last / first
    return [
        Figure("Python's time for a tap, median", median(every), "ms", 10),
        Figure("Python's time for a tap, 95th percentile", statistics.quantiles(every, n=20)[-1], "ms", 16),
        Figure("  a bid, median", median(by_kind["bid"]), "ms"),
        Figure("  Enter results, median", median(by_kind["results"]), "ms"),
        Figure("  plus or minus, median", median(by_kind["step"]), "ms"),
        Figure("  Score round, median", median(by_kind["score"]), "ms"),
        Figure("  the quickest playing, median", median(quickest), "ms"),
        Figure("  the quickest playing, 95th percentile", statistics.quantiles(quickest, n=20)[-1], "ms"),
        Figure("A tap in round 33 against one in round 1", growth, "times", 1.3),
        *[
            Figure(f"Spare taps on {path.name}", await _spare_taps(library, path), "taps", 0)
            for path in sorted(REAL_GAMES.glob("family-*.json"))
        ],
        Figure("Taps to the first bid, last game's players", await _taps_to_first_bid(library), "taps", 3),
    ]


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        return iter(asyncio.run(_measure(Path(folder))))
