"""Sheets out and in, through the browser's own download and file picker."""

import io
import json
import sys
import zipfile

from PIL import Image

from tests.browser.driver import PHONE, TABLET
from tests.games import play_out, start
from tests.saving import save, saved_sheet

PNG = b"\x89PNG\r\n\x1a\n"

COLLECT_GARBAGE_AT_ONCE = """() => {
    const click = HTMLInputElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
        click.call(this);
        gc({ type: "major", execution: "async" });
    };
}"""


def pick_file(app, path):
    with app.page.expect_file_chooser() as chooser:
        app.tap("Choose files")
    chooser.value.set_files(path)


def test_each_format_downloads_and_the_workbook_comes_back(serve, open_app, tmp_path):
    game = play_out(start(["=1+1", "श्रुति", "Zoë"], scoring="enhanced"))
    app = open_app(f"{serve().url}/games/{save(tmp_path / 'data', game)}", TABLET)
    app.tap("Share")
    files = [app.download(kind) for kind in ("Picture", "PDF")]
    app.tap("Other formats")
    kinds = ("Excel workbook", "CSV", "Text file", "Game file", "Blank sheet")
    files += [app.download(kind) for kind in kinds]
    picture, pdf, workbook, csv, words, record, blank = files
    assert [name.rpartition(".")[2] for name, _ in files] == [
        "png",
        "pdf",
        "xlsx",
        "csv",
        "txt",
        "json",
        "pdf",
    ]
    assert picture[1].startswith(PNG) and pdf[1].startswith(b"%PDF") and blank[1].startswith(b"%PDF")
    assert "श्रुति" in csv[1].decode("utf-8-sig") and "श्रुति" in words[1].decode("utf-8-sig")
    assert json.loads(record[1])["players"] == list(game.sheet.players)

    (tmp_path / workbook[0]).write_bytes(workbook[1])
    app.goto(f"{serve(data_dir=tmp_path / 'other').url}/history").tap("Import")
    pick_file(app, tmp_path / workbook[0])
    app.button("Save 1 game").wait_for()
    assert not (tmp_path / "other" / "games").exists()
    app.tap("Save 1 game")
    app.wait_for("1 game saved.")
    assert saved_sheet(tmp_path / "other").rows == game.sheet.rows


def test_a_backup_restores_elsewhere_and_a_bad_file_gets_a_sentence(serve, open_app, tmp_path):
    game = play_out(start(), rounds=2)
    id = save(tmp_path / "data", game)
    app = open_app(f"{serve().url}/settings", PHONE)
    name, backup = app.download("Back up everything")
    assert zipfile.is_zipfile(io.BytesIO(backup))
    (tmp_path / name).write_bytes(backup)
    bad = {"players": ["A", "B"], "rounds": [{"cards": 3, "bids": [1, 1], "tricks": [0, 8]}]}
    (tmp_path / "bad.json").write_text(json.dumps(bad))

    app.goto(f"{serve(data_dir=tmp_path / 'other').url}/settings").tap("Import or restore")
    app.page.evaluate(COLLECT_GARBAGE_AT_ONCE)  # The file picker has to outlast that.
    pick_file(app, tmp_path / "bad.json")
    app.wait_for("round 1, B cannot take 8 tricks")
    pick_file(app, tmp_path / name)
    app.tap("Restore")
    app.wait_for("1 game saved.")
    assert saved_sheet(tmp_path / "other", id) == game.sheet


def test_without_typst_the_picture_is_a_screenshot_of_the_card_or_the_whole_sheet(serve, open_app, tmp_path):
    id = save(tmp_path / "data", play_out(start(5, [3] * 20)))
    no_typst = "import sys; sys.modules['typst'] = None; from judgment_scorer.cli import main; main()"
    app = open_app(f"{serve(command=(sys.executable, '-c', no_typst)).url}/games/{id}", PHONE)
    app.tap("Share")
    app.tap("Picture")
    card = Image.open(io.BytesIO(app.download("Use this picture")[1]))
    card.save(tmp_path / "card.png")
    assert card.size == (1080, 1350)
    app.tap("Whole sheet")
    name, picture = app.download("Use this picture")
    image = Image.open(io.BytesIO(picture)).convert("RGBA")
    assert name.endswith(".png") and picture.startswith(PNG)
    assert image.height > 2.5 * 20 * 45
    # It is painted all over, down to the last round's last total.
    assert image.getchannel("A").getextrema() == (255, 255)
    last_total = image.crop((image.width - 160, image.height - 140, image.width - 40, image.height - 40))
    darkest, lightest = last_total.convert("L").getextrema()
    assert lightest - darkest > 100
