import csv
import io
import re
import struct
import subprocess
import zipfile

import openpyxl
import pytest
from flet import canvas
from PIL import Image

from judgment_scorer import palette
from judgment_scorer.cli import main
from judgment_scorer.game import events as ev
from judgment_scorer.resources import SEEDS
from judgment_scorer.sheets.chart_scale import PointsScale
from judgment_scorer.sheets.exports import FORMATS, export, summary_text
from judgment_scorer.sheets.exports.formats import ExportFormat
from judgment_scorer.sheets.exports.glyphs import COVERAGE, missing_from
from judgment_scorer.sheets.exports.page import page_of
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.ui.sheet import totals_chart
from scripts.font_coverage import coverage
from tests.games import bid, play, random_game, start
from tests.sheets.big_games import (
    AWKWARD_NAMES,
    DOWN_AND_UP,
    EVERY_SCRIPT,
    LONG_NAMES,
    full_table,
    long_game,
    played,
    team_game,
)


def pdf_pages(replay, **options):
    data = export(replay, "pdf", **options).data
    text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=data, capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]


def squeezed(text):
    return "".join(text.split())


def test_the_pdf_has_real_text_and_repeats_its_header():
    replay = played(3, DOWN_AND_UP + DOWN_AND_UP[:17])
    pages = pdf_pages(replay)
    assert len(pages) == 2
    assert all("DealerAAshaBBenCChloé" in squeezed(page) for page in pages)
    text = squeezed("".join(pages))
    expected = [
        "Club night",
        "20 March 2026",
        "⚡Chloé",
        "Revoke",
        "★ +10",
        "First to 100",
        "Chart",
        "10 + 11 × bid",
    ]
    assert [words for words in expected if squeezed(words) not in text] == []
    for row in replay.sheet.rows:
        result = f"{row.scores[1]:+}" if row.made[1] else f"won{row.tricks[1]}"
        assert f"{row.bids[1]}{result}{row.totals[1]:,}" in text


def test_twelve_names_in_every_script_are_drawn_in_full():
    replay = full_table()
    assert export(replay, "pdf").warnings == ()
    text = squeezed("".join(pdf_pages(replay)))
    assert [name for name in EVERY_SCRIPT + LONG_NAMES if squeezed(name) not in text] == []


def test_names_are_never_markup():
    text = squeezed("".join(pdf_pages(played(AWKWARD_NAMES, [3, 2, 1]))))
    assert [name for name in AWKWARD_NAMES if squeezed(name) not in text] == []


def test_a_character_with_no_glyph_is_reported():
    [warning] = export(start(["Bo 李", "श्रुति", "Mum ❤️", "فاطمة", "ଶ୍ରେୟା"]), "png").warnings
    assert warning == "Part of “Bo 李” cannot be drawn, so a question mark is shown instead."


def colours_in(replay):
    picture = Image.open(io.BytesIO(export(replay, "png").data)).convert("RGB")
    return {"#{:02X}{:02X}{:02X}".format(*colour) for _, colour in picture.getcolors(1 << 24)}


def test_emoji_are_drawn_in_colour_and_our_own_signs_are_not():
    heart_red, bolt_orange = "#DD2E44", "#FFAC33"
    assert heart_red in colours_in(start(["Mum ❤️", "Ben"]))
    ours = start(trump=("hearts", "diamonds")).apply(ev.SwitchHit(round=1, player=0, to="spades"))
    assert not {heart_red, bolt_orange} & colours_in(ours)


def test_no_two_names_are_shortened_alike():
    names = ["Alexander the Great", "Alexander the Less", "Alexandra", "Alexandrina"]
    text = subprocess.run(
        ["pdftotext", "-layout", "-", "-"],
        input=export(start(names, [1] * 4), "pdf", blank=True).data,
        capture_output=True,
        check=True,
    ).stdout.decode()
    dealers = re.findall(r"^ *\d +1 +(\S+)", text, re.MULTILINE)
    assert len(set(dealers)) == 4 and all("…" in name for name in dealers if name not in names)


def test_the_suits_go_by_the_tables_own_names():
    replay = start(trump=("spades", "clubs"), suit_names="gujarati").apply(
        ev.SwitchHit(round=1, player=0, to="hearts")
    )
    text = " ".join("".join(pdf_pages(replay)).split())
    assert "♠›♥Lal⚡Asha" in squeezed(text) and "switched" not in text and "Falli" in text
    rows = csv.DictReader(io.StringIO(export(replay, "csv").data.decode("utf-8-sig")))
    assert {row["Trump"] for row in rows} == {"Lal", "Falli", "Kali"}


def test_what_happened_in_a_round_that_an_early_finish_cut_off():
    replay = play(start(["Asha", "Ben"], trump=("spades",)), [1, 1], [1, 4])
    for event in (
        ev.Adjust(round=2, player=0, points=-40, reason="Revoke"),
        ev.SwitchHit(round=3, player=1, to="hearts"),
        ev.Finish(round=2),
    ):
        replay = replay.apply(event)
    sheet = replay.sheet
    scale, text = PointsScale.of(sheet), "".join(pdf_pages(replay))
    ends = [line["heights"][-1] for line in page_of(sheet, picture=True, blank=False)["race"]["lines"]]
    assert ends == [scale.height(-29), scale.height(4)] and min(ends) >= 0
    assert "Revoke−40" in squeezed(text) and "switched" not in text
    assert "Asha -40 (Revoke)" in summary_text(sheet)
    files = {format: export(replay, format).data for format in ("csv", "xlsx")}
    rows = list(csv.DictReader(io.StringIO(files["csv"].decode("utf-8-sig"))))
    assert (rows[2]["Adjustment"], rows[2]["Total"]) == ("-40", "-29")
    chart = zipfile.ZipFile(io.BytesIO(files["xlsx"])).read("xl/charts/chart1.xml").decode()
    assert "<c:v>-29</c:v>" in chart
    for data in files.values():
        [back] = read_games(data, "export")
        assert (back.table.rounds, back.warnings, back.disagreements) == (replay.table.rounds, (), ())


@pytest.mark.parametrize("game", [long_game, full_table, team_game])
def test_the_picture_is_about_as_wide_as_a_phone(game):
    data = export(game(), "png").data
    width, height = struct.unpack(">II", data[16:24])
    assert data.startswith(b"\x89PNG") and 1000 <= width <= 1400 and height < 8000


def test_a_blank_sheet_has_the_schedule_and_no_results():
    text = " ".join("".join(pdf_pages(long_game(), blank=True)).split())
    assert "1 17 ♣ Chloé 2 16 ♦ Asha" in text
    assert not re.search(r"won \d|wins|Revoke|⚡", text)


@pytest.mark.parametrize("seed", range(20))
def test_any_game_goes_out_in_every_format(seed):
    replay = random_game(seed)
    for format in FORMATS:
        exported = export(replay, format, blank=seed % 4 == 0)
        assert exported.data and exported.file_name.endswith(f".{format}")


@pytest.mark.parametrize("format", ["png", "csv", "txt"])
def test_a_secret_bid_changes_no_export(format):
    fresh = start(bidding="together")
    assert export(bid(fresh, 0, secret=True), format).data == export(bid(fresh, 4, secret=True), format).data


def test_the_workbook_has_numbers_frozen_headers_shading_and_a_chart():
    data = export(play(start(["Asha", "Ben"], [3]), [1, 1], [1, 2]), "xlsx").data
    cells = openpyxl.load_workbook(io.BytesIO(data)).active
    assert [cell.value for cell in cells[5]] == [1, 3, None, "Ben", 1, 1, 11, 11, 1, 2, 2, 2]
    assert cells.freeze_panes == "C5"
    assert cells["E5"].fill.fgColor.rgb != cells["I5"].fill.fgColor.rgb
    assert "xl/charts/chart1.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()


def test_names_are_never_formulas():
    replay = played(AWKWARD_NAMES, [3, 2, 1], title="=HYPERLINK(1)")
    book = openpyxl.load_workbook(io.BytesIO(export(replay, "xlsx").data))
    cells = [cell for tab in book for row in tab.iter_rows() for cell in row]
    assert not any(cell.data_type == "f" for cell in cells)
    assert set(AWKWARD_NAMES) <= {cell.value for cell in cells}
    data = export(replay, "csv").data
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    texts = [row[column] for row in rows for column in ("Player", "Dealer", "Title", "Switch Hit")]
    assert not any(text.startswith(tuple("=+-@")) for text in texts)
    assert "-10" in {row["Adjustment"] for row in rows}


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("", "judgment.txt"),
        ("../CON: a*b?", "judgment-con-a-b.txt"),
        ("दिवाली 2026", "judgment-दिवाली-2026.txt"),
    ],
)
def test_file_names_are_safe(title, name):
    assert export(start().apply(ev.Describe(title=title, note="")), "txt").file_name == name


def test_the_summary_gives_the_winner_and_the_places():
    text = summary_text(play(start(["Asha", "Ben"], [3]), [1, 1], [1, 2]).sheet)
    assert "Asha wins\n1. Asha 11\n2. Ben 2" in text


def test_the_font_coverage_is_up_to_date():
    assert COVERAGE.read_text(encoding="ascii") == coverage(), "run: python -m scripts.font_coverage"
    assert missing_from("Zoë 李 श्रुति 李 ♠ 🪔 👍🏽 🇮🇳") == ["李"]


def test_a_format_is_its_entry_in_the_registry(monkeypatch, tmp_path):
    with pytest.raises(KeyError):
        export(start(), "html")
    html = ExportFormat("html", "text/html", "Web page", "To post", lambda replay, blank: (b"<p>", ()))
    monkeypatch.setitem(FORMATS, "html", html)
    assert main(["export", str(SEEDS / "samples" / "friday.json"), str(tmp_path / "out.html")]) == 0
    assert (tmp_path / "out.html").read_bytes() == b"<p>"


@pytest.mark.parametrize("game", [long_game, team_game])
def test_a_side_has_one_colour_and_the_race_one_scale_everywhere(game):
    sheet = game().sheet
    colours = list(palette.SIDES[: len(sheet.sides)])
    shapes = totals_chart._shapes(sheet, 600, 300, 1)
    in_app = [shape.paint.color for shape in shapes if isinstance(shape, canvas.Path)]
    assert in_app == [colours[sheet.sides.index(side)] for side in reversed(sheet.standings)]
    labels = {shape.value for shape in shapes if isinstance(shape, canvas.Text)}
    for picture in (True, False):
        page = page_of(sheet, picture=picture, blank=False)
        assert [page["colours"]["lines"][line["side"]] for line in page["race"]["lines"]] == colours
        assert {label.replace("−", "-") for _, label, _ in page["race"]["grid"]} <= labels
    drawn = Image.open(io.BytesIO(export(game(), "png").data)).convert("RGB").getcolors(1 << 24)
    assert set(colours) <= {"#{:02X}{:02X}{:02X}".format(*colour) for _, colour in drawn}
    chart = zipfile.ZipFile(io.BytesIO(export(game(), "xlsx").data)).read("xl/charts/chart1.xml").decode()
    assert re.findall(r'<c:ser>.*?srgbClr val="(\w+)"', chart) == [colour[1:] for colour in colours]
    assert f'<c:max val="{PointsScale.of(sheet).high}"/>' in chart
