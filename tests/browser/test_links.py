"""A game leaves one phone by its link, and ends on another."""

import re

from tests.browser.phone import Phone
from tests.browser.scoring import bid, finish_round, play, wait_for_turn
from tests.browser.test_phone_app import NAMES, entry, start_game

SHOWN = "Round 2 of 2, from a link."
SAVED_ALREADY = "This game is in your History."


def test_a_game_moves_to_another_phone_in_the_middle_of_a_round(phone, static_host, chromium, tmp_path):
    app = phone.open(static_host.url)
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    start_game(app)
    play(app, NAMES, 2, [1, 0, 2], [1, 0, 1])
    bid(app, "श्रुति", 0)
    wait_for_turn(app, "Ben")
    app.tap("Game menu")
    app.tap(entry("Share"))
    app.tap(entry("Link"))
    app.wait_for("The code to scan")
    app.tap("Copy")
    app.wait_for("Copied.")
    link = app.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{static_host.url}#/g/2/")

    # Opened over a game while the app runs, it has only Home behind it.
    app.page.goto(link)
    app.wait_for(SAVED_ALREADY)
    app.page.go_back()
    app.button("New game").wait_for()
    app.page.goto(link)
    app.wait_for(SAVED_ALREADY)
    app.tap("Back")
    app.button("New game").wait_for()

    # Opened afresh, it comes before the game that the app would resume.
    phone.open(link).wait_for(SAVED_ALREADY)
    phone.close()

    other = Phone(chromium, tmp_path / "other", in_test=True)
    try:
        app = other.open(link)
        app.wait_for(SHOWN)
        app.reload().wait_for(SHOWN)
        app.tap("Carry on scoring here")
        app.wait_for("The game is saved on this device.")
        bid(app, "Ben", 1)
        bid(app, "Asha", 1)
        finish_round(app, NAMES, [1, 0, 1], [0, 0, 1])
        for name, total in zip(NAMES, (11, 20, 12), strict=True):
            app.wait_for(re.compile(f"{name}, {total}"))
        assert app.find(SHOWN).count() == 0 and "#/games/" in app.page.url
    finally:
        other.close()
    assert other.faults == []
