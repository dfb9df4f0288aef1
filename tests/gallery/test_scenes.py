"""The gallery's scenes, played with no browser."""

import importlib
import inspect
import pkgutil

import flet as ft

from judgment_scorer import ui
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.frame.contents import DialogContents, WindowContents
from judgment_scorer.wording.language import PSEUDO, speaking
from tests.gallery.scenes import SCENES
from tests.gallery.staging import CASTS, furnish, installed_for, set_up, take_steps
from tests.saving import awaited
from tests.ui.headless import Headless, name_of
from tests.ui.test_every_scene import at_rest


def screens_and_panels():
    """Every kind that can be shown."""
    names = [found.name for found in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.")]
    kinds = {
        kind
        for name in names
        for _, kind in inspect.getmembers(importlib.import_module(name), inspect.isclass)
        if issubclass(kind, WindowContents | DialogContents)
    }
    return {kind for kind in kinds if not inspect.isabstract(kind)}


def sentences_that_can_be_cut(app):
    """In the pseudo-language, which is a third longer than English, and with the largest text."""
    cutting = (ft.TextOverflow.ELLIPSIS, ft.TextOverflow.FADE)
    cut = [words.value for words in app.words() if words.overflow in cutting]
    return [words for words in cut if "⟦" in words and " " in words]


async def shown_by(scene, folder, names=CASTS["long"]):
    library = Library(FileStore(folder))
    await furnish(library, scene, names)
    host, route = await set_up(library, scene, names)
    app = await Headless.open(library, route, **{k: v for k, v in vars(host).items() if k != "library"})
    await take_steps(app, scene, names)
    await at_rest(app)
    assert "went wrong" not in app.text(), scene.name
    assert all(map(name_of, app.buttons())), scene.name
    shell = app.page.data
    shown = type(shell.dialog.panel or shell.screen)
    shell.appearance.language = PSEUDO
    with speaking(PSEUDO):
        shell.follow_settings((await library.settings.get()).but(text_size=200))
    assert sentences_that_can_be_cut(app) == [], scene.name
    await app.close()
    return shown


@awaited
async def test_every_screen_has_a_scene_with_named_buttons_and_no_sentence_cut(tmp_path, caplog):
    shown = set()
    for scene in SCENES:
        with installed_for(scene):
            shown.add(await shown_by(scene, tmp_path / scene.name))
    assert screens_and_panels() == shown
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
    assert len({scene.name for scene in SCENES}) == len(SCENES)
