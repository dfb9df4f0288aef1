"""A player's name is never a heading."""

import pytest

from judgment_scorer import Refusal, explain
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.sheets.spreadsheets import headings
from judgment_scorer.sheets.spreadsheets.other_languages import OTHER_LANGUAGES
from tests.sheets import layouts

WORDS = sorted(
    {
        word.title()
        for language in (headings._HEADINGS, *OTHER_LANGUAGES.values())
        for words in language.values()
        for word in words.split(", ")
        if word
    }
    | {"Lance", "Nom", "Mise", "Tipp", "Data", "Sum", "Bet", "Won", "Bonus", "Pari"}
)
COMMON = ["Lance", "Nom", "Mise", "Tipp", "Data", "Sum", "Bet", "Won", "Bonus", "Pari"]


def outcome(monkeypatch, layout, word, seat):
    names = ["Asha", "Ben", "Chloé"]
    dealers = dict(zip(names, [word if at == seat else name for at, name in enumerate(names)], strict=True))
    with monkeypatch.context() as patched:
        patched.setattr(layouts, "NAMES", list(dealers.values()))
        patched.setattr(layouts, "ROUNDS", [(c, t, dealers[d], *rest) for c, t, d, *rest in layouts.ROUNDS])
        data = layouts.as_csv(layout())
    try:
        [game] = read_games(data, "sheet.csv")
    except Refusal as refusal:
        return "named" if word.casefold() in explain(refusal).casefold() else explain(refusal)
    sheet = sheet_of(game.table)
    found = (sheet.players, sheet.totals, sheet.played)
    return "right" if found == (tuple(dealers.values()), layouts.TOTALS, 4) else repr(found)


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_every_heading_word_as_a_name(monkeypatch, layout):
    outcomes = {word: outcome(monkeypatch, layout, word, at % 3) for at, word in enumerate(WORDS)}
    assert {word: got for word, got in outcomes.items() if got not in ("right", "named")} == {}
    assert list(outcomes.values()).count("right") > 0.9 * len(WORDS)


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_real_names_that_are_heading_words_are_read_in_every_seat(monkeypatch, layout):
    outcomes = {
        (word, seat): outcome(monkeypatch, layout, word, seat) for word in COMMON for seat in range(3)
    }
    assert {where: got for where, got in outcomes.items() if got != "right"} == {}
