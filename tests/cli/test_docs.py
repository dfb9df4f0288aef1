import re
import subprocess
import sys
from pathlib import Path

from judgment_scorer import Game, score
from judgment_scorer.sheets.game_file import keys, read_game

ROOT = Path(__file__).resolve().parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def block(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_python_example_prints_what_the_docs_show():
    command = [sys.executable, "-c", block("command-line.md", "python")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout == block("command-line.md", "text")


def test_the_example_game_file_scores():
    assert score(Game(setup=read_game(block("game-file.md", "json").encode()))).totals == (42, 21, 10)


def test_every_key_of_the_game_file_is_documented():
    every = {*keys.GAME, *keys.RULES, *keys.ROUND, *keys.COMING}
    assert [key for key in every if f"`{key}`" not in page("game-file.md")] == []
