"""Commands given a wrong folder, a full disk, a closed stream or a link."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from judgment_scorer.cli import main
from tests.cli.test_commands import run

__all__ = ["run"]

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a shell and /dev/full")


def shell(line):
    command = ["sh", "-c", f'"$0" -m judgment_scorer {line}', sys.executable]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_an_empty_folder_never_replaces_a_backup(run):
    run("import", "game.json")
    run("backup", "good.zip")
    good = Path("good.zip").read_bytes()
    Path("empty").mkdir()
    for folder in ("dtaa", "empty"):
        said = run("backup", "good.zip", "--data-dir", folder, status=2).err
        assert f"Nothing is saved in {folder}" in said
    assert Path("good.zip").read_bytes() == good and not Path("dtaa").exists()
    assert "the backup is empty" in run("backup", "new.zip", "--data-dir", "empty").err
    run("backup", "good.zip")


@pytest.mark.parametrize("line", ["score game.json >/dev/full", "score game.json >&-", "games --json >&-"])
def test_output_that_cannot_be_written_gets_one_sentence(run, line):
    done = shell(line)
    [sentence] = done.stderr.splitlines()
    assert done.returncode == 2 and sentence.startswith("The output cannot be written")


@pytest.mark.parametrize(("streams", "status"), [("2>&-", 0), ("2>/dev/full", 0), (">/dev/full", 2)])
def test_an_import_is_saved_with_nowhere_to_say_so(run, streams, status):
    done = shell(f"import game.json game.json {streams}")
    [game] = json.loads(run("games", "--json").out)
    assert done.returncode == status
    assert "The import is saved" in done.stderr if status else done.stdout.split() == [game["id"]] * 2


@pytest.mark.parametrize("command", ["games", "serve"])
def test_a_home_folder_that_is_not_there(run, command):
    assert "no home folder ~nobody-such" in run(command, "--data-dir", "~nobody-such/d", status=2).err


def test_an_export_onto_a_link_writes_its_target(run):
    Path("shared").mkdir()
    link, target = Path("link.txt"), Path("shared/real.txt")
    link.symlink_to(target)
    run("export", "game.json", "link.txt")
    target.write_text("old")
    target.chmod(0o600)
    run("export", "game.json", "link.txt")
    assert link.is_symlink() and "Asha" in target.read_text() and target.stat().st_mode & 0o777 == 0o600


def test_a_link_in_a_circle_is_refused_and_a_pipe_is_not_replaced(run):
    Path("loop.txt").symlink_to("loop.txt")
    assert "cannot be written" in run("export", "game.json", "loop.txt", status=2).err
    os.mkfifo("pipe.txt")
    reading = os.open("pipe.txt", os.O_RDONLY | os.O_NONBLOCK)
    run("export", "game.json", "pipe.txt")
    assert b"Asha" in os.read(reading, 10_000) and Path("pipe.txt").is_fifo()
    os.close(reading)


def test_piped_output_is_utf8_whatever_the_code_page(run):
    Path("names.json").write_text(
        json.dumps({"players": ["श्रुति", "Zoë"], "rounds": [{"cards": 1, "bids": [1, 1], "tricks": [1, 0]}]})
    )
    narrow = {
        **os.environ,
        "LC_ALL": "C",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONUTF8": "0",
        "PYTHONIOENCODING": "",
    }
    command = [sys.executable, "-m", "judgment_scorer", "score", "names.json"]
    assert "श्रुति" in subprocess.run(command, env=narrow, capture_output=True, check=True).stdout.decode()


def test_a_pipe_that_closes_as_on_windows_stops_quietly(run, monkeypatch, capsys):
    class Closed(io.TextIOWrapper):
        def write(self, _text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed(Path("pipe").open("wb")) as pipe, monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", pipe)
        assert main(["score", "game.json"]) == 0
    assert capsys.readouterr().err == ""
