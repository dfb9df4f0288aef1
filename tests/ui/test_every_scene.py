"""What must hold on every screen and dialog."""

import asyncio
import random
import re
import shutil
from collections import defaultdict
from copy import copy

import flet as ft
import pytest

from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.settings import ready_made
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.language import language_names
from tests.gallery.scenes import SCENES
from tests.gallery.staging import CASTS, Type, furnish, installed_for, set_up, take_steps
from tests.gallery.translating import translated
from tests.games import NAMES, start
from tests.saving import awaited
from tests.ui.headless import Headless, name_of
from tests.ui.test_round import at_table
from tests.wording.test_catalogues import NAMES_IN_LATIN

LATIN = re.compile("[A-Za-zÀ-ÿ]{2,}")
IN_RUNS = re.compile("^(One more for|One fewer for|Trick to|Raise|Lower) ")
every_scene = pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)


async def staged(folder, scene, names):
    """Saves what the scene needs, and gives a function that opens a fresh copy of it."""
    library = Library(FileStore(folder / "saved"))
    await furnish(library, scene, names)
    host, route = await set_up(library, scene, names)

    async def opened():
        random.seed(0)  # So that both copies shuffle alike.
        shutil.rmtree(folder / "copy", ignore_errors=True)
        if (folder / "saved").exists():
            shutil.copytree(folder / "saved", folder / "copy")
        given = {**vars(host), "network": host.network and type(host.network)()}
        given["pdf_engine"] = copy(host.pdf_engine)
        del given["library"]
        app = await Headless.open(folder / "copy", route, **given)
        await take_steps(app, scene, names)
        await at_rest(app)
        return app

    return opened


async def at_rest(app):
    """Until the screen's own short tasks are done. Those that follow a game never are."""
    shell = app.page.data
    if not shell.screen.stays_awake:
        await asyncio.gather(*shell.background.tasks, return_exceptions=True)
    for _ in range(10):
        await app.settle()


async def all_that_is_true(app):
    """The screen, what was asked of the device, and what is saved, less whatever is drawn by lot."""
    await at_rest(app)
    library = app.library
    games = [(await library.open(id)).replay for id in await library.history.ids()]
    said = re.sub(r"/join/\S+", "", app.text())
    calls = [call.name for call in app.calls if call.name != "scroll_to"]
    settings = (await library.settings.get()).but(recent_game=None)
    saved = repr(
        (await library.roster.get(), [(game.table, game.game.events, game.game.undone) for game in games])
    )
    return (
        said,
        calls,
        settings,
        re.sub(r"\b(id|person|into)='[^']*'", "", saved),
        await library.deleted.ids(),
    )


def first_and_last_of_each_kind(names):
    """Buttons whose names differ only in a number or a player, such as the pad's, share their code."""
    kinds = defaultdict(list)
    for index, name in enumerate(names):
        if name is not None and not IN_RUNS.match(name):
            kinds[re.sub("|".join([r"\d+", *NAMES]), "", name)].append((index, name))
    return sorted({button for kind in kinds.values() for button in (kind[0], kind[-1])})


async def walk_with_double_taps(folder, scene):
    opened = await staged(folder, scene, CASTS["short"])
    app = await opened()
    names = [name_of(button) if button.on_click and not button.disabled else None for button in app.buttons()]
    await app.close()
    for index, name in first_and_last_of_each_kind(names):
        once, twice = None, None
        for double in (False, True):
            app = await opened()
            button = app.buttons()[index]
            if not double:
                await app.send(button, "click")
                once = await all_that_is_true(app)
            else:
                # The second touch comes while the first is at work, and then on all that it brought up.
                lifted = app.later()
                await asyncio.gather(
                    *(app.session.dispatch_event(button._i, "click", lifted + ms) for ms in (0, 120))
                )
                await at_rest(app)
                # A mark or a tick moves nothing, and a quick tap on the next one is meant.
                marks = name.endswith((" missed", " made it")) or ("ticking" in scene.name and "★" in name)
                marks |= scene.name == "club-tonight" and name in (*NAMES, "Guest")
                for under_the_finger in [button] if marks else app.everything_that_takes_a_tap():
                    await app.session.dispatch_event(under_the_finger._i, "click", lifted + 120)
                twice = await all_that_is_true(app)
            await app.close()
        assert twice == once, name


@pytest.mark.slow
@every_scene
@awaited
async def test_a_double_tap_on_any_button_does_what_one_tap_does(tmp_path, scene):
    with installed_for(scene):
        await walk_with_double_taps(tmp_path, scene)


@pytest.mark.parametrize("gap", [120, 250])
@awaited
async def test_a_double_tap_on_start_enters_no_bid(library, gap):
    app = await Headless.open(library, "/new")
    await app.type("Player 1", "Asha")
    await app.type("Player 2", "Ben")
    await app.tap("Next", "Start")
    await app.tap("Bid 10", after=gap)
    [id] = await library.history.ids()
    assert (await library.open(id)).replay.game.events == ()


@awaited
async def test_bids_and_undos_250_ms_apart_all_count(library):
    game, app = await at_table(library, start())
    await app.tap("Bid 1", "Bid 2", "Bid 0", "Undo", "Undo", "Redo", after=250)
    await app.tap("Bid 3", "Undo", after=90)
    assert game.sheet.turn.row.bids == (1, 2, None, None)


@awaited
async def test_without_the_pages_clock_arrival_decides(library):
    game, app = await at_table(library, start())
    assert [app.page.data.touches.counts(touch, None) for touch in [Touch.BRISK] * 2] == [True, False]
    await asyncio.sleep(0.21)
    await app.session.dispatch_event(app.button("Bid 1")._i, "click", None)
    assert game.sheet.turn.row.bids[0] == 1


# Users' own text, and the names of products, file types, keys, games and languages.
OWN_TEXT = [
    *NAMES,
    *("Revoke", "Forehead", "Guest", "Visitor", "Thursday club", "Table 1"),
    "games/first.json second.json third.json.damaged",
    *(alias for game in ready_made() for alias in game.aliases),
    *NAMES_IN_LATIN,
    *language_names().values(),
]


@pytest.mark.slow
@every_scene
@awaited
async def test_nothing_is_left_in_english_in_hindi_or_gujarati(tmp_path, scene):
    with installed_for(scene):
        _, app = await translated(scene, ("hi", "gu")[SCENES.index(scene) % 2], CASTS["short"], tmp_path)
        await at_rest(app)
    hints = [each.hint_text or "" for each in app.controls(ft.Semantics)]
    shown = "\n".join([app.text(), *hints, *(words.value for words in app.words())])
    typed = [step.text for step in scene.steps(CASTS["short"]) if isinstance(step, Type)]
    own = {word for text in [*OWN_TEXT, *typed] for word in LATIN.findall(text)}
    assert set(LATIN.findall(re.sub(r"https?://\S+|judgment\S+", "", shown))) - own == set()
    assert "{" not in shown
    await app.close()
