"""A game's title and date, from its columns or from what is written over its header."""

import datetime
import re
from collections.abc import Iterator

from judgment_scorer.game.limits import MAX_TITLE
from judgment_scorer.sheets.spreadsheets.dates import dates_in, is_dated, is_only_a_date
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.headings import kind_of, means_no_round, plain
from judgment_scorer.sheets.spreadsheets.other_languages import EXPORTED, ON_A_DATE
from judgment_scorer.sheets.spreadsheets.values import is_blank
from judgment_scorer.sheets.text import printable, quoted
from judgment_scorer.wording.sheets import note

_STAMP = re.compile(
    rf"\b(export\w*|generated|printed|downloaded|created|saved|updated|modified|{EXPORTED})"
    rf"( (on|at|by|from|with|date|{ON_A_DATE})\b| \d|$)"
)
_NOT_WORDS = ("```", "~~~", "sep=")


def title_text(cell: str) -> str:
    return printable(" ".join(cell.split()))[:MAX_TITLE]


def title_of(draft: GameDraft) -> str:
    above = (text for kind, text in _captions(draft) if kind != "date" and not is_only_a_date(text))
    return title_text(next(iter([*draft.values("title"), *above]), ""))


def date_cell(draft: GameDraft) -> str:
    cells = [cell for cell in draft.values("date") if not is_blank(cell)]
    tab = filter(is_dated, [draft.tab])
    above = sorted(_captions(draft), key=lambda caption: caption[0] != "date")
    return next(
        iter([*cells, *(text for kind, text in above if dates_in(text) and (kind or is_dated(text))), *tab]),
        "",
    )


def date_of(draft: GameDraft, warnings: list[str]) -> datetime.date | None:
    cell = date_cell(draft)
    dates = dates_in(cell, draft.date_order)
    if cell and len(dates) != 1:
        warnings.append(note("date_either_way" if dates else "date_unread", found=quoted(cell)))
    return next(iter(dates)) if len(dates) == 1 else None


def _captions(draft: GameDraft) -> Iterator[tuple[str | None, str]]:
    """Each text that may be a title or a date, with the kind that its label gives it."""
    for row in draft.lines[0].block.above:
        cells, has_labels = list(row), False
        while cells:
            cell = cells.pop(0)
            label, colon, value = cell.lstrip("# ").partition(":")
            kind = kind_of(label)
            if cell.startswith(_NOT_WORDS) or _STAMP.search(plain(label)):
                break
            if kind in ("date", "title") and (colon or cells):
                has_labels = True
                if value := value.strip() or (cells.pop(0) if cells else ""):
                    yield kind, value
            elif (colon or cells) and (means_no_round(label) or kind in ("player", "scoring", "dealer")):
                break
            elif (colon and not value.strip()) or (has_labels and cells):
                del cells[:1]  # Some other label, such as Venue, and its value.
            else:
                yield None, cell.lstrip("# ")
