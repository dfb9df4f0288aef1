"""``link``, and the commands that take one."""

import json
import random
from pathlib import Path

from tests.cli.test_commands import EXAMPLE, run

__all__ = ["run"]

BASE = "https://example.org/scorer/"


def test_a_link_stands_for_its_game_in_every_command(run):
    Path("game.json").write_text(json.dumps(EXAMPLE | {"note": random.Random(0).randbytes(900).hex()}))
    [id] = run("import", "game.json").out.split()
    [link] = run("link", id, "--base", BASE).out.split()
    assert link.startswith(f"{BASE}#/g/2/") and len(link) > 1000
    assert run("score", link, "--json").out == run("score", id, "--json").out
    run("export", link, "from-link.json")
    run("export", id, "from-id.json")
    assert Path("from-link.json").read_text() == Path("from-id.json").read_text()
    assert run("import", link).err.endswith("1 game was already here.\n")
    assert run("import", link, "--data-dir", "elsewhere").out.split() == [id]


def test_a_cut_link_gets_one_sentence_and_nothing_is_saved(run):
    cut = run("link", "game.json", "--base", BASE).out[:150]
    assert run("score", cut, status=2).err.startswith("This link is incomplete")
    assert run("import", "game.json", cut, status=2).err.startswith("link 2: This link is incomplete")
    assert json.loads(run("games", "--json").out) == []


def test_a_key_in_the_base_is_never_printed(run):
    said = run("link", "game.json", "--base", "http://192.168.1.20:8642/join/SESAME", status=2)
    assert not said.out and "for joining one game" in said.err and "SESAME" not in said.err
