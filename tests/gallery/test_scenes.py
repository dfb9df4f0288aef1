"""The gallery's scenes, played with no browser."""

import importlib
import inspect
import pkgutil

from judgment_scorer import ui
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.frame.contents import DialogContents, WindowContents
from tests.gallery.scenes import SCENES
from tests.gallery.staging import CASTS, furnish, installed_for, set_up, take_steps
from tests.saving import awaited
from tests.ui.headless import Headless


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


async def shown_by(scene, folder, names=CASTS["short"]):
    library = Library(FileStore(folder))
    await furnish(library, scene, names)
    host, route = await set_up(library, scene, names)
    app = await Headless.open(library, route, **{k: v for k, v in vars(host).items() if k != "library"})
    await take_steps(app, scene, names)
    assert "went wrong" not in app.text(), scene.name
    shell = app.page.data
    shown = type(shell.dialog.panel or shell.screen)
    await app.close()
    return shown


@awaited
async def test_every_screen_and_panel_has_a_scene(tmp_path):
    shown = set()
    for scene in SCENES:
        with installed_for(scene):
            shown.add(await shown_by(scene, tmp_path / scene.name))
    assert screens_and_panels() == shown
    assert len({scene.name for scene in SCENES}) == len(SCENES)
