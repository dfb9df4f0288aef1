"""``score`` on a game file of 7 players and 33 rounds, from the start of the process to its end."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks._measure import Figure, big_game, median_seconds
from judgment_scorer.sheets.game_file import write_game


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        path.write_bytes(write_game(big_game()))
        # With compiled modules at hand, as after an ordinary install.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        for flags in ([], ["--json"]):
            command = [sys.executable, "-m", "judgment_scorer", "score", str(path), *flags]
            run = partial(subprocess.run, command, env=env, check=True, capture_output=True)
            yield Figure(f"{' '.join(['score', *flags])}, whole process", median_seconds(run, 11), "s", 0.4)
