"""Picking a language."""

from tests.games import play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless


@awaited
async def test_a_pick_is_kept_on_the_device_and_changes_only_this_screen(library):
    await keep(library, play_out(start(), rounds=1))
    app, other = await Headless.open(library), await Headless.open(library)
    await app.tap("Language")
    assert "model-made" in app.text() and "docs/" not in app.text()
    await app.tap("Español")
    assert app.button("Nueva partida") and other.button("New game")
    assert [call.args for call in app.calls if call.name == "set"] == [
        {"key": "judgment-scorer.language", "value": "es"}
    ]
    await app.tap("Idioma", "Igual que el dispositivo")
    assert app.button("New game") and "remove" in [call.name for call in app.calls]


@awaited
async def test_a_language_that_cannot_be_fetched_is_not_taken_up(library):
    async def offline(_code):
        raise OSError

    app = await Headless.open(library, fetch_language=offline)
    await app.tap("Language", "Deutsch")
    assert "needs one more download" in app.text() and "set" not in [call.name for call in app.calls]


@awaited
async def test_a_bold_face_is_loaded_only_for_a_script_that_is_drawn(library):
    app = await Headless.open(library)
    assert not app.page.fonts
    app = await Headless.open(library, language="gu")
    assert list(app.page.fonts) == ["Gujarati Bold"]


@awaited
async def test_the_devices_first_language_that_the_app_speaks_is_followed(library):
    app = await Headless.open(library)
    app.answers["get_device_info"]["locales"] = [{"language_code": code} for code in ("ja", "es", "en")]
    await app.tap("Language", "Same as the device")
    assert app.button("Nueva partida")


@awaited
async def test_a_window_that_hears_its_language_late_keeps_its_dialog(library):
    app = await Headless.open(library)
    await app.tap("Language")
    app.answers["get"] = "es"
    await app.page.data.appearance.ask_for_language()
    assert app.button("Igual que el dispositivo")


@awaited
async def test_a_window_draws_its_first_screen_in_its_own_language(library):
    app = await Headless.open(library, language=None, answers={"get": "es"})
    assert app.button("Nueva partida")
    assert not any(b"New game" in message for message in app.sent)


@awaited
async def test_a_window_that_never_says_its_language_is_drawn_and_leaves_nothing_waiting(
    library, monkeypatch
):
    monkeypatch.setattr(Headless, "_answer", lambda *_: None)
    app = await Headless.open(library, language=None)
    assert app.button("New game")
    asking = app.page.data._asking
    await app.close()
    assert asking.done()
