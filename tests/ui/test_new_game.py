import flet as ft
import pytest

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.palette import SIDES, colour_of
from judgment_scorer.storage.settings import Settings, ready_made
from judgment_scorer.wording.house_rules import further_parts, ready_made_summary
from judgment_scorer.wording.terms import trump_name
from tests.games import NAMES
from tests.saving import awaited
from tests.ui.headless import Headless, name_of, walk
from tests.ui.test_around_the_game import newest


async def seated(library, count=4):
    app = await Headless.open(library, "/new")
    for seat, name in enumerate(NAMES[:count], 1):
        if seat > 4:
            await app.tap("Add a player")
        await app.type(f"Player {seat}", name)
    return app


def box(app, label):
    return next(each for each in app.controls(ft.TextField) if each.label == label)


def lit(app):
    return {
        name_of(button)
        for button in app.buttons()
        if any(isinstance(part, ft.Semantics) and part.selected for part in walk(button))
    }


async def saved_names(library):
    return [saved.rules.name for saved in (await library.settings.get()).rule_sets]


async def save(app, name):
    await app.type("Name for these rules", name)
    await app.tap("Save these rules")


@awaited
async def test_both_steps_say_what_will_start(library):
    app = await seated(library, 8)
    assert "Standard · 8 players · 11 rounds" in app.text() and app.button("Start")
    await app.tap("Choose game", "Other games", "Kachuful")
    assert "Kachuful · 8 players · 6 rounds" in app.text()
    await app.tap("Start")
    assert [row.cards for row in (await newest(library)).rows] == [1, 2, 3, 4, 5, 6]


@awaited
async def test_back_goes_to_the_names_and_the_draft_lasts_until_the_game_starts(library):
    app = await seated(library)
    await app.tap("Choose game", "Penalty", "Back")
    assert box(app, "Player 4").value == "Dev"
    await app.tap("Back", "Guide", "Back", "New game")
    assert box(app, "Player 4").value == "Dev" and "Penalty · 4 players" in app.text()
    await app.tap("Start", "Home", "New game")
    assert box(app, "Player 4").value == ""


@awaited
async def test_a_removed_name_goes_back_to_its_seat(library):
    app = await seated(library)
    await app.tap("Remove seat 2", "Undo", "Start")
    assert (await newest(library)).players == tuple(NAMES[:4])


@pytest.mark.parametrize("way", ["Each alone", "Pairs"])
@awaited
async def test_the_badges_have_the_colours_of_the_game(library, way):
    app = await seated(library)
    await app.tap(way)
    badges = [each.bgcolor for each in app.controls(Box) if each.bgcolor in SIDES]
    await app.tap("Start")
    sheet = await newest(library)
    assert badges == [colour_of(sheet, player) for player in range(4)]


@awaited
async def test_a_hand_size_is_typed_and_a_second_deck_makes_room_for_it(library):
    app = await seated(library, 8)
    await app.tap("Choose game", "Rounds", "Down")
    await app.type("Largest hand", "4")
    assert "4 rounds: 4 down to 1" in app.text() and not app.button("Use a second deck")
    await app.type("Largest hand", "x")
    assert "“x” is not a whole number." in app.text()
    await app.type("Largest hand", "10")
    assert "6 rounds: 6 down to 1" in app.text()
    await app.tap("Use a second deck", "Lower largest hand", "Start")
    sheet = await newest(library)
    assert (sheet.rules.deck_size, sheet.rows[0].cards) == (104, 9)


@awaited
async def test_the_second_deck_can_be_put_away(library):
    app = await seated(library, 8)
    await app.tap("Choose game", "Rounds", "Use a second deck")
    assert box(app, "Largest hand").value == "13"
    await app.tap("Use a second deck")
    assert box(app, "Largest hand").value == "6"


@awaited
async def test_kachuful_explains_its_name_and_can_call_the_suits_so(library):
    app = await seated(library)
    await app.tap("Choose game", "Other games", "Kachuful")
    assert "Kali (spades), Charkat (diamonds)" in app.button("Kachuful").content.hint_text
    await app.tap("Call the suits by their Gujarati names", "Start")
    sheet = await newest(library)
    assert [trump_name(r.trump, sheet.rules) for r in sheet.rows[:4]] == ["Kali", "Charkat", "Falli", "Lal"]


def test_every_ready_made_set_has_a_summary_of_its_own():
    assert len({ready_made_summary(each.rules) for each in ready_made()}) == len(ready_made())


def test_a_set_last_used_by_an_earlier_version_is_offered_once():
    stored = RuleSet(**dict(ready_made()[1]) | {"summary": "Bold bids pay, and so do milestones."})
    offered = Settings(last_rules=stored).offered_rules()
    assert (offered[0], len(offered)) == (ready_made()[1], len(ready_made()))


@awaited
async def test_how_partners_score_is_what_is_lit_even_after_picking_other_rules(library):
    app = await seated(library)
    await app.tap("Pairs", "Add their bids")
    assert lit(app) & {"Add their bids", "Add their scores"} == {"Add their bids"}
    await app.tap("Choose game", "Enhanced", "Scoring")
    assert lit(app) & {"Add their bids", "Add their scores"} == {"Add their bids"}
    await app.tap("Start")
    rules = (await newest(library)).rules
    assert (rules.name, rules.team_scoring) == ("Enhanced", "add_bids")


@awaited
async def test_changes_that_picking_other_rules_would_drop_can_be_had_back(library):
    app = await seated(library)
    await app.tap("Choose game", "Enhanced", "Rounds")
    assert not app.button("Undo")
    await app.type("Largest hand", "3")
    await app.tap("Penalty", "Undo")
    assert "Enhanced · 4 players · 5 rounds" in app.text()


@awaited
async def test_a_card_is_not_lit_under_another_scoring(library):
    app = await seated(library)
    await app.tap("Choose game", "Scoring")
    assert "Standard" in lit(app)
    await app.tap("Wizard scoring")
    assert "Standard" not in lit(app)


@awaited
async def test_a_double_tap_forgets_one_set_and_undo_brings_it_back(library):
    app = await seated(library)
    await app.tap("Choose game", "Title and saving")
    await save(app, "Nani’s")
    await save(app, "Friday")
    before = await library.settings.get()
    await app.tap("Forget “Friday”")
    await app.tap("Forget “Nani’s”", after=120)
    assert await saved_names(library) == ["Nani’s"]
    await app.tap("Undo")
    assert await library.settings.get() == before and "Friday" in lit(app)


@awaited
async def test_saving_under_a_name_in_use_asks_first(library):
    app = await seated(library)
    await app.tap("Choose game", "Title and saving")
    await save(app, "Friday")
    before = await library.settings.get()
    await app.tap("Rounds", "Up")
    await save(app, "friday")
    assert "Replace “Friday”?" in app.text()
    await app.tap("Cancel")
    assert await library.settings.get() == before
    await app.tap("Save these rules", "Replace")
    assert [saved.schedule.shape for saved in (await library.settings.get()).rule_sets] == ["up"]


@awaited
async def test_hands_that_cannot_be_dealt_are_not_saved(library):
    app = await seated(library)
    await app.tap("Choose game", "Rounds", "Our own list")
    await app.type("Cards in each round", "3, 30")
    await app.tap("Title and saving")
    await save(app, "Friday")
    assert app.text().count("In round 2, a hand must have 1 to 26 cards, not 30.") == 3
    assert "not 30." in app.button("Rounds").content.hint_text
    assert await saved_names(library) == []


@awaited
async def test_what_cannot_be_drawn_is_said_while_typing(library):
    app = await seated(library)
    await app.type("Player 1", "李明")
    assert "cannot draw 2 of these characters" in box(app, "Player 1").helper
    await app.type("Player 1", "કૃષ્ણા Zoë")
    assert box(app, "Player 1").helper is None
    await app.tap("Choose game", "Title and saving")
    await app.type("Title (optional)", "Uncle 李")
    assert "cannot draw 1 of these characters" in box(app, "Title (optional)").helper


@awaited
async def test_each_further_rule_reaches_the_game(library):
    app = await seated(library)
    await app.tap("Choose game", "Other games", "Kachuful", "Made or missed only", "Scoring")
    assert app.button("Enhanced scoring") and not app.button("Wizard scoring")
    await app.tap("Tricks that nobody wins", "Lowest total wins", "Bonuses", "Add a fine for a run")
    assert not app.button("Milestone bonuses") and app.button("Enhanced scoring")
    await app.tap("Bidding", "Doubling", "Highest bidder", "Rounds", "First and last hands once per player")
    await app.type("Rounds that count double", "2")
    await app.tap("Start")
    sheet = await newest(library)
    assert [(row.cards, row.multiplier) for row in sheet.rows[:5]] == [(1, 1), (1, 2), (1, 1), (1, 1), (2, 1)]
    assert [line for _, line in further_parts(sheet.rules).values()] == [
        "Made or missed only; no tricks are counted",
        "The lowest total wins",
        "+10 for 5 bids missed in a row",
        "A player may double their own bid",
        "A trick may be won by nobody",
        "The highest bidder leads the first trick",
    ]


@awaited
async def test_made_or_missed_is_offered_only_where_it_can_be_played(library):
    app = await seated(library)
    await app.tap("Choose game")
    assert not app.button("Made or missed only")
    await app.tap("Enhanced")
    assert app.button("Made or missed only")
    await app.tap("Back", "Pairs", "Add their bids", "Choose game")
    assert not app.button("Made or missed only")
    await app.tap("Other games", "Plump", "Scoring")
    assert "Plump" in lit(app) and "partners now add their scores" in app.text()
    assert not app.button("Add their bids") and not app.button("Give “More tricks than bid” its own points")
    await app.tap("Start")
    rules = (await newest(library)).rules
    assert (rules.name, rules.results, rules.team_scoring) == ("Plump", "made_or_missed", "add_scores")


@awaited
async def test_romanian_whist_follows_the_number_of_players_under_any_name(library):
    app = await seated(library)
    await app.tap("Choose game", "Other games", "Romanian whist", "Title and saving")
    await save(app, "Friday")
    await app.tap("Start")
    assert (await newest(library)).rules.deck_size == 32
    assert "This game is for 3 to 6 players, not 2." in (await seated(library, 2)).text()
    await (await seated(library, 3)).tap("Start")
    sheet = await newest(library)
    assert (sheet.rules.name, sheet.rules.deck_size, len(sheet.rows)) == ("Friday", 24, 21)


@awaited
async def test_a_refusal_goes_with_the_next_tap(library):
    app = await Headless.open(library, "/new")
    await app.tap("Start")
    assert "Type at least one" in app.text()
    await app.tap("Choose game")
    assert "Type at least one" not in app.text()
