"""Names in every bundled script are drawn from our own fonts."""

NAMES = {
    "NotoSans": "श्रुति",
    "NotoSansGujarati": "કૃષ્ણા",
    "NotoSansBengali": "অর্ণব",
    "NotoSansGurmukhi": "ਸਿਮਰਨ",
    "NotoSansTamil": "கவிதா",
    "NotoSansTelugu": "లక్ష్మి",
    "NotoSansKannada": "ಚೈತ್ರ",
    "NotoSansMalayalam": "അഞ്ജു",
}


def test_each_script_fetches_its_font_when_first_typed(serve, open_app):
    app = open_app(f"{serve().url}/new")
    for font, name in NAMES.items():
        with app.page.expect_response(f"**/fonts/{font}-Regular.ttf") as fetched:
            app.type("Player 1", name)
        assert fetched.value.ok


def test_a_glyph_that_no_font_has_is_still_answered(serve, open_app):
    app = open_app(f"{serve().url}/new")
    with app.page.expect_response("**/fonts/JudgmentSymbols.ttf") as fetched:
        app.type("Player 1", "😀")
    assert fetched.value.ok
