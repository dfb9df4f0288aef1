"""Every field of the house rules and of a round, present or to come, survives each way of keeping a game."""

import asyncio
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import judgment_scorer
from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import HouseRules, Milestone, RunBonus
from judgment_scorer.game.table import Adjustment, Player, Round, Switch, Table
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.game_file import keys
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library

# A value other than the default for each field. A new field fails the first test until it has one.
RULES = {
    "name": "Ours",
    "scoring": Formula(made=Case(base=7), missed=Case()),
    "deck_size": 40,
    "hook_from": None,
    "bidding": "together",
    "trump": ("hearts", "none"),
    "suit_names": "gujarati",
    "switch_hit": False,
    "milestones": (Milestone(at=5, bonus=2),),
    "team_scoring": "add_bids",
    "results": "made_or_missed",
    "void_tricks": True,
    "doubling": True,
    "lowest_wins": True,
    "runs": (RunBonus(of="missed", length=1, points=-3, from_cards=2),),
    "leads": "highest_bid",
    "tie_break": "most_made",
}
ROUND = {
    "cards": 3,
    "dealer": 0,
    "trump": "clubs",
    "switches": (Switch(by=1, to="spades"),),
    "bids": (0, 2),
    "tricks": (1, 2),
    "adjustments": (Adjustment(player=1, points=-5, reason="Revoke"),),
    "seats": (1, 0),
    "corrected": (1,),
    "amended": True,
    "hook": False,
    "multiplier": 3,
    "label": "=Forehead",
}
RULED_ROUND = {"made": (False, True), "void": 1, "doubled": (1,), "bids": (1, 2)}
"""What a round has only under other house rules."""
OPEN_ROUND = {"counted": (1, 0)}
"""What a round has only until it is scored."""
UNDEALT = {"dealer_unknown": True}
WAYS = ["json", "csv", "xlsx", "storage"]


def table_with(rules=(), round=()):
    players = (Player(name="Asha"), Player(name="Ben"))
    return Table(
        players=players, rules=HouseRules(**dict(rules)), rounds=(Round(**ROUND | dict(round)),), played=1
    )


def kept(table, way, folder):
    if way != "storage":
        return read_games(export(Replay.of(Game(setup=table)), way).data, "export")[0].table

    async def stored():
        [added] = await Library(FileStore(folder)).add([table])
        return (await Library(FileStore(folder)).open(added.id)).replay.table

    return asyncio.run(stored())


def test_every_field_has_an_example_that_is_not_its_default():
    for model, examples in ((HouseRules, RULES), (Round, ROUND | OPEN_ROUND | RULED_ROUND | UNDEALT)):
        assert set(examples) == set(model.model_fields) - set(keys.NEVER_WRITTEN)
        assert [key for key, value in examples.items() if value == model.model_fields[key].default] == []


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("field", HouseRules.model_fields)
def test_a_rule_is_kept(field, way, tmp_path):
    table = table_with({"scoring": "kachuful", field: RULES[field]}, {"switches": ()})
    assert kept(table, way, tmp_path).rules == table.rules


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("round", [{}, UNDEALT])
def test_a_round_is_kept(way, round, tmp_path):
    table = table_with(round=round)
    assert kept(table, way, tmp_path).rounds == table.rounds


@pytest.mark.parametrize("way", WAYS)
def test_a_round_under_other_house_rules_is_kept(way, tmp_path):
    rules = {key: RULES[key] for key in ("scoring", "results", "void_tricks", "doubling")}
    table = table_with(rules, RULED_ROUND | {"tricks": ()})
    assert kept(table, way, tmp_path).rounds == table.rounds


@pytest.mark.parametrize("way", WAYS)
def test_a_round_being_played_is_kept(way, tmp_path):
    table = table_with()
    table = table.but(rounds=(*table.rounds, Round(cards=3, dealer=1, bids=(2, 2), **OPEN_ROUND)))
    assert kept(table, way, tmp_path).rounds == table.rounds


NEW_RULES = """
class Run(Frozen):
    of: Literal["made", "missed"]
    length: int
    from_cards: int = 1

class HouseRules(Frozen):
    new_flag: bool = False
    new_choice: Literal["a", "b"] = "a"
    new_limit: int | None = 3
    new_names: dict[Trump, str] = {}
    new_runs: tuple[Run, ...] = ()
"""
NEW_ROUND = """
from typing import Annotated
from pydantic import Field

class Round(Frozen):
    new_factor: int = Field(1, ge=0)
    new_label: str = ""
    new_counts: Counts = ()
    new_flags: tuple[bool | None, ...] = ()
    new_who: tuple[Annotated[int, "player"], ...] = ()
"""
TRIAL = """
import json, pathlib
from judgment_scorer import Refusal, explain
from tests.sheets.test_every_field import *

rules = dict(new_flag=True, new_choice="b", new_limit=None, new_names={"spades": "Kali"})
rules["new_runs"] = [{"of": "made", "length": 5}]
round = dict(new_factor=0, new_label="Blind", new_counts=(None, 2), new_flags=(False, None), new_who=(1,))
table = table_with(rules, round)
table = table.but(rounds=(*table.rounds, Round(cards=1, new_label="Last")))
backs = {way: kept(table, way, pathlib.Path("data")) for way in WAYS}
lost = [way for way, back in backs.items() if (back.rules, back.rounds) != (table.rules, table.rounds)]
used, unused = (export(Replay.of(Game(setup=each)), "json").data for each in (table, table_with()))
refusals = []
for good, bad in [(b'factor": 0', b'factor": -1'), (b'"Kali"', b"3"), (b'"length": 5', b'"length": "5"')]:
    try:
        read_games(used.replace(good, bad), "game.json")
    except Refusal as refusal:
        refusals.append(explain(refusal))
print(json.dumps([lost, used.decode(), unused.decode(), refusals]))
"""


def test_fields_added_to_the_models_need_no_other_edit(tmp_path):
    source = Path(judgment_scorer.__file__).parent
    copy = shutil.copytree(source, tmp_path / source.name)
    for file, model, added in (("rules.py", "HouseRules", NEW_RULES), ("table.py", "Round", NEW_ROUND)):
        path = copy / "game" / file
        text = path.read_text(encoding="utf-8").replace(f"class {model}(Frozen):\n", added)
        path.write_text(text, encoding="utf-8")
    script = f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n{TRIAL}"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    lost, used, unused, refusals = json.loads(done.stdout)
    assert lost == [] and '"new_who": ["Ben"]' in used
    assert unused.encode() == export(Replay.of(Game(setup=table_with())), "json").data
    assert refusals == [
        "In round 1, “new_factor” cannot be -1.",
        "In the rules, “new_names” cannot be an object.",
        "In entry 1 of “new_runs” in the rules, “length” must be a whole number, not the text “5”.",
    ]
