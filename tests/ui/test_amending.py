import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.amend.details_panel import DetailsPanel
from judgment_scorer.ui.amend.fix_panel import FixPanel
from judgment_scorer.ui.amend.round_panels import round_panel
from judgment_scorer.ui.amend.rules_and_rounds import RulesAndRoundsPanel
from judgment_scorer.ui.amend.seat_panels import SeatsPanel
from judgment_scorer.ui.amend.trump_panel import TrumpPanel
from tests.games import bid, play, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless, name_of


def one_round(**rules):
    return play(start(**rules), [2, 1, 1, 0], [2, 1, 2, 0])


def switched():
    return one_round(trump=DEFAULT_ROTATION).apply(ev.SwitchHit(round=1, player=1, to="hearts"))


async def opened(library, replay, panel, *more):
    game = await keep(library, replay)
    app = await Headless.open(library, f"/games/{game.id}")
    shell = app.page.data
    shell.show(panel(shell, game, *more))
    return game, app


def is_closed(app):
    return app.page.data.dialog.panel is None


@awaited
async def test_a_no_trump_round_says_why_it_cannot_be_switched(library):
    _, app = await opened(library, start(trump=("clubs", "none")), TrumpPanel, 2)
    assert "no suit to switch" in app.text()
    assert app.button("Switch Hit by Asha") is None


@awaited
async def test_a_switch_uses_the_tables_own_names_for_the_suits(library):
    game, app = await opened(library, start(trump=DEFAULT_ROTATION, suit_names="gujarati"), TrumpPanel, 1)
    assert "Falli" in app.text()
    await app.tap("Switch Hit by Ben", "Switch to Lal")
    assert (game.sheet.rows[0].trump, game.sheet.switch_counts) == ("hearts", (0, 1, 0, 0))


@awaited
async def test_a_switch_in_a_round_that_is_never_played_counts_for_nobody(library):
    game, app = await opened(library, one_round(trump=DEFAULT_ROTATION), TrumpPanel, 3)
    assert "counts only if the round is played" in app.text()
    await app.tap("Switch Hit by Ben", "Switch to Spades")
    await game.apply(ev.Finish(round=2))
    assert game.sheet.switch_counts == (0, 0, 0, 0)


@awaited
@pytest.mark.parametrize(
    ("panel", "taps"),
    [
        (TrumpPanel, ["Just correct the trump", "Set trump to Spades"]),
        (round_panel, ["Set trump to Spades", "Save correction"]),
    ],
)
async def test_correcting_a_switched_trump_says_first_that_the_bolt_goes(library, panel, taps):
    game, app = await opened(library, switched(), panel, 1)
    await app.tap(*taps)
    assert "removes this round’s Switch Hit by Ben" in app.text() and game.sheet.rows[0].switches
    await app.tap("Correct the trump")
    assert (game.sheet.rows[0].trump, game.sheet.rows[0].switches, is_closed(app)) == ("spades", (), True)


@awaited
async def test_fix_a_score_lists_the_latest_round_first(library):
    _, app = await opened(library, play_out(start(), rounds=2), FixPanel)
    assert list(map(name_of, app.buttons())) == ["Close", "Fix round 2", "Fix round 1", "Give or take points"]


@awaited
async def test_a_correction_is_saved_only_once_it_adds_up(library):
    game, app = await opened(library, one_round(), FixPanel)
    await app.tap("Fix round 1", "Lower Chloé’s tricks")
    assert app.button("Save correction").disabled
    await app.tap("Raise Dev’s tricks", "Ben deals", "Set trump to Hearts", "Save correction")
    row = game.sheet.rows[0]
    assert (row.totals, row.dealer, row.trump, row.corrected) == ((12, 11, 11, 1), 1, "hearts", (2, 3))
    assert is_closed(app)


@awaited
@pytest.mark.parametrize("saves", [False, True])
async def test_a_correction_survives_a_side_trip_to_adjust_points(library, saves):
    game, app = await opened(library, one_round(), round_panel, 1)
    await app.tap("Raise Asha’s bid", "Give or take points", "For Ben")
    if saves:
        await app.type("Points for Ben", "4")
    await app.tap("Save these points" if saves else "Close", "Save correction")
    assert (game.sheet.rows[0].bids[0], game.sheet.rows[0].adjustments[1]) == (3, -4 * saves)


@awaited
@pytest.mark.parametrize(
    ("panel", "taps", "label"),
    [
        (FixPanel, ["Fix round 1", "Raise Asha’s bid"], None),
        (AdjustPanel, ["For Ben"], "Points for Ben"),
        (DetailsPanel, [], "Title"),
        (RulesAndRoundsPanel, ["Scoring", "Pick by name", "Wizard scoring"], None),
        (SeatsPanel, ["Asha"], "Name"),
        (SeatsPanel, ["Add a player"], "Name"),
    ],
)
async def test_leaving_a_changed_form_asks_first(library, panel, taps, label):
    _, app = await opened(library, one_round(), panel)
    await app.tap(*taps)
    if label:
        await app.type(label, "7")
    form = app.page.data.dialog.panel
    await app.tap("Close", "Keep editing")
    assert app.page.data.dialog.panel is form
    await app.tap("Close", "Leave")
    assert app.page.data.dialog.panel is not form


@awaited
async def test_a_penalty_of_ten_needs_no_minus_key(library):
    game, app = await opened(library, start(), AdjustPanel)
    await app.tap("For Ben")
    await app.type("Points for Ben", "10")
    await app.tap("Save these points")
    assert game.sheet.totals == (0, -10, 0, 0) and is_closed(app)


@awaited
async def test_a_rounds_wagers_go_in_and_are_undone_together(library):
    game, app = await opened(library, start(), AdjustPanel)
    await app.tap("For Asha")
    await app.type("Points for Asha", "5")
    await app.tap("For Ben", "For Chloé", "For Dev", "For Chloé", "Give to Dev")
    await app.type("Points for Dev", "10")
    await app.type("Reason (optional)", "Wager")
    await app.tap("Save these points")
    assert game.sheet.totals == (-5, -5, 0, 10)
    assert {entry.reason for entry in game.sheet.rows[0].entries} == {"Wager"}
    await game.undo()
    assert game.sheet.totals == (0, 0, 0, 0)


@awaited
@pytest.mark.parametrize("name", ["Save these points", "Add a round after this"])
async def test_a_double_tap_does_it_once(library, name):
    game, app = await opened(library, start(), round_panel, 1)
    if name == "Save these points":
        await app.tap("Give or take points", "For Ben")
        await app.type("Points for Ben", "10")
    tapped = app.button(name)
    await app.tap(name)
    saved = game.revision
    for under_the_finger in [tapped, *app.buttons()][:2]:
        await app.send(under_the_finger, "click", after=60)
    assert (len(game.replay.game.events), game.revision) == (1, saved)


@awaited
async def test_a_penalty_in_a_round_that_was_never_played_can_be_removed_and_put_back(library):
    replay = one_round().apply(ev.Adjust(round=2, player=0, points=-7, reason="Revoke"))
    game, app = await opened(library, replay.apply(ev.Finish(round=2)), FixPanel)
    await app.tap("Fix round 2")
    assert "-7 for Asha\nRevoke" in app.text()
    await app.tap("Remove the adjustment for Asha")
    assert game.sheet.totals[0] == 12
    await app.tap("Undo")
    assert game.sheet.totals[0] == 5


@awaited
async def test_redealing_bids_and_removing_a_round_ask_first(library):
    game, app = await opened(library, bid(start(), 2), round_panel, 1)
    await app.tap("Redeal this round", "Cancel")
    assert game.sheet.turn.row.bids[0] == 2
    await app.tap("Redeal this round", "Redeal")
    assert game.sheet.turn.row.bids[0] is None
    app.page.data.show(round_panel(app.page.data, game, 2))
    await app.tap("Remove this round")
    assert len(game.sheet.rows) == 3
    await app.tap("Remove")
    assert [row.cards for row in game.sheet.rows] == [5, 3]


@awaited
async def test_turning_the_hook_on_marks_no_earlier_round(library):
    even = play(start(hook_from=None), [2, 1, 2, 0], [2, 1, 2, 0])
    game, app = await opened(library, even.apply(ev.ChangeRules(rules=start().sheet.rules)), round_panel, 1)
    assert "hook" not in app.text() and not game.sheet.rows[0].hook_broken
    assert bid(game.replay, 1, 1, 1).sheet.turn.forbidden == 1


@awaited
async def test_a_newcomer_can_match_the_lowest_score(library):
    game, app = await opened(library, one_round(), SeatsPanel)
    await app.tap("Add a player", "Sits after", "After Ben")
    await app.type("Name", "Elif")
    await app.tap("Add Elif")
    assert (game.sheet.totals[4], game.sheet.seats, is_closed(app)) == (2, (0, 1, 4, 2, 3), True)


@awaited
async def test_the_table_is_told_when_a_newcomer_shrinks_the_hands(library):
    _, app = await opened(library, start(hands=[13, 12, 3]), SeatsPanel)
    await app.tap("Add a player")
    await app.type("Name", "Elif")
    assert "With 5 players, nobody can hold more than 10 cards." in app.text()
    assert "Rounds 1 and 2 get fewer cards." in app.text()


@awaited
async def test_what_if_shows_both_and_changes_nothing_until_adopted(library):
    game, app = await opened(library, one_round(), RulesAndRoundsPanel)
    await app.tap("Scoring", "Try another scoring", "Wizard scoring")
    assert "Asha\n1st\n12\n1st\n40" in app.text()
    assert game.sheet.totals[0] == 12
    await app.tap("Use this scoring", "Make this change")
    assert game.sheet.totals[0] == 40


@awaited
@pytest.mark.parametrize(("taps", "dealer"), [([], 1), (["Dev deals"], 3)])
async def test_a_swap_shows_the_next_dealer_who_can_be_kept(library, taps, dealer):
    game, app = await opened(library, play_out(start(), rounds=2), SeatsPanel)
    before = game.sheet
    await app.tap("Asha", "Swap with Chloé")
    assert "Ben still deals this round." in app.text()
    await app.tap(*taps, "Swap seats")
    after = game.sheet
    assert (after.seats, after.turn.row.dealer) == ((2, 1, 0, 3), dealer)
    assert (after.scored, after.players, after.totals) == (before.scored, before.players, before.totals)


@awaited
@pytest.mark.parametrize(("other", "warned"), [("Ben", True), ("Chloé", False)])
async def test_a_swap_warns_when_partners_would_sit_side_by_side(library, other, warned):
    _, app = await opened(library, start(teams=[[0, 2], [1, 3]]), SeatsPanel)
    await app.tap("Asha", f"Swap with {other}")
    assert ("Partners Asha and Chloé would sit side by side." in app.text()) == warned


@awaited
async def test_a_new_name_survives_a_swap(library):
    game, app = await opened(library, start(), SeatsPanel)
    await app.tap("Asha")
    await app.type("Name", "Ashaben")
    await app.tap("Swap with Ben", "Swap seats", "Rename")
    assert (game.sheet.players[0], game.sheet.seats) == ("Ashaben", (1, 0, 2, 3))
