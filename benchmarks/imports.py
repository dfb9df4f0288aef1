"""Reading a sheet of 1,000 games, each of 4 players and 13 rounds, while another task waits for its turn.

Each is read in a new process, so loading openpyxl or chardet counts.
"""

import multiprocessing
from collections.abc import Iterator

from benchmarks._measure import Figure
from tests.sheets.club_sheets import HEADER, club_rows, game_rows, watched, workbook

_GAMES = 1_000


def _read(data: bytes) -> tuple[float, float]:
    games, _, waits = watched(data)
    assert len(games) == _GAMES
    return sum(waits), max(waits)


def figures() -> Iterator[Figure]:
    from tests.sheets.layouts import as_csv  # It loads openpyxl, which the readers must not find loaded.

    rows = club_rows(_GAMES)
    files = {
        "CSV": as_csv(rows),
        "CSV in Windows 1252": as_csv(rows).replace(b"Player 0", "Chloé".encode("cp1252")),
        "XLSX": workbook([rows]),
        "XLSX, a worksheet each": workbook([HEADER, *game_rows(seed)] for seed in range(_GAMES)),
    }
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for kind, data in files.items():
            seconds, longest = pool.apply(_read, [data])
            yield Figure(f"Reading 1,000 games, {kind}", seconds, "s")
            yield Figure(f"Longest hold-up, {kind}", longest * 1000, "ms", 200)
