"""The house rules that are no formula, in exports and in people's spreadsheets."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import HouseRules, RunBonus
from judgment_scorer.game.table import Player, Round, Table
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.exports.page import page_of
from judgment_scorer.sheets.imports import read_games
from tests.sheets.big_games import played
from tests.sheets.helpers import refusal_of
from tests.sheets.layouts import as_csv, saved

INPUTS = Path(__file__).parents[1] / "inputs" / "spreadsheets"
RUNS = (RunBonus(of="made", length=2, points=7),)
TABLE = Table(
    players=(Player(name="Asha"), Player(name="Ben")),
    rules=HouseRules(
        scoring="kachuful",
        results="made_or_missed",
        doubling=True,
        void_tricks=True,
        lowest_wins=True,
        runs=RUNS,
    ),
    rounds=(
        Round(cards=3, dealer=0, trump="spades", bids=(1, 1), made=(True, False), doubled=(0,)),
        Round(
            cards=3,
            dealer=1,
            trump="clubs",
            bids=(2, 0),
            made=(True, True),
            void=1,
            multiplier=3,
            label="Forehead",
        ),
    ),
    played=2,
)
GAME = Replay.of(Game(setup=TABLE))


def read(data, **options):
    [game] = read_games(data.encode() if isinstance(data, str) else data, "sheet", **options)
    return game, sheet_of(game.table)


def rows_of(replay, **options):
    return list(csv.DictReader(io.StringIO(export(replay, "csv", **options).data.decode("utf-8-sig"))))


def csv_of(rows):
    return as_csv([list(rows[0]), *(row.values() for row in rows)])


def test_the_csv_shows_each_rule_and_adds_up():
    columns = (
        "Made bid",
        "Doubled",
        "Multiplier",
        "Void tricks",
        "Round label",
        "Score",
        "Run points",
        "Total",
    )
    assert [[row[column] for column in columns] for row in rows_of(GAME)] == [
        ["✓", "✓", "1", "", "", "22", "", "22"],
        ["✗", "", "1", "", "", "0", "", "0"],
        ["✓", "", "3", "1", "Forehead", "36", "7", "65"],
        ["✓", "", "3", "1", "Forehead", "30", "", "30"],
    ]
    assert not {*columns} - {"Score", "Total"} & {*rows_of(played(3, [4, 3, 2, 1]))[0]}


def test_the_page_and_the_summary_show_each_rule():
    page = page_of(GAME.sheet, picture=True, blank=False)
    asha, ben = (column["cells"] for column in page["blocks"][0])
    assert [(cell["bid"], cell["made"], cell["won"]) for cell in (asha[0], ben[0])] == [
        ("1", True, ""),
        ("1", False, ""),
    ]
    assert [tag["text"] for cell in asha for tag in cell["tags"]] == ["double points", "2 in a row +7"]
    assert [side["name"] for side in page["standings"]] == ["Ben", "Asha"]
    for text in (json.dumps(page, ensure_ascii=False), export(GAME, "txt").data.decode()):
        for words in (
            "Lowest total wins",
            "Forehead",
            "×3",
            "Nobody won 1 trick",
            "Double points: Asha",
            "in a row: +7",
        ):
            assert words in text


def test_a_blank_sheet_keeps_the_multiplier_and_label():
    row = rows_of(GAME, blank=True)[2]
    assert (row["Multiplier"], row["Round label"], row["Made bid"], row["Void tricks"]) == (
        "3",
        "Forehead",
        "",
        "",
    )


@pytest.mark.parametrize(
    ("column", "value", "where", "totals"),
    [
        ("Doubled", "", slice(1), (54, 30)),
        ("Doubled", "yes", slice(3, 4), (65, 60)),
        ("Made bid", "N", slice(1), (36, 30)),
        ("Multiplier", "1", slice(2, 4), (41, 10)),
    ],
)
def test_an_edit_wins(column, value, where, totals):
    rows = rows_of(GAME)
    for row in rows[where]:
        row[column] = value
    assert read(csv_of(rows))[1].totals == totals


def test_edits_to_a_workbook():
    book = openpyxl.load_workbook(io.BytesIO(export(GAME, "xlsx").data))
    assert [cell.value for cell in book.active[6]][4:13] == [3, "Forehead", 1, 2, "✓", None, 36, 7, 65]
    book.active["F6"], book.active["L6"] = "Blind", 8
    game, sheet = read(saved(book))
    assert sheet.rows[1].label == "Blind" and "run points are 8" in game.disagreements[0]
    book.active["I6"] = "maybe"
    assert "Y or N" in refusal_of(read, saved(book))


def test_without_its_game_data_a_csv_still_gives_the_totals():
    game, sheet = read(csv_of([row | {"Game data": ""} for row in rows_of(GAME)]))
    assert (sheet.totals, game.disagreements, sheet.rows[1].label) == ((65, 30), (), "Forehead")


@pytest.mark.parametrize(
    ("name", "totals"),
    [("made-or-missed", (23, 10, 0)), ("bid-and-score", (23, 10, 0)), ("doubled-bid", (22, 31, 43))],
)
def test_peoples_sheets(name, totals):
    game, sheet = read((INPUTS / f"{name}.csv").read_bytes())
    assert (sheet.totals, game.disagreements, game.scoring_source) == (totals, (), "matched")


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Karten,Asha,,Ben,\n,Ansage,Geschafft,Ansage,Geschafft\n3,1,ja,1,nein\n2,0,nein,1,ja", (11, 11)),
        ("Cards,Asha bid,Asha made,Ben bid,Ben made\n3,1,✓,1,x\n2,0,x,1,✓", (11, 11)),
        ("Cards,Asha bid,Asha made,Ben bid,Ben made\n3,2,1,2,0\n2,0,0,1,1", (12, 11)),
        ("Cards,Asha bid,Asha made,Ben bid,Ben made\n1,1,1,1,0\n2,0,1,1,1", (12, 11)),
        ("Round,Cards,Player,Bid,Made\n1,3,Asha,2,1\n1,3,Ben,2,0", (12, 0)),
        ("Cards,2x,Asha bid,Asha won,Ben bid,Ben won\n3,,1,1,1,2\n2,1,0,0,1,2", (31, 6)),
        ("Cards,Asha,,Ben,,\n,Bid,Won,Bid,Won,×2\n3,1,1,1,2,\n2,0,0,1,2,yes", (31, 6)),
        ("Round,Player,Bid,Won,2x\n1,Asha,1,1,2\n1,Ben,1,2,1\n2,Asha,0,0,1\n2,Ben,1,2,1", (32, 4)),
        ("Round,Player,Bid,Won,Multiplier\n1,Asha,1,1,3\n1,Ben,1,2,", (33, 6)),
        ("Round,Cards,Player,Bid,Made,Score\n1,3,Asha,1,Y,11\n1,3,Ben,1,N,2", (11, 2)),
        ("Round,Cards,Player,Bid,2x,Score\n1,3,Asha,1,y,22\n1,3,Ben,1,,2", (22, 2)),
    ],
)
def test_other_ways_to_write_them(text, totals):
    game, sheet = read(text)
    assert (sheet.totals, game.disagreements) == (totals, ())


def test_ones_and_zeros_under_tricks_are_never_taken_for_made_and_missed():
    text = "Cards,Asha bid,Asha tricks,Ben bid,Ben tricks\n3,2,1,2,0\n2,0,0,1,1"
    assert "the tricks add up to 1" in refusal_of(read, text)


def test_wrong_tricks_are_not_passed_over_for_a_column_of_marks_beside_them():
    text = "Round,Cards,Player,Bid,Tricks,Made bid\n1,3,Asha,1,1,1\n1,3,Ben,1,0,0"
    text += "\n2,2,Asha,0,0,1\n2,2,Ben,1,1,0"
    assert "the tricks add up to 1" in refusal_of(read, text)


def test_a_column_of_marks_is_read_beside_tricks_under_made():
    text = "Round,Cards,Player,Bid,Made,Success\n1,3,Asha,1,1,\n1,3,Ben,1,2,\n2,2,Asha,1,,Y\n2,2,Ben,0,,N"
    assert read(text)[1].totals == (22, 0)


def test_saved_rules_are_matched_with_their_runs():
    text = "Cards,Asha bid,Asha made,Asha total,Ben bid,Ben made,Ben total\n3,1,Y,11,1,N,0\n3,2,Y,30,0,N,0"
    game, sheet = read(text, saved_rules=[HouseRules(name="Ours", scoring="kachuful", runs=RUNS)])
    assert (sheet.rules.name, sheet.totals, game.disagreements) == ("Ours", (30, 0), ())


@pytest.mark.parametrize("source", ["json", "csv", "xlsx", "made-or-missed.csv", "bid-and-score.csv"])
def test_a_scoring_that_needs_counts_is_refused(source):
    now_counting = Replay.of(Game(setup=TABLE.but(rules=TABLE.rules.but(results="tricks"))))
    data = (INPUTS / source).read_bytes() if "." in source else export(now_counting, source).data
    assert "needs to know how many tricks" in refusal_of(read, data, scoring="standard")
