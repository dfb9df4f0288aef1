"""Making a link, and opening one."""

import random

import flet as ft
import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.sheets.link import read_link, write_link
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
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
    assert "for joining one game" in app.text() and not (await library.settings.get()).phone_app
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
        (ONE, TWO, "The saved game is updated", 1, 2),
        (TWO, ONE, "a newer version", 1, 2),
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
    assert "is incomplete" in app.text() and not app.button("Save")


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


async def on_two_phones(library, folder, game=ONE):
    here, there = await keep(library, game), Library(FileStore(folder / "other"))
    [added] = await there.add([read_link(write_link(here.replay, BASE))], came_from="link")
    return here, await there.open(added.id)


@awaited
async def test_what_the_link_showed_is_saved(library, tmp_path):
    here, there = await on_two_phones(library, tmp_path)
    await there.apply(ev.ChangeRules(rules=there.sheet.rules.rescored("wizard")))
    app = await Headless.open(library, route(there.replay))
    assert "has changes to a game on this device" in app.text()
    assert app.page.data.screen.sheet.totals == there.sheet.totals != here.sheet.totals
    await app.tap("Save")
    await app.wait_for("Wizard, instead of Standard")
    assert here.sheet == there.sheet


@pytest.mark.parametrize(("kept", "tricks"), [(1, (2, 1, 1, 1)), (2, (1, 2, 1, 1))])
@awaited
async def test_where_both_changed_the_differences_are_listed_and_one_is_kept(library, tmp_path, kept, tricks):
    here, there = await on_two_phones(library, tmp_path)
    await here.apply(ev.Bid(round=2, player=1, bid=2))
    await there.apply(ev.CorrectRound(round=1, bids=(1, 1, 1, 1), tricks=(1, 2, 1, 1)))
    app = await Headless.open(library, route(there.replay))
    await app.tap(CARRY_ON)
    await app.wait_for("Round 1: Ben won 1 here and 2 there")
    assert "This copy: scored on this device" in app.text() and "The other copy: came in a link" in app.text()
    await app.tap(f"Keep copy {kept}")
    await app.wait_for("Recently deleted")
    assert app.page.data.screen.sheet.rows[0].tricks == tricks and len(await library.history.ids()) == 1


@awaited
async def test_home_and_resuming_offer_the_copy_that_counts(library, tmp_path):
    here, there = await on_two_phones(library, tmp_path)
    await here.apply(ev.Bid(round=2, player=1, bid=2))
    for event in TWO.game.events[len(ONE.game.events) :]:
        await there.apply(event)
    [added] = await library.add([read_link(write_link(there.replay, BASE))])
    app = await Headless.open(library, "/")
    assert added.differs and "Round 3 of 3" in app.text() and "Round 2 of 3" not in app.text()
    app = await Headless.open(library, "/", resume=here.id)
    assert app.page.data.screen.game.id == added.id


@awaited
async def test_a_game_moves_to_another_phone_and_can_still_be_carried_on(library, tmp_path):
    here, other = await keep(library, ONE), Library(FileStore(tmp_path / "other"))
    app = await Headless.open(library, f"/games/{here.id}", web_app=WebApp(BASE, in_a_tab=False))
    await app.tap("Game menu", "Move to another phone", "Copy")
    link = app.calls[-1].args["data"]
    assert "The code to scan" in app.text() and not here.handed_over
    await app.tap("The other phone has it now")
    await app.wait_for("This game was moved to another phone")
    assert not app.button("Bid 0")
    assert "Moved to another phone" in (await Headless.open(library, "/")).text()
    second = await Headless.open(other, link.partition("#")[2])
    await second.tap(CARRY_ON)
    await second.wait_for("Bid 0")
    assert second.page.data.screen.sheet == here.sheet
    app = await Headless.open(library, f"/games/{here.id}")
    await app.tap(CARRY_ON)
    await app.wait_for("Bid 0")
