"""Exports ring a bid that was made and put a stroke through one that was missed."""

import io
import re
import subprocess
import zipfile

import openpyxl
import pytest
from PIL import Image

from judgment_scorer.game import events as ev
from judgment_scorer.game.table import Player
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.exports.page import page_of
from tests.games import bid, play, random_game, start
from tests.sheets.test_exports import pdf_pages, squeezed

PAIRS = ((0, 2), (1, 3))
ZOOM = 4


def cells_of(replay, round=1):
    blocks = page_of(replay.sheet, picture=False, blank=False)["blocks"]
    return [column["cells"][round - 1] for columns in blocks for column in columns]


def shown(cell):
    return [*filter(None, (cell[part] for part in ("bid", "won", "points", "total")))] + [
        tag["text"] for tag in cell["tags"]
    ]


def poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def inks_around(pdf, digit):
    """The colours in each quarter of the square around a digit, from the top left, row by row."""
    words = poppler(pdf, "pdftotext", "-bbox", "-", "-").decode()
    box = re.search(rf'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">{digit}<', words)
    left, top, right, bottom = (ZOOM * float(edge) for edge in box.groups())
    x, y, reach = (left + right) / 2, (top + bottom) / 2, 7 * ZOOM
    page = Image.open(io.BytesIO(poppler(pdf, "pdftoppm", "-r", str(72 * ZOOM), "-singlefile", "-")))

    def inks(across, down):
        xs, ys = (
            sorted((x + across * reach / 2, x + across * reach)),
            sorted((y + down * 3, y + down * reach * 0.8)),
        )
        colours = [colour for _, colour in page.crop((xs[0], ys[0], xs[1], ys[1])).getcolors(1 << 16)]
        found = {
            "green": any(g > r + 60 for r, g, _ in colours),
            "red": any(r > g + 60 for r, g, _ in colours),
        }
        return "".join(name for name, is_there in found.items() if is_there)

    return [inks(across, down) for down in (-1, 1) for across in (-1, 1)]


@pytest.mark.parametrize("players", [2, 8])
def test_the_pdf_draws_a_ring_and_a_stroke(players):
    others = [0] * (players - 2)
    game = play(start(players, [12], deck_size=104), [7, 9, *others], [7, 5, *others])
    pdf = export(game.apply(ev.Adjust(round=1, player=1, points=20)), "pdf").data
    assert inks_around(pdf, 7) == ["green"] * 4
    assert inks_around(pdf, 9) == ["", "red", "red", ""]


def test_a_cell_has_no_shorthand_and_the_key_has_only_the_marks_in_use():
    game = play(start(2, [3, 2], scoring="enhanced"), [1, 1], [1, 2])
    assert list(map(shown, cells_of(game))) == [["1", "+21", "21"], ["1", "won 2", "0"]]
    text = " ".join("".join(pdf_pages(game)).split())
    assert "Bid 2 and made it" in text and "Bid 2 and missed" in text and "Total so far" in text
    assert not re.search(r"\d/\d|\+0|[✓✗✕★⚡✎]", text)


def test_a_round_in_play_has_no_marks():
    cells = cells_of(bid(start(2), 1, 1))
    assert [(shown(cell), cell["made"]) for cell in cells] == [(["bid 1"], None)] * 2


def test_partners_who_add_their_bids_have_the_mark_on_the_teams_bid():
    game = play(start(teams=PAIRS, team_scoring="add_bids"), [2, 1, 1, 0], [1, 1, 2, 1])
    assert [(shown(cell), cell["made"]) for cell in cells_of(game)] == [
        (["bid 2", "won 1"], None),
        (["bid 1", "won 2"], None),
        (["3", "+13", "13"], True),
        (["bid 1", "won 1"], None),
        (["bid 0", "won 1"], None),
        (["1", "won 2", "+2", "2"], False),
    ]


def test_partners_who_add_their_scores_have_their_own_marks_and_points():
    game = play(start(teams=PAIRS), [2, 1, 0, 0], [2, 1, 2, 0])
    assert [(shown(cell), cell["made"]) for cell in cells_of(game)[:3]] == [
        (["2", "+12"], True),
        (["0", "won 2", "+2"], False),
        (["+14", "14"], None),
    ]


def test_a_double_a_starting_score_and_a_trick_that_nobody_won_are_named():
    game = start(2, [3, 3], doubling=True, void_tricks=True).apply(ev.Double(round=1, player=0, doubled=True))
    game = play(game, [1, 1], [1, 2])
    game = game.apply(ev.Join(who=Player(name="Late"), seat=2, score=30, reason="Starting score"))
    game = bid(game, 0, 0, 0).apply(ev.SetVoid(round=2, void=1))
    game = game.apply(ev.SetTricks(round=2, player=2, tricks=2)).apply(ev.ScoreRound(round=2))
    assert shown(cells_of(game)[0]) == ["1", "+22", "22", "double points"]
    assert [shown(cells_of(game, round)[2]) for round in (1, 2)] == [
        ["out"],
        ["0", "won 2", "+2", "32", "Starting score +30"],
    ]
    table = squeezed("".join(pdf_pages(game))).partition("Total")[0]
    assert all(words in table for words in ("doublepoints", "Startingscore+30", "Nobodywon1trick"))


@pytest.mark.parametrize("seed", range(40))
def test_the_figures_in_a_cell_add_up_to_the_change_in_its_total(seed):
    sheet = random_game(seed).sheet
    for columns in page_of(sheet, picture=False, blank=False)["blocks"]:
        for column in (column for column in columns if column["total"] is not None):
            total = 0
            for cell in column["cells"][: sheet.played]:
                text = " ".join(shown(cell | {"total": ""})).replace("−", "-").replace(",", "")
                total += sum(map(int, re.findall(r"[+-]\d+", text)))
                assert int(cell["total"].replace("−", "-").replace(",", "") or 0) == total


def test_the_workbook_has_a_box_and_a_stroke_on_numbers_and_a_key():
    data = export(bid(play(start(2, [3, 2]), [1, 1], [1, 2]), 0), "xlsx").data
    cells = openpyxl.load_workbook(io.BytesIO(data)).active
    made, missed, unscored = cells["E5"], cells["I5"], cells["I6"]
    assert (made.value, missed.value, unscored.value) == (1, 1, 0)
    marks = [(cell.border.top.style, bool(cell.border.diagonalUp)) for cell in (made, missed, unscored)]
    assert marks == [("medium", False), (None, True), (None, False)]
    assert b"A bid in a box was made" in zipfile.ZipFile(io.BytesIO(data)).read("xl/drawings/drawing1.xml")
