"""scripts/catalogues [CODE...]"""

import gettext
import json
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, extract, mofile, pofile

from judgment_scorer.resources import ASSETS
from judgment_scorer.wording.language import CATALOGUES, ENGLISH
from judgment_scorer.wording.page import ACCESS_REFUSALS, PAGE

SOURCE = CATALOGUES.parents[1]
PAGE_SENTENCES = ASSETS / "web" / "sentences.json"


def comments() -> dict[str, str]:
    """For translators, by sentence."""
    written = tomllib.loads(Path(__file__).with_name("translator_comments.toml").read_text(encoding="utf-8"))
    return {sentence: comment for comment, sentences in written.items() for sentence in sentences}


def template() -> Catalog:
    """Every sentence that is marked in the source."""
    found, known = Catalog(), comments()
    for file, _, sentence, _, context in extract.extract_from_dir(SOURCE):
        first = sentence if isinstance(sentence, str) else sentence[0]
        comment = known.get(f"{context}|{first}" if context else first)
        found.add(
            sentence, locations=[(file, 0)], auto_comments=[comment] if comment else [], context=context
        )
    return found


def update(folder: Path, new: Iterable[str] = ()) -> None:
    sentences = template()
    folder.mkdir(exist_ok=True)
    for code in {*new, *(path.stem for path in folder.glob("*.po"))}:
        path = folder / f"{code}.po"
        catalogue = Catalog(Locale.parse(code), project="Judgment Scorer", header_comment="", fuzzy=False)
        if path.exists():
            with path.open("rb") as file:
                catalogue = pofile.read_po(file)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.version, catalogue.msgid_bugs_address = "", "the project's issues"
        catalogue.language_team, catalogue.revision_date = code, catalogue.creation_date
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        with path.with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, catalogue)
    _write_json(folder / "names.json", {code: _own_name(code) for code in _codes(folder)})


def page_sentences(folder: Path) -> dict[str, dict[str, str]]:
    """What the web page says by itself, in each language."""
    said: dict[str, dict[str, str]] = {ENGLISH: {}}
    for code in _codes(folder)[1:]:
        with (folder / f"{code}.mo").open("rb") as file:
            translated = gettext.GNUTranslations(file).gettext
        said[code] = {sentence: translated(sentence) for sentence in (*PAGE, *ACCESS_REFUSALS)}
    return said


def _codes(folder: Path) -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in folder.glob("*.po"))]


def _own_name(code: str) -> str:
    return str(Locale.parse(code).get_display_name()).capitalize()


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    try:
        update(CATALOGUES, sys.argv[1:])
        _write_json(PAGE_SENTENCES, page_sentences(CATALOGUES))
    except (UnknownLocaleError, ValueError):
        print(f"Give language codes such as gu or nl, not {' '.join(sys.argv[1:])}.", file=sys.stderr)
        sys.exit(2)
