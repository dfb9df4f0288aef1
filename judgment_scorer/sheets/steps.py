"""Long work as a generator of short steps, since a phone has no thread to run it on.

A step yields the share of the work that is done, or None where it cannot tell.
"""

import gc
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
Steps = Generator[float | None, None, Result]

ROWS_A_STEP = 200
_WHOLE = 100


def run_to_end(steps: Steps[Result]) -> Result:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


async def run_yielding(steps: Steps[Result], progress: Callable[[int, int], None] | None) -> Result:
    """Runs the steps, yielding to the event loop between them. Progress is out of 100."""
    import asyncio

    from judgment_scorer.storage.history import Pacer

    await asyncio.sleep(0)  # The first step loads modules, and should not add to what came before.
    done = 0.0
    pacer = Pacer(_WHOLE, progress and (lambda *_: progress(int(done * _WHOLE), _WHOLE)))
    was_collecting = gc.isenabled()
    gc.disable()  # A full collection walks all that is built so far in one go, and would hold up the screen.
    try:
        while True:
            done = max(done, next(steps) or 0)
            gc.collect(1)
            await pacer.step()
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        if was_collecting:
            gc.enable()


def part(steps: Steps[Result], start: float, end: float) -> Steps[Result]:
    """The steps, with their progress scaled to that part of some larger work."""
    try:
        while True:
            share = next(steps)
            yield start + (end - start) * (share or 0)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def mapped(work: Callable[[Item], Result], items: Sequence[Item]) -> Steps[list[Result]]:
    """``map`` as steps, for a little work on each of very many rows."""
    results: list[Result] = []
    for start in range(0, len(items), ROWS_A_STEP):
        results += map(work, items[start : start + ROWS_A_STEP])
        yield None
    return results
