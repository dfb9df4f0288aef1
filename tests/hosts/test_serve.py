"""`serve` without `--lan`: this computer alone."""

import asyncio
import signal
import socket
from functools import partial

import httpx
import pytest

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.hosts.server import listening_socket
from tests.browser.driver import Server
from tests.hosts.clients import OTHER_DEVICE, Screen, get, is_refused, needs_second_address


def test_a_route_gives_our_own_page_and_the_socket_draws_the_app(while_serving):
    async def scenario(server, port):
        page = await get(port, "/games/any")
        assert page.status_code == 200
        assert "<title>Judgment Scorer</title>" in page.text
        assert page.headers["content-security-policy"].startswith("default-src 'self'")
        assert "access-control-allow-origin" not in page.headers
        assert (await get(port, "/manifest.json")).json()["name"] == "Judgment Scorer"
        assert (await get(port, "/fonts/none.ttf")).status_code == 404
        assert (await get(port, "/%2e%2e/pyproject.toml")).status_code == 404
        await (await Screen.open(port, origin=f"http://127.0.0.1:{port}")).wait_for("New game")

    while_serving(scenario)


@pytest.mark.parametrize("lan", [False, True])
@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_a_foreign_origin_is_refused(while_serving, origin, lan):
    async def scenario(server, port):
        link = f"/join/{await server.library.keys.scorekeeper_key()}"
        assert not await is_refused(port, f"{link}/ws")
        assert await is_refused(port, f"{link}/ws", origin=origin)
        assert (await get(port, link, origin=origin)).status_code == 403

    while_serving(scenario, lan=lan)


@pytest.mark.parametrize(
    ("host", "lan", "status"),
    [
        ("localhost", False, 200),
        ("other.example", False, 403),
        ("localhost.other.example", False, 403),
        ("192.168.1.20", False, 403),
        ("192.168.1.20", True, 200),
        ("192.168.1.21", True, 403),
        ("other.example", True, 403),
    ],
)
def test_the_host_must_name_this_computer(while_serving, host, lan, status):
    async def scenario(server, port):
        link = f"/join/{await server.library.keys.scorekeeper_key()}"
        for path in (link, "/favicon.png"):
            assert (await get(port, path, host=f"{host}:{port}")).status_code == status

    while_serving(scenario, lan=lan)


@needs_second_address
def test_it_listens_on_loopback_only(while_serving):
    async def scenario(server, port):
        with pytest.raises(httpx.ConnectError):
            await get(port, to=OTHER_DEVICE)

    while_serving(scenario)


@pytest.mark.parametrize("packet", [b"\x00\xc1", b"\x00\x92\x63\x80", "text"])
def test_a_broken_message_ends_only_its_own_screen(while_serving, packet):
    async def scenario(server, port):
        good, bad = await Screen.open(port), await Screen.open(port)
        await bad.socket.send(packet)
        await bad.wait_until_dropped()
        assert await good.is_connected()

    while_serving(scenario)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_with_a_screen_open(serve, stop):
    server = serve()

    async def scenario():
        screen = await Screen.open(server.port)
        await screen.wait_for("New game")
        server.process.send_signal(stop)
        await screen.wait_until_dropped()

    asyncio.run(scenario())
    assert server.wait() == 0


def test_a_port_in_use_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = Server(tmp_path).launch("serve", "--no-browser", "--port", str(port))
        assert server.wait() == 2
    assert len(server.output) == 1
    assert f"Port {port} is in use" in server.log


def test_a_port_that_answers_is_in_use_even_where_it_could_be_bound(monkeypatch):
    """macOS allows the second binding. Linux does so only with this option."""
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
        with pytest.raises(Refusal) as refused:
            listening_socket._bind(taken.getsockname()[1], lan=False)
    assert refused.value.code == "port_in_use"
