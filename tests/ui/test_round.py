import asyncio
import errno
import re

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.storage.access import Grant
from judgment_scorer.storage.files import FileStore
from tests.games import bid, play, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless

TABLET = (1180, 820)


async def at_table(library, replay, size=(360, 640), **host):
    game = await keep(library, replay)
    return game, await Headless.open(library, f"/games/{game.id}", size, **host)


@awaited
async def test_a_bounce_never_becomes_the_next_players_bid_but_plus_and_minus_queue_up(library):
    game, app = await at_table(library, bid(start(), 2, 1))
    await app.tap("Bid 1", "Bid 0", after=120)
    assert game.sheet.turn.row.bids == (2, 1, 1, None)
    await game.apply(ev.Bid(round=1, player=3, bid=0))
    await app.tap("Enter results")
    more = app.button("One more for Dev")
    await asyncio.gather(*(app.send(more, "click", after=ms) for ms in [1000] + [50] * 6))
    assert game.sheet.turn.row.tricks == (2, 1, 1, 5)
    assert "cannot" not in app.text()


@awaited
async def test_a_tap_that_arrives_late_lands_on_nobody(library):
    game, app = await at_table(library, start())
    meant_for_asha = app.button("Bid 3")
    await game.apply(ev.Bid(round=1, player=0, bid=1))
    await app.send(meant_for_asha, "click")
    assert game.sheet.turn.row.bids == (1, None, None, None)


@awaited
async def test_going_back_to_a_bid_takes_change_bids_once_all_are_in(library):
    game, app = await at_table(library, bid(start(), 2, 1))
    await app.tap(re.compile("^Asha, bid 2"), "Bid 3", "Bid 0", "Bid 0")
    assert app.button(re.compile("^Ben, ")) is None
    await app.tap("Change bids", re.compile("^Ben, bid 1"), "Bid 2")
    assert game.sheet.turn.row.bids == (3, 2, 0, None)
    assert "You can’t bid 0: the bids would add up to 5" in app.text()


@awaited
async def test_a_big_miss_is_one_number_on_the_pad(library):
    _, app = await at_table(library, bid(start(hands=[9]), 0, 0, 0, 1))
    await app.tap("Enter results")
    assert app.button("Score round").disabled
    await app.tap("Ben won 0 tricks", "Won 8")
    assert "Missed: Ben" in app.text()
    assert not app.button("Score round").disabled


@awaited
async def test_undo_says_what_it_takes_back_and_works_after_a_restart(library, tmp_path):
    game, _ = await at_table(library, play(start(), [2, 1, 1, 0], [2, 1, 2, 0]))
    app = await Headless.open(tmp_path / "data", f"/games/{game.id}")
    assert "Round 1 scored" in app.text()
    await app.tap("Undo", "Undo")
    assert "Dev bid 0" in app.text()
    app = await Headless.open(tmp_path / "data", f"/games/{game.id}")
    await app.tap("Redo", "Redo")
    assert "Round 2 of 3" in app.text()


@awaited
async def test_a_full_disk_gives_a_message_and_the_tap_does_not_show(library, monkeypatch):
    _, app = await at_table(library, start())

    async def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(FileStore, "write", full)
        await app.tap("Bid 2")
    assert "no room left" in app.text()
    assert "Asha, your bid?" in app.text()
    await app.tap("Bid 2")
    assert "Ben, your bid?" in app.text()


@awaited
async def test_a_screen_of_another_process_follows(library, tmp_path):
    game, app = await at_table(library, start())
    other = await Headless.open(tmp_path / "data", f"/games/{game.id}")
    await app.tap("Bid 2")
    await other.wait_for("Ben, your bid?")


@awaited
async def test_a_round_by_keyboard_alone(library):
    game, app = await at_table(library, start(hands=[12, 1]), TABLET)
    await app.press("H", "1", "0", "1", "Enter", "Numpad 0", "2")
    assert (game.sheet.turn.row.trump, game.sheet.turn.row.bids) == ("hearts", (10, 1, 0, 2))
    await app.press("Enter", "Arrow Down", "-", "-", "Arrow Up", "3", "Enter")
    assert game.sheet.rows[0].tricks == (8, 1, 0, 3)
    await app.press("Z", ctrl=True)
    assert game.sheet.played == 0


@awaited
async def test_nothing_on_the_screen_depends_on_a_secret_bid(library):
    said = []
    for secret in (4, 1):
        _, app = await at_table(library, start(3, bidding="together", trump=DEFAULT_ROTATION), TABLET)
        await app.tap(f"Bid {secret}", "Bid 2", "Undo", "Redo", re.compile("^Asha, has bid"))
        said.append(app.text())
    assert said[0] == said[1]
    await app.tap("Cancel", "Show bids as they go in", "Bid 0")
    assert "5 tricks to win. 3 bid in all" in app.text()


@awaited
async def test_a_tie_offers_one_more_round(library):
    game, app = await at_table(library, play(start(3, [1]), [0, 0, 0], [0, 0, 1]))
    assert "Asha and Ben share the win" in app.text()
    await app.tap("Play one more round")
    assert "Round 2 of 2" in app.text()
    assert not game.sheet.finished


class OpenNetwork:
    is_open = True

    def links(self, key):
        return [f"http://table.invalid/join/{key}"]


@awaited
async def test_the_scorekeepers_new_code_is_shown_before_the_old_one_stops_working(library):
    old = await library.keys.scorekeeper_key()
    _, app = await at_table(library, start(), network=OpenNetwork())
    await app.tap("Game menu", "More", "Let players join on their phones", "Scorekeeper", "Replace this code")
    new = re.search(r"/join/(\S+)", app.text())[1]
    assert new != old == await library.keys.scorekeeper_key()
    await app.tap("Use this code")
    assert await library.keys.scorekeeper_key() == new


@awaited
async def test_a_tap_on_a_seat_counts_though_someone_else_sat_down_first(library):
    game = await keep(library, start())
    key = (await library.keys.game_keys(game.id)).player
    one, other = [
        await Headless.open(library, grant=Grant("player", game.id, key, device)) for device in ("a", "b")
    ]
    as_it_was = other.button("Sit as Ben")
    await one.tap("Sit as Asha")
    await other.settle()
    assert other.button("Sit as Asha").disabled
    await other.send(as_it_was, "click")
    await other.wait_for("Waiting for Asha")


@awaited
async def test_a_bid_that_was_not_saved_is_still_said_after_the_next(library, monkeypatch):
    game, app = await at_table(library, start())

    async def full(*_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as failing:
        failing.setattr(library.documents.store, "write", full)
        await app.tap("Bid 2")
    await app.tap("Bid 1")
    assert game.sheet.turn.row.bids == (1, None, None, None)
    assert "that change was not made" in app.text()
