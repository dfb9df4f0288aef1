"""Each role is refused each thing that it may not do, where the change is made."""

import random
from typing import get_args

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Adjustment
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.games import bid, odd_event, start
from tests.saving import awaited, keep


@pytest.fixture
def library(tmp_path):
    return Library(FileStore(tmp_path))


async def guest(library, game, role="player", device="phone", seat=None):
    key = getattr(await library.keys.game_keys(game.id), role)
    joined = await library.guest(await library.keys.grant_for(key, device))
    if seat is not None:
        await joined.take_seat(seat)
    return joined


def one_of_each_event(sheet):
    rng = random.Random(0)
    events = [odd_event(rng, sheet) for _ in range(500)] + [
        ev.SetTricks(round=1, player=0, tricks=1),
        ev.StepTricks(round=1, player=0, by=1),
        ev.ScoreRound(round=1),
        ev.CatchUp(table=start().table),
        ev.RemoveAdjustment(round=1, adjustment=Adjustment(player=0, points=1)),
    ]
    kinds = {type(event): event for event in events}
    assert set(kinds) == set(get_args(get_args(ev.Event)[0]))
    return kinds.values()


async def code_of(attempt):
    with pytest.raises(Refusal) as caught:
        await attempt
    return caught.value.code


@awaited
async def test_a_scoreboard_changes_nothing(library):
    game = await keep(library, start(trump=("clubs",)))
    board = await guest(library, game, "scoreboard")
    assert {await code_of(board.apply(event)) for event in one_of_each_event(game.sheet)} == {"not_allowed"}
    assert await code_of(board.take_seat(0)) == "not_allowed"
    assert game.revision == 0


@awaited
async def test_a_player_only_bids_and_switches_for_their_own_seat(library):
    game = await keep(library, start(trump=("clubs",)))
    asha = await guest(library, game, seat=0)
    others = [
        event
        for event in one_of_each_event(game.sheet)
        if not isinstance(event, ev.Bid | ev.Double | ev.SwitchHit)
    ]
    assert {await code_of(asha.apply(event)) for event in others} == {"not_allowed"}
    assert await code_of(asha.apply(ev.Bid(round=1, player=1, bid=1))) == "not_your_seat"
    assert await code_of(asha.apply(ev.SwitchHit(round=1, player=1, to="hearts"))) == "not_your_seat"
    assert await code_of(asha.apply(ev.SwitchHit(round=2, player=0, to="hearts"))) == "moved_on"
    await asha.apply(ev.Bid(round=1, player=0, bid=2))
    await asha.apply(ev.SwitchHit(round=1, player=0, to="hearts"))
    assert await code_of(asha.apply(ev.Bid(round=1, player=0, bid=3, change=True))) == "not_allowed"
    assert (game.revision, game.sheet.turn.row.bids[0]) == (2, 2)


@awaited
async def test_a_player_doubles_only_their_own_bid_and_only_before_it_shows(library):
    game = await keep(library, start(doubling=True))
    asha = await guest(library, game, seat=0)
    assert await code_of(asha.apply(ev.Double(round=1, player=1))) == "not_your_seat"
    await asha.apply(ev.Double(round=1, player=0))
    await asha.apply(ev.Bid(round=1, player=0, bid=2))
    assert await code_of(asha.apply(ev.Double(round=1, player=0, doubled=False))) == "not_allowed"
    assert game.sheet.turn.row.doubled == (0,)


@awaited
async def test_the_hook_holds_on_a_phone(library):
    dev = await guest(library, await keep(library, bid(start(), 2, 1, 1)), seat=3)
    assert await code_of(dev.apply(ev.Bid(round=1, player=3, bid=1))) == "forbidden_bid"


@awaited
async def test_a_phones_bid_is_secret_and_can_be_changed_until_it_shows(library):
    game = await keep(library, start(2, bidding="together"))
    ben = await guest(library, game, seat=1)
    await ben.apply(ev.Bid(round=1, player=1, bid=4))
    await ben.apply(ev.Bid(round=1, player=1, bid=3, change=True))
    assert game.sheet.turn.row.bids == (None, None)
    await game.apply(ev.Bid(round=1, player=0, bid=0))
    assert await code_of(ben.apply(ev.Bid(round=1, player=1, bid=5, change=True))) == "not_allowed"
    assert game.sheet.turn.row.bids == (0, 3)


@awaited
async def test_a_seat_is_one_devices_until_it_is_freed(library):
    game = await keep(library, start())
    asha, other = await guest(library, game, seat=0), await guest(library, game, device="other")
    assert await code_of(other.take_seat(0)) == "seat_taken"
    assert await code_of(other.take_seat(9)) == "no_such_player"
    assert await code_of(other.apply(ev.Bid(round=1, player=0, bid=1))) == "not_your_seat"
    assert await code_of(asha.take_seat(1)) == "not_your_seat"
    await library.keys.free_seat(game.id, 0)
    assert await code_of(asha.apply(ev.Bid(round=1, player=0, bid=1))) == "not_your_seat"
    await other.take_seat(0)
    assert await other.seating() == (0, {0})


@awaited
async def test_a_key_opens_its_own_game_until_it_is_replaced(library):
    game, another = await keep(library, start()), await keep(library, start(3))
    old = (await library.keys.game_keys(game.id)).player
    await library.keys.game_keys(another.id)
    asha = await guest(library, game, seat=0)
    assert (await library.keys.grant_for(old, "phone")).game_id == game.id
    await library.keys.replace_game_key(game.id, "player")
    assert await library.keys.grant_for(old, "phone") is None
    assert await code_of(asha.apply(ev.Bid(round=1, player=0, bid=1))) == "key_replaced"
