"""Each device in its own language."""

import re
from functools import partial
from pathlib import Path

from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.wording.language import _, speaking
from tests.browser.scoring import choose, fill
from tests.saving import run, saved_sheet

ASHA, BEN = "આશા", "Ben"


def said(code, sentence, **values):
    with speaking(code):
        return _(sentence, **values)


gu, es, hi = (partial(said, code) for code in ("gu", "es", "hi"))


async def players_key(folder):
    library = Library(FileStore(folder))
    return (await library.keys.game_keys((await library.history.ids())[0])).player


def test_a_game_in_gujarati_to_its_card_with_a_second_phone_in_spanish(serve, open_app, tmp_path):
    server = serve("--lan")
    keeper = open_app(server.scorekeeper_link, locale="de-DE")
    keeper.tap("Sprache")
    keeper.tap("ગુજરાતી")
    keeper.reload().tap(gu("New game"))
    assert keeper.page.evaluate("judgmentWords.language()") == "gu"
    for number, name in enumerate((ASHA, BEN), 1):
        fill(keeper, gu("Player {number}", number=number), name)
    choose(
        keeper,
        gu("Next"),
        gu("Standard"),
        gu("Rounds"),
        gu("More choices"),
        gu("Type our own list of rounds"),
    )
    fill(keeper, gu("Cards in each round"), "2")
    keeper.tap(gu("Use these rounds"))
    keeper.tap(gu("Start"))
    keeper.tap(gu("Bid {bid}", bid=2))

    phone = open_app(f"{server.url}/join/{run(players_key(tmp_path / 'data'))}", locale="es-MX")
    phone.tap(es("Sit as {name}", name=BEN))
    phone.tap(es("Bid {bid}", bid=1))
    keeper.tap(gu("Enter results"))
    keeper.tap(gu("One fewer for {name}", name=BEN))
    keeper.tap(gu("Score round"))
    keeper.wait_for(gu("{name} wins", name=ASHA))
    phone.wait_for(es("{name} wins", name=ASHA))
    assert saved_sheet(tmp_path / "data").totals == (12, 0)

    keeper.tap(gu("Share"))
    keeper.tap(re.compile(f"^{gu('Picture')}"), settle=False)
    with keeper.page.expect_download() as started:
        keeper.tap(gu("Save"))
    card = Path(started.value.path()).read_bytes()
    assert [int.from_bytes(card[at : at + 4]) for at in (16, 20)] == [1080, 1350]

    server.kill()
    keeper.wait_for(gu("Connection lost"))
    phone.wait_for(es("Connection lost"))


def test_a_notice_page_is_in_the_devices_language(serve, open_app):
    server = serve("--lan")
    page = open_app(f"{server.url}/join/wrong", wait=False, locale="es-ES")
    page.wait_for(es("This link is mistyped or has been replaced. Scan the scorekeeper's QR code again."))


def test_the_phone_app_fetches_no_language_to_start_and_takes_one_up_offline(phone, static_host):
    app = phone.install(static_host.url)
    before_the_first_screen = static_host.asked[: static_host.asked.index("/scorer/sw.js")]
    assert [path for path in before_the_first_screen if "languages/" in path] == []
    static_host.stop()
    app.tap("Language")
    app.tap("हिन्दी")
    app.reload().goto(f"{static_host.url}#/games/sample-friday").tap(hi("Share"))
    app.tap(re.compile(f"^{hi('Picture')}"), settle=False)
    app.button(hi("Save")).wait_for(timeout=120_000)
