"""A server that stops, starts again, or shares its folder with another."""

import asyncio
import signal

import httpx
import pytest

from judgment_scorer.hosts.server.running_server import Server
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.games import start
from tests.hosts.clients import Screen, get, is_refused
from tests.hosts.test_table_network import invite
from tests.saving import keep, run


def test_a_server_that_was_told_to_stop_answers_nothing_as_if_it_were_well(while_serving):
    async def scenario(server, port):
        server.stop()
        transport = httpx.ASGITransport(server.site)
        async with httpx.AsyncClient(transport=transport, base_url=server.address) as client:
            replies = [await client.head("/"), await client.get("/flutter.js"), await client.get("/")]
        assert [reply.status_code for reply in replies] == [503] * 3
        assert "comes back by itself" in replies[-1].text

    while_serving(scenario)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda stop: stop.name)
def test_a_dropped_phone_finds_nobody_until_the_restart_and_then_its_seat(serve, tmp_path, stop):
    async def seated():
        library = Library(FileStore(tmp_path / "data"))
        game = await keep(library, start())
        key = (await library.keys.game_keys(game.id)).player
        await (await library.guest(await library.keys.grant_for(key, "phone"))).take_seat(0)
        return f"/join/{key}/ws"

    async def in_its_seat():
        screen = await Screen.open(server.port, link, cookie="judgment-device=phone")
        await screen.wait_for("Your bid?")
        return screen

    async def stopped():
        screen = await in_its_seat()
        server.process.send_signal(stop)
        await screen.wait_until_dropped()
        if stop != signal.SIGKILL:  # The system closes a killed process's sockets in any order.
            with pytest.raises(ConnectionRefusedError):
                await asyncio.open_connection("127.0.0.1", server.port)

    link, server = run(seated()), serve("--lan")
    run(stopped())
    assert server.wait() == (-stop if stop == signal.SIGKILL else 0)
    server.start()
    run(in_its_seat())


def test_the_hosts_old_tab_is_told_where_the_link_is(while_serving):
    async def scenario(server, port):
        page = await get(port, cookie=f"judgment-key-{port}=from-before-the-restart")
        assert page.status_code == 403
        assert "in the terminal" in page.text
        assert "mistyped" not in page.text
        assert "mistyped" in (await get(port, "/join/wrong")).text

    while_serving(scenario, lan=True)


def test_a_key_replaced_by_another_server_drops_its_screens_here_and_no_others(while_serving, tmp_path):
    async def scenario(server, port):
        game, keys = await invite(server)
        player, board = [await Screen.open(port, f"/join/{key}/ws") for key in (keys.player, keys.scoreboard)]
        await Library(FileStore(tmp_path / "data")).keys.replace_game_key(game.id, "scoreboard")
        await board.wait_until_dropped()
        assert await is_refused(port, f"/join/{keys.scoreboard}/ws")
        assert await player.is_connected()

    while_serving(scenario, lan=True)


def test_a_rematch_keeps_the_links_and_the_sockets(while_serving, tmp_path):
    async def scenario(server, port):
        game, keys = await invite(server)
        link = f"/join/{keys.scoreboard}"
        board = await Screen.open(port, f"{link}/ws")
        await board.wait_for("Benedict")
        other = Library(FileStore(tmp_path / "data"))
        await other.start(start(["Xiomara", "Yusuf"]).table, after=await other.open(game.id))
        await board.wait_for("Xiomara")
        await (await Screen.open(port, f"{link}/ws")).wait_for("Xiomara")

    while_serving(scenario, lan=True)


def test_the_selector_loop_is_used_whatever_the_system_prefers(tmp_path, monkeypatch):
    class SystemsOwn(asyncio.SelectorEventLoop):
        """Stands for Windows's proactor."""

    async def note_loop():
        loops.append(type(asyncio.get_running_loop()))
        server.stop()

    monkeypatch.setattr(asyncio.get_event_loop_policy(), "new_event_loop", SystemsOwn)
    loops, server = [], Server(tmp_path, port=0, lan=False)
    server.run(note_loop)
    assert loops == [asyncio.SelectorEventLoop]
