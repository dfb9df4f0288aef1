"""Names in every bundled script are drawn from our own fonts."""

import io
import re

import pytest
from PIL import Image

from tests.browser.phone import BASE

NAMES = {
    "NotoSans": "श्रुति",
    "NotoSansGujarati": "કૃષ્ણા",
    "NotoSansBengali": "অর্ণব",
    "NotoSansGurmukhi": "ਸਿਮਰਨ",
    "NotoSansTamil": "கவிதா",
    "NotoSansTelugu": "లక్ష్మి",
    "NotoSansKannada": "ಚೈತ್ರ",
    "NotoSansMalayalam": "അഞ്ജു",
    "NotoSansArabic": "فاطمة",
    "NotoSansOriya": "ଶ୍ରେୟା",
}
HEART_RED, LAMP_RED, SUN_ORANGE, ANCHOR_BLUE = (221, 46, 68), (190, 25, 49), (255, 172, 51), (34, 102, 153)


def test_each_script_fetches_its_font_when_first_typed(serve, open_app):
    app = open_app(f"{serve().url}/new")
    app.type("Player 1", "A")
    for font, name in NAMES.items():
        with app.page.expect_response(f"**/fonts/{font}-Regular.ttf") as fetched:
            app.page.keyboard.type(name)
        assert fetched.value.ok


def test_a_glyph_that_no_font_has_is_still_answered(serve, open_app):
    app = open_app(f"{serve().url}/new")
    with app.page.expect_response("**/fonts/Twemoji.ttf") as fetched:
        app.type("Player 1", "李明")
    assert fetched.value.ok


def wait_for_colour(app, colour):
    for _ in range(40):
        picture = Image.open(io.BytesIO(app.page.screenshot())).convert("RGB")
        if colour in {found for _, found in picture.getcolors(1 << 24)}:
            return True
        app.page.wait_for_timeout(100)
    return False


@pytest.mark.parametrize(
    ("name", "colour"),
    [("Mum ❤️", HEART_RED), ("Diwali 🪔", LAMP_RED), ("☀️", SUN_ORANGE), ("⚓", ANCHOR_BLUE)],
)
def test_an_emoji_is_drawn_in_colour(serve, open_app, name, colour):
    app = open_app(f"{serve().url}/new")
    with app.page.expect_response("**/fonts/Twemoji.ttf"):
        app.type("Player 1", name)
    assert wait_for_colour(app, colour)


def test_our_own_signs_fetch_no_other_font(serve, open_app):
    app = open_app(serve().url, (1180, 820))
    app.tap(re.compile("sample", re.IGNORECASE))
    app.wait_for("★")
    app.settle()
    fetched = app.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert any("JudgmentSymbols" in name for name in fetched)
    assert [name for name in fetched if "Twemoji" in name or "NotoSans" in name] == []


def test_the_phone_app_draws_emoji_with_its_host_gone(phone, static_host):
    phone.install(static_host.url)
    first_screen = static_host.asked[: static_host.asked.index(f"{BASE}sw.js")]
    assert [path for path in first_screen if "Twemoji" in path or "NotoSans" in path] == []
    phone.close()
    static_host.stop()
    app = phone.open(static_host.url)
    app.tap("New game")
    app.type("Player 1", "Mum ❤️")
    assert wait_for_colour(app, HEART_RED)
