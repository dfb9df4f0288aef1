"""A scene, and setting it up: its saved games, its host and its route."""

import datetime
import re
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import cache

from judgment_scorer.game.replay import Replay
from judgment_scorer.storage.access import SCOREKEEPER
from judgment_scorer.ui.host import Host
from tests.games import play_out, start
from tests.saving import keep_at_once

CASTS = {
    "short": ("Asha", "Ben", "Chloé", "Dev"),
    "long": (
        "Alexander",
        "Alexandra",
        "Priyanka Raman",
        "Mohammed Ali",
        "Christopher",
        "Grandma Wilhelmina",
        "Jean-Baptiste",
        "કૃષ્ણાબેન પટેલ",
    ),
}


@dataclass(frozen=True)
class Type:
    """Among a scene's taps: type into the field with this label."""

    label: str
    text: str


@dataclass(frozen=True)
class Scene:
    name: str
    game: Callable[[Sequence[str]], Replay] | None = None
    """Given the players' names, the game to save."""
    route: str = "/games/{id}"
    taps: Sequence[str | Type] = ()
    """Buttons by their accessible name, or how it starts, as on a small phone. `{0}` is the first player."""
    scroll: int = 0
    """How far to scroll down whatever is in the middle of the window, in pixels."""
    role: str = "scorekeeper"
    past: bool = True
    """Whether earlier games are saved too. A scene that opens its own game has none."""
    host: Mapping[str, object] = field(default_factory=dict)
    """Other fields of `Host`."""
    typst: bool = True
    settings: Mapping[str, object] = field(default_factory=dict)
    prepare: Callable[..., Awaitable[None]] | None = None
    """Given the library and the players' names, does anything else that the scene needs."""
    invited: bool = False
    """Whether the table was invited before the app last stopped."""

    @property
    def opens_its_game(self):
        return "{id}" in self.route

    def steps(self, names):
        for tap in self.taps:
            yield Type(tap.label, tap.text.format(*names)) if isinstance(tap, Type) else tap.format(*names)


def starting_with(name):
    return re.compile(rf"^{re.escape(name)}(?!\w)")


async def take_steps(app, scene, names):
    """Type and tap through a scene in an app with no browser."""
    for step in scene.steps(names):
        if isinstance(step, Type):
            await app.type(step.label, step.text)
        else:
            await app.wait_for(step)
            await app.tap(step if app.button(step) else starting_with(step))


class PretendNetwork:
    """Lets the invitation be drawn without opening this computer to anyone."""

    is_open = False

    async def open(self):
        self.is_open = True

    async def close(self):
        self.is_open = False

    def links(self, key):
        return [f"http://192.168.1.20:8642/join/{key}"]


class PretendEngine:
    """The phone app's PDF maker, before it is downloaded. With `online` false, the download fails."""

    megabytes = 28

    def __init__(self, *, online=True):
        self.online, self.stored = online, False

    async def is_stored(self):
        return self.stored

    async def is_in_reach(self):
        return self.online

    async def fetch(self, progress):
        self.stored = self.online and progress(14_000_000)
        return self.stored

    async def typeset(self, order):
        return order.fulfil()


@cache
def _earlier_game(names, week):
    return play_out(start(names, (4, 3, 2, 1), date=datetime.date(2026, 3, 6 + 7 * week)), week)


async def furnish(library, scene, names):
    """Save the games that were played before this scene."""
    if scene.past and not scene.opens_its_game:
        for week in range(3):
            await keep_at_once(library, _earlier_game(tuple(names), week))


async def set_up(library, scene, names):
    """Save the scene's own game, and give its `Host` and its route."""
    id, grant, network = None, SCOREKEEPER, PretendNetwork()
    await library.settings.change(
        lambda old: old.but(
            **{"table_view": (), "tiles_upright": False, "phone_view": "round", **scene.settings}
        )
    )
    await library.keys.note_invitation(stands=scene.invited)
    if scene.game:
        id = (await keep_at_once(library, scene.game(names))).id
    if scene.prepare:
        await scene.prepare(library, names)
    if scene.role != "scorekeeper":
        key = getattr(await library.keys.game_keys(id), scene.role)
        grant, network = await library.keys.grant_for(key, "gallery"), None
    given = {"grant": grant, "network": network, **{key: copy(value) for key, value in scene.host.items()}}
    return Host(library, **given), scene.route.format(id=id)


@contextmanager
def installed_for(scene):
    """Hides typst from a scene that goes without it."""
    if scene.typst:
        yield
        return
    typst = sys.modules.get("typst")
    sys.modules["typst"] = None
    try:
        yield
    finally:
        del sys.modules["typst"]
        if typst:
            sys.modules["typst"] = typst
