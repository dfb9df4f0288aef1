"""The picture for a chat, the printed page, and a league's files."""

import csv
import io
import pickle
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from judgment_scorer.cli import main
from judgment_scorer.game import events as ev
from judgment_scorer.game.league import LeagueTable
from judgment_scorer.game.scope import Scope
from judgment_scorer.game.summary import summary_of
from judgment_scorer.resources import SEEDS
from judgment_scorer.sheets.exports import export, summary_text
from judgment_scorer.sheets.exports.card import card_of
from judgment_scorer.sheets.exports.orders import LeagueOrder
from tests.games import play, random_game, start
from tests.sheets.big_games import AWKWARD_NAMES, played
from tests.sheets.test_exports import pdf_pages, squeezed


@pytest.mark.parametrize("seed", range(12))
def test_any_card_has_one_size_every_side_and_bars_in_the_order_of_places(seed):
    replay = random_game(seed)
    assert Image.open(io.BytesIO(export(replay, "png", card=True).data)).size == (1080, 1350)
    card, sheet = card_of(replay.sheet), replay.sheet
    bars = {sheet.sides[place.side]: place.bar for place in (*card.podium, *card.rest)}
    assert [bars[side] for side in sheet.standings] == sorted(bars.values(), reverse=True)


def test_the_lowest_total_leads_with_the_longest_bar():
    card = card_of(play(start(["Asha", "Ben"], [3, 3], lowest_wins=True), [1, 1], [1, 2]).sheet)
    assert (card.headline, card.margin) == ("Ben is ahead", "by 9 points · after 1 of 2 rounds")
    assert [(place.name, place.bar) for place in card.podium] == [("Ben", 1), ("Asha", 0.08)]


def test_a_tie_is_never_split_by_the_podium_and_the_run_is_true():
    replay = start(["Asha", "Ben", "Chloé", "Dev"], [1, 1, 1])
    for _ in range(3):
        replay = play(replay, [1, 1, 1, 1], [1, 0, 0, 0])
    card = card_of(replay.sheet)
    assert ([p.name for p in card.podium], [p.place for p in card.rest]) == (["Asha"], ["2nd"] * 3)
    assert card.highlight == "Asha got 3 bids right in a row"


@pytest.mark.parametrize(
    ("more", "said"), [(["a.pdf"], "end in .png"), (["a.png", "--blank"], "cannot be blank")]
)
def test_a_card_is_only_a_picture_of_a_result(more, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["export", str(SEEDS / "samples" / "friday.json"), *more, "--card"]) != 0
    assert said in capsys.readouterr().err and not Path(more[0]).exists()


@pytest.mark.parametrize("blank", [False, True])
@pytest.mark.parametrize("teams", [(), ((0, 3, 6), (1, 4, 7), (2, 5, 8))])
def test_nine_players_and_25_rounds_are_one_page(teams, blank):
    [page] = pdf_pages(played(9, [5] * 25, teams=teams, milestones=()), blank=blank)
    assert "Total" in page and "Milestones" not in page and "switched" not in page


@pytest.mark.parametrize("rounds", range(38, 50))
def test_totals_never_stand_alone(rounds):
    [page] = [page for page in map(squeezed, pdf_pages(played(2, [3] * rounds))) if "Total" in page]
    assert (
        "DealerAAshaBBen" in page
        and f"{rounds - 1}3" in page
        and len(re.findall(r"won\d|\d\+\d", page.partition("Total")[0])) >= 4
    )


def test_a_leagues_files():
    table = LeagueTable(Scope(), lambda person, name: (name, name))
    table.add("one", summary_of(played(AWKWARD_NAMES, [3, 2, 1])))
    orders = (LeagueOrder(table.league(), format) for format in ("png", "pdf", "xlsx", "csv"))
    png, pdf, xlsx, text = (pickle.loads(pickle.dumps(order)).fulfil().data for order in orders)
    assert Image.open(io.BytesIO(png)).width == 1080 and pdf.startswith(b"%PDF")
    rows = list(openpyxl.load_workbook(io.BytesIO(xlsx)).active.iter_rows(min_row=5, max_row=16))
    assert {row[1].value for row in rows} == set(AWKWARD_NAMES)
    assert {"".join(cell.data_type for cell in row) for row in rows} == {"nsnnnnnnsnn"}
    assert "'=1+1" in [row["Player"] for row in csv.DictReader(io.StringIO(text.decode("utf-8-sig")))]


def test_most_bids_made_is_not_counted_out_of_rounds_that_were_sat_out():
    game = start(3, [2, 2, 2]).apply(ev.SetPresence(player=0, presence="sitting_out"))
    game = play(game, [None, 0, 1], [None, 2, 0]).apply(ev.SetPresence(player=0, presence="playing"))
    game = play(play(game, [1, 0, 2], [1, 1, 0]), [1, 0, 2], [1, 1, 0])
    assert "Most bids made: Asha (2 bids)" in summary_text(game.sheet)
