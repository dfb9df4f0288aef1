"""PDF and PNG of a game of 7 players and 33 rounds.

Each is the first export of a new process, so loading typst and the fonts counts, and nothing is cached.
"""

import multiprocessing
import statistics
from collections.abc import Iterator

from benchmarks._measure import Figure, big_game, median_seconds
from judgment_scorer.sheets.exports import Format, export


def _first_export(format: Format) -> float:
    game = big_game()
    return median_seconds(lambda: export(game, format), 1)


def figures() -> Iterator[Figure]:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for format in ("pdf", "png"):
            seconds = statistics.median(pool.map(_first_export, [format] * 5, 1))
            yield Figure(f"{format.upper()}, first in a process", seconds, "s", 0.5)
