"""Making a link, and opening one."""

import random

import flet as ft
import pytest

from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.sheets.link import read_link, write_link
from judgment_scorer.ui.host import WebApp
from tests.games import bid, play, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless

BASE = "https://example.org/scorer/"
CARRY_ON = "Carry on scoring here"
FRESH = Replay.of(Game(setup=start().table.but(id="friday")))
ONE = play(FRESH, [1, 1, 1, 1], [2, 1, 1, 1])
TWO = play(ONE, [0, 0, 0, 0], [1, 1, 1, 1])
OTHER = play(FRESH, [0, 0, 0, 0], [5, 0, 0, 0])


def route(game):
    return write_link(game, BASE).partition("#")[2]


async def copied_link(app):
    """Copying closes the dialog, so this opens it again."""
    assert "#/g/" not in app.text()
    await app.tap("Copy")
    link = app.calls[-1].args["data"]
    await app.tap("Link")
    return link


async def sharing(library, game, **host):
    app = await Headless.open(library, f"/games/{(await keep(library, game)).id}", **host)
    await app.tap("Game menu", "Share", "Link")
    return app


@awaited
async def test_a_laptop_asks_once_for_the_address_and_lets_it_be_changed(library):
    app = await sharing(library, ONE)
    await app.type("Web address", "http://192.168.1.20:8642/join/KEY")
    await app.tap("Make the link")
    assert "invitation" in app.text() and not (await library.settings.get()).phone_app
    await app.type("Web address", "example.org/scorer?key=KEY")
    await app.tap("Make the link", "Close", "Link")
    link = await copied_link(app)
    assert link.startswith(f"{BASE}#") and read_link(link).played == 1
    assert app.controls(ft.Image) and "Point the other phone’s camera here" in app.text()
    await app.tap("Change the phone app’s address")
    await app.type("Web address", "example.net")
    await app.tap("Make the link")
    assert (await copied_link(app)).startswith("https://example.net/#")
    assert (await library.settings.get()).phone_app == "https://example.net/"


@awaited
async def test_the_phone_app_knows_its_address_and_says_what_is_left_out(library):
    table = start(bidding="together").table.but(note=random.Random(0).randbytes(1000).hex())
    game = bid(Replay.of(Game(setup=table)), 1, secret=True)
    app = await sharing(library, game, web_app=WebApp(BASE, in_a_tab=False))
    assert (await copied_link(app)).startswith(BASE) and not app.controls(ft.Image)
    assert "too long for a code" in app.text() and "secret are left out" in app.text()
    assert "camera" not in app.text()


@pytest.mark.parametrize("secure", [True, False])
@awaited
async def test_the_link_is_shown_where_it_cannot_be_copied(library, secure):
    app = await sharing(library, ONE, web_app=WebApp(BASE, in_a_tab=False), secure_context=secure)
    if secure:
        app.answers["set"] = Exception("Not allowed")
        await app.tap("Copy")
    [link] = [line for line in app.text().splitlines() if "#/g/" in line]
    assert read_link(link).played == 1 and "Select the link and copy it." in app.text()


@awaited
async def test_opening_a_link_saves_nothing(library, tmp_path):
    app = await Headless.open(library, route(bid(ONE, 1)))
    assert "Round 2 of 3" in app.text()
    await app.tap("Back")
    assert app.button("New game") and not list((tmp_path / "data").rglob("*.json"))


@pytest.mark.parametrize(
    ("here", "sent", "said", "games", "played"),
    [
        (None, ONE, "saved on this device", 1, 1),
        (ONE, ONE, "already here.", 1, 1),
        (ONE, TWO, "now up to date", 1, 2),
        (TWO, ONE, "further than the link", 1, 2),
        (OTHER, TWO, "second copy", 2, 2),
    ],
)
@awaited
async def test_carrying_on_says_what_became_of_the_game(library, here, sent, said, games, played):
    if here:
        await library.add([here.table])
    app = await Headless.open(library, route(sent))
    await app.tap(CARRY_ON)
    await app.wait_for(said)
    assert len(await library.history.ids()) == games
    assert app.page.data.screen.sheet.played == played and app.button("Game menu")


@awaited
async def test_saving_and_then_carrying_on_makes_one_game(library):
    app = await Headless.open(library, route(bid(ONE, 1)))
    await app.tap("Save")
    await app.wait_for("in your History")
    await app.tap(CARRY_ON)
    await app.wait_for("your bid?")
    assert len(await library.history.ids()) == 1


@awaited
async def test_a_finished_game_is_saved_and_opened(library):
    app = await Headless.open(library, route(play_out(FRESH)))
    assert not app.button(CARRY_ON)
    await app.tap("Save")
    await app.wait_for("saved on this device")
    assert app.button("Share")


@pytest.mark.parametrize("end", [2, 4, 100])
@awaited
async def test_a_cut_link_says_so(library, end):
    app = await Headless.open(library, route(ONE)[:end])
    assert "cut short" in app.text() and not app.button("Save")


@awaited
async def test_a_link_can_be_pasted_into_import(library):
    app = await Headless.open(library, "/history")
    await app.tap("Import")
    await app.type("Or paste cells or a link", f"Our game: {write_link(ONE, BASE)}.")
    await app.tap("Read what is pasted")
    await app.wait_for("1 game is new.")
    assert not await library.history.ids()
    await app.tap("Save 1 game")
    await app.wait_for("1 game saved.")
