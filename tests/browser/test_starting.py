import pytest

from tests.browser.driver import PHONE
from tests.browser.scoring import seat, wait_for_turn
from tests.games import NAMES
from tests.saving import saved_sheet

GAMES = ("Standard", "Enhanced", "Penalty", "Kachuful")


@pytest.mark.everyday
def test_six_players_reach_the_first_bid_of_kachuful_and_back_in_six_taps(serve, open_app, tmp_path):
    app = open_app(serve().url, PHONE)
    seat(app, NAMES[:6])
    app.taps = 0
    for name in ("Next", "Kachuful", "Rounds", "1 up to 8, and back", "Use these rounds", "Start"):
        assert app.is_on_screen(name), name
        app.tap(name)
        if name == "Kachuful":
            assert all(map(app.is_on_screen, (*GAMES, "Scoring", "Rounds", "Trump", "More rules", "Start")))
    wait_for_turn(app, "Asha")
    sheet = saved_sheet(tmp_path / "data")
    assert (app.taps, sheet.rules.scoring) == (6, "kachuful")
    assert [row.cards for row in sheet.rows] == [*range(1, 9), *range(7, 0, -1)]
