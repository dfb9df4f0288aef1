import subprocess
import sys

import pytest

from tests.browser.chromium import browser_turn, devices, launch_options
from tests.browser.driver import Server
from tests.browser.phone import BASE, Phone, StaticHost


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


@pytest.fixture(scope="package")
def chromium():
    """Not for the whole session: while Playwright runs, it holds this thread's event loop."""
    with browser_turn() as launcher:
        yield launcher


@pytest.fixture(scope="package")
def browser(chromium):
    with chromium.launch(**launch_options(lean=True)) as launched:
        yield launched


@pytest.fixture
def open_app(browser):
    """`open_app(url, size, scheme)` gives an `App`; see `Devices.open`."""
    with devices(browser) as opened:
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
def phone(tmp_path, built_app, chromium):
    phone = Phone(chromium, tmp_path / "profile", in_test=True)
    yield phone
    phone.close()
    assert phone.faults == []
