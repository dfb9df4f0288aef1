import csv
import datetime
import io

import openpyxl
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from judgment_scorer import Game, Refusal, score
from judgment_scorer.game import events as ev
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.imports import read_games
from tests.games import play_out, random_game, start
from tests.sheets.big_games import AWKWARD_NAMES, full_table, played, team_game
from tests.sheets.helpers import public, refusal_of
from tests.sheets.layouts import as_csv, as_xlsx, saved

FORMATS = ["json", "csv", "xlsx"]


def read(data):
    [game] = read_games(data, "export")
    return game, score(Game(setup=game.table))


def check_comes_back(replay, data):
    game, sheet = read(data)
    assert sheet == public(replay).sheet
    assert (game.scoring_source, game.disagreements) == ("file", ())
    assert all("forbidden bid" in warning for warning in game.warnings)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("seed", range(60))
def test_any_game_comes_back_whole(seed, format):
    replay = random_game(seed)
    check_comes_back(replay, export(replay, format).data)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "game", [full_table, team_game, lambda: played(AWKWARD_NAMES, [3, 2, 1], title="=1+1")]
)
def test_large_and_awkward_games_come_back_whole(game, format):
    check_comes_back(game(), export(game(), format).data)


WORDS = [
    "Bid",
    "Won",
    "Player",
    "Round",
    "Total",
    "Score",
    "-",
    "x",
    "1",
    "2/3",
    "out",
    "Asha bid",
    "2026-03-06",
    "_x0041_",
]
TEXT = st.sampled_from(WORDS) | st.text(
    st.characters(exclude_categories=["C", "Zl", "Zp"]), min_size=1, max_size=8
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(TEXT, min_size=1, max_size=4, unique=True), TEXT, st.sampled_from(FORMATS))
def test_any_names_come_back_unchanged(names, title, format):
    try:
        replay = play_out(start(names, [2, 1])).apply(ev.Describe(title=title, note=title))
    except Refusal:
        assume(False)
    check_comes_back(replay, export(replay, format).data)


GAME = played(3, [4, 3, 2, 1], rounds=3)


def csv_rows():
    return list(csv.DictReader(io.StringIO(export(GAME, "csv").data.decode("utf-8-sig"))))


def csv_of(rows):
    return as_csv([list(rows[0]), *(row.values() for row in rows)], ";")


def edited(column, value, *, where=slice(0, 3)):
    rows = csv_rows()
    for row in rows[where]:
        row[column] = value
    return csv_of(rows)


def test_a_csv_survives_being_sorted_and_saved_by_a_spreadsheet():
    rows = sorted(csv_rows(), key=lambda row: row["Player"], reverse=True)
    check_comes_back(GAME, csv_of([row | {"Date": "3/20/2026"} for row in rows]))
    check_comes_back(GAME, as_xlsx([list(rows[0]), *(list(row.values()) for row in rows)]))


@pytest.mark.parametrize(
    ("column", "value", "where", "look", "expected"),
    [
        ("Bid", "4", slice(1), lambda sheet: sheet.rows[0].bids[0], 4),
        (
            "Trump",
            "Hearts",
            slice(3, 6),
            lambda sheet: (sheet.rows[1].trump, sheet.rows[1].switches),
            ("hearts", ()),
        ),
        (
            "Switch Hit",
            "",
            slice(3, 6),
            lambda sheet: (sheet.rows[1].trump, sheet.rows[1].switches),
            ("spades", ()),
        ),
        ("Dealer", "Ben", slice(3), lambda sheet: [row.dealer for row in sheet.rows], [1, 0, 1, 2]),
        ("Cards", "9", slice(9, 12), lambda sheet: sheet.rows[3].cards, 9),
        ("Adjustment", "7", slice(6, 7), lambda sheet: sheet.rows[2].adjustments, (7, 0, 0)),
        ("Player", "Benny", slice(1, 12, 3), lambda sheet: sheet.players, ("Asha", "Benny", "Chloé")),
        ("Scoring", "Times Ten", slice(1), lambda sheet: sheet.rules.scoring, "times_ten"),
        ("Title", "Final", slice(1), lambda sheet: sheet.title, "Final"),
        ("Date", "2026-04-01", slice(1), lambda sheet: sheet.date, datetime.date(2026, 4, 1)),
    ],
)
def test_an_edit_wins(column, value, where, look, expected):
    game, sheet = read(edited(column, value, where=where))
    assert look(sheet) == expected != look(GAME.sheet)
    assert "edited" in game.warnings[0]


def test_a_round_filled_in_afterwards_is_scored():
    rows = csv_rows()
    for row, tricks in zip(rows[9:], "100", strict=True):
        row |= {"Bid": "0", "Tricks": tricks}
    sheet = read(csv_of(rows))[1]
    assert sheet.finished and (sheet.rows[3].scores, sheet.rows[3].trump) == ((0, 10, 10), "spades")


@pytest.mark.parametrize("column", ["Score", "Bonus", "Total"])
def test_an_edited_figure_is_listed(column):
    [sentence] = read(edited(column, "999", where=slice(1)))[0].disagreements
    assert "row 2" in sentence and "999" in sentence


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [
        ("Switch Hit", "Ben did", "Switch Hit"),
        ("Player", "Zed", "players"),
        ("Game data", "judgment:1/1:AAAA", "damaged"),
        ("Scoring", "Ours", "no scoring called"),
        ("Date", "3/4/2026", "clear date"),
    ],
)
def test_an_edit_that_cannot_be_used_is_refused(column, value, words):
    assert words in refusal_of(read, edited(column, value, where=slice(1)))


def test_edits_to_a_workbook():
    book = openpyxl.load_workbook(io.BytesIO(export(GAME, "xlsx").data))
    check_comes_back(GAME, saved(book))
    book.active["A1"], book.active["A2"], book.active["F5"] = "Final", datetime.date(2026, 4, 1), 4
    sheet = read(saved(book))[1]
    assert (sheet.title, sheet.date.month, sheet.rows[0].bids[0]) == ("Final", 4, 4)
    book["Summary"]["C4"] = 999
    assert "Summary worksheet was changed in row 4" in refusal_of(read, saved(book))


@pytest.mark.parametrize("game", [full_table, team_game])
def test_without_its_game_data_a_csv_still_gives_the_totals(game):
    rows = [row[:-1] for row in csv.reader(io.StringIO(export(game(), "csv").data.decode("utf-8-sig")))]
    imported, sheet = read(as_csv(rows))
    assert (sheet.totals, imported.disagreements) == (game().sheet.totals, ())
