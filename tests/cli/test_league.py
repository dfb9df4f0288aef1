"""The league, against a calculation that shares no code with it."""

import csv
import json
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

import pytest
from openskill.models import BradleyTerryFull

from tests.cli.test_commands import run  # noqa: F401
from tests.sheets.shared_inputs import shared_input
from tests.sheets.test_game_file import REAL_GAMES

# ruff: noqa: F811


def game(name, date, bids, tricks, players="ABCD", **more):
    round = {"cards": sum(tricks), "bids": bids, "tricks": tricks}
    Path(name).write_text(json.dumps({"date": date, "players": [*players], "rounds": [round], **more}))
    return name


def table(run, *flags):
    return json.loads(run("league", "--json", *flags).out)


def test_places_1_1_3_4_and_a_tie_goes_to_more_games_and_then_to_the_name(run):
    run("import", game("1.json", "2026-03-06", [1, 1, 0, 1], [1, 1, 1, 0], "BACD"))
    assert [(row["name"], row["beaten"]) for row in table(run)] == [
        ("A", 5 / 6),
        ("B", 5 / 6),
        ("C", 1 / 3),
        ("D", 0),
    ]
    run("import", game("2.json", "2026-03-07", [1, 1, 0, 1], [1, 1, 1, 0], "BXYZ"))
    assert [row["name"] for row in table(run)][:3] == ["B", "A", "X"]
    assert [row["name"] for row in table(run, "--min-games", "2")] == ["B"]


def test_only_finished_games_of_several_sides_in_the_group_and_the_dates(run):
    run(
        "import",
        game("1.json", "2026-03-06", [1, 1], [1, 0], "AB"),
        game("2.json", "2026-03-31", [2, 1], [2, 0], "AB"),
        "--group",
        "Club",
    )
    run(
        "import",
        game("3.json", None, [3, 1], [3, 0], "AB"),
        game("solo.json", "2026-03-06", [1], [1], "A"),
        "--group",
        "club",
    )
    run("import", game("open.json", "2026-03-08", [1, 1], [0, 1], "AB", schedule=[1, 1], group="Club"))
    run("import", game("family.json", "2026-03-09", [4, 1], [4, 0], "AB"))

    def games(*flags):
        return table(run, *flags)[0]["games"]

    assert (games(), games("--group", "CLUB")) == (4, 3)
    assert games("--group", "Club", "--from", "2026-03-06", "--to", "2026-03-31") == 2
    assert games("--from", "2026-03-07", "--to", "2026-03-30") == 1
    assert "the groups are “Club”" in run("league", "--group", "Clbu", status=2).err
    assert "is after the last" in run("league", "--from", "2026-04-01", "--to", "2026-03-01", status=2).err
    assert "not a date" in run("league", "--from", "March", status=2).err


def test_a_team_is_one_side(run):
    run("import", game("1.json", None, [1, 0, 1, 1], [1, 1, 1, 1], rules={"teams": [["A", "C"], ["B", "D"]]}))
    assert [(row["name"], row["beaten"]) for row in table(run)] == [("A", 1), ("C", 1), ("B", 0), ("D", 0)]


def test_a_group_travels_and_an_import_can_move_a_game(run):
    [id] = run("import", game("1.json", "2026-03-06", [1, 1], [1, 0], "AB"), "--group", "=Club").out.split()
    for out in ("back.json", "back.csv", "back.xlsx", "back.zip"):
        run(*(("backup",) if out.endswith("zip") else ("export", id)), out)
        run("import", out, "--data-dir", out + " folder")
        assert table(run, "--group", "=Club", "--data-dir", out + " folder")[0]["name"] == "A"
    run("import", "1.json", "--group", "Family")
    assert [each["group"] for each in json.loads(run("games", "--json").out)] == ["Family"]
    run("league", "--out", "league.csv")
    assert any("A" in row for row in csv.reader(Path("league.csv").read_text("utf-8-sig").splitlines()))


@pytest.mark.skipif(not REAL_GAMES.is_dir(), reason="the real games are not beside this checkout")
def test_a_real_clubs_twelve_games(run):
    files = sorted(REAL_GAMES.glob("club-*.json"))
    lines = dict(
        line.split(maxsplit=1) for line in (REAL_GAMES / "expected-totals.txt").read_text().splitlines()
    )
    played, model = defaultdict(list), BradleyTerryFull()
    ratings = defaultdict(model.rating)
    for file in files:
        record, totals = json.loads(file.read_text()), [int(total) for total in lines[file.name].split()]
        for seat, name in enumerate(record["players"]):
            others = totals[:seat] + totals[seat + 1 :]
            beaten = Fraction(
                2 * sum(t < totals[seat] for t in others) + others.count(totals[seat]), 2 * len(others)
            )
            rounds = [each for each in record["rounds"] if each["bids"][seat] is not None]
            made = sum(each["bids"][seat] == each["tricks"][seat] for each in rounds)
            played[name].append((beaten, 1 + sum(t > totals[seat] for t in others), len(rounds), made))
        rated = model.rate(
            [[ratings[name]] for name in record["players"]], ranks=[-total for total in totals]
        )
        ratings.update({name: rating for name, [rating] in zip(record["players"], rated, strict=True)})
    expected = []
    for name, games in played.items():
        beaten, places, bids, made = zip(*games, strict=True)
        row = {
            "name": name,
            "games": len(games),
            "wins": places.count(1),
            "bids": sum(bids),
            "made": sum(made),
        }
        row |= {"average_place": sum(places) / len(games), "beaten": float(sum(beaten) / len(games))}
        expected.append(row | {"rating": pytest.approx(ratings[name].ordinal()), "form": list(places[-5:])})
    expected.sort(key=lambda row: (-row["beaten"], -row["games"], row["name"]))

    run("import", *map(str, files), "--group", "Club")
    run("import", str(REAL_GAMES / "family-1.json"))
    assert (
        len(files) == 12
        and [{key: row[key] for key in expected[0]} for row in table(run, "--group", "Club")] == expected
    )


def test_joint_winners_share_a_place_and_rate_above_third(run):
    run("import", str(shared_input("tied-winners.csv")))
    asha, ben, carla, *_ = table(run)
    assert (asha["place"], ben["place"], carla["place"]) == (1, 1, 3)
    assert min(asha["rating"], ben["rating"]) > carla["rating"]


def test_a_guest_with_one_win_is_occasional(run):
    assert len(run("import", str(shared_input("one-win-guest.csv"))).out.split()) == 6
    rows = table(run)
    assert (rows[0]["name"], rows[0]["place"]) == ("Dev", None)
    assert [row["name"] for row in rows if row["place"] == 1] == ["Asha"]
    printed = run("league").out
    assert printed.index("Asha") < printed.index("Dev")


def test_rankings_movement_and_the_nights_picture(run):
    first = game("1.json", "2026-03-06", [1, 1, 0], [1, 0, 1], "ABC")
    second = game("2.json", "2026-03-13", [0, 2, 0], [1, 2, 0], "ABC")
    run("import", first, second, game("3.json", "2026-03-20", [1, 1], [1, 0], "CA"), "--group", "Club")
    rows = table(run, "--by", "points", "--points", "10,1", "--night", "2026-03-13")
    assert [(r["name"], r["place"], r["points"], r["moved"], r["average_score"]) for r in rows] == [
        ("A", 1, 10, 0, 6),
        ("B", 1, 10, 2, 6),
        ("C", 3, 2, -1, 5.5),
    ]
    assert "moved" not in table(run)[0]
    run("league", "--group", "Club", "--night", "2026-03-13", "--out", "night.png")
    assert int.from_bytes(Path("night.png").read_bytes()[16:20]) == 1080
    assert "2026-03-14" in run("league", "--night", "2026-03-14", "--out", "none.png", status=2).err
    assert "not a list" in run("league", "--points", "five", status=2).err
