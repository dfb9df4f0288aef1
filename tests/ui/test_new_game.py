import flet as ft
import pytest

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.palette import SIDES, colour_of
from judgment_scorer.storage.settings import Settings, ready_made
from judgment_scorer.wording.house_rules import further_parts, ready_made_summary
from judgment_scorer.wording.language import _, speaking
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


async def choosing(library, *taps, count=4):
    app = await seated(library, count)
    await app.tap("Next", *taps)
    return app


async def save(app, name):
    await app.tap("Save these rules")
    await app.type("Name for these rules", name)
    await app.tap("Save")


SHORTER = ("Rounds", "Lower Most cards each", "Use these rounds")


@awaited
async def test_the_first_game_passes_the_rules_and_later_games_show_them_beside_start(library):
    app = await seated(library, 8)
    assert not app.button("Start")
    await app.tap("Next", "Kachuful")
    assert "6 rounds: 1 up to 6 cards" in app.text() and "8 players · Hugo deals first" in app.text()
    await app.tap("Start")
    assert [row.cards for row in (await newest(library)).rows] == [1, 2, 3, 4, 5, 6]
    app = await seated(library, 3)
    assert "Kachuful" in app.text() and "8 rounds: 1 up to 8 cards" in app.text()
    await app.tap("Start")
    assert (await newest(library)).rules.scoring == "kachuful"


@awaited
async def test_back_goes_to_the_names_and_the_draft_lasts_until_the_game_starts(library):
    app = await choosing(library, "Penalty", "Back")
    assert box(app, "Player 4").value == "Dev"
    await app.tap("Back", "Guide", "Back", "New game")
    assert box(app, "Player 4").value == "Dev"
    await app.tap("Next")
    assert "Penalty" in lit(app)
    await app.tap("Start", "Home", "New game")
    assert box(app, "Player 4").value == ""


@awaited
async def test_a_removed_name_goes_back_to_its_seat(library):
    app = await seated(library)
    await app.tap("Remove seat 2", "Undo", "Next", "Start")
    assert (await newest(library)).players == tuple(NAMES[:4])


@pytest.mark.parametrize("way", ["No partners", "Pairs"])
@awaited
async def test_the_badges_have_the_colours_of_the_game(library, way):
    app = await seated(library)
    await app.tap(way)
    badges = [each.bgcolor for each in app.controls(Box) if each.bgcolor in SIDES]
    await app.tap("Next", "Start")
    sheet = await newest(library)
    assert badges == [colour_of(sheet, player) for player in range(4)]


@awaited
async def test_a_hand_size_is_typed_and_a_second_deck_makes_room_for_it(library):
    app = await choosing(library, "Rounds", "6 down to 1", count=8)
    await app.type("Most cards each", "4")
    assert "4 rounds: 4 cards down to 1" in app.text()
    await app.type("Most cards each", "x")
    assert "“x” is not a whole number." in app.text()
    await app.type("Most cards each", "10")
    assert "With 8 players, nobody can hold more than 6 cards." in app.text()
    await app.tap("Use these rounds")
    assert app.page.data.dialog.panel
    await app.tap("More choices", "Use a second deck", "Lower Most cards each", "Use these rounds", "Start")
    sheet = await newest(library)
    assert (sheet.rules.deck_size, sheet.rows[0].cards) == (104, 9)


@awaited
async def test_the_second_deck_can_be_put_away(library):
    app = await choosing(library, "Rounds", "More choices", "Use a second deck", count=8)
    assert box(app, "Most cards each").value == "13"
    await app.tap("Use a second deck")
    assert box(app, "Most cards each").value == "6"


@awaited
async def test_a_doubled_round_that_the_game_does_not_have_is_refused_at_its_field(library):
    app = await choosing(library, "Rounds", "1 up to 13", "More choices")
    await app.type("Most cards each", "4")
    await app.type("Rounds that count double", "9")
    assert app.text().count("This game has no round 9") == 2
    await app.tap("Use these rounds")
    assert app.page.data.dialog.panel


@awaited
async def test_kachuful_explains_its_name_and_can_call_the_suits_so(library):
    app = await choosing(library, "More games")
    assert "Kali (spades), Charkat (diamonds)" in app.button("Kachuful").content.hint_text
    await app.tap("Kachuful", "Trump", "Call the suits by their Gujarati names", "Use these rules", "Start")
    sheet = await newest(library)
    assert [trump_name(r.trump, sheet.rules) for r in sheet.rows[:4]] == ["Kali", "Charkat", "Falli", "Lal"]


@pytest.mark.parametrize(
    ("language", "name", "scoring"),
    [
        ("gu", "કાચુફુલ", "kachuful"),
        ("hi", "काचूफूल", "kachuful"),
        ("nl", "Boerenbridge", "boerenbridge"),
        ("es", "Pocha", "pocha"),
        ("de", "Stiche raten", "standard"),
        ("fr", "L’Ascenseur", "standard"),
    ],
)
@awaited
async def test_each_language_offers_its_own_game_first(library, language, name, scoring):
    app = await Headless.open(library, language=language)
    assert name in app.text()
    with speaking(language):
        await app.tap(_("New game"))
        await app.type(_("Player {number}", number=1), "Asha")
        await app.tap(_("Next"))
        assert lit(app) == {name}
        await app.tap(_("Start"))
    assert (await newest(library)).rules.scoring == scoring


def test_switch_hit_starts_on_in_four_games():
    on = [each.key for each in ready_made() if each.rules.switch_hit]
    assert on == ["standard", "enhanced", "penalty", "kachuful"]


def test_every_ready_made_set_has_a_summary_of_its_own():
    assert len({ready_made_summary(each.rules) for each in ready_made()}) == len(ready_made())


def test_a_set_last_used_by_an_earlier_version_is_offered_once():
    stored = RuleSet(**dict(ready_made()[1]) | {"summary": "Bold bids pay, and so do milestones."})
    offered = Settings(last_rules=stored).offered_rules()
    assert (offered[0], len(offered)) == (ready_made()[1], len(ready_made()))


@awaited
async def test_how_partners_score_is_what_is_lit_even_after_picking_other_rules(library):
    ways = {"Add their bids", "Add their scores"}
    app = await seated(library)
    await app.tap("Pairs", "Add their bids")
    assert lit(app) & ways == {"Add their bids"}
    await app.tap("Next", "Enhanced", "More rules")
    assert lit(app) & ways == {"Add their bids"}
    await app.tap("Close", "Start")
    rules = (await newest(library)).rules
    assert (rules.name, rules.team_scoring) == ("Enhanced", "add_bids")

    app = await seated(library)
    await app.tap("Pairs")
    assert lit(app) & ways == {"Add their bids"}
    await app.tap("Next", "Penalty", "Start")
    assert (await newest(library)).rules.team_scoring == "add_bids"


@awaited
async def test_a_formula_is_kept_while_another_game_is_looked_at(library):
    app = await choosing(library, "Scoring")
    await app.type("Bid 3 and win 3", "26")
    await app.tap("Use this scoring", "Penalty", "Standard")
    assert "Bid 3 and win 3: 26 points" in app.text()
    await app.tap("Undo my changes")
    assert "Bid 3 and win 3: 13 points" in app.text()
    await app.tap("Undo", "Start")
    assert (await newest(library)).rules.formula.points(bid=3, tricks=3, cards=5) == 26


@awaited
async def test_examples_name_the_mode_that_fits(library):
    app = await choosing(library, "Scoring")
    assert "That is Standard scoring" in app.text()
    await app.type("Bid 3 and win 1", "0")
    assert "That is Kachuful scoring" in app.text() and "We guessed these two" not in app.text()
    await app.tap("Use this scoring", "Start")
    assert (await newest(library)).rules.scoring == "kachuful"


@awaited
async def test_examples_that_no_mode_fits_are_followed_by_two_more_and_a_table(library):
    app = await choosing(library, "Scoring")
    for bid, tricks, points in ((3, 3, 26), (3, 1, -2), (0, 0, 20), (2, 3, -1)):
        await app.type(f"Bid {bid} and win {tricks}", str(points))
    assert box(app, "Bid 1 and win 1").value == "22" and "Is this how you score?" in app.text()
    await app.tap("Use this scoring", "Start")
    formula = Formula(made=Case(base=20, per_bid=2), missed=Case(per_off=-1))
    assert (await newest(library)).rules.scoring == formula


@awaited
async def test_a_double_tap_forgets_one_set_and_undo_brings_it_back(library):
    app = await choosing(library, *SHORTER)
    await save(app, "Nani’s")
    await app.tap(*SHORTER)
    await save(app, "Friday")
    before = await library.settings.get()
    await app.tap("More games", "Delete “Friday”")
    await app.tap("Delete “Nani’s”", after=120)
    assert await saved_names(library) == ["Nani’s"]
    await app.tap("Undo")
    assert await library.settings.get() == before and "Friday" in lit(app)


@awaited
async def test_saving_under_a_name_in_use_asks_first(library):
    app = await choosing(library, *SHORTER)
    await save(app, "Friday")
    before = await library.settings.get()
    await app.tap("Rounds", "1 up to 12", "Use these rounds")
    await save(app, "friday")
    assert "Replace “Friday”?" in app.text()
    await app.tap("Cancel")
    assert await library.settings.get() == before
    await app.tap("Save", "Replace")
    assert [saved.schedule.shape for saved in (await library.settings.get()).rule_sets] == ["up"]


@awaited
async def test_a_name_typed_for_the_rules_is_not_dropped_on_the_way_to_start(library):
    app = await choosing(library, *SHORTER, "Save these rules")
    await app.type("Name for these rules", "Friday")
    assert not app.button("Start")
    await app.tap("Close", "Keep editing", "Save", "Start")
    assert await saved_names(library) == ["Friday"]


@awaited
async def test_saved_rules_played_with_one_change_are_listed_once_with_what_differs(library):
    app = await choosing(library, *SHORTER)
    await save(app, "Friday")
    await app.tap("More rules", "Double points", "Use these rules", "Start")
    app = await choosing(library, "More games")
    [friday] = [each for each in app.buttons() if name_of(each) == "Friday"]
    assert "With your changes: Double points" in friday.content.hint_text


@awaited
async def test_hands_that_cannot_be_dealt_are_not_used(library):
    app = await choosing(library, "Rounds", "More choices", "Type our own list of rounds")
    await app.type("Cards in each round", "3, 30")
    await app.tap("Use these rounds")
    assert "not 30." in app.text() and app.page.data.dialog.panel


@awaited
async def test_what_cannot_be_drawn_is_said_while_typing(library):
    app = await seated(library)
    await app.type("Player 1", "李明")
    assert "cannot draw 2 of these characters" in box(app, "Player 1").helper
    await app.type("Player 1", "કૃષ્ણા Zoë")
    assert box(app, "Player 1").helper is None
    await app.type("Title (optional)", "Uncle 李")
    assert "cannot draw 1 of these characters" in box(app, "Title (optional)").helper


@awaited
async def test_each_further_rule_reaches_the_game(library):
    app = await choosing(library, "Kachuful", "More rules", "Don’t count tricks", "Tricks that nobody wins")
    await app.tap("Lowest total wins", "Add a penalty for bids missed in a row", "Break ties by bids made")
    assert not app.button("Milestone bonuses")
    await app.tap("Double points", "Highest bidder", "Use these rules", "Scoring", "Pick by name")
    assert app.button("Enhanced scoring") and not app.button("Wizard scoring")
    await app.tap("Close", "Rounds", "More choices", "Repeat the first and last rounds")
    await app.type("Rounds that count double", "2")
    await app.tap("Use these rounds", "Start")
    sheet = await newest(library)
    assert [(row.cards, row.multiplier) for row in sheet.rows[:5]] == [(1, 1), (1, 2), (1, 1), (1, 1), (2, 1)]
    assert {line for _heading, line in further_parts(sheet.rules).values()} == {
        "Tricks are not counted, only who missed",
        "The lowest total wins",
        "+10 for 5 bids missed in a row",
        "A player may play for double points",
        "A trick may be won by nobody",
        "The highest bidder plays the first card",
        "On equal totals, whoever made more bids is ahead",
    }


@awaited
async def test_made_or_missed_is_disabled_with_the_reason_where_it_cannot_be_played(library):
    app = await choosing(library, "More rules")
    assert app.button("Don’t count tricks").disabled and "This scoring needs the tricks" in app.text()
    await app.tap("Close", "Kachuful", "More rules")
    assert not app.button("Don’t count tricks").disabled
    await app.tap("Close", "Back", "Pairs", "Add their bids", "Next", "More rules")
    assert app.button("Don’t count tricks").disabled and "only if you count tricks" in app.text()
    await app.tap("Close", "More games", "Plump")
    assert "partners now add their scores" in app.text()
    await app.tap("Start")
    rules = (await newest(library)).rules
    assert (rules.name, rules.results, rules.team_scoring) == ("Plump", "made_or_missed", "add_scores")


@awaited
async def test_romanian_whist_follows_the_number_of_players_under_any_name(library):
    app = await choosing(
        library, "More games", "Romanian whist", "More rules", "Double points", "Use these rules"
    )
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
    await app.tap("Next", "Start")
    assert "Type at least one" in app.text()
    await app.tap("Penalty")
    assert "Type at least one" not in app.text()
