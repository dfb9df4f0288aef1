"""`judgment-scorer` with no command. Small scripts take the place of the window's program and the browser."""

import asyncio
import http.server
import sys
import threading
import time

import pytest

from tests.browser.driver import Server
from tests.hosts.clients import Screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Linux programs")

WINDOW = """
import asyncio, sys
from pathlib import Path
from urllib.parse import urlsplit
from tests.hosts.clients import Screen

async def show(link):
    await (await Screen.open(link.port, link.path + "/ws")).wait_for("New game")
    Path(__file__).with_name("shown").write_text(sys.argv[3])

asyncio.run(show(urlsplit(sys.argv[1])))
"""


def program(path, source):
    path.write_text(f"#!{sys.executable}\n{source}")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def launch(tmp_path, pytestconfig):
    server = Server(tmp_path / "data", cwd=tmp_path)
    note = f"import sys; open({str(tmp_path / 'browser.txt')!r}, 'w').write(sys.argv[1])"
    usual = {
        "BROWSER": program(tmp_path / "browser", note),
        "DISPLAY": ":stand-in",
        "WAYLAND_DISPLAY": "",
        "HOME": str(tmp_path),
        "PYTHONPATH": str(pytestconfig.rootpath),
        "FLET_CLIENT_URL": (tmp_path / "no-such-download").as_uri(),
    }
    yield lambda **environment: server.launch(**usual | environment)
    server.kill()
    assert "Traceback" not in server.log


def assert_falls_back(server, tmp_path, reason):
    server.wait_until_serving()
    assert [reason in line for line in server.output if "browser" in line] == [True]
    opened = tmp_path / "browser.txt"
    for _ in range(300):
        if opened.exists() and opened.read_text():
            break
        time.sleep(0.1)
    assert opened.read_text() == server.url

    async def visit():
        await (await Screen.open(server.port)).wait_for("New game")

    asyncio.run(visit())


@pytest.mark.parametrize("has_zenity", [True, False])
def test_the_window_is_given_the_app_and_closing_it_ends_the_program(launch, tmp_path, has_zenity):
    program(tmp_path / "flet", WINDOW)
    if has_zenity:
        program(tmp_path / "zenity", "")
    server = launch(FLET_VIEW_PATH=str(tmp_path), PATH=str(tmp_path))
    assert server.wait() == 0
    assert server.log == "" if has_zenity else "needs Zenity" in server.log
    assert (tmp_path / "shown").read_text().endswith("assets")


def test_with_no_screen_it_is_served_to_the_browser(launch, tmp_path):
    assert_falls_back(launch(DISPLAY=""), tmp_path, "no screen")


def test_a_window_that_crashes_gives_way_to_the_browser(launch, tmp_path):
    program(tmp_path / "flet", "raise SystemExit(127)")
    assert_falls_back(launch(FLET_VIEW_PATH=str(tmp_path)), tmp_path, "did not open")


def test_a_window_that_cannot_be_downloaded_gives_way_to_the_browser(launch, tmp_path):
    with http.server.HTTPServer(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as refusing:
        threading.Thread(target=refusing.handle_request, daemon=True).start()
        server = launch(FLET_CLIENT_URL=f"http://127.0.0.1:{refusing.server_port}/", no_proxy="127.0.0.1")
        assert_falls_back(server, tmp_path, "could not be fetched")
