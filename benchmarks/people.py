"""Enrolling and restoring 2,000 names, against 200. They play in fours, every game with the same figures."""

import asyncio
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks._measure import Figure
from judgment_scorer.game.table import Player
from judgment_scorer.storage.backup import make_backup, restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.roster import Roster
from tests.games import play_out, start


async def _seconds(count: int) -> tuple[float, float, float]:
    """Processor time for the roster alone, for importing the games, and for restoring their backup."""
    players = [Player(name=f"Player {number}") for number in range(count)]
    table = play_out(start()).table
    tables = [table.but(players=tuple(players[at : at + 4])) for at in range(0, count, 4)]
    with tempfile.TemporaryDirectory() as folder:
        here, there = (Library(FileStore(Path(folder, name))) for name in "ab")
        began = time.process_time()
        assert len(Roster().enrolled(players).people) == count
        enrolled = time.process_time()
        await here.add(tables)
        imported = time.process_time()
        backup = await make_backup(here)
        backed_up = time.process_time()
        assert len((await restore_backup(there, backup)).added) == len(tables)
        return enrolled - began, imported - enrolled, time.process_time() - backed_up


def figures() -> Iterator[Figure]:
    few, many = (
        map(median, zip(*(asyncio.run(_seconds(count)) for _ in range(3)), strict=True))
        for count in (200, 2000)
    )
    for what, small, large in zip(("Enrolling", "Importing", "Restoring"), few, many, strict=True):
        yield Figure(f"{what} 2,000 names", large, "s")
        yield Figure("  against 200", large / small, "times", 15)
