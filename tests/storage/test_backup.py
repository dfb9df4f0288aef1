import asyncio
import errno
import io
import json
import random
import shutil
import zipfile

import pytest

from judgment_scorer import Refusal, explain
from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.storage import backup
from judgment_scorer.storage.backup import Restored, is_backup, make_backup, restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.games import next_tap, random_game, start


def in_two_libraries(test):
    def run(tmp_path):
        asyncio.run(test(*(Library(FileStore(tmp_path / name)) for name in ("laptop", "phone"))))

    return run


async def tap(game, times, seed=0):
    rng = random.Random(seed)
    for _ in range(times):
        await game.apply(next_tap(rng, game.sheet))


async def on_both(laptop, phone, **rules):
    game = await laptop.start(start(hands=[5] * 9, **rules).table)
    await restore_backup(phone, await make_backup(laptop))
    return game, await phone.open(game.id)


async def save_rules(library, name, scoring):
    rule_set = RuleSet(key="", rules=HouseRules(scoring=scoring))
    await library.settings.change(lambda settings: settings.with_rule_set(rule_set, name=name))


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


@in_two_libraries
async def test_everything_comes_back_but_samples_and_keys(laptop, phone):
    for seed in range(12):
        played = random_game(seed).game
        game = await laptop.start(played.setup)
        for event in played.events:
            await game.apply(event)
    await save_rules(laptop, "Ours", "wizard")
    await laptop.settings.change(lambda settings: settings.but(theme="dark"))
    await laptop.open_sample("sample-friday", start().table)
    key = await laptop.keys.scorekeeper_key()
    data = await make_backup(laptop)
    ids = await laptop.history.ids()
    assert is_backup(data)
    assert not any(key.encode() in part or "sample" in name for name, part in parts_of(data).items())
    assert await restore_backup(phone, data) == Restored(tuple(ids), (), ())
    for id in ids:
        assert (await phone.open(id)).replay.game == (await laptop.open(id)).replay.without_secrets()
    assert await phone.settings.get() == await laptop.settings.get()
    assert (await phone.roster.get()).people == (await laptop.roster.get()).people
    for library in (phone, laptop):
        assert await restore_backup(library, data) == Restored((), (), tuple(ids))


@in_two_libraries
async def test_the_copy_that_has_gone_further_wins(laptop, phone):
    ahead, behind = await on_both(laptop, phone)
    await tap(ahead, 12)
    further = ahead.sheet
    assert await restore_backup(laptop, await make_backup(phone)) == Restored((), (), (ahead.id,))
    assert await restore_backup(phone, await make_backup(laptop)) == Restored((), (ahead.id,), ())
    assert behind.sheet == (await laptop.open(ahead.id)).sheet == further


@in_two_libraries
async def test_an_undo_since_the_backup_stands(laptop, _):
    game = await laptop.start(start().table)
    await tap(game, 2)
    data = await make_backup(laptop)
    await game.undo()
    assert (await restore_backup(laptop, data)).kept == (game.id,)


@in_two_libraries
async def test_copies_that_went_different_ways_are_both_kept_once(laptop, phone):
    one, other = await on_both(laptop, phone)
    await one.apply(ev.Bid(round=1, player=0, bid=1))
    await other.apply(ev.Bid(round=1, player=0, bid=2))
    [copy] = (await restore_backup(laptop, await make_backup(phone))).added
    await tap(other, 3)
    assert await restore_backup(laptop, await make_backup(phone)) == Restored((), (copy,), ())
    assert (await laptop.open(copy)).sheet == other.sheet
    assert (await laptop.open(one.id)).sheet.rows[0].bids == (1, None, None, None)


@in_two_libraries
async def test_a_secret_bid_stays_out_and_makes_no_second_copy(laptop, phone):
    game, other = await on_both(laptop, phone, bidding="together")
    while game.sheet.played < 2 or not game.sheet.turn.hidden:
        await tap(game, 1, seed=game.revision)
    data = await make_backup(laptop)
    assert (await restore_backup(laptop, data)).kept == (game.id,) and game.sheet.turn.hidden
    assert (await restore_backup(phone, data)).updated == (game.id,)
    assert other.replay.table.round(3).bidders == () and other.sheet.totals == game.sheet.totals


@in_two_libraries
async def test_one_file_imported_on_both_is_one_game(laptop, phone):
    await laptop.add([start().table])
    [ours] = await phone.add([start().table])
    assert await restore_backup(phone, await make_backup(laptop)) == Restored((), (), (ours.id,))


@in_two_libraries
async def test_players_and_house_rules_are_merged(laptop, phone):
    for library, scoring in ((laptop, "wizard"), (phone, "pocha")):
        await library.start(start(["Ben", "Asha"]).table)
        await library.start(start(["Benny", scoring]).table)
        await save_rules(library, "Ours", scoring)
    await laptop.roster.change(lambda r: r.merged(r.named("Benny").id, into=r.named("Ben").id))
    await restore_backup(phone, await make_backup(laptop))
    await phone.roster.change(lambda r: r.renamed(r.named("Asha").id, "Asha K"))
    await restore_backup(phone, await make_backup(laptop))
    roster = await phone.roster.get()
    assert sorted(person.name for person in roster.people) == ["Asha K", "Ben", "pocha", "wizard"]
    assert roster.named("benny").name == "Ben"
    saved = [(each.rules.name, each.rules.scoring) for each in (await phone.settings.get()).rule_sets]
    assert saved == [("Ours", "pocha"), ("Ours (2)", "wizard")]


@in_two_libraries
async def test_a_bad_backup_saves_nothing(laptop, phone):
    await laptop.add([start(hands=[n]).table for n in (1, 2)])
    data = await make_backup(laptop)
    parts, last = parts_of(data), f"games/{(await laptop.history.ids())[-1]}.json"
    bad = [
        (data[:-30], "not a backup"),
        (zipped({"notes.txt": b""}), "not a backup"),
        (zipped(parts | {last: parts[last].replace(b"Asha", b"Isha")}), last),
        (zipped({name: part for name, part in parts.items() if name != last}), last),
        (zipped(parts | {"players.json": b""}), "players.json"),
        (zipped(parts | {"backup.json": json.dumps({"format": 1, "games": ["../keys"]})}), "backup.json"),
        (zipped(parts | {"backup.json": json.dumps({"format": 99})}), "newer version"),
    ]
    for each, words in bad:
        with pytest.raises(Refusal) as caught:
            await restore_backup(phone, each)
        assert words in explain(caught.value)
        assert not phone.documents.store.root.exists()


@in_two_libraries
async def test_a_garbled_zip_is_restored_whole_or_refused(laptop, phone):
    await laptop.start(start().table)
    data, rng, refused = await make_backup(laptop), random.Random(1), 0
    for _ in range(200):
        garbled = bytearray(data)
        garbled[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        shutil.rmtree(phone.documents.store.root, ignore_errors=True)
        try:
            assert len((await restore_backup(phone, bytes(garbled))).added) == 1
        except Refusal:
            refused += 1
            assert await phone.history.ids() == []
    assert refused > 100


def test_a_backup_that_unpacks_too_large(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "MAX_BACKUP", 1000)
    with pytest.raises(Refusal) as caught:
        asyncio.run(restore_backup(Library(FileStore(tmp_path)), zipped({"backup.json": b" " * 1001})))
    assert "1 GB" in explain(caught.value)


@in_two_libraries
async def test_a_full_disk_takes_the_restore_back(laptop, phone):
    ahead, behind = await on_both(laptop, phone)
    await tap(ahead, 3)
    await laptop.start(start(["Zed", "Yan"]).table)

    class Filling(FileStore):
        async def write(self, name, data):
            if name == "players.json":
                raise OSError(errno.ENOSPC, "full")
            await super().write(name, data)

    with pytest.raises(Refusal, match="store_full"):
        await restore_backup(Library(Filling(phone.documents.store.root)), await make_backup(laptop))
    assert await phone.history.ids() == [behind.id]
    assert (await phone.open(behind.id)).replay.game.events == ()
