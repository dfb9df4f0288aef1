import logging

import pytest

from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library


@pytest.fixture
def library(tmp_path):
    return Library(FileStore(tmp_path / "data"))


@pytest.fixture(autouse=True)
def nothing_went_wrong(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
