"""Every catalogue is whole, and what is made from it is up to date."""

import ast
import gettext
import json
import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest
from babel import Locale
from babel.messages import pofile
from babel.messages.plurals import get_plural

from judgment_scorer.resources import ASSETS
from judgment_scorer.wording import language
from judgment_scorer.wording.language import CATALOGUES, language_names, languages
from judgment_scorer.wording.page import PAGE
from scripts.update_catalogues import PAGE_SENTENCES, SOURCE, comments, page_sentences, template
from tests.wording.pseudo import forms, given_to_translators

each_catalogue = pytest.mark.parametrize("code", languages()[1:])
template = cache(template)
NAMES_IN_LATIN = {
    *("PDF", "CSV", "TSV", "JSON", "Excel", "Safari", "Chrome", "Edge", "Firefox", "iOS", "Wi", "Fi", "QR"),
    *("MB", "kB", "Ctrl", "Enter", "https"),
    *("Asha", "Ben"),  # In the guide's picture.
    *("Files", "Share", "Add", "to", "Home", "Screen"),  # An iPhone's own buttons.
}


@cache
def catalogue(code):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file)


def messages(code):
    return [message for message in catalogue(code) if message.id]


def translations(message):
    return list(message.string) if message.pluralizable else [message.string]


def placeholders(sentence):
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(sentence) if name is not None}


def test_every_catalogue_is_offered_under_its_own_name():
    assert ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))] == list(languages())
    assert language_names()["gu"] == "ગુજરાતી"


def test_every_short_sentence_has_a_comment_and_every_comment_a_sentence():
    sentences = {"|".join(filter(None, [m.context, forms(m)[0]])): m for m in template() if m.id}
    assert comments().keys() - sentences.keys() == set()
    assert [key for key, m in sentences.items() if len(forms(m)[0].split()) < 3 and not m.auto_comments] == []


@pytest.mark.parametrize("code", ["hi", "gu"])
def test_no_english_is_left_but_names_and_what_is_typed(code):
    said = [words for m in messages(code) if not _is_for_programmers(m) for words in translations(m)]
    latin = {word for words in said for word in re.findall("[A-Za-z]{2,}", re.sub(r"\{.*?\}", "", words))}
    assert latin - NAMES_IN_LATIN == set()


def _is_for_programmers(message):
    """These quote flags, keys and the headings of files."""
    return message.locations[0][0] in (
        "wording/sheets.py",
        "wording/hosts.py",
        "wording/links.py",
        "sheets/decoding.py",
    )


def test_every_marked_sentence_is_extracted():
    marked = set()
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in (
                "_",
                "N_",
                "ngettext",
                "pgettext",
            ):
                words = call.args[call.func.id == "pgettext" :][: 1 + (call.func.id == "ngettext")]
                marked |= {each.value for each in words if isinstance(each, ast.Constant)}
    assert marked - given_to_translators() == set()


@each_catalogue
def test_it_is_complete(code):
    done = {(m.context, m.id) for m in messages(code) if all(translations(m)) and not m.fuzzy}
    assert done == {(m.context, m.id) for m in template() if m.id}


@each_catalogue
def test_it_has_the_same_placeholders_in_every_form(code):
    wrong = [
        said
        for message in messages(code)
        for said in translations(message)
        if placeholders(said) != placeholders(forms(message)[-1])
    ]
    assert wrong == []


@each_catalogue
def test_it_has_its_languages_plural_forms(code):
    count = get_plural(code).num_plurals
    assert (
        {len(m.string) for m in messages(code) if m.pluralizable} == {catalogue(code).num_plurals} == {count}
    )
    form, locale = gettext.c2py(catalogue(code).plural_expr), language.Language(code).locale
    assert mixed_forms(form, locale) == []


def mixed_forms(form, locale):
    """The catalogue's forms that stand for more than one of the language's own."""
    pairs = {(form(n), locale.plural_form(n)) for n in range(200)}
    return [index for index, count in Counter(index for index, _name in pairs).items() if count > 1]


@pytest.mark.parametrize("code", ["ar", "zh", "pl"])
def test_another_languages_plural_rule_would_be_accepted_and_the_english_rule_not_for_arabic(code):
    assert mixed_forms(gettext.c2py(get_plural(code).plural_expr), Locale(code)) == []
    assert mixed_forms(gettext.c2py("n != 1"), Locale("ar")) == [1]


@each_catalogue
def test_the_compiled_catalogue_is_up_to_date(code):
    compiled = language.Language(code).sentences
    for message in messages(code):
        if message.pluralizable:
            form, said = gettext.c2py(catalogue(code).plural_expr), translations(message)
            assert all(compiled.ngettext(*message.id, n) == said[form(n)] for n in (0, 1, 2, 5, 11))
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string


def test_the_pages_sentences_are_up_to_date_and_are_those_that_it_says():
    assert json.loads(PAGE_SENTENCES.read_bytes()) == page_sentences(CATALOGUES)
    scripts = "".join(
        path.read_text("utf-8") for path in (ASSETS / "web").iterdir() if path.suffix != ".json"
    )
    said = {
        words
        for call in re.findall(r'(?:say|stop)\(((?:"[^"]*"(?:, )?)+)', scripts)
        for words in re.findall('"([^"]*)"', call)
    }
    assert said == set(PAGE)
