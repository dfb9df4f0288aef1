import re

import pytest

from judgment_scorer.ui.kit import theme
from tests.games import play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless


async def new_game(library, *names):
    app = await Headless.open(library, "/new")
    for seat, name in enumerate(names, 1):
        await app.type(f"Player {seat}", name)
    return app


async def newest(library):
    return (await library.open((await library.history.ids())[0])).sheet


@awaited
async def test_a_bad_setup_gets_a_sentence_and_loses_nothing_typed(library):
    app = await new_game(library, "Asha", "asha", "Ben")
    await app.tap("Next")
    assert "count as the same name" in app.text()
    await app.type("Player 2", "Dev")
    await app.tap("First dealer: Dev", "Next", "Penalty", "Start")
    sheet = await newest(library)
    assert (sheet.players, sheet.rows[0].dealer, len(sheet.rows)) == (("Asha", "Dev", "Ben"), 1, 10)


@awaited
async def test_every_choice_reaches_the_game_and_the_saved_set_is_offered_first(library):
    app = await new_game(library, "Asha", "Ben", "Dev")
    await app.tap(
        "Next",
        "Kachuful",
        "Rounds",
        "1 up to 8, and back",
        "More choices",
        "Change by two cards each round",
        "Twice",
    )
    await app.type("Rounds with no trump", "2")
    await app.tap(
        "Use these rounds", "Trump", "Remove Clubs, number 3 in the order", "Switch Hit", "Use these rules"
    )
    await app.tap("More rules", "Milestone bonuses", "Edit milestones", "Remove milestone 5")
    await app.type("Total 1", "50")
    await app.type("Cards in the deck", "40")
    await app.tap("Raise fewest cards for the forbidden bid", "Use these rules", "Save these rules")
    await app.type("Name for these rules", "Nani’s")
    await app.tap("Save", "Start")
    sheet = await newest(library)
    assert [row.cards for row in sheet.rows] == [1, 3, 5, 7, 7, 5, 3, 1]
    assert [row.trump for row in sheet.rows[:4]] == ["spades", "none", "hearts", "spades"]
    assert [milestone.at for milestone in sheet.rules.milestones] == [50, 200, 300, 400]
    assert (sheet.rules.deck_size, sheet.rules.hook_from, sheet.rules.switch_hit) == (40, 2, False)

    app = await Headless.open(library, "/new")
    await app.tap("Add Dev to the game", "Add Asha to the game", "Start")
    again = await newest(library)
    assert (again.players, again.rules, again.rules.name) == (("Dev", "Asha"), sheet.rules, "Nani’s")


@awaited
async def test_last_weeks_players_are_bidding_in_two_taps(library):
    await keep(library, play_out(start()))
    app = await Headless.open(library)
    await app.tap("Rematch", "Bid 1")
    assert (await newest(library)).turn.row.bids == (None, 1, None, None)


@pytest.mark.parametrize("sample", ["A sample game", "A sample game in progress"])
@awaited
async def test_a_sample_opens_and_counts_nowhere(library, sample):
    app = await Headless.open(library)
    await app.tap(sample, "Game menu")
    assert "(sample)" in app.text()
    assert (await library.history.ids(), (await library.roster.get()).people) == ([], ())


@awaited
async def test_a_game_that_is_not_there_leads_home_with_a_sentence(library):
    app = await Headless.open(library, "/games/gone")
    assert "There is no saved game gone." in app.text()
    assert app.button("New game")


@awaited
async def test_damage_is_told_on_the_screen(library, tmp_path):
    game = await keep(library, play_out(start()))
    (tmp_path / "data" / "games" / f"{game.id}.json").write_bytes(b"")
    app = await Headless.open(tmp_path / "data")
    assert "restored from its previous copy" in app.text()
    assert app.button("Continue")


@awaited
async def test_a_note_is_found_and_a_delete_is_undone(library):
    await keep(library, play_out(start(3)))
    game = await keep(library, play_out(start()))
    app = await Headless.open(library, "/history")
    await app.tap(re.compile("^More for"), "Title, date and note")
    await app.type("Note", "Power cut in round 2")
    await app.tap("Save")
    await app.wait_for("Power cut")
    await app.type("Player, title or date", "nobody")
    await app.wait_for("Nothing found")
    await app.type("Player, title or date", "power")
    await app.wait_for("Power cut")
    await app.tap(re.compile("^More for"), "Delete")
    assert game.id not in await library.history.ids()
    await app.tap("Undo")
    assert game.id in await library.history.ids()


@awaited
async def test_pasted_cells_are_previewed_and_the_mode_is_asked_for(library):
    app = await Headless.open(library, "/history")
    await app.tap("Import")
    await app.type(
        "Or paste cells or a link", "Cards\tAsha bid\tAsha tricks\tBen bid\tBen tricks\n3\t2\t2\t0\t1\n"
    )
    await app.tap("Read what is pasted")
    assert app.button("Save 1 game").disabled
    await app.tap("Enhanced")
    assert "1. Asha 32" in app.text()
    assert await library.history.ids() == []
    await app.tap("Save 1 game")
    assert (await newest(library)).totals == (32, 0)


@awaited
async def test_two_spellings_are_merged_from_the_players_screen(library):
    await keep(library, play_out(start(["Chloé", "Ben"])))
    await keep(library, play_out(start(["Chloe", "Ben"])))
    app = await Headless.open(library, "/players")
    await app.wait_for("Chloe")
    await app.tap(
        re.compile("^Chloe "),
        "Rename or merge",
        "Same as Chloé",
    )
    assert len((await library.roster.get()).people) == 3
    await app.tap("Merge")
    await app.wait_for("Chloé\n1st · 2 games")


def contrast(first, second):
    def brightness(colour):
        parts = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(brightness, (first, second)))
    return high / low


@pytest.mark.parametrize("dark", [False, True])
def test_text_meets_wcag_aa_on_every_ground_that_it_is_drawn_on(dark):
    colour = {role.replace("_", ""): pair[dark] for role, pair in theme.PALETTE.items()}
    inks = (theme.INK, theme.MUTED, theme.GOLD_INK, theme.MADE, theme.MISSED)
    grounds = (theme.GROUND, theme.CARD, theme.SUNK, theme.GOLD_WASH, theme.MADE_WASH, theme.MISSED_WASH)
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(ink, theme.BAND) for ink in (theme.ON_BAND, theme.ON_BAND_MUTED, theme.GOLD)]
    pairs += [(theme.ON_ACTION, theme.ACTION), (theme.ON_GOLD, theme.GOLD)]
    assert [pair for pair in pairs if contrast(colour[pair[0]], colour[pair[1]]) < 4.5] == []
