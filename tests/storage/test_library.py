import asyncio
import datetime
import json

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Player
from judgment_scorer.storage import envelope
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.settings import ready_made
from tests.games import bid, play, play_out, start
from tests.saving import awaited, keep


@pytest.fixture
def library(tmp_path):
    return Library(FileStore(tmp_path))


def finished(names=4, seed=0, **facts):
    return play_out(start(names), seed).table.but(**facts)


async def records(library):
    return {record.name: record for record in await library.history.records()}


@awaited
async def test_two_taps_at_once_never_overwrite_each_other(library):
    game = await keep(library, start())
    taps = [game.apply(ev.Bid(round=1, player=0, bid=n)) for n in (2, 3)]
    first, second = await asyncio.gather(*taps, return_exceptions=True)
    assert (first, second.code, game.sheet.turn.row.bids[:2]) == (None, "moved_on", (2, None))


@awaited
async def test_an_undo_meant_for_an_earlier_state_is_refused(library):
    game = await keep(library, bid(start(), 1))
    seen = game.revision
    await game.apply(ev.Bid(round=1, player=1, bid=2))
    with pytest.raises(Refusal, match="moved_on"):
        await game.undo(seen=seen)


@awaited
async def test_a_newer_format_is_left_alone_and_the_rest_still_open(library, tmp_path, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(envelope, "FORMAT", envelope.FORMAT + 1)
        [future] = await library.add([finished(seed=1)])
    for stale in [tmp_path / "players.json", *(tmp_path / "cache").iterdir()]:
        stale.unlink()
    file = tmp_path / "games" / f"{future.id}.json"
    before = file.read_bytes()
    [ours] = await library.add([finished(seed=2)])
    assert [entry.id for entry in (await library.history.page()).entries] == [ours.id]
    assert [notice.code for notice in library.take_notices()] == ["newer_format"]
    assert file.read_bytes() == before
    assert json.loads(before)["_default"]["1"]["format"] == envelope.FORMAT + 1


@pytest.mark.parametrize("id", ["../settings", "games/x", "", "A" * 5, "nothing-here"])
@awaited
async def test_an_id_cannot_name_another_file(library, id):
    with pytest.raises(Refusal, match="no_such_game"):
        await library.open(id)


@awaited
async def test_history_is_newest_first_paged_and_searchable(library):
    days = [datetime.date(2026, 3, day) for day in (6, 20, 13)]
    tables = [finished(seed=i, date=day) for i, day in enumerate(days)]
    tables.append(
        finished(["Zoë", "Ben"], date=datetime.date(2025, 11, 1), title="Diwali", note="On the roof")
    )
    ids = [added.id for added in await library.add(tables)]

    async def found(**options):
        return [ids.index(entry.id) for entry in (await library.history.page(**options)).entries]

    assert await found(size=2) == [1, 2]
    assert await found(size=2, after=ids[2]) == [0, 3]
    assert await found(search="6 march") == await found(search="2026-03-06") == [0]
    assert await found(search="ZOË") == await found(search="diwali ben") == await found(search="roof") == [3]


@awaited
async def test_a_deleted_game_leaves_the_records_and_comes_back_whole(library):
    game = await keep(library, play_out(start()))
    await library.delete(game.id)
    assert await records(library) == {}
    await library.undelete(game.id)
    assert (await library.open(game.id)).replay.game == game.replay.game


@awaited
async def test_a_record_adds_up_what_happened(library):
    game = start(3, [2, 2, 1], trump=("clubs",)).apply(ev.SwitchHit(round=1, player=0, to="hearts"))
    for bids, tricks in [([1, 0, 0], [1, 0, 1]), ([0, 2, 1], [0, 1, 1]), ([1, 0, 1], [0, 0, 1])]:
        game = play(game, bids, tricks)
    await keep(library, game)
    await library.open_sample("sample-x", finished())
    everyone = await records(library)
    asha, chloe = everyone["Asha"], everyone["Chloé"]
    assert game.sheet.totals == (21, 21, 23)
    assert (asha.games, asha.wins, asha.average_place, asha.bids, asha.made) == (1, 0, 2, 3, 2)
    assert (asha.overbids, asha.underbids, asha.longest_run, asha.switch_hits) == (1, 0, 2, 1)
    assert (asha.dealer_bids, asha.dealer_made, dict(asha.made_by_cards)) == (1, 1, {1: 0, 2: 2})
    assert (chloe.wins, chloe.underbids, chloe.head_to_head[asha.person].ahead) == (1, 1, 1)
    assert asha.head_to_head[everyone["Ben"].person].level == 1


@awaited
async def test_merged_spellings_keep_all_their_games_and_a_later_import_joins_them(library):
    await library.add([finished(["Chloé", "Ben"]), finished(["Chloe", "BEN"], 1)])
    before = await records(library)
    await library.roster.change(lambda r: r.merged(before["Chloe"].person, into=before["Chloé"].person))
    await library.add([finished(["chloe", "Ben"], 5)])
    assert {name: record.games for name, record in (await records(library)).items()} == {"Chloé": 3, "Ben": 3}


@awaited
async def test_a_name_given_up_is_free_for_someone_else(library):
    await library.add([finished(["Ben", "Dev"])])
    ben = (await records(library))["Ben"].person
    await library.roster.change(lambda roster: roster.renamed(ben, "Ben K"))
    await library.add([finished(["Ben", "Dev"], 1)])
    assert {name: r.games for name, r in (await records(library)).items()} == {"Ben K": 1, "Ben": 1, "Dev": 2}
    with pytest.raises(Refusal, match="name_taken"):
        await library.roster.change(lambda roster: roster.renamed(ben, "dev"))


@awaited
async def test_a_name_mended_in_a_game_counts_for_the_right_player(library):
    await library.add([finished(["Ben", "Dev"])])
    game = await keep(library, play_out(start(["Bne", "Dev"]), 1))
    await game.apply(ev.Rename(player=0, who=Player(name="Ben")))
    assert {name: record.games for name, record in (await records(library)).items()} == {"Ben": 2, "Dev": 2}


@awaited
async def test_saved_house_rules_are_offered_first(library):
    ours = ready_made()[3]
    await library.settings.change(lambda settings: settings.with_rule_set(ours, name="Nani’s"))
    offered = (await library.settings.get()).offered_rules()
    assert [rule_set.rules.name for rule_set in offered[:2]] == ["Nani’s", "Standard"]
    with pytest.raises(Refusal, match="rules_name_taken"):
        await library.settings.change(lambda settings: settings.with_rule_set(ours, name="standard"))
