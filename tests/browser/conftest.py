from pathlib import Path

import pytest

from tests.browser.chromium import devices
from tests.browser.driver import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def serve(tmp_path):
    """`serve(*flags)` starts a server on `tmp_path / "data"`. The test fails if it printed a traceback."""
    servers = []

    def start(*flags, data_dir=tmp_path / "data", **options):
        servers.append(Server(data_dir, *flags, **options))
        return servers[-1].start()

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def open_app():
    """`open_app(url, size, scheme)` gives an `App`; see `Devices.open`."""
    with devices() as opened:
        yield opened.open
