"""Games that come back changed, and sheets as people keep them."""

import json
from pathlib import Path

import pytest

from tests.cli.test_commands import run
from tests.sheets.layouts import as_csv, long
from tests.sheets.shared_inputs import shared_input

__all__ = ["run"]


def imported(run, *steps):
    """Each step is a file's name and any flags. Gives what the last one said, and the saved games."""
    for step in steps:
        name, *flags = step.split()
        said = run("import", str(shared_input(name)), *flags).err
    return said, json.loads(run("games", "--json").out)


def as_file(run, game):
    run("export", game["id"], "saved.json")
    return json.loads(Path("saved.json").read_text())


def scored(run, step):
    name, *flags = step.split()
    return json.loads(run("score", str(shared_input(name)), "--json", *flags).out)


@pytest.mark.parametrize(
    ("first", "second", "totals"),
    [
        ("game.json", "game-rescored.json", [40, -10]),
        ("game.json", "game-corrected.json", [3, 10]),
        ("friday-three-rounds.csv", "friday-three-rounds.csv --scoring enhanced", [63, 0]),
        ("friday-two-rounds.csv --scoring enhanced", "friday-three-rounds.csv", [63, 0]),
        ("friday-three-rounds.csv", "friday-typo-fixed.csv", [22, 14]),
    ],
)
def test_a_changed_copy_replaces_the_saved_game(run, first, second, totals):
    said, [game] = imported(run, first, second)
    assert game["totals"] == totals and "1 game updated." in said
    again, games = imported(run, second)
    assert games == [game] and "1 game was already here." in again


@pytest.mark.parametrize(
    ("second", "group"), [("game-renamed.json", "Club"), ("game-export-edited.csv", None)]
)
def test_a_new_title_date_and_name_arrive(run, second, group):
    said, [game] = imported(run, "game.json", second)
    file = as_file(run, game)
    assert (file["title"], file["date"][5:], file["players"]) == ("Diwali", "04-10", ["Asha", "Bina"])
    assert file.get("group") == group and "Title: Diwali, instead of" in said


def test_a_spreadsheet_leaves_the_saved_rules_and_rounds_to_come_alone(run):
    before = as_file(run, imported(run, "friday-from-the-app.json")[1][0])
    after = as_file(run, imported(run, "friday-three-rounds.csv")[1][0])
    assert (after["rules"], len(after["schedule"]), len(after["rounds"])) == (before["rules"], 5, 3)


def test_a_corrected_workbook_gives_the_games_that_it_holds(run, monkeypatch):
    _, both = imported(run, "club-with-a-wrong-bid.xlsx", "club-corrected.xlsx")
    monkeypatch.setenv("JUDGMENT_SCORER_DATA", str(Path("alone").resolve()))
    _, alone = imported(run, "club-corrected.xlsx")
    assert len(both) == 6 and [game["totals"] for game in both] == [game["totals"] for game in alone]


def test_swapped_names_in_a_backup_arrive(run):
    _, [game] = imported(run, "names-before-swap.zip", "names-after-swap.zip")
    assert json.loads(run("score", game["id"], "--json").out)["winners"] == ["Ben"]


@pytest.mark.parametrize(
    ("step", "totals"),
    [
        ("player-named-pari.csv", [22, 3]),
        ("table-a-round.tsv", [90, 40, 0]),
        ("wizard-no-hook.csv", [90, 40, 0]),
        ("bonus-inside-points.csv --scoring as-written", [480, 240, 50]),
        ("pair-with-points.md", [21, 10, 23]),
        ("penalty-row.xlsx", [43, 20, 29]),
        ("letter-headings.xlsx", [43, 20, 29]),
        ("points-only.csv", [480, 240, 50]),
        ("block-a-round.tsv", [23, 10, 0]),
    ],
)
def test_a_sheet_gives_its_totals(run, step, totals):
    assert scored(run, step)["totals"] == totals


def test_headings_can_be_explained(run):
    game = scored(run, "letter-headings.xlsx --heading P=bid --heading L=tricks")
    assert game["totals"] == [43, 20, 29] and game["rounds"]
    assert "meaning is one of" in run("score", "game.json", "--heading", "P=pony", status=2).err


def test_a_letter_is_not_taken_for_something_else(run):
    assert scored(run, "dealer-initial.csv")["rounds"][0]["dealer"] == "Dev"
    game = scored(run, "spanish-suit-letters.csv")
    trump = game["rounds"][0]["trump"]
    assert trump == "hearts" or (trump is None and game["warnings"])


def test_nobody_is_accused_by_a_sheet_that_names_no_dealer(run):
    warnings = scored(run, "wizard-no-hook.csv")["warnings"]
    assert not any("dealer" in warning for warning in warnings) and sum("rump" in w for w in warnings) <= 1
    Path("sheet.csv").write_bytes(as_csv(long()))
    [id] = run("import", "sheet.csv").out.split()
    assert json.loads(run("score", id, "--json").out)["rounds"][0]["dealer"] == "Chloé"
    assert not any(record["dealer_bids"] for record in json.loads(run("stats", "--json").out))
    run("export", id, "out.csv")
    assert {line.split(",")[3] for line in Path("out.csv").read_text().splitlines()[1:]} == {""}


def test_a_lost_trick_is_refused_with_the_way_to_record_it(run):
    assert "nobody won" in run("score", str(shared_input("lost-trick-with-cards.csv")), status=2).err


def test_dates_are_found_and_never_invented(run, monkeypatch):
    def dates(name):
        monkeypatch.setenv("JUDGMENT_SCORER_DATA", str(Path(name).resolve()))
        return [(game["date"], game["title"]) for game in imported(run, name)[1]]

    assert [date for date, _ in dates("title-like-a-date.csv")] == [None]
    assert [date for date, _ in dates("date-beside-venue.csv")] == ["2026-01-09"]
    stacked = dates("stacked-games.xlsx")
    assert len({date for date, title in stacked if date and title}) == len(stacked) == 5
    assert len({date for date, _ in dates("dates-on-tabs.xlsx") if date}) == 6


def test_a_void_column_of_no_and_a_host_beside_the_date(run):
    rows = [[*row, "no" if index else "Void"] for index, row in enumerate(row[1:] for row in long())]
    Path("sheet.csv").write_bytes(as_csv([["Date", "2026-01-09", "Host", "Ben"], *rows]))
    run("import", "sheet.csv")
    [game] = json.loads(run("games", "--json").out)
    assert (game["date"], game["title"], game["totals"]) == ("2026-01-09", "", [33, 24, 33])


@pytest.mark.parametrize(("prefer", "total"), [("file", 44), ("saved", 53)])
def test_prefer_decides_which_copy_counts(run, prefer, total):
    [id] = run("import", "game.json").out.split()
    run("export", id, "base.json")
    for name, bids in (("saved", [1, 1, 1, 0]), ("file", [0, 0, 0, 0])):
        game = json.loads(Path("base.json").read_text())
        game["rounds"].append(
            {
                "cards": 4,
                "bids": bids,
                "tricks": [1, 1, 1, 1],
                "adjustments": [12 * (name == "file"), 0, 0, 0],
            }
        )
        Path(f"{name}.json").write_text(json.dumps(game))
    run("import", "saved.json")
    assert "Round 2: Asha bid 1 here and 0 there" in run("import", "file.json", "--prefer", prefer).err
    assert [game["totals"][0] for game in json.loads(run("games", "--json").out) if game["counts"]] == [total]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx", "txt", "png", "pdf"])
def test_final_totals_are_exported_and_come_back(run, ending):
    game = {"players": ["Asha", "Ben", "Dev"], "rounds": [], "totals": [40, 55, 40], "date": "2026-03-06"}
    Path("paper.json").write_text(json.dumps(game))
    [id] = run("import", "paper.json").out.split()
    assert "Ben wins" in run("score", id).out
    run("export", id, f"out.{ending}")
    if ending in ("json", "csv", "xlsx"):
        assert run("import", f"out.{ending}").err.endswith("1 game was already here.\n")
        assert json.loads(run("score", f"out.{ending}", "--json").out)["places"] == [2, 1, 2]
    [record] = [each for each in json.loads(run("stats", "--json").out) if each["name"] == "Ben"]
    assert (record["games"], record["wins"], record["bids"]) == (1, 1, 0)
