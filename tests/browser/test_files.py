"""Sheets out and in, through the browser's own download and file picker."""

import io
import json
import re
import zipfile

from PIL import Image, ImageChops

from judgment_scorer.sheets.exports import export
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.browser.driver import PHONE, TABLET, WITHOUT_TYPST
from tests.browser.scoring import choose
from tests.games import play_out, start
from tests.saving import run, save, saved_sheet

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
    app.wait_for("round 1, B cannot win 8 tricks")
    pick_file(app, tmp_path / name)
    app.tap("Restore")
    app.wait_for("1 game saved.")
    assert saved_sheet(tmp_path / "other", id) == game.sheet


def picture_in(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def difference(ours, typsts):
    """How far the worst small patch is from typst's picture, from 0 to 255."""
    assert abs(ours.width - typsts.width) <= 2 and abs(ours.height - typsts.height) <= 2
    size = (ours.width // 40, ours.height // 40)
    small = (picture.resize(size, Image.Resampling.BOX).convert("L") for picture in (ours, typsts))
    return ImageChops.difference(*small).getextrema()[1]


def test_a_captured_picture_is_typsts_whatever_the_theme_and_text_size(serve, open_app, tmp_path):
    game = play_out(start(["Asha", "श्रुति", "આશા", "Zoë", "Ben"], [*range(10, 0, -1)] * 10))
    id = save(tmp_path / "data", game)
    run(Library(FileStore(tmp_path / "data")).settings.change(lambda old: old.but(text_size=200)))
    app = open_app(f"{serve(command=WITHOUT_TYPST).url}/games/{id}", PHONE, "dark")
    choose(app, "Share")
    card = picture_in(app.download(re.compile("^Picture"))[1])
    app.tap(re.compile("^Picture"))
    name, sheet = app.download("Whole sheet")
    card.save(tmp_path / "card.png"), (tmp_path / name).write_bytes(sheet)
    assert card.size == (1080, 1350)
    assert difference(card, picture_in(export(game, "png", card=True).data)) < 30
    assert difference(picture_in(sheet), picture_in(export(game, "png").data)) < 30
