"""Taps at random places, fast double taps among them. ``RANDOM_TAPS=2000`` runs it at full size."""

import os
import random
import re

from judgment_scorer.game.rules import DEFAULT_MILESTONES, DEFAULT_ROTATION
from judgment_scorer.wording import SENTENCES
from judgment_scorer.wording.language import _, languages, speaking
from tests.browser.driver import PHONE, TABLET
from tests.games import play_out, start
from tests.saving import save, saved_sheet

TAPS = int(os.environ.get("RANDOM_TAPS", "150"))
BOXES = """(all, barred) => all
    .filter(b => !barred.some(words => (b.textContent + b.ariaLabel).includes(words)))
    .map(b => b.getBoundingClientRect().toJSON())"""


def in_any_language(*sentences):
    """A random tap may pick one."""
    return [speaking(code)(_)(sentence) for code in languages() for sentence in sentences]


def pattern_of(sentence):
    return re.compile("|".join(map(re.escape, in_any_language(sentence))))


def test_random_taps_bring_no_error_screen(serve, open_app, tmp_path):
    rng = random.Random(7)
    game = play_out(
        start(5, [5, 4, 3, 2, 1, 2, 3], trump=DEFAULT_ROTATION, milestones=DEFAULT_MILESTONES), rounds=2
    )
    id = save(tmp_path / "data", game)
    server = serve()
    address = f"{server.url}/games/{id}"
    app = open_app(address, reduced_motion="no-preference")
    errors = []
    app.page.on("pageerror", errors.append)
    taps, barred = 0, in_any_language("Show the code", "Choose files")
    went_wrong = pattern_of(SENTENCES["unexpected"])
    while taps < TAPS:
        if rng.random() < 0.02:
            width, height = rng.choice([PHONE, TABLET, PHONE[::-1]])
            app.page.set_viewport_size({"width": width, "height": height})
        if rng.random() < 0.01:
            app.goto(address)
        if boxes := app.page.get_by_role("button").evaluate_all(BOXES, barred):
            box, count = rng.choice(boxes), rng.choice([1, 1, 1, 2])
            app.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, click_count=count)
            taps += count
        app.page.wait_for_timeout(rng.choice([10, 60, 230]))
        assert app.find(went_wrong).count() == 0, server.log
    assert errors == []
    assert app.goto(server.url).button(pattern_of("New game")).first.is_enabled()
    if (tmp_path / "data" / "games" / f"{id}.json").exists():
        assert saved_sheet(tmp_path / "data", id).players
