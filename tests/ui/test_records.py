"""Deleting, dating, copies and merges, on the screens."""

import datetime
import re

from tests.gallery.records_scenes import doubled
from tests.games import NAMES, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless

MORE = re.compile("^More for")


async def games_of(library):
    return {record.name: record.games for record in await library.history.records()}


@awaited
async def test_a_delete_is_undone_from_home_and_said(library):
    game = await keep(library, play_out(start()))
    app = await Headless.open(library, "/history")
    await app.tap(MORE, "Delete", "Back", "Undo")
    assert await library.history.ids() == [game.id]
    assert "The game is back" in app.text() and "Recent games" in app.text()


@awaited
async def test_a_deleted_game_is_restored_or_removed_for_good_after_a_restart(library):
    games = [await keep(library, play_out(start(date=datetime.date(2026, 3, day)))) for day in (6, 7)]
    for game in games:
        await library.delete(game.id)
    app = await Headless.open(library, "/history")
    await app.tap("Recently deleted", "Restore 6 March 2026", "Remove 7 March 2026 for good")
    assert await library.deleted.ids() == [games[1].id]
    await app.tap("Remove")
    assert (await library.history.ids(), await library.deleted.ids()) == ([games[0].id], [])
    assert "Nothing here" in app.text()


@awaited
async def test_a_search_is_kept_on_coming_back_from_one_of_its_games(library):
    await keep(library, play_out(start(["Yan", "Zoë"])))
    await keep(library, play_out(start()))
    app = await Headless.open(library, "/history")
    await app.type("Player, title or date", "yan")
    while "Asha" in app.text():
        await app.settle()
    await app.tap(re.compile("^Undated game"))
    await app.page.data.back()
    assert "Yan" in app.text() and "Asha" not in app.text()
    await app.tap("Back", "History")
    assert "Asha" in app.text()


@awaited
async def test_an_undated_import_goes_last_until_it_is_dated(library):
    dated = await keep(library, play_out(start(date=datetime.date(2026, 5, 20))))
    [undated] = await library.add([play_out(start(3)).table])
    assert await library.history.ids() == [dated.id, undated.id]
    app = await Headless.open(library, "/history")
    await app.tap("More for Undated game", "Title, date and note")
    await app.type("Date", "5/6/2026")
    await app.tap("Save")
    assert "either of two days" in app.text()
    await app.tap("5 June 2026", "Save")
    assert await library.history.ids() == [undated.id, dated.id]
    await (await library.open(undated.id)).undo()
    assert await library.history.ids() == [dated.id, undated.id]


@awaited
async def test_the_copy_that_is_picked_counts(library):
    await doubled(library, NAMES[:3])
    app = await Headless.open(library, "/history")
    await app.wait_for("The records count another copy of this game")
    assert (await games_of(library))["Asha"] == 1
    await app.tap("1 game has more than one copy", "Keep copy 2")
    [kept] = (await library.history.page()).entries
    assert (kept.summary.played, len(await library.deleted.ids())) == (2, 1)


@awaited
async def test_two_copies_can_be_two_games(library):
    await doubled(library, NAMES[:3])
    app = await Headless.open(library, "/history")
    await app.wait_for("more than one copy")
    await app.tap("1 game has more than one copy", "Keep both, as different games", "Keep both games")
    assert (len(await library.history.counted()), await library.history.doubled()) == (2, [])


@awaited
async def test_a_merge_is_undone_later_and_two_who_sat_together_are_refused(library):
    await keep(library, play_out(start(["Chloé", "Ben"])))
    await keep(library, play_out(start(["Chloe", "Dev"])))
    app = await Headless.open(library, "/players")
    await app.wait_for("Chloe")
    await app.tap(re.compile("^Chloe "), "Rename or merge", "Same as Dev", "Merge")
    assert "Chloe and Dev played in the same game" in app.text()
    await app.tap("Same as Chloé", "Merge")
    await keep(library, play_out(start(["Chloe", "Ben"])))
    assert await games_of(library) == {"Chloé": 3, "Ben": 2, "Dev": 1}
    app = await Headless.open(library, "/players")
    await app.wait_for("Chloé")
    await app.tap(re.compile("^Chloé "), "Rename or merge", "Make Chloe a separate player again")
    assert await games_of(library) == {"Chloé": 1, "Chloe": 2, "Ben": 2, "Dev": 1}


@awaited
async def test_someone_whose_games_are_all_deleted_can_be_removed(library):
    await keep(library, play_out(start(["Asha", "Ben"])))
    await library.delete((await keep(library, play_out(start(["Asha", "Bne"])))).id)
    app = await Headless.open(library, "/players")
    await app.wait_for("In no saved game")
    await app.tap(re.compile("^Bne "), "Remove", "Remove")
    assert [person.name for person in (await library.roster.get()).people] == ["Asha", "Ben"]
