"""What ``import`` and ``games`` say of games that arrive more than once."""

import json
from pathlib import Path

from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.cli.test_commands import run
from tests.saving import run as wait
from tests.sheets.layouts import as_csv, long, one_row

__all__ = ["run"]

OURS = HouseRules(scoring=Formula(made=Case(base=7, per_bid=3), missed=Case(per_off=-2)))


def exported_with(run, id, name, bids):
    """The saved game's file, with one more round."""
    run("export", id, name)
    game = json.loads(Path(name).read_text())
    game["rounds"].append({"cards": 4, "bids": bids, "tricks": [1, 1, 1, 1]})
    Path(name).write_text(json.dumps(game))


def test_new_updated_already_here_and_second_copy_are_told_apart(run):
    first = run("import", "game.json")
    [id] = first.out.split()
    assert first.err == "1 game saved.\n"
    assert run("import", "game.json").err.endswith("1 game was already here.\n")
    exported_with(run, id, "on.json", [1, 1, 1, 0])
    exported_with(run, id, "other.json", [0, 0, 0, 0])
    said = run("import", "on.json").err
    assert f"on.json: {id} was already saved, and was updated" in said and "1 game updated." in said
    assert "kept as a second copy" in run("import", "other.json").err
    games = json.loads(run("games", "--json").out)
    [second] = [game["id"] for game in games if not game["counts"]]
    assert len(games) == 2 and f"{second} *" in run("games").out


def test_games_are_listed_by_a_date_learnt_later(run):
    for name, players, date in (("a", "AB", None), ("b", "CD", "2026-03-06"), ("c", "AB", "2026-04-01")):
        rounds = [{"cards": 3, "bids": [1, 1], "tricks": [1, 2]}]
        game = {"players": [*players], "rounds": rounds} | ({"date": date} if date else {})
        Path(f"{name}.json").write_text(json.dumps(game))
        run("import", f"{name}.json")
    assert [game["date"] for game in json.loads(run("games", "--json").out)] == ["2026-04-01", "2026-03-06"]


def save_our_rules():
    ours = RuleSet(key="", rules=OURS)
    wait(Library(FileStore(Path("data"))).settings.change(lambda old: old.with_rule_set(ours, name="Nani’s")))


def test_scoring_takes_the_name_of_saved_rules(run):
    save_our_rules()
    Path("old.csv").write_bytes(as_csv(one_row()))
    [id] = run("import", "old.csv", "--scoring", "nani’s").out.split()
    assert Formula(**json.loads(run("score", id, "--json").out)["scoring"]) == OURS.scoring


def test_saved_rules_are_tried(run):
    save_our_rules()
    rows = long(lambda bid, tricks: OURS.formula.points(bid=bid, tricks=tricks, cards=0))
    Path("old.csv").write_bytes(as_csv(rows))
    assert "Nani’s" in run("import", "old.csv").err


def test_dates_settles_the_order(run):
    Path("d.csv").write_text("Date,Cards,A bid,A tricks,B bid,B tricks\n03/06/2026,3,1,1,1,2\n")
    run("import", "d.csv", "--dates", "mdy")
    assert [game["date"] for game in json.loads(run("games", "--json").out)] == ["2026-03-06"]
