"""``score`` on a game file of 7 players and 33 rounds, from the start of the process to its end.

This checkout and the last release take turns, each with its compiled modules at hand.
"""

import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks._measure import Figure, big_game, median_seconds
from judgment_scorer.sheets.game_file import write_game
from tests import release

_TURNS = 21


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(__file__).parents[1], release.unpack(Path(folder) / "release")
        (Path(folder) / "ours.json").write_bytes(write_game(big_game()))
        game = release.ask(theirs, "benchmarks.command", "write_game(big_game()).decode()")
        (Path(folder) / "theirs.json").write_text(game, encoding="utf-8")
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        runs = [
            partial(release.python, code, "-m", "judgment_scorer", "score", f"{folder}/{name}", **compiled)
            for code, name in ((ours, "ours.json"), (theirs, "theirs.json"))
        ]
        turns = [[median_seconds(run, 1) for run in runs] for _ in range(_TURNS)]
    now, released = map(statistics.median, zip(*turns, strict=True))
    yield Figure("score, whole process", now, "s")
    yield Figure("  against the last release", now / released, "times", 0.75)
