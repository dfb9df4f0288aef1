"""The installable app on a phone-sized screen, with its host gone."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from scripts.web.site import Program, write_service_worker
from tests import release
from tests.browser.phone import BASE
from tests.browser.scoring import bid, choose, fill, finish_round, play, wait_for_turn
from tests.browser.test_files import difference, picture_in

NAMES = ["Asha", "श्रुति", "Ben"]

FETCH_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    for (let n = 0; n < 600 && !registration.waiting; n++) await new Promise((done) => setTimeout(done, 100));
}"""


def start_game(app):
    """Standard rules, two cards and then one."""
    app.tap("New game")
    for number, name in enumerate(NAMES, 1):
        app.type(f"Player {number}", name)
    app.tap("Next")
    choose(app, "Rounds", "17 down to 1")
    fill(app, "Most cards each", "2")
    app.wait_for("2 rounds: 2 cards down to 1")
    app.tap("Use these rounds")
    app.tap("Start")
    app.wait_for("Round 1 of 2")


def entry(title):
    return re.compile(f"^{title}")


def command(data_dir, *arguments):
    line = [sys.executable, "-m", "judgment_scorer", "--data-dir", data_dir, *arguments]
    return subprocess.run(line, capture_output=True, check=True).stdout


def test_a_whole_game_offline_through_a_killed_browser(phone, static_host, tmp_path):
    app = phone.install(static_host.url)
    assert phone.context.new_cdp_session(app.page).send("Page.getInstallabilityErrors") == {
        "installabilityErrors": []
    }
    assert "/scorer/export-engine.zip" not in static_host.asked
    static_host.stop()
    phone.close()

    app = phone.open(static_host.url)
    start_game(app)
    play(app, NAMES, 2, [1, 0, 2], [1, 0, 1])
    bid(app, "श्रुति", 0)
    wait_for_turn(app, "Ben")
    phone.kill()

    app = phone.open(static_host.url)
    bid(app, "Ben", 1)
    wait_for_turn(app, "Asha")
    app.page.wait_for_timeout(2000)  # The loading page is updated a moment after the screen.
    app.page.reload()
    shown = " ".join(app.page.locator(".round").inner_text().split())
    assert "Round 2 of 2 · Asha deals 1 card" in shown and re.search(r"श्रुति 0 10 .*Ben 1 1", shown)
    app.wait_until_drawn()
    bid(app, "Asha", 1)
    finish_round(app, NAMES, [1, 0, 1], [0, 0, 1])
    app.wait_for("1st: श्रुति, 20")

    app.tap("Share")
    app.tap(entry("PDF"))
    app.wait_for("It cannot be downloaded now")
    saved = {"Picture": app.download("Make a picture instead")[1]}
    app.tap("Close")
    app.tap("Share")
    app.tap("Other formats")
    saved |= {title: app.download(entry(title))[1] for title in ("Excel", "Game file")}
    (tmp_path / "game.json").write_bytes(saved["Game file"])
    (tmp_path / "game.xlsx").write_bytes(saved["Excel"])
    assert json.loads(command(tmp_path, "score", tmp_path / "game.xlsx", "--json"))["totals"] == [11, 20, 12]
    command(tmp_path, "export", tmp_path / "game.json", tmp_path / "game.png")
    on_laptop = (tmp_path / "game.png").read_bytes()
    assert difference(picture_in(saved["Picture"]), picture_in(on_laptop)) < 30


def pdf_words(app, button):
    with app.page.expect_worker() as started:
        _, pdf = app.download(button)
    if started.value in app.page.workers:
        started.value.wait_for_event("close")
    assert [worker.url.rpartition("/")[2] for worker in app.page.workers] == ["worker.js"]
    return subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode()


def test_the_pdf_maker_is_downloaded_when_it_is_wanted_and_then_works_offline(phone, static_host):
    app = phone.install(static_host.url).goto(f"{static_host.url}#/games/sample-friday")
    app.tap("Share")
    app.tap(entry("PDF"))
    app.wait_for(re.compile(r"one download of \d\d MB"))
    assert "Asha" in pdf_words(app, "Download")
    static_host.stop()
    phone.close()
    app = phone.open(f"{static_host.url}#/games/sample-friday")
    app.tap("Share")
    assert "Asha" in pdf_words(app, entry("PDF"))


@pytest.mark.skipif(not release.is_in_history(), reason="the last release is not in this clone")
def test_the_last_release_updates_with_its_game_and_its_pdf_maker(phone, static_host, built_app, tmp_path):
    code = release.unpack(tmp_path / "release")
    release.python(code, "-m", "scripts.web", tmp_path / "released", "--base", BASE)
    static_host.publish(tmp_path / "released")
    app = phone.install(static_host.url, "export-engine.zip")
    app.tap("New game")
    for number, name in enumerate(NAMES, 1):
        app.type(f"Player {number}", name)
    for name in (entry("Start"), "Bid 1", "Bid 0", "Home"):
        app.tap(name)

    static_host.publish(built_app)
    app.page.evaluate(FETCH_UPDATE)
    static_host.stop()
    phone.close()
    app = phone.open(static_host.url)
    if app.button(entry("Continue")).count():
        app.tap(entry("Continue"))
    app.wait_for("Asha, bid 1")
    bid(app, "Ben", 2)
    app.tap("Enter results")
    app.wait_for("14 tricks are not entered yet")
    app.tap("Game menu")
    app.tap("Share")
    assert "Asha" in pdf_words(app, entry("PDF"))


def test_a_new_version_waits_for_a_tap_and_keeps_the_games(phone, static_host, built_app, tmp_path):
    app = phone.install(static_host.url)
    start_game(app)
    bid(app, "Asha", 1)

    newer = shutil.copytree(built_app, tmp_path / "newer")
    with zipfile.ZipFile(built_app / "app.zip") as old, zipfile.ZipFile(newer / "app.zip", "w") as new:
        for name in set(old.namelist()) - {"main.pyc"}:
            new.writestr(name, old.read(name))
        new.writestr("main.py", f"import js; js.console.log('The next version')\n{Program().main}")
    write_service_worker(newer)
    static_host.publish(newer)
    static_host.asked.clear()
    app.page.evaluate(FETCH_UPDATE)
    assert "/scorer/app.zip" in static_host.asked
    assert "/scorer/export-engine.zip" not in static_host.asked
    static_host.stop()
    bid(app, "श्रुति", 0)
    wait_for_turn(app, "Ben")
    assert app.button("Update").count() == 0

    other_tab = phone.open(f"{static_host.url}#/history")
    other_tab.wait_for("A new version is ready")
    with other_tab.page.expect_console_message(lambda said: said.text == "The next version", timeout=120_000):
        other_tab.tap("Update", settle=False)
    other_tab.wait_until_drawn().tap("Back")
    other_tab.tap(entry("Continue"))
    wait_for_turn(other_tab, "Ben")
    other_tab.wait_for("You can’t bid 1")
    assert other_tab.button("Update").count() == 0


def test_a_backup_goes_from_laptop_to_phone_and_back(phone, static_host, tmp_path):
    game = {"players": ["Dev", "Elif"], "rounds": [{"cards": 3, "bids": [2, 0], "tricks": [2, 1]}]}
    (tmp_path / "game.json").write_text(json.dumps(game))
    command(tmp_path / "laptop", "import", tmp_path / "game.json")
    command(tmp_path / "laptop", "backup", tmp_path / "laptop.zip")
    app = phone.install(static_host.url)
    static_host.stop()

    app.tap("Settings")
    app.wait_for("This browser may delete your saved games")
    app.tap(entry("Import or restore"))
    with app.page.expect_file_chooser() as chooser:
        app.tap("Choose files")
    chooser.value.set_files(tmp_path / "laptop.zip")
    app.tap("Restore")
    app.wait_for("1 game saved")
    (tmp_path / "phone.zip").write_bytes(app.download(entry("Back up everything"))[1])

    command(tmp_path / "another", "import", tmp_path / "phone.zip")
    (restored,) = json.loads(command(tmp_path / "another", "games", "--json"))
    assert (restored["players"], restored["totals"]) == (["Dev", "Elif"], [12, 1])
