"""Sheets of many random games, and how long reading one holds the event loop."""

import asyncio
import io
import random
import time

import xlsxwriter

from judgment_scorer.game.formula import MODES
from judgment_scorer.sheets.imports import Reading, read_games_slowly

HEADER = ["Game", "Round", "Cards", "Player", "Bid", "Tricks", "Score"]


def game_rows(seed, points=MODES["standard"].points, players=4):
    """Thirteen rounds, with about half of the bids made."""
    rng, rows = random.Random(seed), []
    for number, cards in enumerate([*range(7, 0, -1), *range(2, 8)], 1):
        winners = [rng.randrange(players) for _ in range(cards)]
        for player in range(players):
            tricks = winners.count(player)
            bid = tricks if rng.random() < 0.4 else rng.randint(0, min(cards, 3))
            rows.append(
                [
                    seed + 1,
                    number,
                    cards,
                    f"Player {player}",
                    bid,
                    tricks,
                    points(bid=bid, tricks=tricks, cards=cards),
                ]
            )
    return rows


def club_rows(games):
    return [HEADER, *(row for seed in range(games) for row in game_rows(seed))]


def workbook(tabs):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for rows in tabs:
            tab = book.add_worksheet()
            for number, row in enumerate(rows):
                tab.write_row(number, 0, row)
    return out.getvalue()


def watched(data, clock=time.perf_counter):
    """The games, the progress that was reported, and every wait that another task had."""
    reports, waits = [], []

    async def watch():
        reading = asyncio.create_task(
            read_games_slowly(data, "club", Reading(), lambda *at: reports.append(at))
        )
        while not reading.done():
            began = clock()
            await asyncio.sleep(0)
            waits.append(clock() - began)
        return reading.result()

    return asyncio.run(watch()), reports, waits
