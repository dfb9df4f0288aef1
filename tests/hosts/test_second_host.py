"""Joining, limits and dropping, from another host over a real interface."""

import asyncio
from contextlib import ExitStack

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from judgment_scorer.game.events import Bid
from judgment_scorer.hosts.server.access_check import WRONG_KEYS_A_MINUTE
from judgment_scorer.hosts.server.http_transport import GUEST_MESSAGE_BYTES, MOST_CONNECTIONS_AT_ONE_ADDRESS
from judgment_scorer.hosts.server.site import MOST_GUESTS_AT_ONE_ADDRESS
from tests.hosts.clients import Screen, get
from tests.hosts.namespaces import LAPTOP, OTHER_PHONE, PHONE, two_hosts
from tests.hosts.test_table_network import invite


@pytest.fixture
def interfaces():
    """In place of the made-up ones: the server lists what its namespace really has."""


@pytest.fixture
def phones():
    with two_hosts() as other_host:
        yield other_host


async def status(phones, port, path, source=PHONE):
    """None when the server hangs up with no answer."""
    reader, writer = await asyncio.open_connection(sock=phones.connect(port, source))
    writer.write(f"HEAD {path} HTTP/1.1\r\nHost: {LAPTOP}:{port}\r\nConnection: close\r\n\r\n".encode())
    try:
        reply = await reader.read()
    except ConnectionError:
        return None
    finally:
        writer.close()
    return int(reply.split()[1]) if reply else None


async def join(phones, port, key, source=PHONE):
    address = f"{LAPTOP}:{port}"
    socket = await connect(
        f"ws://{address}/join/{key}/ws",
        sock=phones.connect(port, source),
        origin=f"http://{address}",
        additional_headers={"cookie": "judgment-device=phone"},
        proxy=None,
        max_queue=None,
    )
    return await Screen.on(socket)


def test_a_phone_joins_only_while_invited_and_only_with_its_link(phones, while_serving):
    async def scenario(server, port):
        game, keys = await invite(server)
        own = await Screen.open(port)
        with pytest.raises(ConnectionRefusedError):
            phones.connect(port)

        await server.listener.open()
        assert server.listener.links(keys.player) == [f"http://{LAPTOP}:{port}/join/{keys.player}"]
        assert await status(phones, port, f"/join/{keys.player}") == 200
        assert await status(phones, port, "/") == 403
        assert await status(phones, port, f"/join/{server.site.access_check.own_key}") == 403
        phone = await join(phones, port, keys.player)
        await phone.wait_for("Who are you?")
        guest = await server.library.guest(await server.library.keys.grant_for(keys.player, "phone"))
        await guest.take_seat(1)
        await game.apply(Bid(round=1, player=0, bid=1))
        await phone.wait_for("Your bid?")

        await server.listener.close()
        await phone.wait_until_dropped()
        with pytest.raises(ConnectionRefusedError):
            phones.connect(port)
        assert await own.is_connected()

    while_serving(scenario)


def test_a_replaced_key_or_a_large_message_drops_that_screen_alone(phones, while_serving):
    async def scenario(server, port):
        game, keys = await invite(server)
        player, board, loud = [await join(phones, port, key) for key in (keys.player, *[keys.scoreboard] * 2)]
        await loud.socket.send(b"\x01" * (GUEST_MESSAGE_BYTES + 1))
        await loud.wait_until_dropped()
        await server.library.keys.replace_game_key(game.id, "player")
        await player.wait_until_dropped()
        assert await status(phones, port, f"/join/{keys.player}") == 403
        assert await board.is_connected()

    while_serving(scenario, lan=True)


def test_wrong_keys_lock_out_one_phone(phones, while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        assert {await status(phones, port, f"/join/wrong{n}") for n in range(WRONG_KEYS_A_MINUTE)} == {403}
        assert await status(phones, port, f"/join/{keys.player}") == 429
        assert await status(phones, port, f"/join/{keys.player}", OTHER_PHONE) == 200

    while_serving(scenario, lan=True)


def test_one_phones_screens_are_limited(phones, while_serving):
    async def scenario(server, port):
        _, keys = await invite(server)
        screens = [await join(phones, port, keys.player) for _ in range(MOST_GUESTS_AT_ONE_ADDRESS)]
        with pytest.raises(InvalidStatus):
            await join(phones, port, keys.player)
        assert await status(phones, port, f"/join/{keys.player}") == 503
        screens.append(await join(phones, port, keys.player, OTHER_PHONE))
        assert all([await screen.is_connected() for screen in screens])

    while_serving(scenario, lan=True)


def test_one_phones_connections_are_limited(phones, while_serving):
    async def scenario(server, port):
        with ExitStack() as held:
            for _ in range(MOST_CONNECTIONS_AT_ONE_ADDRESS):
                held.enter_context(phones.connect(port))
            assert await status(phones, port, "/favicon.png") is None
            assert await status(phones, port, "/favicon.png", OTHER_PHONE) == 200
            assert (await get(port, "/favicon.png")).status_code == 200

    while_serving(scenario, lan=True)
