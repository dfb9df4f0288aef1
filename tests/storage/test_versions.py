"""Whatever one device alone has changed reaches the other, by every way that a game can travel."""

import datetime
import random
import shutil
from contextlib import suppress

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.game_file import read_game
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.sheets.link import read_link, write_link
from judgment_scorer.storage.backup import make_backup, restore_backup
from judgment_scorer.ui.kit.qr_code import long_qr_code
from tests.faults.common import library_in
from tests.games import next_tap, odd_event, play_out, random_game, start
from tests.saving import awaited, keep
from tests.sheets.test_game_file import REAL_GAMES, needs_real_games

BASE = "https://example.org/scorer/"
WAYS = ["link", "json", "csv", "xlsx", "backup"]


async def send(sender, id, receiver, way):
    """What the receiver says became of the game."""
    replay = (await sender.open(id)).replay
    if way == "backup":
        [added] = (await restore_backup(receiver, await make_backup(sender))).games
        return added
    data = write_link(replay, BASE).encode() if way == "link" else export(replay, way).data
    [added] = await receiver.add([game.table for game in read_games(data, "file")])
    return added


async def change(game, rng):
    for _ in range(rng.randint(0, 8)):
        with suppress(Refusal):
            sheet, chance = game.sheet, rng.random()
            if chance < 0.15:
                await game.undo()
            elif chance < 0.2:
                await game.apply(ev.Describe(title=sheet.title, note="", group=rng.choice(["", "Club"])))
            else:
                await game.apply(
                    next_tap(rng, sheet) if sheet.turn and chance < 0.6 else odd_event(rng, sheet)
                )


@pytest.mark.parametrize("seed", range(40))
@awaited
async def test_a_game_goes_round_three_devices(tmp_path, seed):
    rng, devices = random.Random(seed), [library_in(tmp_path / name) for name in "abc"]
    holder = devices[0]
    id = (await holder.start(random_game(seed).game.setup)).id
    for _ in range(8):
        game = await holder.open(id)
        await change(game, rng)
        while game.sheet.turn and game.sheet.turn.hidden:  # Or this device alone would hold them.
            await game.apply(next_tap(rng, game.sheet))
        receiver, way = rng.choice([each for each in devices if each is not holder]), rng.choice(WAYS)
        before = (await receiver.open(id)).sheet if await receiver.history.ids() else None
        added = await send(holder, id, receiver, way)
        assert await receiver.history.ids() == [id], way
        assert (await receiver.open(id)).sheet == game.sheet, way
        assert added.is_new == (before is None)
        assert before is None or added.updated == (before != game.sheet), way
        assert not (await send(receiver, id, holder, rng.choice(WAYS))).updated
        holder = receiver


@pytest.mark.parametrize("way", WAYS)
@awaited
async def test_a_change_back_is_a_change(tmp_path, way):
    one, other = library_in(tmp_path / "a"), library_in(tmp_path / "b")
    game = await keep(one, play_out(start(3), rounds=1))
    for scoring in ("standard", "wizard", "standard"):
        await game.apply(ev.ChangeRules(rules=game.sheet.rules.rescored(scoring)))
        await send(one, game.id, other, way)
        assert (await other.open(game.id)).sheet.rules.scoring == scoring


@awaited
async def test_a_copied_data_folder_is_another_device(tmp_path):
    one = library_in(tmp_path / "a")
    game = await keep(one, play_out(start(3), rounds=1))
    other = library_in(shutil.copytree(tmp_path / "a", tmp_path / "b"))
    await game.apply(ev.Adjust(round=1, player=0, points=5))
    await (await other.open(game.id)).apply(ev.Adjust(round=1, player=1, points=5))
    assert (await send(other, game.id, one, "link")).differs


@awaited
async def test_a_title_from_one_side_and_play_from_the_other_merge(tmp_path):
    one, other = library_in(tmp_path / "a"), library_in(tmp_path / "b")
    game = await keep(one, play_out(start(3), rounds=1))
    await send(one, game.id, other, "link")
    await game.apply(ev.Describe(title="Diwali", note="Rain"))
    there = await other.open(game.id)
    await there.apply(ev.Describe(title="", note="Chai"))
    await there.apply(ev.Adjust(round=1, player=1, points=5))
    assert (await send(other, game.id, one, "link")).updated
    assert (game.sheet.title, game.sheet.note, game.sheet.totals) == (
        "Diwali",
        "Chai\nRain",
        there.sheet.totals,
    )


@needs_real_games
@awaited
async def test_no_real_game_is_taken_for_another(tmp_path):
    paths = [path for path in sorted(REAL_GAMES.glob("*.json")) if path.stem != "misread-paper"]
    library = library_in(tmp_path)
    for path in paths:
        table = read_game(path.read_bytes()).but(title="Friday", date=datetime.date(2026, 3, 6))
        [added] = await library.add([table])
        assert added.is_new and not added.differs, path.name
    assert len(await library.history.counted()) == len(paths)


@needs_real_games
@pytest.mark.parametrize("name", ["family-1", "family-3"])
@awaited
async def test_a_family_game_fits_the_code_on_a_small_phone(tmp_path, name):
    [added] = await library_in(tmp_path).add([read_game((REAL_GAMES / f"{name}.json").read_bytes())])
    for evening in range(6):  # Each run of the app is another writer.
        game = await library_in(tmp_path).open(added.id)
        await game.apply(ev.Describe(title=f"Friday {evening}", note=""))
    link = write_link(game.replay, BASE)
    assert long_qr_code(link, 332) and read_link(link).origin.version.clock == game.replay.game.version.clock
