import asyncio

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
