"""A scene in another language. Each step is found by the place that it has in English."""

import asyncio
from dataclasses import replace

import flet as ft

from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.settings import ready_made
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.language import speaking
from tests.gallery.staging import Type, furnish, set_up, starting_with, take_steps
from tests.ui.headless import Headless, name_of

_GAMES = {each.rules.name: each.rules for each in ready_made()}


async def _opened(scene, names, folder):
    library = Library(FileStore(folder))
    await furnish(library, scene, names)
    host, route = await set_up(library, scene, names)
    return await Headless.open(library, route, **{k: v for k, v in vars(host).items() if k != "library"})


async def _in_step(app, english):
    """Until whatever they were loading is there in both."""
    async with asyncio.timeout(30):
        while len(app.buttons()) != len(english.buttons()):
            await asyncio.sleep(0.02)


async def translated(scene, language, names, folder):
    """The scene with its steps in that language, and an app with no browser in which they have been taken."""
    other, steps = replace(scene, host={**scene.host, "language": language}), []
    english, app = await _opened(scene, names, folder / "en"), await _opened(other, names, folder / language)
    for step in scene.steps(names):
        if not isinstance(step, Type):
            await english.wait_for(step)
        await _in_step(app, english)
        if isinstance(step, Type):
            place = [box.label for box in english.controls(ft.TextField)].index(step.label)
            box = app.controls(ft.TextField)[place]
            steps.append(Type(box.label, _literal(step.text)))
            await app.type_in(box, step.text)
            await take_steps(english, replace(scene, taps=[Type(step.label, _literal(step.text))]), names)
        else:
            tapped = english.button(step) or english.button(starting_with(step))
            button = app.buttons()[[each is tapped for each in english.buttons()].index(True)]
            if step in _GAMES:  # Each language offers its own game first.
                with speaking(language):
                    button = app.button(starting_with(rules_name(_GAMES[step])))
            steps.append(_literal(name_of(button)))
            await app.send(button, "click")
            await english.send(tapped, "click")
    await _in_step(app, english)
    await english.close()
    return replace(other, taps=steps), app


def _literal(text):
    return text.replace("{", "{{").replace("}", "}}")
