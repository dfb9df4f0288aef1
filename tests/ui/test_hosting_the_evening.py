"""The offer of table view, the voice, sounds and vibration, and what a guest's phone has."""

import json
import re

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.ui.host import WebPage
from tests.games import bid, play, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless

TABLET = (1180, 820)
HEARTS = {"trump": ("hearts",)}


def a_page(voices=("en",), **abilities):
    orders = []
    page = WebPage(lambda order: orders.append(json.loads(order)))
    page.hear(json.dumps({"voices": voices, **abilities}))
    return page, orders


def spoken(orders):
    return [order["say"]["words"] for order in orders if order.get("say")]


async def as_guest(library, game, role="player", **options):
    grant = await library.keys.grant_for(getattr(await library.keys.game_keys(game.id), role), "a phone")
    return await Headless.open(library, grant=grant, **options)


@awaited
async def test_a_tablet_offers_table_view_once_and_the_first_bid_does_not_wait(library):
    game = await keep(library, start(3, **HEARTS))
    assert not (await Headless.open(library, f"/games/{game.id}")).button("Table view")
    app = await Headless.open(library, f"/games/{game.id}", TABLET)
    await app.tap("Bid 1", "Table view", "Switch Hit for Ben", "Spades")
    assert (game.sheet.turn.row.trump, game.sheet.turn.row.bids[0]) == ("spades", 1)
    await app.tap("Game menu", "Leave table view")
    assert not (await Headless.open(library, f"/games/{game.id}", TABLET)).button("Table view")


@awaited
async def test_the_voice_is_off_until_asked_for_and_then_remembered(library):
    game, (page, orders) = await keep(library, start(3, **HEARTS)), a_page()
    app = await Headless.open(library, f"/games/{game.id}", web_page=page)
    await app.tap("Bid 1")
    assert orders == []
    await app.tap("Game menu", "Turn the voice on", "Close", "Bid 1")
    assert spoken(orders) == ["5 cards. Hearts are trump. Chloé deals.", "Chloé, you can’t bid 3."]
    assert [call.args for call in app.calls if call.name == "set"] == [
        {"key": "judgment-scorer.voice", "value": "on"}
    ]
    await app.tap("Undo")
    assert orders[-1] == {"say": {}}


@awaited
async def test_without_a_voice_there_is_no_switch_and_settings_says_why(library):
    game, (page, _) = await keep(library, start(3)), a_page(["de"])
    app = await Headless.open(library, f"/games/{game.id}", web_page=page)
    await app.tap("Game menu")
    assert not app.button("Turn the voice on")
    page.hear('{"voices": ["de", "en"]}')
    assert app.button("Turn the voice on")
    assert "no voice of its own" in (await Headless.open(library, "/settings", web_page=a_page([])[0])).text()


@awaited
async def test_sound_and_vibration_follow_the_save(library, monkeypatch):
    game, (page, orders) = await keep(library, start(3)), a_page([], vibrates=True)
    app = await Headless.open(library, f"/games/{game.id}", web_page=page, answers={"get": "on"})
    await app.settle()
    orders.clear()
    await app.tap("Bid 1")
    assert orders == [{"play": "tick"}, {"vibrate": 12}]

    async def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(library.documents.store, "write", full)
    await app.tap("Bid 1")
    assert len(orders) == 2 and len(game.sheet.turn.waiting) == 2


@pytest.mark.parametrize("animates", [True, False])
@awaited
async def test_the_result_is_revealed_only_with_motion_and_never_on_opening(library, animates):
    game, (page, _) = (
        await keep(library, play(start(3, [1]), [1, 0, 1], [1, 0, 0]).undo()),
        a_page(animates=animates),
    )
    app = await Headless.open(library, f"/games/{game.id}", web_page=page)
    await app.tap("Score round")
    assert ("And the winner is" in app.text()) == animates and app.button("Share")
    assert "Asha wins" in (await Headless.open(library, f"/games/{game.id}", web_page=page)).text()
    await app.close()


@awaited
async def test_a_rematch_asks_before_it_takes_the_phones_from_an_unfinished_game(library):
    game = await keep(library, bid(start(3), 1))
    keys = await library.keys.game_keys(game.id)
    app = await Headless.open(library)
    await app.tap("Rematch")
    assert "phones will leave it" in app.text()
    await app.tap("Cancel")
    assert await library.keys.existing(game.id) == keys and len(await library.history.ids()) == 1
    await app.tap("Rematch", "Rematch")
    assert await library.keys.existing(game.id) is None


@awaited
async def test_a_guest_is_told_when_the_game_is_deleted(library):
    game = await keep(library, start(3))
    app = await as_guest(library, game)
    await app.tap("Sit as Asha")
    await library.delete(game.id)
    await app.wait_for("This game is not here any more")
    assert game.id not in app.text()


@awaited
async def test_a_guest_has_the_rules_and_a_text_size_and_no_seat_of_someone_who_left(library):
    game = await keep(library, start(4, scoring="wizard").apply(ev.SetPresence(player=3, presence="left")))
    app = await as_guest(library, game)
    assert not app.button("Sit as Dev")
    await app.tap("Sit as Asha", "Game menu", "Text size 150%", re.compile("Our rules"))
    assert "Wizard" in app.text() and app.button("How to play") and app.page.data.zoom == 1.5
    assert (await library.settings.get()).text_size == 100


@awaited
async def test_the_scoreboard_remembers_to_face_the_players(library):
    game = await keep(library, start(4))
    app = await as_guest(library, game, "scoreboard", size=TABLET)
    await app.tap("Turn names to face the players")
    [kept] = [call.args["value"] for call in app.calls if call.name == "set"]
    again = await as_guest(library, game, "scoreboard", size=TABLET, answers={"get": kept})
    await again.wait_for("Don’t rotate the names")
