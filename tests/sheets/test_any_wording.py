"""An export comes back whatever words it was made in, and whatever words are spoken when it is read."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from judgment_scorer import Game, score
from judgment_scorer.cli.sheet_view import sheet_json
from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.game_file import read_game, write_game
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.terms import trump_name
from tests.sheets.helpers import refusal_of
from tests.sheets.layouts import as_csv, as_xlsx, saved
from tests.sheets.wordings import WORDINGS

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1-exports"
EXPECTED = json.loads((RELEASED / "expected.json").read_bytes())
MAKERS = ["release", *WORDINGS]


def game(name):
    return Replay.of(Game(setup=read_game((RELEASED / f"{name}.json").read_bytes())))


def words_of(maker):
    return WORDINGS.get(maker, WORDINGS["english"])()


def made(name, format, maker):
    if maker == "release":
        return (RELEASED / f"{name}.{format}").read_bytes()
    with words_of(maker):
        return export(game(name), format).data


def read(data):
    [imported] = read_games(data, "export")
    return imported, score(Game(setup=imported.table))


def check_is(name, imported):
    sheet = score(Game(setup=imported.table))
    found = sheet_json(sheet, []) | {"title": sheet.title, "date": sheet.date, "note": sheet.note}
    found = json.loads(json.dumps(found | {"schedule": [row.cards for row in sheet.rows]}, default=str))

    def part(found, expected):
        return {key: found[key] for key in expected}

    expected = EXPECTED[name]
    found["rounds"] = [part(*pair) for pair in zip(found["rounds"], expected["rounds"], strict=True)]
    assert part(found, expected) == expected
    assert (imported.scoring_source, imported.warnings, imported.disagreements) == ("file", (), ())


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("name", EXPECTED)
def test_unedited(name, format, maker):
    data = made(name, format, maker)
    for reader in ("english", "scrambled"):
        with words_of(reader):
            check_is(name, read(data)[0])


@pytest.mark.parametrize("name", EXPECTED)
def test_a_game_file_is_written_as_the_release_wrote_it(name):
    assert write_game(game(name)) == (RELEASED / f"{name}.json").read_bytes()


@pytest.mark.parametrize("maker", MAKERS)
def test_a_csv_sorted_cut_down_and_saved_again(maker):
    header, *rows = rows_of(made("club", "csv", maker))
    rows = [row[:12] + row[15:] for row in [header, *reversed(rows)]]
    check_is("club", read(as_csv(rows, ";"))[0])
    check_is("club", read(as_xlsx(rows))[0])


def test_exports_in_several_wordings_in_one_file():
    parts = [("club", "pseudo"), ("teams", "scrambled"), ("unfinished", "release"), ("untitled", "pseudo")]
    rows = [row for name, maker in parts for row in rows_of(made(name, "csv", maker))]
    for (name, _), imported in zip(parts, read_games(as_csv(rows), "all"), strict=True):
        check_is(name, imported)


@pytest.mark.parametrize("reader", ["english", "pseudo"])
@pytest.mark.parametrize("maker", MAKERS)
def test_an_edited_csv(maker, reader):
    rows = [[cell.replace("Asha", "Ash") for cell in row] for row in rows_of(made("club", "csv", maker))]
    rows[1][5] = "4"
    with words_of(maker):
        rows[1][12] = mode_name("wizard")
        for row in rows[1:4]:
            row[2] = trump_name("hearts")
    with words_of(reader):
        imported, sheet = read(as_csv(rows))
    assert (sheet.players[0], sheet.rules.scoring, len(sheet.rows[1].switches)) == ("Ash", "wizard", 2)
    assert (sheet.rows[0].bids, sheet.rows[0].trump) == ((4, 2, 2), "hearts")
    assert "edited" in imported.warnings[0]
    rows[4][11] += "!"
    assert "row 5, the Switch Hit was changed" in refusal_of(read, as_csv(rows))


@pytest.mark.parametrize("reader", ["english", "pseudo"])
@pytest.mark.parametrize("maker", MAKERS)
def test_an_edited_workbook(maker, reader):
    book = openpyxl.load_workbook(io.BytesIO(made("club", "xlsx", maker)))
    book.active["A1"], book.active["F5"] = "Final", 4
    with words_of(reader):
        sheet = read(saved(book))[1]
    assert (sheet.title, sheet.rows[0].bids, len(sheet.rows[1].switches)) == ("Final", (4, 2, 2), 2)
    book.worksheets[1]["C4"] = 999
    assert "Summary worksheet was changed in row 4" in refusal_of(read, saved(book))


def test_damaged_game_data_is_named_even_where_no_heading_is_known():
    rows = rows_of(made("club", "csv", "scrambled"))
    rows[1][-1] = rows[1][-1][:100]
    assert "damaged" in refusal_of(read, as_csv(rows))
