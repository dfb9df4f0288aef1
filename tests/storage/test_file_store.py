import asyncio
import sys

import pytest

from judgment_scorer.storage.files import FileStore, data_folder
from tests.storage.contract import CHECKS


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_files_keep_the_store_contract(check, tmp_path):
    asyncio.run(check(FileStore(tmp_path / "data")))


def test_the_flag_beats_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("JUDGMENT_SCORER_DATA", str(tmp_path / "env"))
    assert data_folder() == tmp_path / "env"
    assert data_folder(tmp_path / "flag") == tmp_path / "flag"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fcntl")
def test_a_save_reaches_the_drive_itself_where_fsync_stops_short(tmp_path, monkeypatch):
    import fcntl

    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _handle, command: asked.append(command))
    asyncio.run(FileStore(tmp_path).write("settings.json", b"{}"))
    assert (asked, (tmp_path / "settings.json").read_bytes()) == ([51], b"{}")
