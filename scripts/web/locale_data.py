"""Babel's locale data, cut down to the app's languages: whole, it is larger than all the rest of the app."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.core import get_global

from judgment_scorer.wording.language import Language


def keep_only(languages: Iterable[str], babel: Path) -> None:
    """Remove, from that copy of Babel, every locale that these languages do not read."""
    wanted = {name for code in languages for name in _lineage(str(Language(code).locale))}
    for data in (babel / "locale-data").glob("*.dat"):
        if data.stem not in wanted:
            data.unlink()


def set_apart(code: str, app: Path, folder: Path) -> None:
    """Move a language's catalogue and its own locale out of the app, to be fetched when it is wanted."""
    for name in (
        f"judgment_scorer/wording/catalogues/{code}.mo",
        f"babel/locale-data/{Language(code).locale}.dat",
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (app / name).rename(folder / name)


def _lineage(locale: str) -> Iterator[str]:
    yield locale
    if locale != "root":
        yield from _lineage(
            get_global("parent_exceptions").get(locale) or locale.rpartition("_")[0] or "root"
        )
