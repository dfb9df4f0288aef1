"""scripts/catalogues [CODE...]"""

import sys
from collections.abc import Iterable
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, extract, pofile

from judgment_scorer.wording.language import CATALOGUES

SOURCE = CATALOGUES.parents[1]


def template() -> Catalog:
    """Every sentence that is marked in the source."""
    found = Catalog()
    for file, _, sentence, _, context in extract.extract_from_dir(SOURCE):
        found.add(sentence, locations=[(file, 0)], context=context)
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
        catalogue.update(sentences, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    try:
        update(CATALOGUES, sys.argv[1:])
    except (UnknownLocaleError, ValueError):
        print(f"Give language codes such as gu or nl, not {' '.join(sys.argv[1:])}.", file=sys.stderr)
        sys.exit(2)
