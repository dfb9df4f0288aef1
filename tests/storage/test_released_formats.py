"""What a release stored opens, whole, in every later one. The fixtures are never remade."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from judgment_scorer.game.events import Event
from judgment_scorer.storage.backup import restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.saving import awaited

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = (1,)
"""The present format has no fixture while it is open."""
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


NEW_IN_THE_OPEN_FORMAT = [
    *("adjust_several", "catch_up", "double", "drop_round", "from_bids", "mark_round"),
    *("play_on", "reschedule", "result", "trick", "void"),
]


def test_every_kind_of_event_is_in_a_fixture_or_new_in_the_open_format():
    stored = "".join(path.read_text(encoding="utf-8") for path in FIXTURES.glob("format-*/data/games/*"))
    kinds = [event.model_fields["kind"].default for event in get_args(get_args(Event)[0])]
    assert sorted(kind for kind in kinds if f'"kind":"{kind}"' not in stored) == NEW_IN_THE_OPEN_FORMAT
