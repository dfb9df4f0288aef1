"""Files in another language, from a command that still speaks English."""

import csv
import json
from pathlib import Path

import pytest

from judgment_scorer.game.rules import TRUMPS
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.sheets.spreadsheets.headings import kind_of
from judgment_scorer.sheets.spreadsheets.values import trump_of
from judgment_scorer.wording.language import languages, speaking
from judgment_scorer.wording.sheet_notes import column_heading
from judgment_scorer.wording.terms import trump_name, trump_sign
from tests.cli.test_commands import run  # noqa: F401

# ruff: noqa: F811

GAME = str(Path(__file__).parents[2] / "seeds" / "samples" / "friday.json")
each_language = pytest.mark.parametrize("code", languages())


def rows(path):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines()))


def test_an_export_and_a_league_are_in_the_language_asked_for(run):
    run("export", GAME, "a.csv", "--language", "es")
    assert rows("a.csv")[0][:3] == ["Ronda", "Cartas", "Triunfo"]
    run("import", "a.csv")
    said = run("league", "--out", "b.csv", "--language", "de", "--json")
    assert rows("b.csv")[0][1] == "Spieler"
    assert json.loads(said.out)[0]["name"] == "Asha"


def test_warnings_stay_english(run):
    Path("a.json").write_text(Path(GAME).read_text("utf-8").replace("Asha", "美咲"), "utf-8")
    english = run("export", "a.json", "a.pdf").err
    assert "美咲" in english
    assert run("export", "a.json", "a.pdf", "--language", "gu").err == english


@each_language
@pytest.mark.parametrize("ending", ["pdf", "png", "txt"])
def test_every_word_can_be_drawn(run, code, ending):
    assert run("export", GAME, f"a.{ending}", "--language", code).err == ""
    run("export", GAME, f"en.{ending}")
    assert code == "en" or Path(f"a.{ending}").read_bytes() != Path(f"en.{ending}").read_bytes()


@each_language
def test_the_apps_own_headings_are_understood_in_a_sheet_typed_by_hand(code):
    kinds = ["round", "cards", "trump", "dealer", "player", "team", "bid", "tricks", "score", "total"]
    kinds += [
        "adjustment",
        "bonus",
        "runs",
        "doubled",
        "multiplier",
        "void",
        "label",
        "made",
        "date",
        "title",
    ]
    with speaking(code):
        assert [trump_of(trump_name(trump)) for trump in TRUMPS] == list(TRUMPS)
        assert trump_of(trump_sign("none")) == "none"
        assert {column_heading(kind): kind_of(column_heading(kind)) for kind in kinds} == {
            column_heading(kind): kind for kind in kinds
        }


@pytest.mark.parametrize(("trump", "spades"), [("हुकुम", "काला पान"), ("हुकुम", "हुकुम"), ("तुरुप", "हुकुम")])
def test_a_hindi_sheet_imports_with_either_word_for_trump(trump, spades):
    lines = [
        f"राउंड,पत्ते,{trump},आशा बोली,आशा हाथ,देव बोली,देव हाथ",
        f"1,2,{spades},1,1,0,1",
        f"2,1,बिना {trump},1,1,1,0",
    ]
    [game] = read_games("\n".join(lines).encode(), "a.csv")
    assert [round.trump for round in game.table.rounds] == ["spades", "none"]
    assert [player.name for player in game.table.players] == ["आशा", "देव"]
