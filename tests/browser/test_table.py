"""A scorekeeper, three players and a scoreboard, each in a browser of their own."""

import re
import signal
from dataclasses import dataclass

import pytest

from judgment_scorer.game.rules import DEFAULT_ROTATION, HouseRules
from judgment_scorer.game.setup import new_table
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.browser.driver import App, Server, on_loopback
from tests.browser.scoring import bid, bid_own, finish_round, wait_for_turn
from tests.hosts.clients import values_in
from tests.saving import run

NAMES = ["Asha", "Ben", "Chloé"]
SMALL_TV = (900, 560)


def save_game(data_dir, hands, **rules):
    async def save():
        library = Library(FileStore(data_dir))
        table = new_table(NAMES, rules=HouseRules(trump=DEFAULT_ROTATION, **rules), hands=hands)
        game = await library.start(table)
        return game.id, await library.keys.game_keys(game.id)

    return run(save())


@dataclass
class Table:
    server: Server
    keeper: App
    board: App
    phones: list[App]

    @property
    def screens(self):
        return [self.keeper, self.board, *self.phones]

    def restart_server(self, stop=signal.SIGKILL):
        self.server.process.send_signal(stop)
        self.server.wait()
        for screen in self.screens:
            screen.wait_for("Connection lost")
        self.server.start()
        for screen in self.screens:
            screen.wait_until_back()


@pytest.fixture
def sit_down(tmp_path, serve, open_app):
    def at_table(hands, **rules):
        game_id, keys = save_game(tmp_path / "data", hands, **rules)
        server = serve("--lan")
        keeper = open_app(server.scorekeeper_link)
        assert keeper.page.url == f"{server.url}/"
        keeper.goto(f"{server.url}/games/{game_id}")
        board = open_app(f"{server.url}/join/{keys.scoreboard}", SMALL_TV, beside=keeper)
        phones = [open_app(f"{server.url}/join/{keys.player}") for _ in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.tap(f"Sit as {name}")
        return Table(server, keeper, board, phones)

    return at_table


def assert_standings(board, totals):
    for name, total in zip(NAMES, totals, strict=True):
        board.wait_for(re.compile(rf"^({name}, .*total {total}\b|\d\w\w: {name}, {total}$)"))


def test_a_game_bid_in_turn_through_a_reload_and_a_restart(sit_down):
    table = sit_down([2, 1])
    asha, ben, chloe = table.phones
    bid_own(asha, 1)
    table.board.wait_for("Asha, bid 1")
    chloe.wait_for("Waiting for Ben")
    assert chloe.button("Bid 0").count() == 0
    bid_own(ben.reload(), 0)
    wait_for_turn(chloe)
    assert chloe.button("Bid 1").is_disabled()
    bid_own(chloe, 2)
    finish_round(table.keeper, NAMES, [1, 0, 2], [1, 0, 1])
    assert_standings(table.board, [11, 10, 1])

    bid_own(ben, 0)
    table.board.wait_for("Ben, bid 0")
    table.restart_server()
    bid_own(chloe, 1)
    bid(table.keeper, "Asha", 1)
    finish_round(table.keeper, NAMES, [1, 0, 1], [0, 0, 1])
    assert_standings(table.board, [11, 20, 12])
    for screen in table.screens:
        screen.wait_for("Ben wins")


def mentions(screen, number):
    words = [value for value in values_in(screen.received) if isinstance(value, str)]
    return sum(bool(re.search(rf"(?<![\w#.-]){number}(?![\w-])", text)) for text in words)


def test_secret_bids_reach_no_other_screen_until_all_are_in(sit_down):
    table = sit_down([17], bidding="together")
    asha, ben, chloe = table.phones
    others = [table.keeper, table.board, ben, chloe]
    bid_own(asha, 13)
    table.board.wait_for("Asha, has bid")
    table.restart_server(signal.SIGINT)
    asha.wait_for("Asha, bid 13, Only you can see this bid")
    bid_own(ben.reload(), 2)
    table.board.wait_for("Ben, has bid")
    chloe.wait_for("2 of 3 have bid")
    # A number pad names every number, so the hidden 13 must come up no more often than the 14 beside it.
    assert [mentions(screen, 13) - mentions(screen, 14) for screen in others] == [0] * 4

    bid_own(chloe, 1)
    for screen in others:
        screen.wait_for("17 tricks to win. 16 bid in all")
        assert mentions(screen, 13) > mentions(screen, 14)
    finish_round(table.keeper, NAMES, [13, 2, 1], [13, 2, 2])
    assert_standings(table.board, [23, 12, 2])


def test_the_table_is_invited_from_the_app_and_a_replaced_code_shuts_its_phone_out(tmp_path, serve, open_app):
    game_id, _ = save_game(tmp_path / "data", [2, 1])
    server = serve()
    keeper = open_app(f"{server.url}/games/{game_id}", (600, 900))
    for name in ("Game menu", "More", re.compile("^Let players join"), "Show the code"):
        keeper.tap(name)
    keeper.wait_for("/join/")
    phone = open_app(on_loopback(re.search(r"http://\S+/join/[\w-]+", keeper.text())[0]))
    phone.tap("Sit as Ben")
    keeper.wait_for("Disconnect Ben’s phone")
    open_app(server.url, wait=False).wait_for("You need the scorekeeper's link, even on this computer")

    keeper.tap("Replace this code")
    keeper.tap("Replace the code")
    phone.wait_for("This link is mistyped or has been replaced")
    wait_for_turn(keeper.reload(), "Asha")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a process that can be paused")
def test_a_silent_server_is_noticed_and_its_screen_goes_on_when_it_speaks(serve, open_app):
    server = serve()
    app = open_app(server.url)
    server.process.send_signal(signal.SIGSTOP)
    app.wait_for("Connection lost")
    server.process.send_signal(signal.SIGCONT)
    app.wait_until_back().tap("New game")
    app.wait_for("Who is playing?")
