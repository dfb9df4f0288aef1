"""Phones and scoreboards over an evening: seats, secret bids, rematches, codes and restarts."""

import time

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Player
from judgment_scorer.storage.access import EVENING_SECONDS
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.gallery.staging import PretendNetwork, starting_with
from tests.games import play, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless

INVITE = ("Game menu", "More", starting_with("Let players join on their phones"))
OFFER = "Let players join again?"


async def grant(library, game, role="player", device="phone"):
    return await library.keys.grant_for(getattr(await library.keys.game_keys(game.id), role), device)


async def phone(library, game, name):
    app = await Headless.open(library, grant=await grant(library, game, device=name))
    await app.tap(f"Sit as {name}")
    return app


def joining(name):
    return ev.Join(who=Player(name=name), seat=0)


@awaited
async def test_a_seat_is_free_when_its_joining_is_undone_and_another_joins(library):
    game = await keep(library, start(3, bidding="together"))
    await game.apply(joining("Yusuf"))
    first = await phone(library, game, "Yusuf")
    await game.undo()
    await game.apply(joining("Zara"))
    assert "Who are you?" in first.text()
    assert not first.button("Sit as Zara").disabled
    stale = await library.guest(await grant(library, game, device="Yusuf"))
    with pytest.raises(Refusal) as refusal:
        await stale.apply(ev.Bid(round=1, player=3, bid=1))
    assert refusal.value.code == "not_your_seat"
    await (await phone(library, game, "Zara")).tap("Bid 1")
    await first.tap("Sit as Ben", "Bid 2")
    assert game.replay.table.round(1).bids == (None, 2, None, 1)


@awaited
async def test_a_seat_outlasts_a_change_of_name_and_a_joining_redone(library):
    game = await keep(library, start(3))
    await game.apply(joining("Yusuf"))
    guest = await library.guest(await grant(library, game))
    await guest.take_seat(3)
    await game.undo()
    assert await guest.seating() == (None, set())
    await game.redo()
    await game.apply(ev.Rename(player=3, who=Player(name="Joe")))
    assert await guest.seating() == (3, {3})


@awaited
async def test_a_phones_bid_in_turn_is_no_secret(library):
    game = await keep(library, start(trump=("clubs",)))
    keeper = await Headless.open(library, f"/games/{game.id}")
    await (await phone(library, game, "Asha")).tap("Bid 2")
    assert "Asha bid 2" in keeper.text()
    assert not game.replay.game.events[-1].secret


@awaited
async def test_a_player_sees_their_own_secret_bid_and_nobody_elses(library):
    game = await keep(library, start(3, bidding="together"))
    asha, ben = await phone(library, game, "Asha"), await phone(library, game, "Ben")
    await asha.tap("Bid 4")
    await ben.tap("Bid 0")
    assert "Asha, bid 4, Only you can see this bid" in asha.text()
    assert "Ben, has bid" in asha.text()
    assert "Ben, bid 0, Only you can see this bid" in ben.text()
    assert "Asha, has bid" in ben.text()
    await asha.tap("Change my bid", "Bid 3")
    assert "Asha, bid 3, Only you can see this bid" in asha.text()


@awaited
async def test_phones_and_the_scoreboard_follow_a_rematch_in_their_own_seats(library):
    game = await keep(library, start(4, (1, 1), bidding="together"))
    asha, ben, dev = [await phone(library, game, name) for name in ("Asha", "Ben", "Dev")]
    board = await Headless.open(library, grant=await grant(library, game, "scoreboard"))
    await game.apply(ev.SwapSeats(player=0, other=3))
    for event in play(game.replay, [1, 0, 0, 0], [1, 0, 0, 0]).game.events[1:]:
        await game.apply(event)
    await game.apply(ev.SetPresence(player=1, presence="left"))
    await game.apply(ev.Finish(round=2))
    await (await Headless.open(library, f"/games/{game.id}")).tap("Rematch")
    await ben.wait_for("Who are you?")
    for app, bid in ((asha, 1), (dev, 0)):
        await app.wait_for("Your bid?")
        await app.tap(f"Bid {bid}")
    await board.wait_for("Dev, has bid")
    again = await library.open((await library.settings.get()).recent_game)
    assert (again.sheet.players, again.replay.table.round(1).bids) == (("Dev", "Chloé", "Asha"), (0, None, 1))


@pytest.mark.parametrize(
    ("tab", "warning", "kept"),
    [
        ("Players", "Every player’s phone is disconnected", (False, True, False)),
        ("Scoreboard", "Every scoreboard is disconnected", (True, False, True)),
    ],
)
@awaited
async def test_only_the_code_on_show_is_replaced(library, tab, warning, kept):
    game = await keep(library, start())
    await phone(library, game, "Ben")
    old = await library.keys.existing(game.id)
    keeper = await Headless.open(library, f"/games/{game.id}", network=PretendNetwork())
    await keeper.tap(*INVITE, "Show the code", starting_with(tab), "Replace this code")
    assert warning in keeper.text()
    await keeper.tap("Replace the code")
    new = await library.keys.existing(game.id)
    assert (new.player == old.player, new.scoreboard == old.scoreboard, new.seats == old.seats) == kept


async def invited(library):
    game = await keep(library, start())
    keeper = await Headless.open(library, f"/games/{game.id}", network=PretendNetwork())
    assert keeper.button("Let them join again") is None
    await keeper.tap(*INVITE, "Show the code")
    return game, keeper


async def restarted(tmp_path, route="/"):
    return await Headless.open(Library(FileStore(tmp_path / "data")), route, network=PretendNetwork())


@pytest.mark.parametrize("route", ["/", "/games/{}"])
@awaited
async def test_after_a_restart_the_table_is_invited_again_in_one_tap(library, tmp_path, route):
    game, _ = await invited(library)
    for _ in range(2):
        keeper = await restarted(tmp_path, route.format(game.id))
        network = keeper.page.data.host.network
        assert OFFER in keeper.text()
        assert not network.is_open
        await keeper.tap("Let them join again")
        assert network.is_open
        assert OFFER not in keeper.text()


@pytest.mark.parametrize("ending", ["stopped", "declined", "next day"])
@awaited
async def test_an_invitation_that_is_over_is_not_offered(library, tmp_path, monkeypatch, ending):
    _, keeper = await invited(library)
    if ending == "stopped":
        await keeper.tap("Disconnect all phones", "Disconnect all phones")
    elif ending == "declined":
        await (await restarted(tmp_path)).tap("Not now")
    else:
        later = time.time() + EVENING_SECONDS + 1
        monkeypatch.setattr(time, "time", lambda: later)
    assert OFFER not in (await restarted(tmp_path)).text()
