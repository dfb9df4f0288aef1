"""What a release stored opens, whole, in every later one. The fixtures are never remade."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from judgment_scorer.game.events import Event, MarkRound, Reschedule
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.sheets.link import read_link
from judgment_scorer.storage.backup import restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.migrations import FORMAT, migrated
from tests.games import start
from tests.saving import awaited

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = (1, 2, 3)
formats = pytest.mark.parametrize(
    "fixture", [FIXTURES / f"format-{n}" for n in RELEASED], ids=lambda p: p.name
)


async def described(library):
    games = {}
    for id in await library.history.ids():
        game = await library.open(id)
        sheet, stored = game.sheet, game.replay.game
        games[id] = {
            "facts": [sheet.title, str(sheet.date), sheet.note, sheet.finished],
            "players": sheet.players,
            "totals": sheet.totals,
            "undo and redo": [len(stored.events), len(stored.undone)],
            "rounds": [repr((r.cards, r.dealer, r.trump, r.bids, r.tricks, r.totals)) for r in sheet.rows],
        }
    settings = await library.settings.get()
    everything = {
        "games": games,
        "records": {r.name: [r.games, r.wins, r.bids, r.made] for r in await library.history.records()},
        "settings": [settings.theme, [(s.rules.name, s.schedule.largest) for s in settings.rule_sets]],
    }
    assert library.take_notices() == []
    return json.loads(json.dumps(everything))


def expected(fixture):
    return json.loads((fixture / "expected.json").read_text(encoding="utf-8"))


@formats
@awaited
async def test_a_data_folder_opens_whole(fixture, tmp_path):
    library = Library(FileStore(shutil.copytree(fixture / "data", tmp_path / "data")))
    assert await described(library) == expected(fixture)
    keys = await library.keys.existing(min(await library.history.ids()))
    assert keys.seat_of("a-phone") == 1


@formats
@awaited
async def test_a_backup_restores_whole(fixture, tmp_path):
    library = Library(FileStore(tmp_path))
    await restore_backup(library, (fixture / "backup.zip").read_bytes())
    assert await described(library) == expected(fixture)


async def described_since_2(library):
    roster, settings = await library.roster.get(), await library.settings.get()
    everything = {
        "in groups": {entry.id: entry.summary.group async for entry in library.history.entries()},
        "regulars": [p.name for p in (await library.groups.get()).named("Friday club").regulars],
        "merged": [person.name for person in roster.merged_into(roster.named("Ben").id)],
        "text size": settings.text_size,
        "this device": {
            "deleted": await library.deleted.ids(),
            "settings": [settings.table_view, settings.tiles_upright, settings.phone_app],
        },
    }
    return json.loads(json.dumps(everything))


@awaited
async def test_what_format_2_added_opens_and_restores(tmp_path):
    fixture = FIXTURES / "format-2"
    wanted = json.loads((fixture / "expected-since-2.json").read_bytes())
    library = Library(FileStore(shutil.copytree(fixture / "data", tmp_path / "data")))
    assert await described_since_2(library) == wanted
    assert (await library.open(await library.undelete(*wanted["this device"]["deleted"]))).sheet.finished
    restored = Library(FileStore(tmp_path / "other"))
    await restore_backup(restored, (fixture / "backup.zip").read_bytes())
    assert await described_since_2(restored) | {"this device": None} == wanted | {"this device": None}


async def described_since_3(library):
    groups, settings = (await library.groups.get()).groups, await library.settings.get()
    games = {id: await library.open(id) for id in await library.history.ids()}
    everything = {
        "groups": {
            group.name: [group.ranking.by, group.ranking.points, group.former, group.rules.rules.scoring]
            for group in groups
        },
        "winners": {id: [game.sheet.winners, game.sheet.won_on_tie_break] for id, game in games.items()},
        "this device": {
            "handed over": [id for id, game in games.items() if game.handed_over],
            "settings": [settings.phone_view, settings.table_view_offered],
        },
    }
    return json.loads(json.dumps(everything))


@awaited
async def test_what_format_3_added_opens_and_restores(tmp_path):
    fixture = FIXTURES / "format-3"
    wanted = json.loads((fixture / "expected-since-3.json").read_bytes())
    library = Library(FileStore(shutil.copytree(fixture / "data", tmp_path / "data")))
    assert await described_since_3(library) == wanted
    restored = Library(FileStore(tmp_path / "other"))
    await restore_backup(restored, (fixture / "backup.zip").read_bytes())
    assert await described_since_3(restored) | {"this device": None} == wanted | {"this device": None}


@awaited
async def test_format_3s_versions_tell_that_its_link_is_older_than_its_saved_game(tmp_path):
    fixture = FIXTURES / "format-3"
    library = Library(FileStore(shutil.copytree(fixture / "data", tmp_path / "data")))
    await library.add([read_link((fixture / "before-a-correction.link").read_text())], came_from="link")
    assert (await described(library))["games"] == expected(fixture)["games"]


def test_at_most_one_format_is_unreleased_and_every_kind_of_event_is_in_a_fixture():
    stored = "".join(path.read_text(encoding="utf-8") for path in FIXTURES.glob("format-*/data/games/*"))
    kinds = [event.model_fields["kind"].default for event in get_args(get_args(Event)[0])]
    assert [kind for kind in kinds if f'"kind":"{kind}"' not in stored] == []
    assert RELEASED[-1] in (FORMAT - 1, FORMAT)


def test_a_change_of_rounds_stored_in_format_2_replays_as_it_did():
    marked = start().apply(MarkRound(round=2, multiplier=2)).apply(Reschedule(round=1, hands=(5, 4)))
    stored = marked.game.model_dump(mode="json", exclude_defaults=False)
    del stored["events"][1]["keep_marks"]
    old = Game.model_validate(migrated({"game": stored}, kind="SavedGame", format=2)["game"])
    assert (Replay.of(old).sheet.rows[1].multiplier, marked.sheet.rows[1].multiplier) == (1, 2)
