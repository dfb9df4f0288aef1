"""The import dialog, from picking files to what it says afterwards."""

import asyncio
import datetime
import gc
import re
from types import SimpleNamespace

import flet as ft
import pytest

from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.storage.backup import make_backup, restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.games import play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless

PLAIN = "Cards,Asha bid,Asha tricks,Ben bid,Ben tricks\n3,1,1,1,2\n"
EVENING = PLAIN + "4,2,2,1,2\n5,0,1,4,4\n6,3,3,2,3\n7,1,2,5,5\n"
LONGER = EVENING + "2,0,0,1,2\n"
OTHER = PLAIN.replace("Asha", "Dev")


def scored(mistakes=0, rounds=9):
    rows = [f"3,0,1,1,2,2,{15 + n * n % 17 if n < mistakes else 12}" for n in range(rounds)]
    return "\n".join(["Cards,Asha bid,Asha tricks,Asha score,Ben bid,Ben tricks,Ben score", *rows])


def picking(app, **files):
    named = [
        SimpleNamespace(name=name.replace("_", "."), bytes=data.encode() if isinstance(data, str) else data)
        for name, data in files.items()
    ]
    return app.page.data.device.picker.on_result(SimpleNamespace(files=named))


async def previewing(library, **files):
    app = await Headless.open(library, "/settings")
    await app.tap("Import or restore")
    await picking(app, **files)
    return app


async def totals(library):
    return [(await library.open(id)).sheet.totals for id in await library.history.ids()]


async def backup_of(folder, *games, **settings):
    there = Library(FileStore(folder))
    for game in games:
        await keep(there, game)
    await there.settings.change(lambda old: old.but(**settings))
    return await make_backup(there)


@awaited
async def test_the_preview_and_the_result_say_what_is_new_updated_and_here(library):
    app = await previewing(library, a_csv=EVENING, b_csv=scored())
    await app.tap("Standard", "Save 2 games")
    assert "2 games saved." in app.text()
    before = await totals(library)

    app = await previewing(library, a_csv=LONGER, b_csv=scored(), c_csv=OTHER)
    assert "1 game is new.\n1 game will be updated.\n1 game is already here." in app.text()
    assert await totals(library) == before
    await app.tap("Standard", "Save 2 games")
    assert "1 game saved. 1 game updated. 1 game was already here." in app.text()

    app = await previewing(library, a_csv=LONGER)
    assert "Which scoring" not in app.text()
    await app.tap("Done")
    assert "1 game was already here." in app.text() and len(await totals(library)) == 3


@awaited
async def test_a_backup_is_previewed_and_its_look_applies_at_once(library, tmp_path):
    backup = await backup_of(tmp_path / "there", play_out(start()), theme="dark", text_size=150)
    app = await previewing(library, all_zip=backup, again_zip=backup)
    assert "1 game is new.\n1 game is listed twice, and will be saved once." in app.text()
    assert (await library.settings.get()).theme == "system" and not (await library.roster.get()).people
    await app.tap("Restore")
    assert (app.page.theme_mode, app.page.data.text_scale.setting) == (ft.ThemeMode.DARK, 1.5)
    assert [app.button(name).content.selected for name in ("Dark", "Text size 150%")] == [True] * 2


@pytest.mark.parametrize("bad", ["bad_json", "bad_zip"])
@awaited
async def test_a_bad_file_among_several_is_named_and_nothing_is_saved(library, tmp_path, bad):
    good = await backup_of(tmp_path / "there", play_out(start()))
    data = b"{}" if bad == "bad_json" else good.replace(b"games/", b"gamez/")
    app = await previewing(library, good_zip=good, good_csv=scored(), **{bad: data})
    assert f"{bad.replace('_', '.')}: " in app.text() and app.button("Choose files")
    assert await totals(library) == []


@awaited
async def test_a_plain_sheet_is_asked_nothing_more(library):
    app = await previewing(library, a_csv=scored())
    assert not re.search("Which scoring|dates written|look wrong|See all", app.text())


@awaited
async def test_saved_rules_and_a_formula_of_ones_own_are_offered(library):
    ours = RuleSet(key="", rules=HouseRules(scoring=Formula(made=Case(base=7), missed=Case(base=-2))))
    await library.settings.change(lambda old: old.with_rule_set(ours, name="Nani’s"))
    app = await previewing(library, a_csv=PLAIN, b_csv=scored())
    await app.tap("Nani’s")
    assert "1. Asha 7" in app.text()
    await app.tap("Our own scoring")
    await app.type_in(app.controls(ft.TextField)[0], "x")
    await app.tap("Use this scoring")
    assert "not a whole number" in app.text()
    await app.type_in(app.controls(ft.TextField)[0], "50")
    await app.tap("Use this scoring", "Save 2 games")
    assert sorted(await totals(library)) == [(9, 108), (50, -2)]


@awaited
async def test_the_sheets_figures_can_be_kept_or_scored_otherwise(library):
    app = await previewing(library, a_csv=scored(mistakes=1))
    assert "Ben 108" in app.text() and "a.csv: " in app.text()
    await app.tap("Change the scoring", "Choose a scoring", "Wizard scoring", "Use this scoring")
    assert "Ben 360" in app.text()
    await app.tap("Change the scoring", "Keep the sheet’s figures", "Use this scoring", "Save 1 game")
    assert await totals(library) == [(9, 111)]


@awaited
async def test_every_slip_can_be_seen(library):
    app = await previewing(library, a_csv=scored(mistakes=45, rounds=150))
    await app.tap("See all 45 mistakes")
    seen = app.text()
    await app.tap("Next")
    mistakes = re.findall("^a.csv: .*", f"{seen}\n{app.text()}", re.MULTILINE)
    assert len(mistakes) == len(set(mistakes)) == 45 and app.button("Next").disabled
    await app.tap("Close", "Save 1 game")


@awaited
async def test_the_encoding_and_the_order_of_dates_can_be_chosen(library):
    sheet = "Date,Cards,Jiří bid,Jiří tricks,Zdeněk bid,Zdeněk tricks\n03/06/2026,3,1,1,1,2\n"
    app = await previewing(library, a_csv=sheet.encode("cp1250"))
    await app.tap("Standard", "Month first", "Names look wrong?", "Western European (Windows)")
    assert "Jiøí" in app.text()
    await app.tap("Unicode (UTF-8)")
    assert "a.csv: " in app.text() and "Jiøí" in app.text()
    await app.tap("Central European (Windows)", "Save 1 game")
    [id] = await library.history.ids()
    saved = (await library.open(id)).sheet
    assert (saved.players, saved.date) == (("Jiří", "Zdeněk"), datetime.date(2026, 3, 6))


class Held(FileStore):
    """Lists its games only once it is let."""

    def __init__(self, root):
        super().__init__(root)
        self.let = asyncio.Event()
        self.let.set()

    async def names(self, folder):
        await self.let.wait()
        return await super().names(folder)


@awaited
async def test_leaving_while_it_reads_ends_the_reading(tmp_path):
    library = Library(store := Held(tmp_path))
    app = await previewing(library)
    store.let.clear()
    reading = asyncio.ensure_future(picking(app, a_csv=scored()))
    await app.wait_for("Comparing with your games")
    await app.tap("Close")
    await asyncio.wait_for(reading, 5)
    store.let.set()
    assert app.page.data.dialog.panel is None and await totals(library) == []


@awaited
async def test_leaving_while_it_saves_saves_once_and_closes_nothing_else(tmp_path):
    library = Library(store := Held(tmp_path))
    app = await previewing(library, a_csv=scored())
    store.let.clear()
    save = app.button("Save 1 game")
    taps = [asyncio.ensure_future(app.send(save, "click")) for _ in range(2)]
    await app.wait_for("Saving goes on")
    await app.tap("Close", "Import or restore")
    store.let.set()
    await asyncio.gather(*taps)
    assert "1 game saved." in app.text() and app.button("Choose files") and len(await totals(library)) == 1


@awaited
async def test_headings_that_are_not_understood_can_be_explained(library):
    app = await previewing(library, ours_csv=EVENING.replace("bid", "P").replace("tricks", "L"))
    await app.wait_for("These are the sheet’s first rows")
    await app.tap("P", "Bid", "L", "Tricks", "Read the sheet again")
    await app.wait_for("Which scoring did you use?")
    await app.tap("Standard", "Save 1 game")
    await app.wait_for("1 game saved")
    assert await totals(library) == [(39, 36)]


def another_winner():
    """Ben's last score is written 30 too high."""
    rows = [f"3,{n % 2 + 1},{n % 2 + 1},{11 + n % 2},0,{2 - n % 2},{2 - n % 2}" for n in range(8)]
    return "\n".join([scored().splitlines()[0], *rows, "3,1,1,11,0,2,132"])


@pytest.mark.parametrize(
    ("answer", "ben"), [("Keep the sheet’s totals", 144), ("Use the corrected totals", 14)]
)
@awaited
async def test_another_winner_is_said_first_and_asked_about(library, answer, ben):
    app = await previewing(library, ours_csv=another_winner())
    await app.wait_for(answer)
    first = app.text().splitlines()[2]
    assert "Ben" in first and "Asha" in first and app.button("Save 1 game").disabled
    await app.tap(answer)
    await app.wait_for(f"Ben {ben}")
    await app.tap("Save 1 game")
    await app.wait_for("1 game saved")
    assert await totals(library) == [(103, ben)]


@awaited
async def test_every_game_of_a_preview_can_be_seen(library):
    files = {
        f"g{n}_csv": scored().replace("Asha", f"Guest{'abcdef'[n]}").replace("Ben", f"Host{'abcdef'[n]}")
        for n in range(6)
    }
    app = await previewing(library, **files)
    await app.wait_for("See all 6 games")
    assert "Guestf" not in app.text()
    await app.tap("See all 6 games")
    assert "Guestf" in app.text()


@pytest.mark.parametrize(("too", "groups"), [((), ["Club", "Family"]), (("Also move",), ["Club", "Club"])])
@awaited
async def test_saved_games_stay_in_their_group_unless_asked(library, tmp_path, too, groups):
    known = await keep(library, play_out(start(3)))
    await library.put_in_group([known.id], "Family")
    other = Library(FileStore(tmp_path / "other"))
    await restore_backup(other, await make_backup(library))
    await keep(other, play_out(start(4), 1))
    app = await previewing(library, backup_zip=await make_backup(other))
    await app.wait_for("Put them in a group")
    await app.tap("Put them in a group")
    await app.type("A new group’s name", "Club")
    await app.tap("Use the new group", *map(re.compile, too), "Restore")
    await app.wait_for("The new games are in the group Club.")
    assert sorted([entry.summary.group async for entry in library.history.entries()]) == groups


@awaited
async def test_a_narrowed_history_shows_what_was_imported_and_the_heap_stays_frozen(library):
    await library.put_in_group([(await keep(library, play_out(start(["Yan", "Zoë"])))).id], "Club")
    app = await Headless.open(library, "/history")
    await app.tap(re.compile("Showing"), "Club", "Show these games", "Import")
    gc.freeze()
    try:
        await picking(app, ours_csv=scored())
        await app.tap("Save 1 game")
        await app.wait_for("1 game saved")
        await app.wait_for("Asha")
        assert gc.get_freeze_count() and gc.isenabled()
    finally:
        gc.unfreeze()
