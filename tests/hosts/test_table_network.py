"""The server once it is open to the table: keys, limits, and turning it on and off."""

import asyncio
import socket

import httpx
import pytest

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import new_table
from judgment_scorer.hosts.server.access_check import WRONG_KEYS_A_MINUTE
from judgment_scorer.hosts.server.addresses import network_addresses
from judgment_scorer.hosts.server.http_transport import GUEST_MESSAGE_BYTES, MOST_CONNECTIONS_AT_ONE_ADDRESS
from judgment_scorer.hosts.server.site import MOST_GUESTS_AT_ONE_ADDRESS
from tests.hosts.clients import HERE, OTHER_DEVICE, Screen, cookies_of, get, is_refused, needs_second_address


async def invite(server, names=("Asha", "Benedict", "Chloé")):
    game = await server.library.start(new_table(list(names), rules=HouseRules(), hands=[2, 1]))
    return game, await server.library.keys.game_keys(game.id)


def test_nothing_is_sent_without_a_key_even_to_loopback(while_serving):
    async def scenario(server, port):
        game, keys = await invite(server)
        for path in ("/", "/index.html", f"/games/{game.id}", "/join/wrong", f"/join/{keys.player[:-1]}"):
            page = await get(port, path)
            assert page.status_code == 403
            assert "QR code" in page.text
            assert "set-cookie" not in page.headers
            assert await is_refused(port, path.rstrip("/") + "/ws")
        assert await is_refused(port, cookie=f"judgment-key-{port}=wrong")
        assert await is_refused(port, "/join/%E0%A4%B6/ws")

    while_serving(scenario, lan=True)


def test_the_scorekeepers_link_opens_every_route_in_that_browser(while_serving):
    async def scenario(server, port):
        game, _ = await invite(server)
        key = await server.library.keys.scorekeeper_key()
        opened = await get(port, f"/join/{key}")
        assert key not in opened.text
        assert all("HttpOnly" in cookie for cookie in opened.headers.get_list("set-cookie"))
        assert (await get(port, f"/games/{game.id}", cookie=cookies_of(opened))).status_code == 200
        screen = await Screen.open(port, route=f"/games/{game.id}", cookie=cookies_of(opened))
        await screen.wait_for("Benedict")

    while_serving(scenario, lan=True)


@pytest.mark.parametrize("role", ["player", "scoreboard"])
def test_a_games_key_opens_that_game_alone(while_serving, role):
    async def scenario(server, port):
        _, keys = await invite(server)
        other, _ = await invite(server, ["Xiomara", "Yusuf"])
        link = f"/join/{getattr(keys, role)}"
        cookie = cookies_of(await get(port, link))
        assert (await get(port, "/", cookie=cookie)).status_code == 403
        screen = await Screen.open(port, f"{link}/ws", route=f"/games/{other.id}", cookie=cookie)
        await screen.wait_for("Benedict")
        assert b"Xiomara" not in screen.received

    while_serving(scenario, lan=True)


def test_a_device_keeps_its_token(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        first, second = [cookies_of(await get(port, f"/join/{keys.player}")) for _ in range(2)]
        assert first != second
        assert cookies_of(await get(port, f"/join/{keys.scoreboard}", cookie=first)) == first

    while_serving(scenario, lan=True)


def test_a_session_is_never_resumed(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        keeper = await Screen.open(port, f"/join/{await server.library.keys.scorekeeper_key()}/ws")
        await keeper.wait_for("New game")
        await keeper.socket.close()
        guest = await Screen.open(port, f"/join/{keys.scoreboard}/ws", session_id=keeper.session_id)
        await guest.wait_for("Benedict")
        assert guest.session_id != keeper.session_id
        assert b"New game" not in guest.received

    while_serving(scenario, lan=True)


def test_replacing_a_key_drops_its_screens_and_no_others(while_serving):
    async def scenario(server, port):
        game, keys = await invite(server)
        old = await server.library.keys.scorekeeper_key()
        own, keeper, player = [
            await Screen.open(port, f"/join/{key}/ws")
            for key in (server.site.access_check.own_key, old, keys.player)
        ]
        await player.wait_for("Benedict")
        await server.library.keys.replace_game_key(game.id, "player")
        await player.wait_until_dropped()
        assert await is_refused(port, f"/join/{keys.player}/ws")
        assert await keeper.is_connected()

        new = await server.library.keys.replace_scorekeeper_key()
        await keeper.wait_until_dropped()
        assert await is_refused(port, f"/join/{old}/ws")
        assert not await is_refused(port, f"/join/{new}/ws")
        assert await own.is_connected()

    while_serving(scenario, lan=True)


@needs_second_address
def test_inviting_the_table_and_sending_it_home_keeps_the_hosts_screen(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        cookie = cookies_of(await get(port))
        own = await Screen.open(port, cookie=cookie)

        await server.listener.open()
        assert server.listener.links(keys.player) == [f"http://192.168.1.20:{port}/join/{keys.player}"]
        assert (await get(port, cookie=cookie)).status_code == 200
        assert (await get(port)).status_code == 403
        assert (await get(port, cookie=cookie, source=OTHER_DEVICE)).status_code == 403
        as_a_phone = {"to": OTHER_DEVICE, "host": f"192.168.1.20:{port}"}
        assert (await get(port, f"/join/{keys.player}", **as_a_phone)).status_code == 200
        guest = await Screen.open(port, f"/join/{keys.player}/ws", source=OTHER_DEVICE)

        await server.listener.close()
        await guest.wait_until_dropped()
        with pytest.raises(httpx.ConnectError):
            await get(port, **as_a_phone)
        assert await own.is_connected()
        assert (await get(port)).status_code == 200

    while_serving(scenario)


def test_with_no_network_the_table_cannot_be_invited(while_serving, interfaces):
    interfaces(lo="127.0.0.1")

    async def scenario(server, port):
        with pytest.raises(Refusal) as refusal:
            await server.listener.open()
        assert refusal.value.code == "no_network"
        assert not server.listener.is_open

    while_serving(scenario)


def test_the_home_network_is_listed_first(interfaces):
    interfaces(
        lo="127.0.0.1", docker0="172.17.0.1", eth1="169.254.3.4", eth0="10.0.0.5", wlan0="192.168.1.20"
    )
    assert network_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1", "169.254.3.4"]


@needs_second_address
def test_wrong_keys_lock_out_only_their_own_address(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)

        async def status(key, source=OTHER_DEVICE):
            return (await get(port, f"/join/{key}", source=source)).status_code

        assert await status(keys.player) == 200
        assert {await status(f"wrong{n}") for n in range(WRONG_KEYS_A_MINUTE)} == {403}
        assert await status("another") == await status(keys.scoreboard) == 429
        assert await status(keys.player) == await status(keys.scoreboard, HERE) == 200

    while_serving(scenario, lan=True)


def test_only_the_scorekeeper_may_send_a_large_message(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        guest = await Screen.open(port, f"/join/{keys.player}/ws")
        await guest.socket.send(b"\x01" * (GUEST_MESSAGE_BYTES + 1))
        await guest.wait_until_dropped()
        assert guest.socket.close_code == 1009

        keeper = await Screen.open(port, f"/join/{await server.library.keys.scorekeeper_key()}/ws")
        await keeper.socket.send(b"\x01" * 30_000_000)
        assert await keeper.is_connected()

    while_serving(scenario, lan=True)


def test_guests_are_limited_and_cannot_crowd_out_the_scorekeeper(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        link = f"/join/{keys.scoreboard}"
        screens = [await Screen.open(port, f"{link}/ws") for _ in range(MOST_GUESTS_AT_ONE_ADDRESS)]
        assert await is_refused(port, f"{link}/ws")
        assert "Too many screens" in (await get(port, link)).text
        assert not await is_refused(port, f"/join/{await server.library.keys.scorekeeper_key()}/ws")
        await screens[0].socket.close()
        assert not await is_refused(port, f"{link}/ws")

    while_serving(scenario, lan=True)


@needs_second_address
def test_connections_from_one_device_are_limited(while_serving):
    async def scenario(server, port):
        held = [
            socket.create_connection((HERE, port), source_address=(OTHER_DEVICE, 0))
            for _ in range(MOST_CONNECTIONS_AT_ONE_ADDRESS)
        ]
        with pytest.raises(httpx.TransportError):
            await get(port, "/favicon.png", source=OTHER_DEVICE)
        assert (await get(port, "/favicon.png")).status_code == 200
        for connection in held:
            connection.close()

    while_serving(scenario, lan=True)


def test_the_link_is_printed_once_with_its_code_and_outlasts_a_restart(serve):
    server = serve("--lan")
    link = server.scorekeeper_link
    key = link.rpartition("/")[2]

    async def visit():
        assert (await get(server.port, f"/join/{key}")).status_code == 200
        assert (await get(server.port, "/join/a-wrong-key")).status_code == 403
        await (await Screen.open(server.port, f"/join/{key}/ws")).wait_for("New game")

    asyncio.run(visit())
    server.kill()
    assert len(key) >= 32
    assert "█" in server.log
    assert "a-wrong-key" not in server.log
    assert all(line.startswith(("Scorekeeper: ", "  or: ")) for line in server.output if key in line)
    assert server.start().scorekeeper_link == link


def test_a_guests_page_has_no_manifest_to_lose_their_key_by(while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        for key, is_linked in ((await server.library.keys.scorekeeper_key(), True), (keys.player, False)):
            assert ('rel="manifest"' in (await get(port, f"/join/{key}")).text) == is_linked

    while_serving(scenario, lan=True)
