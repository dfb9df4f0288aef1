"""What the benchmarks share."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

from judgment_scorer.game.replay import Replay
from judgment_scorer.game.rules import DEFAULT_MILESTONES, DEFAULT_ROTATION
from tests.games import play_out, start


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    """The target. A figure without one is there to explain the others."""

    @property
    def missed(self) -> bool:
        return self.at_most is not None and self.value > self.at_most


def median_seconds(work: Callable[[], object], runs: int) -> float:
    def seconds() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return statistics.median(seconds() for _ in range(runs))


def big_game() -> Replay:
    """Seven players and 33 rounds, finished."""
    hands = [*range(17, 0, -1), *range(2, 18)]
    rules = {"scoring": "enhanced", "trump": DEFAULT_ROTATION, "milestones": DEFAULT_MILESTONES}
    return play_out(start(7, hands, deck_size=156, **rules))
