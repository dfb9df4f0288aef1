import re

from tests.games import play, play_out, start
from tests.saving import awaited
from tests.ui.test_round import TABLET, at_table


@awaited
async def test_a_no_trump_round_says_why_it_cannot_be_switched(library):
    _, app = await at_table(library, start(trump=("clubs", "none")), TABLET)
    await app.tap("Trump of round 2: No trump")
    assert "no suit to switch" in app.text()
    assert app.button("Asha switches") is None


@awaited
async def test_a_correction_is_saved_only_once_it_adds_up(library):
    game, app = await at_table(library, play(start(), [2, 1, 1, 0], [2, 1, 2, 0]), TABLET)
    await app.tap(re.compile("^Round 1, "), "Lower Chloé’s tricks")
    assert app.button("Save correction").disabled
    await app.tap("Raise Dev’s tricks", "Ben deals", "Set trump to Hearts", "Save correction")
    row = game.sheet.rows[0]
    assert (row.totals, row.dealer, row.trump) == ((12, 11, 11, 1), 1, "hearts")
    assert "on a bid of 0, corrected" in app.text()


@awaited
async def test_the_table_is_told_when_a_newcomer_shrinks_the_hands(library):
    _, app = await at_table(library, start(hands=[13, 12, 3]))
    await app.tap("Game menu", "Players and seats", "Someone joins")
    await app.type("Name", "Elif")
    await app.tap("Join")
    assert "2 hands no longer fit the deck, so the largest is now 10." in app.text()


@awaited
async def test_what_if_shows_both_and_changes_nothing_until_adopted(library):
    game, app = await at_table(library, play(start(), [2, 1, 1, 0], [2, 1, 2, 0]))
    await app.tap("Game menu", "What if", "Wizard")
    assert "Asha\n1st\n12\n1st\n40" in app.text()
    assert game.sheet.totals[0] == 12
    await app.tap("Score this game as Wizard")
    assert game.sheet.totals[0] == 40


@awaited
async def test_a_penalty_of_ten_needs_no_minus_key(library):
    game, app = await at_table(library, start())
    await app.tap("Game menu", "Adjust points", "For Ben", "Take points")
    await app.type("Points", "10")
    await app.tap("Save adjustment")
    assert game.sheet.totals == (0, -10, 0, 0)


@awaited
async def test_swapping_seats_after_round_2_leaves_each_their_own_history(library):
    game, app = await at_table(library, play_out(start(), rounds=2))
    before = game.sheet
    await app.tap("Game menu", "Players and seats", "Asha", "Swap with Chloé")
    assert (game.sheet.seats, game.sheet.scored, game.sheet.players) == (
        (2, 1, 0, 3),
        before.scored,
        before.players,
    )
    assert app.button(re.compile(f"^Asha .*total {before.totals[0]} "))
