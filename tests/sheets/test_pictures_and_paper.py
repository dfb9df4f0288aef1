"""Pictures, PDFs and workbooks of the games that are hardest to lay out."""

import csv
import itertools
import re
import shutil
import subprocess

import pytest

from judgment_scorer import load_game
from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.exports.card import card_of
from judgment_scorer.sheets.exports.drawing import Rect, Text
from judgment_scorer.sheets.exports.orders import GameOrder
from judgment_scorer.wording.language import speaking
from judgment_scorer.wording.short_names import short_names
from tests.games import play_out, start
from tests.sheets.shared_inputs import shared_input
from tests.sheets.test_exports import pdf_pages


def shapes_of(game, kind):
    drawing, _name = GameOrder(game, "png", card=True).drawing()
    return [shape for shape in drawing.shapes if isinstance(shape, kind)]


def test_no_figure_touches_another_in_a_german_pdf():
    with speaking("de"):
        pdf = export(Replay.of(load_game(shared_input("nine-players-x10.json"))), "pdf").data
    found = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True)
    for page in found.stdout.decode().split("<page ")[1:]:
        words = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">([+−-]?[\d.]+)<', page)
        boxes = [(*map(float, box), word) for *box, word in words]
        assert len(boxes) > 50
        for one, other in itertools.combinations(boxes, 2):
            is_beside = one[2] < other[0] or other[2] < one[0]
            shared_height = min(one[3], other[3]) - max(one[1], other[1])
            assert is_beside or shared_height < 0.3 * min(one[3] - one[1], other[3] - other[1]), (one, other)


def test_the_date_is_kept_apart_from_an_arabic_title():
    texts = [shape.words for shape in shapes_of(load_game(shared_input("arabic-title.json")), Text)]
    [dated] = [words for words in texts if "2026" in words]
    assert re.search("(^|\u200e[^\u0600-\u06ff]*)6 March 2026", dated)


def test_an_arabic_name_is_not_cut_to_its_first_word():
    texts = [shape.words for shape in shapes_of(load_game(shared_input("twelve-arabic-names.json")), Text)]
    assert any("عبد ال" in words for words in texts) and "عبد" not in texts


def test_a_numeral_after_a_name_is_kept_whole():
    names = ["Mozartson II", "Mozartson III"]
    assert [name.rpartition("…")[2] for name in short_names(names, 8, len)] == ["II", "III"]


def test_the_podiums_totals_stand_clear_of_the_top_of_their_bars():
    game = play_out(start(5))
    bars = [bar for bar in shapes_of(game.game, Rect) if bar.height > 30 and 80 < bar.width < 200]
    totals = {place.total for place in card_of(game.sheet).podium}
    on_bars = [
        (text, bar)
        for text in shapes_of(game.game, Text)
        for bar in bars
        if text.words in totals and bar.x < text.x < bar.x + bar.width and bar.y < text.y < bar.y + bar.height
    ]
    assert len(on_bars) >= len(totals) > 0
    assert all(text.y - text.size / 2 >= bar.y + 4 for text, bar in on_bars)


def test_a_lone_players_pdf_has_no_forbidden_bid():
    said = [" ".join(pdf_pages(play_out(start(players, [3, 2])))) for players in (2, 1)]
    assert ["dealer" in words for words in said] == [True, False]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_opens_the_workbook_and_keeps_names_as_text(tmp_path):
    game = play_out(start(["=1+1", "श्रुति", "Zoë"]))
    (tmp_path / "game.xlsx").write_bytes(export(game, "xlsx").data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    to_csv = ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "game.xlsx"]
    subprocess.run(["soffice", profile, "--headless", *to_csv], cwd=tmp_path, check=True, capture_output=True)
    rows = list(csv.reader((tmp_path / "game.csv").read_text(encoding="utf-8").splitlines()))
    cells = " ".join(itertools.chain(*rows))
    assert all(name in cells for name in game.sheet.players) and "Err:" not in cells
    wanted = list(map(str, game.sheet.totals))
    assert any([cell for cell in row if cell in wanted][-3:] == wanted for row in rows)
