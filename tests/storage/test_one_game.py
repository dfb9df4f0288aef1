"""One game, one copy, one person, whichever way and in whatever order they arrive."""

import datetime
import time
from itertools import permutations
from pathlib import Path

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.table import Player
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.storage.backup import is_backup, make_backup, restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Added, Library
from tests.games import bid, play_out, refused, start
from tests.saving import awaited, keep
from tests.storage.test_backup import in_two_libraries, on_both, tap

PAIRS = Path(__file__).parents[1] / "inputs" / "pairs"
MARCH = datetime.date(2026, 3, 6)


async def bring(library, data, name="game"):
    if is_backup(data):
        return await restore_backup(library, data)
    return await library.add([game.table for game in read_games(data, name)])


async def send(source, target):
    return await restore_backup(target, await make_backup(source))


async def games(library):
    return [entry.summary async for entry in library.history.entries()]


async def wins(library):
    return {record.name: (record.games, record.wins) for record in await library.history.records()}


async def totals(library):
    return [[player.total for player in game.players] for game in await games(library)]


async def ben(library):
    return len(await games(library)), (await wins(library))["Ben"]


async def sams(library):
    return {name: record[0] for name, record in (await wins(library)).items() if "Sam" in name}


async def days(library):
    return [(game.date.day, game.players[0].name) for game in await games(library)]


RIGHT = {
    ("penalty-given.zip", "penalty-removed.zip"): (totals, [[0, 23]]),
    ("sam-patel.zip", "sam-jones.zip"): (sams, {"Sam Patel": 1, "Sam Jones": 1}),
    ("one-game.json", "one-game.zip"): (ben, (1, (1, 1))),
    ("diverged-here.zip", "diverged-there.zip"): (ben, (1, (1, 1))),
    ("club-june.csv", "club-june-later.csv"): (days, [(19, "Vic"), (5, "Uma")]),
}


@pytest.mark.parametrize("files", [order for pair in RIGHT for order in permutations(pair)], ids=" ".join)
@awaited
async def test_two_imports_in_either_order_and_again(files, tmp_path):
    library, (look, right) = Library(FileStore(tmp_path)), RIGHT.get(files) or RIGHT[files[::-1]]
    for _ in range(2):
        for name in files:
            await bring(library, (PAIRS / name).read_bytes(), name)
        assert await look(library) == right


@pytest.mark.parametrize("format", ["json", "csv", "xlsx"])
@awaited
async def test_an_export_carries_the_games_identity(format, tmp_path):
    here, there = (Library(FileStore(tmp_path / name)) for name in "ab")
    game = await keep(here, play_out(start(), rounds=1))
    early = export(game.replay, format).data
    assert await bring(there, early) == [Added(game.id, is_new=True)]
    await game.apply(ev.Adjust(round=1, player=0, points=-5))
    await tap(game, 2)
    assert await bring(here, early) == [Added(game.id, is_new=False)]
    assert await bring(there, export(game.replay, format).data) == [Added(game.id, False, updated=True)]
    assert (await there.open(game.id)).sheet == game.sheet
    assert read_games(export(game.replay, format, blank=True).data, "blank")[0].table.id is None
    assert read_games(export(start(), format).data, "unsaved")[0].table.id is None


@in_two_libraries
async def test_a_title_here_and_a_note_there(laptop, phone):
    one, other = await on_both(laptop, phone)
    await one.apply(ev.Describe(title="Diwali", note=""))
    await tap(other, 5)
    await other.apply(ev.Describe(title="", note="On the roof", date=MARCH, redate=True))
    await send(phone, laptop)
    await send(laptop, phone)
    assert one.sheet == other.sheet and len(await games(laptop)) == len(await games(phone)) == 1
    assert (one.sheet.title, one.sheet.note, one.sheet.date) == ("Diwali", "On the roof", MARCH)


@in_two_libraries
async def test_two_notes_are_both_kept(laptop, phone):
    one, other = await on_both(laptop, phone)
    await one.apply(ev.Describe(title="", note="Rain"))
    await other.apply(ev.Describe(title="", note="Chai"))
    await send(phone, laptop)
    await send(laptop, phone)
    assert one.sheet.note == other.sheet.note == "Chai\nRain"


@in_two_libraries
async def test_an_undo_stands_even_after_playing_on_another_way(laptop, phone):
    game = await keep(laptop, bid(start(), 1, 1))
    old, file = await make_backup(laptop), export(game.replay, "json").data
    await restore_backup(phone, old)
    await game.undo()
    await game.apply(ev.Bid(round=1, player=1, bid=3))
    assert (await restore_backup(laptop, old)).kept == (game.id,)
    assert await bring(laptop, file) == [Added(game.id, is_new=False)]
    assert (await send(laptop, phone)).updated == (game.id,)


@in_two_libraries
async def test_backups_during_and_after_secret_bids_are_one_game(laptop, phone):
    game = await keep(laptop, bid(play_out(start(bidding="together"), rounds=1), 1, secret=True))
    await game.apply(ev.Adjust(round=1, player=0, points=3))
    during = await make_backup(laptop)
    await tap(game, 6)
    for data in (await make_backup(laptop), during):
        await restore_backup(phone, data)
    assert (await phone.open(game.id)).sheet == game.replay.in_public().sheet and len(await games(phone)) == 1


@in_two_libraries
async def test_the_further_copy_counts_until_one_is_picked_and_the_pick_travels(laptop, phone):
    one, other = await on_both(laptop, phone)
    await tap(one, 30, seed=1)
    await tap(other, 60, seed=2)
    old = await make_backup(phone)
    [copy] = (await restore_backup(laptop, old)).differing
    await send(laptop, phone)
    assert [entry.id for entry in await laptop.history.counted()] == [copy]
    await laptop.keep_only(one.id)
    await restore_backup(laptop, old)
    await send(laptop, phone)
    assert await games(phone) == await games(laptop) == [(await laptop.history.entry(one.id)).summary]


@in_two_libraries
async def test_a_rename_arrives_or_is_said_not_to(laptop, phone):
    await keep(laptop, play_out(start(["Sam", "Ben"])))
    await send(laptop, phone)
    await keep(laptop, play_out(start(["Benjamin", "Dev"])))
    await phone.roster.change(lambda r: r.renamed(r.named("Sam").id, "Sam Patel"))
    await phone.roster.change(lambda r: r.renamed(r.named("Ben").id, "Benjamin"))
    assert (await send(phone, laptop)).named_otherwise == (("Benjamin", "Ben"),)
    assert sorted(await wins(laptop)) == ["Ben", "Benjamin", "Dev", "Sam Patel"]


@in_two_libraries
async def test_an_undone_merge_is_not_redone_by_an_old_backup(laptop, phone):
    for name in ("Chloé", "Chloe"):
        await keep(laptop, play_out(start([name, "Ben"])))
    roster = await laptop.roster.get()
    gone, kept = roster.named("Chloe").id, roster.named("Chloé").id
    await laptop.merge_people(gone, into=kept)
    await send(laptop, phone)
    assert len(await wins(phone)) == 2
    await laptop.roster.change(lambda roster: roster.unmerged(gone))
    await send(phone, laptop)
    await send(laptop, phone)
    assert len(await wins(laptop)) == len(await wins(phone)) == 3


@in_two_libraries
async def test_a_sheet_is_known_through_merged_spellings_and_any_order_of_columns(library, _):
    def sheet(first, second, rows):
        return f"Cards,{first} bid,{first} tricks,{second} bid,{second} tricks\n{rows}".encode()

    [first] = await bring(library, sheet("Chloe", "Ben", "3,2,2,0,1\n2,0,0,1,2\n"))
    await keep(library, start(["Chloé", "Dev"]))
    await library.roster.change(lambda r: r.merged(r.named("Chloe").id, into=r.named("Chloé").id))
    assert await bring(library, sheet("Ben", "Chloé", "3,0,1,2,2\n2,1,2,0,0\n")) == [Added(first.id, False)]
    [longer] = await bring(library, sheet("Ben", "Chloé", "3,0,1,2,2\n2,1,2,0,0\n1,1,1,1,0\n"))
    assert longer == Added(first.id, is_new=False, updated=True)
    [swapped] = await bring(library, sheet("Ben", "Chloé", "3,2,2,0,1\n2,0,0,1,2\n"))
    assert swapped.is_new and not swapped.differs


@in_two_libraries
async def test_alike_games_are_two_on_two_dates_or_when_both_were_scored_here(library, _):
    game = play_out(start())
    added = await library.add([game.table.but(date=MARCH.replace(day=day)) for day in (6, 7, 7)])
    assert [each.is_new for each in added] == [True, True, False]
    for _ in range(2):
        await keep(library, play_out(start(3)))
    assert (await wins(library))["Asha"][0] == 4


@in_two_libraries
async def test_a_game_that_the_release_doubled_counts_once(library, _):
    game = await keep(library, play_out(start(date=MARCH)))
    store, before = library.documents.store, await wins(library)
    await store.write(f"games/{game.id}-2.json", await store.read(f"games/{game.id}.json"))
    await library._create(id := "20260306-0000001-0123456789ab", game.replay.table.but(id=None))
    assert await wins(library) == before
    assert [{copy.id for copy in copies} for copies in await library.history.doubled()] == [
        {game.id, f"{game.id}-2", id}
    ]


@in_two_libraries
async def test_a_trial_saves_nothing(laptop, phone):
    game = await keep(laptop, start())
    assert (await send(laptop, phone.trial())).added == (game.id,)
    assert not phone.documents.store.root.exists()


@in_two_libraries
async def test_travelling_west_keeps_the_order(library, _):
    ids = []
    with pytest.MonkeyPatch.context() as patch:
        west = 12 if datetime.datetime.now(datetime.UTC).hour >= 12 else 0
        for hours in (west - 11, west):  # Both on one date.
            patch.setenv("TZ", f"XXX{hours:+}")
            time.tzset()
            ids.append((await Library(library.documents.store).start(start(date=MARCH).table)).id)
    time.tzset()
    assert await library.history.ids() == ids[::-1]


def test_a_name_of_endless_marks_is_refused_before_it_is_normalised(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("unicodedata.normalize", None)
        assert refused(Player, name="a" + "\u0323\u0301" * 10_000) == "text_too_long"
