"""Groups, seasons and the league, on the screens."""

import datetime
import re

from judgment_scorer.storage.backup import make_backup, restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.gallery.league_scenes import CLUB, club
from tests.games import NAMES, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless


def names_down(app):
    return re.findall(r"^\d+\. (\w+),", app.text(), re.MULTILINE)


async def groups_of(library):
    return [entry.summary.group async for entry in library.history.entries()]


@awaited
async def test_the_table_is_sorted_hides_guests_and_opens_a_record(library):
    await club(library, NAMES[:4])
    await keep(library, play_out(start(["Nani", "Zed"])))
    league = await library.history.league()
    app = await Headless.open(library)
    await app.tap(f"League of {CLUB}")
    await app.wait_for("6 games")
    assert names_down(app) == [each.name for each in league.standings if each.name not in ("Nani", "Zed")]
    await app.tap("Sort by Player", "Hide occasional players")
    assert names_down(app) == NAMES[:4]
    await app.tap("Sort by Rating")
    assert (
        names_down(app)[0]
        == max((each for each in league.standings if each.games == 6), key=lambda each: each.rating).name
    )
    await app.tap(re.compile("^Highest score"))
    sheets = [(await library.open(id)).sheet for id in await library.history.ids()]
    assert max(app.page.data.screen.sheet.totals) == max(max(sheet.totals) for sheet in sheets if sheet.group)
    await app.page.data.back()
    await app.wait_for("players with 2 games or more")


@awaited
async def test_history_and_records_are_narrowed_together(library):
    await club(library, NAMES[:3])
    await keep(library, play_out(start(["Nani", "Asha"], date=datetime.date.today())))
    app = await Headless.open(library, "/players")
    await app.wait_for("Nani")
    await app.tap("Showing: All time", CLUB, "Other dates")
    await app.type("First day", "2026-04-10")
    await app.type("Last day", "14 April 2026")
    await app.tap("Show these")
    await app.wait_for("Asha\n2 games")
    assert "Nani" not in app.text()
    await app.tap("Back", "History")
    assert len(re.findall("More for", app.text())) == 2
    await app.tap(re.compile("^Showing"), "All games", "This month", "Show these")
    await app.wait_for("Nani")


@awaited
async def test_several_games_are_put_in_a_group_and_an_empty_group_is_forgotten(library):
    for names in (["Asha", "Ben"], ["Asha", "Dev"], ["Yan", "Zoë"]):
        await keep(library, play_out(start(names)))
    app = await Headless.open(library, "/history")
    await app.tap(re.compile("^More for"), "Put in a group", re.compile("Dev"), "Put 2 games in a group")
    await app.type("A new group’s name", " Club ")
    await app.tap("Use the new group")
    await app.wait_for("2 games are now in Club.")
    assert await groups_of(library) == ["Club", "Club", ""]
    await app.tap(re.compile("^More for"), "Put in a group", "Tick them all")
    await app.wait_for("Put 3 games")
    await app.tap("Put 3 games in a group", "No group")
    await app.wait_for("in no group")
    assert (await groups_of(library), (await library.groups.get()).groups) == (["", "", ""], ())


@awaited
async def test_an_import_is_put_in_a_group(library):
    app = await Headless.open(library, "/history")
    await app.tap("Import")
    await app.type(
        "Or paste cells or a link",
        '{"players": ["A", "B"], "rounds": [{"cards": 1, "bids": [1, 1], "tricks": [1, 0]}]}',
    )
    await app.tap("Read what is pasted")
    await app.wait_for("Put them in a group")
    await app.tap("Put them in a group")
    await app.type("A new group’s name", "Club")
    await app.tap("Use the new group", "Save 1 game")
    await app.wait_for("The new games are in the group Club.")
    assert await groups_of(library) == ["Club"]


@awaited
async def test_club_night_is_two_taps_from_the_first_bid_on_a_restored_phone_too(library, tmp_path):
    game = play_out(start(["Dev", "Asha", "Ben"], (3, 2, 1), scoring="wizard", hook_from=None))
    await library.add([game.table.but(group=CLUB)])
    await keep(library, play_out(start(["Nani", "Zed"])))
    await restore_backup(phone := Library(FileStore(tmp_path / "phone")), await make_backup(library))
    app = await Headless.open(phone)
    await app.tap(f"New game for {CLUB}", "Start")
    sheet = app.page.data.screen.sheet
    assert app.button("Bid 0") and (sheet.group, sheet.players, sheet.rules) == (
        CLUB,
        game.sheet.players,
        game.sheet.rules,
    )
    assert [row.cards for row in sheet.rows] == [3, 2, 1]
    await app.tap("Home", "New game", "Seat Nani", "Start")
    assert app.page.data.screen.sheet.group == ""


@awaited
async def test_someone_with_no_group_meets_none(library):
    await keep(library, play_out(start()))
    seen = ""
    for route in ("/", "/new", "/history", "/players", "/league"):
        app = await Headless.open(library, route)
        await app.wait_for("Asha")
        seen += app.text()
    await app.tap("Showing: All time")
    assert "group" not in (seen + app.text()).lower()
