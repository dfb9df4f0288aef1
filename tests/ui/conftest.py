import logging

import pytest

from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.play import round_input


@pytest.fixture
def library(tmp_path):
    return Library(FileStore(tmp_path / "data"))


@pytest.fixture(autouse=True)
def steady_hands(request, monkeypatch):
    """Tests tap faster than a finger bounces, except those that are about bouncing."""
    monkeypatch.setattr(
        round_input, "BOUNCE_SECONDS", 3600 if request.node.get_closest_marker("bouncing") else 0
    )


@pytest.fixture(autouse=True)
def nothing_went_wrong(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
