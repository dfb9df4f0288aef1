"""Screens come back unaided when the server stops and starts again."""

import os
import re
import signal

from tests.browser.driver import on_loopback
from tests.browser.scoring import bid_own, finish_round, wait_for_turn
from tests.browser.test_table import NAMES, save_game

RESTARTS = int(os.environ.get("RESTARTS", "2"))
SMALL = (320, 480)


def restart(server, screens, stop):
    server.process.send_signal(stop)
    assert server.wait() == 0
    for screen in screens:
        screen.wait_for("Connection lost")
    server.start()


def test_four_screens_come_back_from_graceful_restarts(tmp_path, serve, open_app):
    game_id, keys = save_game(tmp_path / "data", [2, 1])
    server = serve("--lan")
    keeper = open_app(f"{server.scorekeeper_link}/games/{game_id}", SMALL)
    board = open_app(f"{server.url}/join/{keys.scoreboard}", SMALL, beside=keeper)
    asha = open_app(f"{server.url}/join/{keys.player}", SMALL, beside=keeper)
    ben = open_app(f"{server.url}/join/{keys.player}", SMALL)
    asha.tap("Sit as Asha")
    ben.tap("Sit as Ben")
    shows = {keeper: "Asha, your bid?", board: "Waiting for Asha", asha: "Your bid?", ben: "Waiting for Asha"}
    for count in range(RESTARTS):
        restart(server, shows, (signal.SIGINT, signal.SIGTERM)[count % 2])
        for screen, words in shows.items():
            screen.wait_until_back().wait_for(words)
    bid_own(asha, 1)
    bid_own(ben, 0)
    wait_for_turn(keeper, "Chloé")


def test_an_evening_invited_from_the_app_through_a_restart_and_a_rematch(tmp_path, serve, open_app):
    game_id, _ = save_game(tmp_path / "data", [1], hook_from=None)
    server = serve()
    keeper = open_app(f"{server.url}/games/{game_id}", (600, 900))
    for name in ("Game menu", "More", re.compile("^Let players join"), "Show the code"):
        keeper.tap(name)
    keeper.wait_for("/join/")
    link = on_loopback(re.search(r"http://\S+/join/[\w-]+", keeper.text())[0])
    ben = open_app(link, SMALL)
    ben.tap("Sit as Ben")

    restart(server, [keeper, ben], signal.SIGINT)
    keeper.wait_until_back().tap("Let them join again")
    keeper.wait_for("Players can join on their phones again")
    keeper.tap("Bid 1")
    bid_own(ben.wait_until_back(), 0)
    wait_for_turn(keeper, "Chloé")
    keeper.tap("Bid 0")
    finish_round(keeper, NAMES, [1, 0, 0], [1, 0, 0])
    ben.wait_for("Asha wins")
    keeper.tap("Rematch")
    bid_own(ben, 1)
    wait_for_turn(keeper, "Chloé")
    ben.reload().wait_for("Ben, bid 1")

    # The host's tab is now outside, on a notice, until its link is opened anywhere in that browser.
    server.flags = ("--lan",)
    restart(server, [keeper], signal.SIGTERM)
    keeper.wait_for("in the terminal")
    open_app(server.scorekeeper_link, SMALL, beside=keeper, wait=False)
    wait_for_turn(keeper.wait_until_back(), "Chloé")


def test_a_socket_that_never_opens_does_not_reload_the_page_in_a_loop(serve, open_app):
    server, loads = serve(), []
    app = open_app("about:blank", SMALL, wait=False)
    app.page.add_init_script(
        "const refused = `ws://${location.host}/join/wrong/ws`;"
        "WebSocket = new Proxy(WebSocket, { construct: (Socket) => new Socket(refused) })"
    )
    app.page.on("domcontentloaded", loads.append)
    app.page.goto(server.url)
    app.button("Try again").wait_for(timeout=90_000)
    assert len(loads) == 4
