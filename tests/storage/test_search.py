import datetime

import pytest

from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.summary import summary_of
from judgment_scorer.storage.roster import Roster
from judgment_scorer.storage.search import matcher
from judgment_scorer.wording import language
from tests.games import start

NAMES = ["Chloé", "श्रुति", "કિરણ", "Søren", "Çağla"]


def finds(search, date=datetime.date(2026, 3, 6)):
    table = start(NAMES, date=date).table.but(title="Gran’s 80th", note="Table 12, power cut")
    return matcher(search, Roster())(summary_of(Replay.of(Game(setup=table))))


@pytest.mark.parametrize(
    "search",
    [
        *("6/3/2026", "06/03/26", "3/6/2026", "06.03.26", "6. 3. 2026", "6 3 2026", "6-3-2026", "2026-03-06"),
        *("6/3", "6/3/", "3/2026", "2026-03", "2026", "6", "06", "६/३/२०२६"),
        *("March 6", "6th March", "March 6th, 2026", "the 6th of March", "6 mar", "6-Mar-26", "6March"),
        *("March 2026", "march", "6 March '26", "Friday 6 March", "chloe 6/3/26"),
    ],
)
def test_a_date_is_found_as_people_type_it(search):
    assert finds(search)
    assert not finds(search, datetime.date(2025, 4, 16)) and not finds(search, None)


@pytest.mark.parametrize(
    "search",
    [
        "",
        "chloe",
        "CHLOÉ",
        "gran's",
        "Gran’s 80th",
        "grans",
        "soren",
        "cagla",
        "श्रुति",
        "કિરણ",
        "12",
        "cut, chloe",
    ],
)
def test_words_are_found_as_people_type_them(search):
    assert finds(search) and finds(search, None)


@pytest.mark.parametrize(
    "search",
    [
        *(
            "3",
            "2",
            "26",
            "March 26",
            "March 16",
            "6 March 25",
            "6/3/2025",
            "03.06.26",
            "6 May",
            "Monday 6 March",
        ),
        *("ma", "the", "chloe ben", "श्रुत्", "शरत", "કરણ", "કોરણ", "²²", "9" * 5000, "("),
    ],
    ids=lambda search: search[:20],
)
def test_what_is_not_there_is_not_found(search):
    assert not finds(search)


@pytest.mark.parametrize(
    ("code", "search"),
    [("es", "6 de marzo de 2026"), ("de", "6. Marz"), ("hi", "6 मार्च"), ("gu", "માર્ચ 2026")],
)
def test_months_are_known_in_the_language_spoken_and_in_english(monkeypatch, code, search):
    assert not finds(search)
    monkeypatch.setattr(language, "_language", language.Language)
    with language.speaking(code):
        assert finds(search) and finds("March 6")
