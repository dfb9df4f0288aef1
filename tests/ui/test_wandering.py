"""Tapping and typing at random all over the app raises nothing, and every button met has a name."""

import random

import flet as ft
import pytest

from tests.games import random_game
from tests.saving import awaited, keep
from tests.ui.headless import Headless, name_of

TYPED = [
    "",
    "0",
    "3",
    "-",
    "-7",
    "12, 4",
    "99999999999",
    "x",
    "Zoë",
    "श्रुति",
    "{0}",
    "=1+1",
    "a\x00",
    "y" * 70,
]
SIZES = [(360, 640), (740, 360), (820, 1180), (1180, 820), (320, 300)]
KEYS = ["0", "1", "2", "Enter", "Arrow Down", "+", "-", "H", "Escape"]
SLOW = ("Picture", "Whole sheet", "PDF", "Blank sheet", "Share the picture", "Excel workbook")


async def wander(library, seed, taps):
    rng = random.Random(seed)
    game = await keep(library, random_game(seed))
    app = await Headless.open(library, rng.choice(["/new", *[f"/games/{game.id}"] * 3]), rng.choice(SIZES))
    for _ in range(taps):
        roll, boxes = rng.random(), app.controls(ft.TextField)
        if roll < 0.02:
            await app.resize(*rng.choice(SIZES))
        elif roll < 0.1:
            await app.press(rng.choice(KEYS))
        elif roll < 0.3 and boxes:
            await app.type_in(rng.choice(boxes), rng.choice(TYPED))
        else:
            named = [(name_of(button), button) for button in app.buttons()]
            assert all(name for name, _ in named), app.text()
            usable = [b for name, b in named if not b.disabled and b.on_click and name not in SLOW]
            await app.send(rng.choice(usable), "click")
    await app.close()
    assert len([entry async for entry in library.history.entries()]) == len(await library.history.ids())


@pytest.mark.parametrize("seed", range(8))
@awaited
async def test_wandering(library, seed):
    await wander(library, seed, 250)
