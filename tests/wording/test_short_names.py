import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageFont, features

from judgment_scorer import wording
from judgment_scorer.game.names import name_key
from judgment_scorer.resources import ASSETS
from judgment_scorer.text_widths import WIDTHS
from judgment_scorer.ui.kit import text_scale, theme
from judgment_scorer.ui.kit.text_scale import width_of
from judgment_scorer.ui.kit.theme import BOLD
from judgment_scorer.wording.short_names import initial, initials, letters, short_names
from scripts.text_widths import widths

NAME = st.text("AaBl eé1😀", min_size=1, max_size=14).map(str.strip).filter(bool)
joins_letters = pytest.mark.skipif(not features.check("raqm"), reason="this Pillow cannot join letters")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(NAME, min_size=1, max_size=12, unique_by=name_key), st.integers(1, 9))
def test_no_two_names_are_shortened_alike(names, room):
    short = short_names(names, room)
    assert len(set(map(name_key, short))) == len(names)
    for name, shown in zip(names, short, strict=True):
        assert shown == name if len(name) <= room else len(shown) <= max(room, 4)


@pytest.mark.parametrize(
    ("names", "room", "short"),
    [
        (["Alexander", "Alexandra", "Ben"], 6, ("Ale…er", "Ale…ra", "Ben")),
        (["Priyanka Raman", "Sam Patel", "Sam Jones"], 8, ("Priyanka", "Sam P", "Sam J")),
        (["Christopher"], 6, ("Chris…",)),
    ],
)
def test_the_most_natural_shortening_comes_first(names, room, short):
    assert short_names(names, room) == short


def test_a_letter_is_never_split():
    assert letters("श्रुति👍🏽🇮🇳❤️") == ["श्रु", "ति", "👍🏽", "🇮🇳", "❤️"]
    assert [initial(name) for name in ("élodie", "@Raj", "😀", "ßert")] == ["É", "R", "😀", "S"]


def test_widths_grow_with_the_larger_of_the_two_text_sizes():
    usual = text_scale.width_of("Kachuful", 15, theme.BOLD)
    with text_scale.scaled_text(text_scale.TextScale(device=1.25, setting=2)):
        assert text_scale.width_of("Kachuful", 15, theme.BOLD) == 2 * usual
        assert text_scale.for_client(10) == 16


@joins_letters
def test_the_stored_widths_are_those_of_the_fonts():
    assert json.loads(WIDTHS.read_bytes()) == json.loads(widths())


@joins_letters
@pytest.mark.parametrize(
    ("weight", "font"), [("Regular", theme.TEXT), ("Bold", BOLD), ("Bold", theme.DISPLAY)]
)
@pytest.mark.parametrize(
    ("language", "face", "names"),
    [
        ("hi", "NotoSans", "जिज्ञेश लक्ष्मी श्रद्धा धृष्टद्युम्न ज्योत्स्ना कीर्ति फ़्रांसिस उज्ज्वल हृदय इन्द्र ध्रुव"),
        ("gu", "NotoSansGujarati", "જિજ્ઞેશભાઈ લક્ષ્મી શ્રદ્ધા ધૃષ્ટદ્યુમ્ન જ્યોત્સ્ના કીર્તિ ઇન્દ્ર શાસ્ત્રી રૂપલ ધ્રુવ"),
    ],
    ids=["hi", "gu"],
)
def test_indian_words_are_measured_as_they_are_shaped(language, face, names, weight, font):
    shaped = ImageFont.truetype(ASSETS / "fonts" / f"{face}-{weight}.ttf", 1000).getlength
    catalogue = (Path(wording.__file__).parent / "catalogues" / f"{language}.po").read_text(encoding="utf-8")
    words = {
        *names.split(),
        *re.findall("[\u0900-\u097f]+" if language == "hi" else "[\u0a80-\u0aff]+", catalogue),
    }
    ratios = {word: width_of(word, 1000, font) / shaped(word) for word in words}
    assert len(ratios) > 500
    assert {word: ratio for word, ratio in ratios.items() if not 0.98 <= ratio <= 1.08} == {}


@joins_letters
def test_a_name_with_conjuncts_is_cut_only_when_it_does_not_fit():
    name = "જિજ્ઞેશભાઈ"
    shaped = ImageFont.truetype(ASSETS / "fonts" / "NotoSansGujarati-Bold.ttf", 100).getlength(name)
    assert text_scale.names_in([name], 100, shaped * 1.03) == (name,)
    assert text_scale.names_in([name], 100, shaped * 0.99)[0].endswith("…")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(NAME, min_size=1, max_size=12, unique_by=name_key))
def test_no_two_badges_are_alike(names):
    assert len({name_key(sign) for sign in initials(tuple(names))}) == len(names)


def test_only_names_that_begin_alike_get_a_second_letter():
    names = ("Kiran", "Kavya", "Raj Patel", "Raj Shah", "Asha", "")
    assert initials(names) == ("Ki", "Ka", "RP", "RS", "A", "")
