import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.chromium import browser_turn, devices
from tests.browser.driver import Server
from tests.browser.phone import BASE, Phone, StaticHost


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


@pytest.fixture(scope="session")
def built_app(tmp_path_factory, pytestconfig):
    """The installable app, built for a sub-path."""
    site = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "scripts.web", site, "--base", BASE]
    subprocess.run(build, cwd=pytestconfig.rootpath, check=True)
    return site


@pytest.fixture
def static_host(built_app):
    host = StaticHost(built_app)
    yield host
    host.stop()


@pytest.fixture
def phone(tmp_path, built_app):
    with browser_turn() as chromium:
        phone = Phone(chromium, tmp_path / "profile")
        yield phone
        phone.close()
    assert phone.faults == []
