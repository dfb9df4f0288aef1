"""Under the pseudo-language, whatever is outside ⟦brackets⟧ was never offered for translation."""

import io
import pickle
import re
import subprocess
import zipfile
from itertools import count

import openpyxl
import pytest

from judgment_scorer import Refusal, explain
from judgment_scorer.game import events as ev
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.exports.page import page_of
from judgment_scorer.sheets.game_file import read_game
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.wording.language import PSEUDO, speaking
from tests.games import NAMES, bid, start
from tests.sheets import test_game_file, test_spreadsheets
from tests.sheets.big_games import long_game, played, team_game
from tests.sheets.layouts import LAYOUTS, as_csv, long
from tests.sheets.wordings import reworded

THEIRS = {*NAMES, "Club", "night", "Revoke"}
FROM_BABEL = {"March", "and", "or"}
GAMES = [
    long_game,
    team_game,
    lambda: bid(played(3, [4, 3, 2, 1], rounds=3), 0).apply(ev.Adjust(round=1, player=1, points=5)),
    start,
]


def unmarked(texts):
    words = set()
    for text in texts:
        text, found = re.sub(r"judgment:\S+|#[0-9A-F]{6}", "", text), 1
        while found:
            text, found = re.subn("⟦[^⟦⟧]*⟧", "", text)
        words |= set(re.findall(r"[^\W\d_]{2,}", text))
    shortened = {name[:letters] for name in NAMES for letters in range(2, len(name))}
    return words - THEIRS - shortened - FROM_BABEL


def texts_in(data):
    if isinstance(data, str):
        return [data]
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ()
    return [text for part in parts for text in texts_in(part)]


@pytest.mark.parametrize("game", GAMES)
def test_every_word_of_an_export_is_marked(game):
    replay = game()
    with speaking(PSEUDO):
        texts = [export(replay, format).data.decode("utf-8-sig") for format in ("txt", "csv")]
        texts += texts_in([page_of(replay.sheet, picture=blank, blank=blank) for blank in (False, True)])
        data = export(replay, "xlsx").data
    book = openpyxl.load_workbook(io.BytesIO(data))
    texts += book.sheetnames + texts_in([list(tab.values) for tab in book])
    if replay.sheet.played:
        chart = zipfile.ZipFile(io.BytesIO(data)).read("xl/charts/chart1.xml").decode()
        texts += re.findall("<a:t>(.*?)</a:t>", chart)
    assert unmarked(texts) == set()


def without_letters(sentence):
    return re.sub(r"\{.*?\}|[^\W\d]", lambda m: m[0] if len(m[0]) > 1 else "ж", sentence)


def english_in(text):
    return set(re.findall("[A-Za-zé]{2,}", text)) - THEIRS - FROM_BABEL


@pytest.mark.parametrize("blank", [False, True])
def test_the_template_has_no_words_of_its_own(blank):
    replay = played(4, [4, 3, 2, 1], teams=((0, 2), (1, 3)))
    with reworded(without_letters):
        data = export(replay, "pdf", blank=blank).data
    text = subprocess.run(
        ["pdftotext", "-", "-"], input=data, capture_output=True, check=True
    ).stdout.decode()
    assert "жжжж 1 жж" in text and english_in(text) == set()


def test_every_word_of_an_import_note_is_marked():
    files = [as_csv(layout(), encoding="cp1252") for layout in LAYOUTS] + [as_csv(long(lambda *_: 77))]
    files.append(as_csv(test_spreadsheets.changed(long(), 6, 6, 33)))
    erratic = (n**3 % 97 for n in count())
    files += [as_csv(long(lambda *_: next(erratic))) for _ in range(3)]
    files += [as_csv([row for row in long() if row[1] != 2] + [["", 2, 3, "Asha"]])]
    with reworded(without_letters):
        games = [game for data in files for game in read_games(data, "sheet")]
    notes = [sentence for game in games for sentence in (*game.notes, *game.disagreements)]
    assert len(notes) > 20 and english_in(" ".join(notes)) == set()


def refusal(read, *arguments):
    with pytest.raises(Refusal) as caught:
        read(*arguments)
    return caught.value


def test_a_refusal_is_worded_when_it_is_explained():
    refusals = [
        refusal(read_game, test_game_file.game({"bids": [1, "2", 0]})),
        refusal(read_game, test_game_file.game({"switches": [3]})),
        refusal(read_games, as_csv(test_spreadsheets.changed(long(), 6, 4, "1.5")), "sheet"),
    ]
    with reworded(without_letters):
        assert english_in(re.sub("“.*?”", "", " ".join(map(explain, refusals)))) == set()


def test_a_program_sees_the_same_details_in_any_language():
    with speaking(PSEUDO):
        details = refusal(read_game, test_game_file.game({"bids": [1, "2", 0]})).details
    expected = {
        "place": "round 1",
        "what": "Ben's bid",
        "expected": "a whole number",
        "found": "the text “2”",
    }
    assert details == pickle.loads(pickle.dumps(details)) == expected
