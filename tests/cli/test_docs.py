import re
import subprocess
import sys
from pathlib import Path

import pytest

from judgment_scorer import Game, score
from judgment_scorer.sheets.game_file import keys, read_game
from tests.wording.pseudo import given_to_translators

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


@pytest.mark.parametrize("name", ["../README.md", "first-game.md", "app.md", "links.md", "table-network.md"])
def test_every_button_that_the_manual_names_is_in_the_app(name):
    bold = re.findall(
        r"\*\*([^*]*[^*.,:?])\*\*", " ".join(re.sub(r"\*\*[^*]*[.,:?]\*\*", "", page(name)).split())
    )
    named = {re.sub(r"\[(.*)\]\(.*\)", r"\1", part) for words in bold for part in words.split(" > ")}
    sentences = {sentence.partition(":")[0] for sentence in given_to_translators()}
    assert named and named - sentences == set()


def test_every_link_and_picture_in_the_manual_is_there():
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for file, part in re.findall(r'(?:\]\(|src=")([^)"#:]*)#?([^)":]*)[)"]', path.read_text("utf-8")):
            target = path.parent / (file or path.name)
            assert target.exists(), (path.name, file)
            if part:
                headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert part in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings], (
                    part
                )
