import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from judgment_scorer.cli import main
from judgment_scorer.cli.terminal import say_table
from judgment_scorer.resources import SEEDS
from tests.sheets.layouts import TOTALS, as_csv, long, one_row

FRIDAY = str(SEEDS / "samples" / "friday.json")
EXAMPLE = {
    "players": ["Asha", "Ben", "Chloé", "[red]Dev"],
    "rules": {"scoring": "enhanced", "milestones": [{"at": 100, "bonus": 10}]},
    "schedule": [5, 4, 3, 2, 1],
    "rounds": [
        {
            "cards": 5,
            "trump": "spades",
            "bids": [2, 1, 1, 0],
            "tricks": [2, 1, 2, 0],
            "switches": [{"by": "Ben", "to": "hearts"}],
            "adjustments": [0, 0, -5, 0],
        }
    ],
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder with ``game.json``, expecting a status; gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUDGMENT_SCORER_DATA", str(tmp_path / "data"))
    Path("game.json").write_text(json.dumps(EXAMPLE))

    def run(*arguments, status=0):
        found = main(arguments)
        printed = capsys.readouterr()
        assert found == status, printed.err
        return printed

    return run


def process(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "judgment_scorer", *arguments], check=False, **options)


def test_score_as_json(run):
    result = json.loads(run("score", "game.json", "--json").out)
    assert (result["totals"], result["places"]) == ([32, 21, -5, 10], [1, 2, 4, 3])
    assert (result["winners"], result["finished"], result["warnings"]) == ([], False, [])
    [round] = result["rounds"]
    assert (round["dealer"], round["trump"], round["scores"]) == ("[red]Dev", "hearts", [32, 21, 0, 10])
    assert json.loads(run("score", "game.json", "--json", "--scoring", "standard").out)["totals"] == [
        12,
        11,
        -3,
        10,
    ]


def test_score_prints_names_as_they_are(run):
    out = run("score", "game.json").out
    assert "3. [red]Dev 10" in out and "Ben changed the trump from spades to hearts" in out


def test_score_says_which_mode_a_spreadsheet_got(run):
    Path("old.csv").write_bytes(as_csv(one_row()))
    printed = run("score", "old.csv", "--json")
    assert json.loads(printed.out)["totals"] == list(TOTALS) and "Scored as Standard" in printed.err


def test_import_list_export_back_up_and_restore(run):
    Path("old.csv").write_bytes(as_csv(long()))
    ids = run("import", "game.json", "old.csv").out.split()
    assert run("import", "game.json", "old.csv").out.split() == ids
    games = {game["id"]: game for game in json.loads(run("games", "--json").out)}
    assert [(games[id]["totals"], games[id]["finished"]) for id in ids] == [
        ([32, 21, -5, 10], False),
        ([*TOTALS], True),
    ]
    asha = next(record for record in json.loads(run("stats", "--json").out) if record["name"] == "Asha")
    assert [asha[figure] for figure in ("games", "wins", "bids", "made")] == [1, 1, 5, 4]
    assert ids[0] in run("games").out and "80%" in run("stats").out
    run("export", ids[0], "out.XLSX")
    assert run("score", "out.XLSX", "--json").out == run("score", ids[0], "--json").out
    run("backup", "all.zip")
    assert sorted(run("--data-dir", "other", "import", "all.zip").out.split()) == sorted(ids)
    assert run("games", "--json", "--data-dir", "other").out == run("games", "--json").out
    assert "import command" in run("score", "all.zip", status=2).err


def test_a_failed_import_saves_nothing(run):
    Path("bad.json").write_text(json.dumps(EXAMPLE).replace("[2, 1, 2, 0]", "[2, 9, 2, 0]"))
    assert run("import", "game.json", "bad.json", status=2).err.startswith("bad.json: In round 1, Ben")
    assert run("games", "--json").out == "[]\n"


def test_one_of_several_games(run):
    Path("two.csv").write_bytes(as_csv(long() + long()[1:7]))
    assert "2 games" in run("score", "two.csv", status=2).err
    assert len(json.loads(run("score", "two.csv", "--game", "2", "--json").out)["rounds"]) == 2


def test_damage_is_reported(run):
    [id] = run("import", "game.json").out.split()
    path = Path("data/games") / f"{id}.json"
    path.write_bytes(b"")
    printed = run("games")
    assert id in printed.out and "previous copy" in printed.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["scor"], "scor"),
        (["score"], "GAME"),
        (["score", "game.json", "--jsn"], "--jsn"),
        (["serve", "--port", "x"], "--port"),
        (["score", "missing\n.json"], "missing"),
        (["score", "."], "cannot be read"),
        (["score", "game.json", "--scoring", "wizzard"], "wizard"),
        (["score", "game.json", "--game", "0"], "no game 0"),
        (["score", "game.json", "--encoding", "klingon"], "no text encoding called “klingon”"),
        (["import", "game.json", "--encoding", "base64"], "no text encoding called “base64”"),
        (["export", "game.json", "out.txt", "--encoding", "utf-32"], "cannot be read as “utf-32”"),
        (["export", "game.json", "out.doc"], ".pdf"),
        (["export", "game.json", "nowhere/out.txt"], "cannot be written"),
        (["export", "game.json", "./game.json"], "another name"),
        (["backup", "game.json"], ".zip"),
        (["games", "--data-dir", "game.json"], "could not be read"),
    ],
)
def test_bad_input_gets_one_sentence(run, arguments, words):
    printed = run(*arguments, status=2)
    assert printed.out == "" and words in printed.err and len(printed.err.splitlines()) == 1


def test_an_encoding_can_be_named(run):
    Path("mac.csv").write_bytes(as_csv(long(), encoding="mac_roman"))
    assert "was read as" in run("score", "mac.csv").err
    named = ("--encoding", "mac-roman")
    assert "Chloé" in run("score", "mac.csv", *named).out
    run("export", "mac.csv", "out.txt", *named)
    assert "Chloé" in Path("out.txt").read_text(encoding="utf-8")
    run("import", "mac.csv", *named)
    assert "Chloé" in run("games").out


def test_a_table_cuts_nothing_and_takes_nothing_for_markup(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "10")
    rows = [["[red]x", "1234567"], [":cat:", ""], ["漢字", "5"]]
    say_table(["Who", "[b]"], rows, [], [["Total", "9"]], left=(0,))
    rule = "─" * 15
    lines = ["Who         [b]", rule, "[red]x  1234567", ":cat:", "漢字          5", rule, "Total         9"]
    assert capsys.readouterr().out.splitlines() == lines


def test_version(run):
    assert re.fullmatch(r"judgment-scorer \d+\.\d+\.\d+\n", run("--version").out)


def test_a_narrow_ascii_terminal():
    options = {"env": os.environ | {"PYTHONIOENCODING": "ascii", "COLUMNS": "10"}, "capture_output": True}
    done = process("score", FRIDAY, **options)
    assert (done.returncode, done.stderr) == (0, b"") and b"Asha 240" in done.stdout
    assert "Chloé" in json.loads(process("score", FRIDAY, "--json", **options).stdout)["players"]


def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    done = process("score", FRIDAY, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_scoring_a_game_file_loads_nothing_heavy():
    script = (
        f"import sys; from judgment_scorer.cli import main; main(['score', {FRIDAY!r}]); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert b"pydantic" in loaded and not {
        b"flet",
        b"typst",
        b"openpyxl",
        b"tinydb",
        b"chardet",
        b"judgment_scorer.storage",
    } & {*loaded}
