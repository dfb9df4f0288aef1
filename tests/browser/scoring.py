"""Scoring a game through the screen, as the person with the pen would. Only this file knows how."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PATIENCE_MS
from tests.sheets.test_game_file import REAL_GAMES


def real_game(name):
    """A game that a real table played, with the totals from its own scoring."""
    if not REAL_GAMES.is_dir():
        pytest.skip("the real games are not beside this checkout")
    lines = dict(
        line.split(maxsplit=1) for line in (REAL_GAMES / "expected-totals.txt").read_text().splitlines()
    )
    return json.loads((REAL_GAMES / name).read_text()), [int(total) for total in lines[name].split()]


def reach(app, locator):
    """Scroll with the wheel until a control lies well inside the window."""
    size = app.page.viewport_size
    for _ in range(6):  # What lies far down a list is not in the page yet.
        if app.settle() and not locator.count():
            app.page.mouse.move(size["width"] / 2, size["height"] / 2)
            app.page.mouse.wheel(0, 160)
        elif locator.count():
            break
    locator.wait_for(state="attached")
    for _ in range(40):
        box = locator.bounding_box()
        middle = box["y"] + box["height"] / 2
        if box["height"] >= 40 and 80 < middle < size["height"] - 110:
            return
        app.page.mouse.move(size["width"] / 2, size["height"] / 2)
        app.page.mouse.wheel(0, 160 if middle > size["height"] / 2 else -160)
        app.settle()
        if locator.bounding_box() == box:
            return


def choose(app, *names):
    for name in names:
        reach(app, app.button(name).first)
        app.tap(name)


def fill(app, label, text, nth=0):
    reach(app, app.page.get_by_role("textbox", name=label).nth(nth))
    app.type(label, text, nth)


def seat(app, names):
    app.tap("New game")
    for number, name in enumerate(names, 1):
        if number > 4:
            choose(app, "Add a player")
        fill(app, f"Player {number}", name)


def own_rounds(app, hands):
    """On "How do you play?"."""
    choose(app, "Rounds", "More choices", "Type our own list of rounds")
    fill(app, "Cards in each round", hands)
    app.tap("Use these rounds")


def wait_for_turn(app, name=None):
    """With no name, on a player's own phone."""
    app.wait_for(f"{name}, your bid?" if name else "Your bid?")


def bid(app, name, number):
    wait_for_turn(app, name)
    app.tap(f"Bid {number}", settle=False)


def bid_own(phone, number):
    bid(phone, None, number)


def count_tricks(app, winners):
    for index, name in enumerate(winners):
        if index and name == winners[index - 1]:
            app.page.wait_for_timeout(300)  # Any sooner, the same player again is taken for a slip.
        app.tap(f"Trick to {name}", settle=False, in_a_run=index > 0)


def take_tricks(app, names, bids, tricks):
    app.tap("Enter results")
    app.button("Score round").wait_for()
    app.steady()
    for name, promised, taken in zip(names, bids, tricks, strict=True):
        for _ in range(abs(taken - promised)):
            app.tap(f"One {'more' if taken > promised else 'fewer'} for {name}", settle=False, in_a_run=True)
    for name, taken in zip(names, tricks, strict=True):
        app.button(re.compile(f"^{name} won {taken} trick")).wait_for()


def score(app):
    expect(app.button("Score round")).to_be_enabled(timeout=PATIENCE_MS)
    app.tap("Score round", settle=False)
    app.button("Score round").wait_for(state="detached")


def finish_round(app, names, bids, tricks):
    take_tricks(app, names, bids, tricks)
    score(app)


def play(app, names, dealer, bids, tricks):
    for step in range(1, len(names) + 1):
        player = (dealer + step) % len(names)
        bid(app, names[player], bids[player])
    finish_round(app, names, bids, tricks)


def taps_for_round(bids, tricks):
    """The fewest that a round can take: one for each bid, one for each trick missed by, and two more."""
    return len(bids) + sum(abs(promised - taken) for promised, taken in zip(bids, tricks, strict=True)) + 2


def assert_result(app, names, totals):
    for name, total in zip(names, totals, strict=True):
        app.wait_for(re.compile(rf"\d\w\w: {name}, {total}$"))
