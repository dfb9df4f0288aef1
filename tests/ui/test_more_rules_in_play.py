"""The rarer house rules in a round."""

import pytest

from tests.gallery.amend_scenes import RULES
from tests.gallery.house_rule_scenes import FIX, one_short, plump
from tests.games import NAMES, bid, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless


async def opened(library, replay, view=()):
    await library.settings.change(lambda old: old.but(table_view=view))
    game = await keep(library, replay)
    return game, await Headless.open(library, f"/games/{game.id}", size=(820, 1180) if view else (360, 640))


@pytest.mark.parametrize("view", [(), ("tablet",)])
@awaited
async def test_who_missed_is_a_tap_a_player_and_a_double_tap_is_one(library, view):
    game, app = await opened(
        library, bid(start(3, scoring="kachuful", results="made_or_missed"), 2, 2, 0), view
    )
    assert app.button("Trick to Asha") is None
    await app.tap("Enter results")
    assert "Who missed?" in app.text() and app.button("Score round").disabled
    await app.tap("Asha missed")
    await app.tap("Asha made it", "Ben missed", after=120)
    assert game.sheet.turn.missed == (0, 1)
    await app.tap("Ben made it", "Score round")
    assert game.sheet.totals == (0, 12, 10)


@awaited
async def test_who_missed_by_keyboard(library):
    game, app = await opened(library, plump(NAMES[:4]))
    await app.press("2", "Enter", "2", "3", "3")
    assert game.sheet.turn.missed == (1,)


@awaited
async def test_a_double_a_void_trick_and_a_run(library):
    game, app = await opened(library, one_short(NAMES[:3]))
    assert "+10 for Asha and Chloé if their next bid is right" in app.text()
    assert "Points count ×2 · Forehead" in app.text()
    await app.tap(
        "Bid 0", "Play for double points", "Bid 1", "Bid 1", "Tricks nobody won: 0", "Nobody won 1 trick"
    )
    await app.tap("Enter results", "Score round")
    assert game.sheet.rows[2].scores == (24, 12, 10) and game.sheet.rows[2].run_points == (10, 0, 10)
    assert "Asha got 3 bids right in a row: +10" in app.text()


@awaited
async def test_a_table_that_uses_none_of_them_sees_none(library):
    _, app = await opened(library, bid(start(3), 1))
    seen = app.text()
    await app.tap("Bid 1", "Bid 1")
    seen += app.text()
    await app.tap("Enter results", "Sheet")
    assert not any(word in seen + app.text() for word in ("ouble", "obody won", "×", "»", "Who missed"))


@awaited
async def test_a_made_or_missed_round_is_corrected_and_rescored_only_where_it_can_be(library):
    game = bid(start(3, scoring="kachuful", results="made_or_missed"), 2, 2, 0)
    game, app = await opened(library, game)
    await app.tap("Enter results", "Asha missed", "Score round", *FIX, "Asha made it")
    assert app.button("Save correction").disabled
    await app.tap("Ben missed", "Save correction", *RULES, "Scoring", "Try another scoring")
    assert game.sheet.totals == (12, 0, 10)
    assert app.button("Enhanced scoring") and not app.button("Standard scoring")


@awaited
async def test_a_double_and_a_multiplier_are_corrected(library):
    game, app = await opened(library, one_short(NAMES[:3]))
    await app.tap(
        *FIX,
        "Asha played for double points",
        "Make this round count double, or name it",
        "Raise multiplier",
        "Save correction",
    )
    assert game.sheet.rows[0].scores == (24, -2, 10)


@awaited
async def test_a_label_is_not_dropped_without_a_word(library):
    game, app = await opened(library, start())
    await app.tap(*RULES, "Round 1 · 5 cards", "Make this round count double, or name it")
    await app.type("Name this round (optional)", "Blind")
    await app.tap("Close", "Keep editing", "Save")
    assert game.sheet.rows[0].label == "Blind" and "5 cards\nBlind" in app.text()


@awaited
async def test_a_scored_round_is_removed_and_the_rest_rebuilt(library):
    game, app = await opened(library, one_short(NAMES[:3]))
    await app.tap(*FIX, "Remove this round", "Remove", *RULES, "Rounds")
    await app.type("Cards in each remaining round", "1, 2, 3")
    await app.tap("Use these rounds")
    assert ([row.cards for row in game.sheet.rows], game.sheet.totals) == ([3, 1, 2, 3], (6, -1, 5))
