"""Dealing and bidding, playing the hand, and its results."""

import random
import re
from itertools import pairwise

import pytest
from flet import canvas

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game import events as ev
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.rules import DEFAULT_ROTATION, Milestone
from judgment_scorer.game.setup import opposite_teams
from judgment_scorer.game.table import Player
from judgment_scorer.storage.access import Grant
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.sheet import totals_chart
from judgment_scorer.ui.table.tile_places import places
from judgment_scorer.wording.story import margin_line, round_story
from tests.games import NAMES, bid, next_bids, play, play_out, random_tricks, refused, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless
from tests.ui.test_round import TABLET, at_table

FIRST = ([2, 1, 1, 0], [2, 1, 2, 0])


def in_play(**rules):
    return bid(start(trump=DEFAULT_ROTATION, **rules), 3, 1, 0, 0)


async def guest(library, game, role, size=TABLET):
    key = getattr(await library.keys.game_keys(game.id), role)
    return await Headless.open(library, size=size, grant=Grant(role, game.id, key, "a-phone"))


@awaited
async def test_the_first_trick_is_one_of_three_and_scores_nothing(library):
    game, app = await at_table(library, in_play())
    assert "5 tricks to win. 4 bid in all" in app.text()
    assert not re.search("made|missed|Score round|One more", app.text())
    await app.tap("Trick to Asha")
    assert "Trick to Asha\nbid 3, won 1, Needs 2 more" in app.text()
    assert "Trick 2 of 5: Asha plays first" in app.text()
    assert (game.sheet.turn.counted, app.button("Score round")) == ((0,), None)


@awaited
async def test_a_counted_trick_is_saved_undone_and_seen_on_every_screen(library, tmp_path):
    game, app = await at_table(library, in_play())
    board, phone = await guest(library, game, "scoreboard"), await guest(library, game, "player", (360, 640))
    await phone.tap("Sit as Dev")
    await app.tap("Trick to Ben", "Trick to Ben")
    restarted = await Headless.open(tmp_path / "data", f"/games/{game.id}")
    for screen in (app, board, phone, restarted):
        assert "bid 1, won 2, 1 trick too many" in screen.text()
    assert [screen.button(re.compile("Trick to|Enter results|Undo")) for screen in (board, phone)] == [
        None
    ] * 2
    await app.tap("Undo")
    assert "bid 1, won 1, Must not win another" in board.text()


@awaited
async def test_results_start_from_the_count_and_can_start_from_the_bids(library):
    game, app = await at_table(library, in_play())
    await app.tap("Trick to Chloé", "Enter results")
    assert (game.sheet.turn.row.tricks, "4 tricks are not entered yet" in app.text()) == ((0, 0, 1, 0), True)
    await app.tap("Reset tricks to the bids", "One more for Dev", "Score round")
    assert game.sheet.rows[0].tricks == (3, 1, 0, 1)


@awaited
async def test_a_tap_past_the_last_trick_changes_nothing(library):
    game, app = await at_table(library, in_play())
    trick = app.button("Trick to Asha")
    for after in [260] * 5 + [80] * 2:
        await app.send(trick, "click", after=after)
    await app.tap("One fewer for Asha", after=120)
    assert (game.sheet.turn.row.tricks, game.sheet.turn.can_score) == ((5, 0, 0, 0), True)
    assert refused(game.replay.apply, ev.CountTrick(round=1, player=1)) == "all_tricks_counted"


@pytest.mark.parametrize("table_view", [False, True])
@pytest.mark.parametrize("counting", [False, True])
@awaited
async def test_what_a_round_costs(library, table_view, counting):
    await library.settings.change(lambda old: old.but(table_view=("tablet",) * table_view))
    game, app = await at_table(library, start(7, [7, 6, 5], trump=DEFAULT_ROTATION), TABLET)
    rng = random.Random(3)
    while turn := game.sheet.turn:
        app.taps, now = 0, next_bids(game.replay, 7).sheet.turn.row
        tricks = random_tricks(rng, now, 7)
        await app.tap(*(f"Bid {now.bids[player]}" for player in now.order))
        gaps = [taken - promised for promised, taken in zip(now.bids, tricks, strict=True)]
        if counting:
            await app.tap(*(f"Trick to {NAMES[p]}" for p in range(7) for _ in range(tricks[p])))
        else:
            await app.tap("Enter results")
            for name, gap in zip(NAMES, gaps, strict=False):
                await app.tap(*[f"One {'more' if gap > 0 else 'fewer'} for {name}"] * abs(gap))
        await app.tap("Score round")
        assert app.taps == (7 + now.cards + 1 if counting else 7 + sum(map(abs, gaps)) + 2)
        assert list(game.sheet.rows[turn.row.number - 1].tricks) == tricks


@awaited
async def test_partners_who_add_their_bids_need_tricks_together(library):
    _, app = await at_table(library, in_play(teams=opposite_teams(4), team_scoring="add_bids"))
    await app.tap("Trick to Chloé")
    assert app.text().count("Team needs 2 more") == 2
    assert "too many" not in app.text()


@awaited
async def test_tricks_are_kept_when_that_players_bid_changes(library):
    game, app = await at_table(library, in_play())
    await app.tap("Enter results", "One more for Ben", "Change bids", re.compile("^Ben, "), "Bid 4")
    assert (game.sheet.turn.row.bids[1], game.sheet.turn.row.tricks[1]) == (4, 2)
    await app.tap("One more for Dev", "Change bids", re.compile("^Ben, "), "Bid 2", "Bid 3")
    assert (game.sheet.turn.row.bids, game.sheet.turn.row.tricks) == ((3, 2, 0, 3), (3, 2, 0, 1))


def test_a_stored_change_of_bid_still_resets_the_tricks():
    game = in_play().apply(ev.SetTricks(round=1, player=1, tricks=2))
    stored = ev.Bid.model_validate({"round": 1, "player": 1, "bid": 4, "change": True, "secret": False})
    assert Replay.of_stored(game.apply(stored).game).sheet.turn.row.tricks[1] == 4


@awaited
async def test_keys_count_tricks_and_back_leaves_untouched_results(library):
    game, app = await at_table(library, in_play())
    await app.press("Enter", "Escape", "2", "Arrow Down", "+", "9", "4", "1", "1")
    assert game.sheet.turn.counted == (1, 0, 3, 0, 0)
    await app.press("Enter")
    assert game.sheet.rows[0].tricks == (3, 1, 0, 1)


@awaited
async def test_undoing_a_score_goes_back_to_its_results(library):
    _, app = await at_table(library, play(start(hook_from=None), [2, 1, 2, 0], [2, 1, 2, 0]))
    await app.tap("Undo")
    assert not app.button("Score round").disabled


@awaited
async def test_an_undo_that_arrives_late_takes_nothing_back(library):
    game, app = await at_table(library, bid(start(), 2))
    for_ashas_bid = app.button("Undo")
    await game.apply(ev.Bid(round=1, player=1, bid=1))
    await app.send(for_ashas_bid, "click")
    await for_ashas_bid.on_click(type("Click", (), {"control": for_ashas_bid, "data": app.later()}))
    assert game.sheet.turn.row.bids == (2, 1, None, None)
    assert "had just changed" in app.text()


@awaited
async def test_until_the_first_bid_the_rows_tell_the_last_round(library):
    _, app = await at_table(library, play(start(), *FIRST))
    for words in ("Asha goes ahead by 1", "Round 2 of 3 · Asha deals", "Chloé, missed +2, 4th, total 2"):
        assert words in app.text()
    await app.tap("Bid 1")
    assert not re.search("goes ahead|missed", app.text())
    assert "Asha, 1st, total 12, dealer" in app.text()


def test_the_story_of_a_round_and_the_margin():
    game, told = start(2, [1] * 5, hook_from=None, milestones=[Milestone(at=45, bonus=5)]), []
    for bids, tricks in [
        ([0, 1], [0, 1]),
        ([1, 1], [1, 0]),
        ([0, 0], [0, 1]),
        ([1, 0], [1, 0]),
        ([1, 0], [1, 0]),
    ]:
        game = play(game, bids, tricks)
        told.append(round_story(game.sheet))
    assert told == [
        "Ben goes ahead by 1",
        "Asha goes ahead by 10",
        "Asha has got 3 bids right in a row",
        "Asha has got 4 bids right in a row",
        "★ Asha reached 45 first: +5 bonus",
    ]
    assert margin_line(game.sheet) == "by 26 points"
    late = play(play(start(2, [1, 1], hook_from=None), [0, 1], [0, 1]), [1, 1], [1, 0])
    assert margin_line(late.sheet) == "by 10 points, in the last round"


@pytest.mark.parametrize(
    ("trump", "question"), [("chosen", "Which suit is trump?"), ("turned", "Which suit was turned up?")]
)
@awaited
async def test_trump_is_asked_for_in_words_beside_the_cards(library, trump, question):
    _, app = await at_table(library, start(hands=[10], trump=trump, suit_names="gujarati"))
    assert question in app.text() and "10 cards" in app.text()
    await app.tap("Trump is Kali")
    assert app.button("Trump: Kali") and "Kali in round 1" in app.text()


@awaited
async def test_table_view_is_remembered_for_that_kind_of_screen(library):
    game, app = await at_table(library, in_play(), TABLET)
    await app.tap("Game menu", "Table view", "Don’t rotate the names")
    again = Library(library.documents.store)
    tablet, phone = [await Headless.open(again, f"/games/{game.id}", size) for size in (TABLET, (360, 640))]
    assert tablet.button("Turn names to face the players") and not phone.button(re.compile("rotate|Face"))
    await tablet.tap("Game menu", "Leave table view")
    assert (await library.settings.get()).table_view == ()


@pytest.mark.parametrize("size", [(1180, 820), (820, 1180), (960, 600), (600, 960), (1920, 1080)])
@pytest.mark.parametrize("players", range(1, 13))
def test_tiles_lie_clockwise_on_the_screen_and_clear_of_each_other(players, size):
    laid = places(players, *size)
    boxes = [*laid.tiles, laid.middle]
    assert len(laid.tiles) == players
    for index, a in enumerate(boxes):
        assert 0 <= a.left <= size[0] - a.width and 0 <= a.top <= size[1] - a.height
        assert min(a.width, a.height) >= 125
        for b in boxes[:index]:
            assert (
                max(
                    a.left - b.left - b.width,
                    b.left - a.left - a.width,
                    a.top - b.top - b.height,
                    b.top - a.top - a.height,
                )
                > 0
            )
    sides = [tile.turns or 4 * (index > 0) for index, tile in enumerate(laid.tiles)]
    assert sides == sorted(sides)


@awaited
async def test_the_top_button_follows_the_game_on_the_sheet_tab(library):
    _, app = await at_table(library, play(start(hands=[5]), *FIRST))
    await app.tap("Sheet")
    assert app.button("Result")
    await app.tap("Undo")
    assert app.button("Round") and not app.button("Result")


@awaited
async def test_an_upright_tablet_keeps_the_sheets_key_and_milestones(library):
    game = await keep(library, bid(play(start(milestones=[Milestone(at=100, bonus=10)]), *FIRST), 1))
    for size in ((600, 960), (768, 1024), (820, 1180)):
        app = await Headless.open(library, f"/games/{game.id}", size)
        assert "The first to reach 100 gets a +10 bonus" in app.text()
        assert {"made the bid", "missed the bid"} <= {words.value for words in app.words()}


@awaited
async def test_eight_players_fit_across_a_phone_and_more_take_pages(library):
    _, app = await at_table(library, play_out(start(8), rounds=1))
    await app.tap("Sheet")
    assert "\n".join(NAMES[:8]) in app.text() and not app.button("More players")
    _, app = await at_table(library, play_out(start(9), rounds=1))
    await app.tap("Sheet", "More players")
    assert "Cards\n" + "\n".join(NAMES[5:9]) in app.text()
    assert app.button(re.compile("^Trump of round 1"))


@awaited
async def test_a_roomy_cell_adds_up_and_a_cut_off_penalty_is_on_the_sheet(library):
    game = start(milestones=[Milestone(at=5, bonus=4)]).apply(ev.Adjust(round=1, player=0, points=3))
    game = play(game, *FIRST).apply(ev.Adjust(round=2, player=1, points=-5)).apply(ev.Finish(round=2))
    _, app = await at_table(library, game, TABLET)
    shown = "\n".join(words.value for words in app.words())
    assert "2\n19\nwon 2, +12 points" in shown
    assert re.search(r"★ Asha.* 5\b.*\+4.* · Asha \+3 \(given or taken\)", shown)
    assert app.button(re.compile(r"^Round 2, .*Ben -5 \(given or taken\)"))


@awaited
async def test_rematches_show_the_evenings_wins(library):
    await keep(library, play_out(start(3)))
    _, app = await at_table(library, play(start(hands=[5]), *FIRST))
    assert "this evening" not in app.text()
    await app.tap(
        "Rematch", "Bid 1", "Bid 2", "Bid 0", "Bid 0", *["Trick to Chloé"] * 2, *["Trick to Dev"] * 3
    )
    await app.tap("Score round")
    await app.wait_for("Wins this evening: Chloé\u00a01, Asha\u00a01")


@awaited
async def test_a_message_is_above_a_dialog_and_outlasts_it(library):
    _, app = await at_table(library, start())
    await app.tap("Game menu")
    shell = app.page.data
    shell.toast.say("Mind the chai")
    assert app.text().startswith("Mind the chai\nThis game")
    await app.tap("Close")
    assert app.text().count("Mind the chai") == 1


def test_the_chart_labels_its_lines_and_ends_on_the_totals():
    game = play(start(), *FIRST).apply(ev.Adjust(round=2, player=0, points=-9)).apply(ev.Finish(round=2))
    shapes = totals_chart._shapes(game.sheet, 600, 300, 1)
    labels = [shape for shape in shapes if isinstance(shape, canvas.Text) and shape.value[0].isalpha()]
    assert [label.value for label in labels] == ["Ben 11", "Dev 10", "Asha 3", "Chloé 2"]
    assert all(below.y - above.y >= 13.9 for above, below in pairwise(labels))
    ends = [shape.elements[-1].y for shape in shapes if isinstance(shape, canvas.Path)]
    assert ends == sorted(ends, reverse=True)


@awaited
async def test_no_tile_moves_when_someone_sits_out(library):
    await library.settings.change(lambda old: old.but(table_view=("tablet",)))
    game, app = await at_table(library, start(6, trump=DEFAULT_ROTATION), size=TABLET)

    def tiles():
        return [(box.left, box.top) for player in range(6) if (box := app.page.data.find(player))]

    before = tiles()
    await game.apply(ev.SetPresence(player=1, presence="sitting_out"))
    assert tiles() == before and len(set(before)) == 6
    assert "Ben\nSitting out" in app.text()


def row_heights(app):
    return [box.height for box in app.controls(Box) if isinstance(box.data, tuple) and box.height]


@awaited
async def test_the_rows_stay_put_when_the_line_on_the_race_goes(library):
    last_round = bid(play(start(4, [5, 5], trump=DEFAULT_ROTATION), [5, 0, 0, 1], [5, 0, 0, 0]), 1, 1, 1, 1)
    _, app = await at_table(library, last_round)
    await app.tap("Enter results")
    assert "can still win" in app.text()
    before = row_heights(app)
    await app.tap("One more for Asha")
    assert "can still win" not in app.text() and before and row_heights(app) == before


@awaited
async def test_a_newcomer_is_not_said_to_have_sat_out(library):
    joined = play(start(), *FIRST).apply(ev.Join(who=Player(name="Eve"), seat=4))
    _, app = await at_table(library, joined)
    assert "made it +12" in app.text() and "sat out" not in app.text()


@awaited
async def test_nobody_is_asked_to_join_once_bidding_has_begun(library):
    _, app = await at_table(library, bid(start(), 1))
    await app.tap("Game menu", "Players and seats")
    assert "Score this round or redeal it first" in app.text() and app.button("Add a player").disabled
