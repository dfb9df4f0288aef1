"""Stored data outlasts stricter checks, lower limits and new formats."""

import json
import shutil
from typing import get_args

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game import table
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.storage import migrations
from judgment_scorer.storage.backup import make_backup, restore_backup
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.saved_game import SavedGame, parse_game
from judgment_scorer.wording import explain
from tests.games import random_game, refused, start
from tests.saving import awaited, keep
from tests.storage.test_released_formats import FIXTURES, described, expected

FORMAT_1 = FIXTURES / "format-1"


def old_library(tmp_path):
    return Library(FileStore(shutil.copytree(FORMAT_1 / "data", tmp_path / "data")))


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and not {"cache", ".locks"} & {*path.parts}
    }


@awaited
async def test_stored_events_replay_when_every_new_one_is_refused(tmp_path, monkeypatch):
    def refuse(*_):
        raise Refusal("moved_on")

    for event in get_args(get_args(ev.Event)[0]):
        monkeypatch.setattr(event, "check", refuse)
    assert refused(start().apply, ev.Bid(round=1, player=0, bid=1)) == "moved_on"
    assert await described(old_library(tmp_path)) == expected(FORMAT_1)
    restored = Library(FileStore(tmp_path / "restored"))
    await restore_backup(restored, (FORMAT_1 / "backup.zip").read_bytes())
    assert await described(restored) == expected(FORMAT_1)


def test_a_stored_game_replays_as_a_checked_one_does():
    for seed in range(150):
        game = random_game(seed)
        assert Replay.of_stored(game.game).tables == game.tables


@awaited
async def test_a_whole_file_past_a_lowered_limit_is_reported_and_left_in_place(tmp_path, monkeypatch):
    library = Library(FileStore(tmp_path))
    long = (await library.start(start().table.but(title="A long evening"))).id
    other = (await keep(library, start())).id
    before = files_in(tmp_path)
    with monkeypatch.context() as stricter:
        stricter.setattr(table, "MAX_TITLE", 5)
        library = Library(FileStore(tmp_path))
        with pytest.raises(Refusal) as caught:
            await library.open(long)
        assert f"games/{long}.json is not damaged" in explain(caught.value)
        assert [entry.id async for entry in library.history.entries()] == [other]
        await make_backup(library)
        assert [notice.code for notice in library.take_notices()] == ["unreplayable"]
    assert files_in(tmp_path) == before
    assert (await library.open(long)).sheet.title == "A long evening"


@pytest.mark.parametrize(
    "event",
    [
        ev.Bid(round=9, player=0, bid=1),
        ev.Bid(round=1, player=7, bid=1),
        ev.Bid(round=1, player=0, bid=99),
        ev.ScoreRound(round=2),
        ev.SwitchHit(round=1, player=-1, to="hearts"),
        ev.SwapSeats(player=0, other=9),
        ev.ResizeRound(round=1, cards=10**9),
    ],
)
def test_events_that_make_no_sheet_are_not_taken_for_damage(event):
    data = encode(SavedGame(game=start().game.but(events=(event,))))
    assert refused(parse_game, data, name="game") == "unreplayable"


@awaited
async def test_a_migration_runs_on_reading_and_the_file_changes_only_with_the_game(tmp_path, monkeypatch):
    def retitled(body):
        body["game"]["setup"]["note"] = "Migrated"
        body["game"]["events"] = [event for event in body["game"]["events"] if event["kind"] != "describe"]
        return body

    monkeypatch.setitem(migrations.STEPS, 1, {"SavedGame": retitled})
    library = old_library(tmp_path)
    game = await library.open(min(await library.history.ids()))
    assert game.sheet.note == "Migrated"
    assert files_in(tmp_path / "data") == files_in(FORMAT_1 / "data")
    await game.apply(ev.Describe(title="", note="Mine"))
    stored = json.loads((tmp_path / "data" / "games" / f"{game.id}.json").read_bytes())
    assert stored["_default"]["1"]["format"] == migrations.FORMAT == 3
    assert (await Library(FileStore(tmp_path / "data")).open(game.id)).sheet.note == "Mine"


def test_every_earlier_format_has_its_step():
    assert list(migrations.STEPS) == list(range(1, migrations.FORMAT))
