import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageFont, features

from judgment_scorer.game.names import name_key
from judgment_scorer.resources import ASSETS
from judgment_scorer.ui.kit import lettering, theme
from judgment_scorer.ui.kit.lettering import width_of
from judgment_scorer.ui.kit.theme import BOLD
from judgment_scorer.wording.short_names import initial, initials, letters, short_names
from scripts.text_widths import widths

NAME = st.text("AaBl eé1😀", min_size=1, max_size=14).map(str.strip).filter(bool)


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


def test_text_is_measured_by_the_fonts_as_they_are():
    assert lettering.WIDTHS.read_text(encoding="utf-8") == widths()
    usual = lettering.width_of("Kachuful", 15, theme.BOLD)
    with lettering.lettered(lettering.Lettering(device=1.25, setting=2)):
        assert lettering.width_of("Kachuful", 15, theme.BOLD) == 2 * usual
        assert lettering.for_client(10) == 16


@pytest.mark.skipif(not features.check("raqm"), reason="this Pillow cannot join letters")
@pytest.mark.parametrize(
    ("face", "words"),
    [("NotoSansGujarati-Bold", "હજી હાથ લખવાનો બાકી"), ("NotoSans-Bold", "खेल खत्म आखिरी बोली")],
)
def test_indian_words_are_no_wider_than_they_are_measured(face, words):
    font = ImageFont.truetype(ASSETS / "fonts" / f"{face}.ttf", 100)
    assert all(font.getlength(word) <= width_of(word, 100, BOLD) for word in words.split())


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(NAME, min_size=1, max_size=12, unique_by=name_key))
def test_no_two_badges_are_alike(names):
    assert len({name_key(sign) for sign in initials(tuple(names))}) == len(names)


def test_only_names_that_begin_alike_get_a_second_letter():
    names = ("Kiran", "Kavya", "Raj Patel", "Raj Shah", "Asha", "")
    assert initials(names) == ("Ki", "Ka", "RP", "RS", "A", "")
