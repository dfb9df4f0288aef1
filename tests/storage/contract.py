"""What every store must do. Plain coroutines with no pytest in them, so that they also run in a browser.

Each is given an empty store.
"""

import asyncio

from judgment_scorer.game.events import Bid
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import new_table
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.saved_game import record_name


def _table():
    return new_table(["Asha", "Ben", "Chloé"], rules=HouseRules(), hands=[3, 2, 1])


async def a_record_reads_back_and_keeps_its_previous_copy(store):
    assert await store.read("games/a.json") is None
    await store.write("games/a.json", "श्रुति, a long first version".encode())
    await store.write("games/a.json", b"short")
    assert await store.read("games/a.json") == b"short"
    assert await store.read_previous("games/a.json") == "श्रुति, a long first version".encode()


async def names_lists_one_folder_only(store):
    for name in ("games/a.json", "games/a.json", "games/b.json", "gamesx/c.json", "settings.json"):
        await store.write(name, b"x")
    assert sorted(await store.names("games")) == ["games/a.json", "games/b.json"]
    assert await store.names("nothing") == []


async def removing_takes_both_copies(store):
    await store.write("games/a.json", b"1")
    await store.write("games/a.json", b"2")
    await store.remove("games/a.json")
    await store.remove("games/a.json")
    assert await store.read("games/a.json") is None
    assert await store.read_previous("games/a.json") is None
    assert await store.stamp("games/a.json") is None


async def a_stamp_changes_with_each_write(store):
    await store.write("games/a.json", b"1")
    first = await store.stamp("games/a.json")
    assert first == await store.stamp("games/a.json")
    await store.write("games/a.json", b"2")
    assert first != await store.stamp("games/a.json")


async def the_lock_serves_writers_one_by_one_in_order(store):
    await store.write("games/a.json", b"")

    async def append(digit):
        async with store.lock("games/a.json"):
            data = await store.read("games/a.json")
            await asyncio.sleep(0.001)
            await store.write("games/a.json", data + str(digit).encode())

    await asyncio.gather(*map(append, range(8)))
    assert await store.read("games/a.json") == b"01234567"


async def a_game_and_its_redo_outlast_the_library(store):
    game = await Library(store).start(_table())
    await game.apply(Bid(round=1, player=0, bid=2))
    await game.apply(Bid(round=1, player=1, bid=0))
    await game.undo()
    again = await Library(store).open(game.id)
    assert again.sheet.turn.row.bids == (2, None, None)
    await again.redo()
    assert again.sheet.turn.row.bids == (2, 0, None)


async def a_stale_library_cannot_overwrite_another(store):
    first = await Library(store).start(_table())
    second = await Library(store).open(first.id)
    await first.apply(Bid(round=1, player=0, bid=2))
    try:
        await second.apply(Bid(round=1, player=0, bid=1))
    except Refusal as refusal:
        assert refusal.code == "moved_on"
    else:
        raise AssertionError("the late tap was taken")
    await second.apply(Bid(round=1, player=1, bid=1))
    await first.refresh()
    assert first.sheet.turn.row.bids == (2, 1, None)


async def a_damaged_game_comes_back_from_its_previous_copy(store):
    game = await Library(store).start(_table())
    await game.apply(Bid(round=1, player=0, bid=2))
    await store.write(record_name(game.id), b'{"_default": {"1": {"form')
    library = Library(store)
    assert (await library.open(game.id)).sheet.turn.row.bids == (2, None, None)
    assert [notice.code for notice in library.take_notices()] == ["recovered"]
    assert len(await store.names("damaged")) == 1


CHECKS = [
    a_record_reads_back_and_keeps_its_previous_copy,
    names_lists_one_folder_only,
    removing_takes_both_copies,
    a_stamp_changes_with_each_write,
    the_lock_serves_writers_one_by_one_in_order,
    a_game_and_its_redo_outlast_the_library,
    a_stale_library_cannot_overwrite_another,
    a_damaged_game_comes_back_from_its_previous_copy,
]
