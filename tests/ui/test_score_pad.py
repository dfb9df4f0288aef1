"""What the rows and the sheet draw, and which view a phone opens in."""

import errno
import re

import pytest

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.storage.access import Grant
from judgment_scorer.ui.frame.contents import Notice
from judgment_scorer.ui.kit.layout import even_rows
from tests.games import bid, play, start
from tests.saving import awaited
from tests.ui.headless import Headless, walk
from tests.ui.test_round import TABLET, at_table

FIRST = ([2, 1, 1, 0], [2, 1, 2, 0])


def drawn(app):
    return [words.value for words in app.words()]


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (820, 1180)])
@awaited
async def test_the_total_is_the_largest_figure_of_a_row_in_every_moment(library, size):
    game = play(start(trump=DEFAULT_ROTATION).apply(ev.Adjust(round=1, player=0, points=65)), *FIRST)
    _, app = await at_table(library, game, size)
    for taps in ([], ["Bid 1", "Bid 1", "Bid 0"], ["Bid 1", "Trick to Asha"], ["Enter results"]):
        await app.tap(*taps)
        [row] = [
            control
            for control in walk(app.roots[0])
            if isinstance(control.data, tuple) and control.data[0] == 0 and isinstance(control.data[1], tuple)
        ]
        sizes = {w.value: w.size for w in walk(row) if re.fullmatch(r"\+?\d+", getattr(w, "value", ""))}
        assert sizes.pop("77") > 1.15 * max(sizes.values(), default=0) and (sizes or "Bid 0" in taps)


@awaited
async def test_a_phone_opens_in_the_view_that_was_used_last(library, tmp_path):
    game, app = await at_table(library, start())
    assert not app.page.data.find("sheet")
    await app.tap("Sheet")
    app = await Headless.open(tmp_path / "data", f"/games/{game.id}")
    assert app.page.data.find("sheet") and app.button("Bid 0")
    await app.tap("Round")
    assert not (await Headless.open(tmp_path / "data", f"/games/{game.id}")).page.data.find("sheet")


@awaited
async def test_a_tablets_sheet_takes_tricks_in_its_current_cells(library):
    game, app = await at_table(library, bid(start(), *FIRST[0]), TABLET)
    sheet = app.page.data.find("sheet")
    [cell] = [control for control in walk(sheet) if control.key == "trick-2"]
    await app.send(cell, "click")
    assert game.sheet.turn.counted == (2,)


@awaited
async def test_the_sheet_rings_a_made_bid_strikes_a_missed_one_and_corrects_only_scored_rounds(library):
    _, app = await at_table(library, play(start(), *FIRST))
    await app.tap("Sheet")
    boxes = [box for box in walk(app.page.data.find("rounds")) if isinstance(box, Box)]
    rings = [box.content.value for box in boxes if box.border_radius and box.border_radius == box.width]
    assert (rings, sum(bool(box.rotate) for box in boxes)) == (["2", "1", "0"], 1)
    assert app.button(re.compile("^Round [23], ")) is None
    await app.tap(re.compile("^Round 1, "))
    assert app.button("Save correction")


@awaited
async def test_a_double_and_a_trick_that_nobody_won_are_written_under_their_round(library):
    game = bid(start(doubling=True, void_tricks=True).apply(ev.Double(round=1, player=0)), *FIRST[0])
    _, app = await at_table(library, game.apply(ev.SetVoid(round=1, void=1)).apply(ev.ScoreRound(round=1)))
    await app.tap("Sheet")
    assert "Double points: Asha · Nobody won 1 trick" in drawn(app)
    assert not any("×" in words for words in drawn(app))


@awaited
async def test_a_secret_double_from_a_phone_shows_on_no_other_screen(library):
    game, app = await at_table(library, start(3, bidding="together", doubling=True), TABLET)
    key = (await library.keys.game_keys(game.id)).player
    phone = await Headless.open(library, grant=Grant("player", game.id, key, "a-phone"))
    await phone.tap("Sit as Ben", "Play for double points", "Bid 2")
    assert "double points" in phone.text()
    assert not re.search("×2|Doubled|, double points", "\n".join([app.text(), *drawn(app)]))
    await app.tap("Bid 0", "Bid 0")
    assert game.sheet.turn.row.doubled == (1,) and "Double points: Ben" in drawn(app)


@pytest.mark.parametrize("table_view", [(), ("tablet",)])
@pytest.mark.parametrize("gap", [130, 200])
@awaited
async def test_a_double_tap_on_one_player_is_one_trick_but_other_players_count(library, table_view, gap):
    await library.settings.change(lambda old: old.but(table_view=table_view))
    game, app = await at_table(library, bid(start(trump=DEFAULT_ROTATION), *FIRST[0]), TABLET)
    await app.tap("Trick to Asha")
    await app.tap("Trick to Asha", "Trick to Ben", "Trick to Dev", after=gap)
    assert game.sheet.turn.counted == (0, 1, 3)


@awaited
async def test_a_refusal_goes_when_the_same_tap_is_saved(library, monkeypatch):
    _, app = await at_table(library, start())

    async def full(*_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as failing:
        failing.setattr(library.documents.store, "write", full)
        await app.tap("Bid 2")
    assert "that change was not made" in app.text()
    await app.tap("Bid 2")
    assert "that change was not made" not in app.text()


@awaited
async def test_a_message_too_long_for_the_header_opens_as_a_dialog(library):
    _, app = await at_table(library, start())
    app.page.data.toast.say("The chai has boiled over. " * 12)
    assert isinstance(app.page.data.dialog.panel, Notice) and "boiled over" in app.text()
    await app.tap("OK")
    assert "boiled over" not in app.text() and app.button("Bid 0")


@pytest.mark.parametrize(("name", "text_size"), [("જિજ્ઞેશભાઈ", 100), ("Mohammed", 200)])
@awaited
async def test_a_name_that_fits_is_not_cut(library, name, text_size):
    await library.settings.change(lambda old: old.but(text_size=text_size))
    _, app = await at_table(library, bid(start([name, "Ben", "Dev"]), 1, 1, 1))
    assert name in drawn(app) and f"{name} plays first" in drawn(app)


@awaited
async def test_two_long_names_stand_whole_in_the_line_on_the_race(library):
    game = start(["Grandma Wilhelmina", "Priyanka Raman", "Dev"], [9, 1], hook_from=None, scoring="kachuful")
    _, app = await at_table(library, bid(play(game, [4, 5, 1], [4, 5, 0]), 0))
    assert "Only Priyanka Raman and Grandma Wilhelmina can still win" in drawn(app)


@awaited
async def test_redo_is_there_only_while_there_is_something_to_redo(library):
    _, app = await at_table(library, bid(start(), 1))
    assert app.button("Redo") is None
    await app.tap("Undo", "Redo")
    assert app.button("Redo") is None


@awaited
async def test_rules_and_rounds_switches_the_trump_of_a_coming_round(library):
    game, app = await at_table(library, start(trump=DEFAULT_ROTATION))
    await app.tap("Game menu", "Rules and rounds", "Round 3 · 3 cards", "Trump and Switch Hit")
    assert app.button("Switch to Spades").disabled
    await app.tap("Switch Hit by Ben", "Switch to Spades")
    assert (game.sheet.rows[2].trump, app.page.data.dialog.panel) == ("spades", None)


def test_no_choice_is_left_alone_on_a_line():
    for count in range(2, 14):
        for most in range(3, 7):
            lines = even_rows(count, most)
            assert sum(lines) == count and 2 <= min(lines) >= max(lines) - 1 and max(lines) <= most
