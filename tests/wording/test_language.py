import asyncio
import datetime
import re
from string import Formatter

import pytest
from babel.messages import pofile

from judgment_scorer import Refusal, explain
from judgment_scorer.game.formula import MODES
from judgment_scorer.wording import SENTENCES, formats, guide, house_rules, language, sheets, terms
from judgment_scorer.wording.events import caption
from judgment_scorer.wording.language import PSEUDO, _, ngettext, speaking
from scripts.update_catalogues import SOURCE, template, update
from tests.games import NAMES, random_game
from tests.saving import awaited
from tests.wording.pseudo import unmarked


@pytest.fixture
def german(tmp_path, monkeypatch):
    """A catalogue started as a translator would, with a few sentences filled in."""
    update(tmp_path, ["de"])
    with (tmp_path / "de.po").open("rb") as file:
        catalogue = pofile.read_po(file)
    catalogue["{count:,} card"].string = ("{count:,} Karte", "{count:,} Karten")
    catalogue["This game has no round {round}."].string = "Eine Runde {round} gibt es nicht."
    catalogue.get("{place}th", "ordinal, any other form").string = "{place}."
    with (tmp_path / "de.po").open("wb") as file:
        pofile.write_po(file, catalogue)
    update(tmp_path)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    language._language.cache_clear()
    yield "de"
    language._language.cache_clear()


def test_a_catalogue_is_all_that_a_language_needs(german):
    with speaking(german):
        assert [terms.cards_count(n) for n in (1, 1200)] == ["1 Karte", "1.200 Karten"]
        assert explain(Refusal("no_such_round", round=9)) == "Eine Runde 9 gibt es nicht."
        assert [formats.ordinal(n) for n in (1, 2, 11)] == ["1.", "2.", "11."]
        assert formats.listed(["A", "B", "C"]) == "A, B und C"
        assert formats.long_date(datetime.date(2026, 3, 6)) == "6. März 2026"
        assert formats.signed(1500) == "+1.500"
    assert explain(Refusal("no_such_round", round=9)) == "This game has no round 9."


def test_english():
    assert " ".join(map(formats.ordinal, (1, 2, 3, 4, 11, 12, 21))) == "1st 2nd 3rd 4th 11th 12th 21st"
    assert formats.listed(["A", "B", "C"]) == "A, B and C"
    assert formats.long_date(datetime.date(2026, 3, 6)) == "6 March 2026"
    assert [formats.signed(n) for n in (0, 7, -1024, 1024)] == ["+0", "+7", "-1,024", "+1,024"]
    assert ngettext("{count} point", "{count} points", -1) == "-1 point"


def test_a_name_is_never_taken_for_a_placeholder():
    assert _("{name} wins", name="{0.__class__} %s") == "{0.__class__} %s wins"


@awaited
async def test_each_task_keeps_its_own_language():
    async def say():
        await asyncio.sleep(0)
        return terms.cards_count(2)

    with speaking(PSEUDO):
        other = asyncio.ensure_future(say())
    assert await asyncio.gather(other, say()) == ["⟦2 cards··⟧", "2 cards"]


def test_the_shared_words_are_all_marked():
    own = [*NAMES, "श्रुति", "Zoë", "Raj"]
    said = []
    games = [random_game(seed) for seed in range(40)]
    with speaking(PSEUDO):
        for game in games:
            sheet = game.sheet
            said += [terms.headline(sheet), *terms.hook_warnings(sheet), house_rules.rules_name(sheet.rules)]
            said += [terms.award_line(sheet, award) for award in sheet.awards]
            said += sum(
                house_rules.rules_parts(sheet.rules, [r.cards for r in sheet.rows], teams=True).values(), ()
            )
            said += [caption(event, sheet) for event in game.game.events[-1:]]
            for chapter in (guide.playing, guide.bidding, guide.keeping_score):
                said += sum(chapter(sheet.rules), ())
            said += sum(guide.house_rules(sheet), ())
        said += sum((*guide.house_rules(None), *guide.strategy()), ())
        said += map(house_rules.mode_name, MODES)
    assert unmarked("\n".join(said), *own) == []
    assert unmarked("⟦a ⟦nested⟧ one⟧ and Asha", "Asha") == ["and"]


def test_every_refusal_has_a_sentence_that_a_translator_is_given():
    given = {message.id for message in template()}
    english = {code for code, words in SENTENCES.items() if isinstance(words, str) and words not in given}
    assert english <= set(sheets._COMMAND_LINE)
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    assert set(re.findall(r'Refusal\(\s*"(\w+)"[,)]', source)) - set(SENTENCES) == set()


def test_placeholders_are_plain_names():
    for message in template():
        for sentence in message.id if message.pluralizable else [message.id]:
            names = [name for _text, name, _spec, _how in Formatter().parse(sentence) if name is not None]
            assert all(name.isidentifier() for name in names), sentence
