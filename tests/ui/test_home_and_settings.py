import asyncio
import datetime
import re

import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.invite.invite_panel import InvitePanel
from judgment_scorer.ui.share.share_panel import SharePanel
from judgment_scorer.wording.language import PSEUDO
from tests.gallery.staging import PretendNetwork
from tests.games import NAMES, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless, name_of
from tests.wording.pseudo import unmarked


class CountingStore(FileStore):
    reads = 0

    async def read(self, name):
        self.reads += name.startswith(("games/", "cache/"))
        return await super().read(name)


async def add_finished(library, count):
    table = play_out(start(hands=[1])).table
    await library.add([table.but(id=f"game {number}", date=datetime.date.today()) for number in range(count)])


@awaited
async def test_a_rematch_hides_no_unfinished_game(library):
    game = await keep(library, play_out(start(), rounds=1))
    app = await Headless.open(library)
    await app.tap("Rematch", "Home")
    assert "Round 1 of 3" in app.button("Continue").content.hint_text
    await app.tap(re.compile("Round 2 of 3"))
    assert app.page.data.screen.game.id == game.id


@awaited
async def test_an_old_unfinished_game_is_found_after_home_is_first_drawn(library, tmp_path):
    await keep(library, play_out(start(), rounds=1))
    await add_finished(library, 40)
    await keep(library, play_out(start()))
    store = CountingStore(tmp_path / "data")
    app = await Headless.open(Library(store), "/guide")
    shell = app.page.data
    await shell.go("/")
    await app.wait_for("Round 2 of 3")

    store.reads = 0
    home = type(shell.screen)(shell)
    await home.load()
    assert store.reads < 12


@awaited
async def test_finished_games_are_read_once_and_a_reopened_one_is_noticed(library, tmp_path):
    game = await keep(library, play_out(start(), rounds=1).apply(ev.Finish(round=2)))
    await add_finished(library, 5)
    store = CountingStore(tmp_path / "data")
    history = Library(store).history
    assert [entry async for entry in history.unfinished()] == []
    store.reads = 0
    assert ([entry async for entry in history.unfinished()], store.reads) == ([], 0)
    await game.undo()
    assert [entry.id async for entry in history.unfinished()] == [game.id]


@awaited
async def test_many_unfinished_games_come_a_few_at_a_time(library):
    for _ in range(14):
        await keep(library, start())
    app = await Headless.open(library)
    await app.wait_for("Show more")
    await app.tap("Show more")
    async with asyncio.timeout(10):
        while app.text().count("Round 1 of 3") < 13:
            await asyncio.sleep(0.01)
    assert app.text().count("Round 1 of 3") == 1 + 13 and not app.button("Show more")


@awaited
async def test_the_text_size_applies_at_once_and_is_remembered(library):
    app = await Headless.open(library, "/settings")
    await app.tap("Text size 200%")
    assert app.page.data.zoom == 2
    assert (await Headless.open(library)).page.data.zoom == 2


@awaited
async def test_a_changed_name_and_pasted_cells_are_not_dropped_without_a_word(library):
    await keep(library, play_out(start()))
    app = await Headless.open(library, "/players")
    await app.wait_for("Ben")
    await app.tap(re.compile("^Ben "), "Rename or merge")
    await app.type("Name", "Benjamin")
    await app.tap("Close")
    assert "Leave without saving?" in app.text()
    app = await Headless.open(library, "/history")
    await app.tap("Import")
    await app.type("Or paste cells or a link", "Cards")
    await app.tap("Close")
    assert "Leave without saving?" in app.text()


async def inviting(library, **host):
    game, network = await keep(library, start()), PretendNetwork()
    await network.open()
    keys = await library.keys.game_keys(game.id)
    await library.keys.take_seat(await library.keys.grant_for(keys.player, "a phone"), game.replay, 1)
    app = await Headless.open(library, network=network, **host)
    with app.page.data.locale_context():
        await InvitePanel(app.page.data, game).open()
    return app, game, network


@pytest.mark.parametrize(
    ("tap", "yes"),
    [
        ("Disconnect Ben’s phone", "Disconnect the phone"),
        ("Replace this code", "Replace the code"),
        ("Disconnect all phones", "Disconnect all phones"),
    ],
)
@awaited
async def test_nobody_is_cut_off_without_a_question(library, tap, yes):
    app, game, network = await inviting(library)
    before = (await library.keys.existing(game.id), network.is_open)
    await app.tap(tap, "Cancel")
    assert (await library.keys.existing(game.id), network.is_open) == before
    await app.tap(tap, yes)
    assert (await library.keys.existing(game.id), network.is_open) != before


@awaited
async def test_sharing_has_three_choices_and_the_rest_under_other_formats(library):
    game = await keep(library, play_out(start()))
    app = await Headless.open(library)
    app.page.data.show(SharePanel(app.page.data, game))
    assert list(map(name_of, app.buttons())) == ["Close", "Picture", "PDF", "Link", "Other formats"]
    await app.tap("Other formats")
    others = ["Text summary", "Blank sheet", "Excel workbook", "CSV", "Text file", "Game file"]
    assert list(map(name_of, app.buttons())) == ["Close", *others]


@pytest.mark.parametrize(
    ("platform", "size", "shown"),
    [
        ("android", (360, 640), False),
        ("ios", (844, 390), False),
        ("ios", (820, 1180), True),
        ("linux", (360, 640), True),
    ],
)
@awaited
async def test_a_phone_has_no_keyboard_help(library, platform, size, shown):
    app = await Headless.open(library, "/settings", platform=platform, size=size)
    assert ("With a keyboard" in app.text()) == shown


def marked(words):
    return re.compile(f"^⟦{re.escape(words)}")


SEATS = [f"Add {name} to the game" for name in NAMES[:4]]
WALKS = {
    "/": [],
    "/new": [
        *SEATS,
        *("Pairs", "Next", "More games", "Kachuful", "More rules", "Don’t count tricks"),
        *(
            "Milestone bonuses",
            "Edit milestones",
            "Add a penalty",
            "All at once",
            "Double points",
            "Use these",
        ),
        *("Rounds", "More choices", "Type our own list", "Use these"),
        *("Scoring", "Pick by name", "Write a formula", "Give points for something", "Use this scoring"),
        *("Trump", "Turn up a card", "Use these", "Save these rules"),
    ],
    "/settings": ["Import or restore"],
    "/history": ["More for", "Share", "Other formats"],
    "/guide": ["Keeping score", "Bidding", "Scoring", "House rules", "Tips"],
    "/games/{id}/guide": [],
}
OWN = [*NAMES, "Judgment Scorer"]


@pytest.mark.parametrize("route", WALKS)
@awaited
async def test_every_word_is_marked_for_translation(library, route):
    await keep(library, play_out(start()))
    await keep(library, start())
    game = await keep(library, play_out(start(suit_names="gujarati"), rounds=1))
    app = await Headless.open(library, route.format(id=game.id), language=PSEUDO, storage_at_risk=True)
    assert unmarked(app.text(), *OWN) == []
    for words in WALKS[route]:
        await app.tap(marked(words))
        assert unmarked(app.text(), *OWN) == [], words


@awaited
async def test_the_records_and_the_invitation_are_marked_too(library):
    app, _game, _network = await inviting(library, language=PSEUDO)
    link = re.compile(r"http\S+")
    assert unmarked(link.sub("", app.text()), *OWN) == []
    await keep(library, play_out(start()))
    app = await Headless.open(library, "/players", language=PSEUDO)
    await app.wait_for("Ben")
    for tap in (re.compile("^Ben "), marked("Rename or merge"), marked("Same as Asha"), marked("Cancel")):
        assert unmarked(app.text(), *OWN) == []
        await app.tap(tap)
