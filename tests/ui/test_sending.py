"""Nothing is said to be sent or saved unless it was handed over."""

import datetime
import re

import flet as ft
import pytest

from judgment_scorer.ui.host import WebApp
from tests.gallery.staging import PretendEngine
from tests.games import bid, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless
from tests.ui.test_round import at_table

CANCELLED = {"status": "dismissed", "raw": ""}
SHARED = {"status": "unavailable", "raw": ""}
REFUSED = Exception("Navigator.canShare() is false")
CLAIMS = re.compile("Sent to|downloads|Saved|ready|Last backup")


async def made(app, *names):
    await app.tap(*names)
    await app.wait_for("Save")


@awaited
async def test_a_picture_is_shown_first_and_sent_on_the_next_tap(library):
    _, app = await at_table(library, play_out(start()), platform="android")
    app.answers["share_files"] = SHARED
    await made(app, "Share", "Picture")
    [picture] = app.controls(ft.Image)
    assert picture.src.startswith(b"\x89PNG") and "share_files" not in [call.name for call in app.calls]
    await app.tap("Send")
    asked = app.calls[-1].args
    assert (asked["files"][0].data, asked["download_fallback_enabled"]) == (picture.src, False)
    assert "Sent to the app that you chose." in app.text()


@pytest.mark.parametrize(
    ("platform", "button", "answer", "said", "counts"),
    [
        ("ios", "Send", CANCELLED, "", False),
        ("ios", "Send", REFUSED, "would not send it. Try Save", False),
        ("ios", "Send", SHARED, "Sent to", True),
        ("ios", "Save", None, "cannot tell whether that was saved", False),
        ("android", "Save", None, "in your downloads", True),
        ("linux", "Save", Exception("No"), "could not be saved", False),
    ],
)
@awaited
async def test_a_backup_counts_only_when_it_was_handed_over(library, platform, button, answer, said, counts):
    await keep(library, play_out(start()))
    app = await Headless.open(library, platform=platform, storage_at_risk=True)
    app.answers = {"share_files": answer, "save_file": answer}
    await made(app, "Back up your games", "Back up everything")
    await app.tap(button)
    assert said in app.text()
    assert bool(CLAIMS.search(app.text())) == counts
    assert (await library.settings.get()).last_backup == (datetime.date.today() if counts else None)
    assert bool(app.button("Save")) != counts
    home = await Headless.open(library, storage_at_risk=True)
    assert bool(home.button("Back up your games")) != counts


@awaited
async def test_home_asks_for_a_backup_only_when_there_are_games_that_could_be_lost(library):
    assert not (await Headless.open(library, storage_at_risk=True)).button("Back up your games")
    await keep(library, start())
    assert not (await Headless.open(library)).button("Back up your games")
    assert (await Headless.open(library, storage_at_risk=True)).button("Back up your games")


@pytest.mark.parametrize(("secure", "outcome"), [(True, "Copied."), (False, "Select the text and copy it.")])
@awaited
async def test_rules_are_copied_or_shown_to_copy(library, secure, outcome):
    _, app = await at_table(library, start(scoring="pocha"), secure_context=secure)
    await app.tap("Game menu", "More", "Our rules and the guide", "Share these rules", *["Copy"] * secure)
    assert outcome in app.text()
    assert "Bid made: 10 + 5 × bid" in (app.calls[-1].args["data"] if secure else app.text())


@awaited
async def test_an_iphone_sends_and_copies_text_inside_the_tap(library):
    _, app = await at_table(library, play_out(start()), platform="ios")
    await app.tap("Share", "Other formats", "Text summary")
    send, copy = app.button("Send").action, app.button("Copy").action
    assert (type(send), type(copy)) == (ft.ShareText, ft.CopyToClipboard)
    assert send.text == copy.data and "Asha" in send.text


@pytest.mark.parametrize(
    ("platform", "step"), [("ios", "In Safari, tap Share"), ("android", "In Chrome, open")]
)
@awaited
async def test_in_a_tab_the_app_says_how_to_install_it_on_this_phone(library, platform, step):
    tab = await Headless.open(
        library, platform=platform, web_app=WebApp("https://example.org/s/", in_a_tab=True)
    )
    await tab.tap("Install the app")
    assert step in tab.text()
    installed = await Headless.open(
        library, platform=platform, web_app=WebApp("https://example.org/s/", False)
    )
    assert installed.button("Install the app") is None
    await installed.tap("Settings", "Share the app with a friend")
    assert step not in installed.text() and "The code to scan\nhttps://example.org/s/" in installed.text()


@awaited
async def test_only_an_unfinished_game_that_is_there_is_resumed(library):
    going, over = await keep(library, bid(start(), 2)), await keep(library, play_out(start()))
    assert "Ben, your bid?" in (await Headless.open(library, resume=going.id)).text()
    for id in (over.id, "gone"):
        home = await Headless.open(library, resume=id)
        assert home.button("New game") and "no saved game" not in home.text()


@awaited
async def test_the_whole_sheet_is_one_tap_from_the_card(library):
    _, app = await at_table(library, play_out(start()))
    await made(app, "Share", "Picture")
    [card] = app.controls(ft.Image)
    assert [int.from_bytes(card.src[at : at + 4]) for at in (16, 20)] == [1080, 1350]
    await made(app, "Whole sheet")
    [sheet] = app.controls(ft.Image)
    assert sheet.src != card.src


@awaited
async def test_a_blank_sheet_needs_no_game_and_no_names(library):
    app = await Headless.open(library)
    await made(app, "New game", "Next", "Blank sheet")
    assert "blank.pdf" in app.text()


@pytest.mark.parametrize(("button", "can_send"), [("Excel workbook", False), ("CSV", True)])
@awaited
async def test_android_is_not_offered_send_for_a_file_that_chrome_will_not_share(library, button, can_send):
    _, app = await at_table(library, play_out(start()), platform="android")
    await made(app, "Share", "Other formats", button)
    assert bool(app.button("Send")) == can_send


@pytest.mark.parametrize(("platform", "warned"), [("ios", True), ("android", False)])
@awaited
async def test_a_safari_tab_is_warned_of_losing_its_games(library, platform, warned):
    app = await Headless.open(library, platform=platform, web_app=WebApp("https://example.org/", True))
    assert ("after 7 days without a visit" in app.text()) == warned


@awaited
async def test_the_first_pdf_asks_before_it_downloads_and_offline_offers_the_picture(library):
    engine = PretendEngine(online=False)
    _, app = await at_table(library, play_out(start()), pdf_engine=engine)
    await app.tap("Share", "PDF")
    assert "one download of 28 MB" in app.text() and "cannot be downloaded now" in app.text()
    await made(app, "Make a picture instead")
    assert app.controls(ft.Image)[0].src.startswith(b"\x89PNG")
    engine.online = True
    await app.tap("Close", "PDF")
    assert not engine.stored
    await made(app, "Download")
    assert engine.stored and ".pdf" in app.text()


@awaited
async def test_settings_downloads_the_pdf_maker_ahead_of_time(library):
    engine, web_app = PretendEngine(), WebApp("https://example.org/", False)
    app = await Headless.open(library, "/settings", pdf_engine=engine, web_app=web_app)
    await app.tap("Download the PDF maker", "Download")
    await app.wait_for("The PDF maker is downloaded")
    assert engine.stored
