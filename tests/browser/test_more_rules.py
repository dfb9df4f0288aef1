"""Two ready-made games whose rules are no formula."""

from tests.browser.driver import PHONE
from tests.browser.scoring import assert_result, bid, choose, play, score, seat
from tests.saving import saved_sheet

THREE = ["Asha", "Ben", "Chloé"]


def begin(serve, open_app, game):
    app = open_app(serve().url, PHONE)
    seat(app, THREE)
    choose(app, "Next", "More games", game)
    app.tap("Start")
    return app


def finish_early(app):
    app.tap("Game menu")
    choose(app, "More", "Finish early")


def test_plump_asks_only_who_missed(serve, open_app, tmp_path):
    app = begin(serve, open_app, "Plump")
    for bids, missed in (
        ({"Asha": 4, "Ben": 0, "Chloé": 5}, ["Chloé"]),
        ({"Ben": 3, "Chloé": 3, "Asha": 2}, THREE[:2]),
    ):
        for name, number in bids.items():
            bid(app, name, number)
        app.tap("Enter results")
        app.wait_for("Who missed?")
        for name in missed:
            app.tap(f"{name} missed")
        score(app)
    finish_early(app)
    assert_result(app, THREE, [14, 5, 13])
    assert saved_sheet(tmp_path / "data").rows[1].tricks == (None, None, 3)


def test_romanian_whist_pays_for_five_in_a_row(serve, open_app, tmp_path):
    app = begin(serve, open_app, "Romanian whist")
    for index, cards in enumerate((1, 1, 1, 2, 3, 4, 5, 6)):
        if cards == 6:
            app.wait_for("+10 for Asha and Ben if their next bid is right")
        play(app, THREE, (index + 2) % 3, [0, 0, cards - 1], [0, 0, cards])
    finish_early(app)
    assert_result(app, THREE, [50, 50, -18])
    sheet = saved_sheet(tmp_path / "data")
    assert (sheet.rules.deck_size, len(sheet.rows), sheet.rows[9].trump) == (24, 21, "none")
