"""A game as a file to keep or to send."""

import importlib.util
import re
import unicodedata
from dataclasses import dataclass

from judgment_scorer.game.events.rounds import shrunk_to_fit
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Round
from judgment_scorer.sheets.exports.formats import FORMATS
from judgment_scorer.sheets.exports.summary import summary_text
from judgment_scorer.wording.language import pgettext

__all__ = ["FORMATS", "Exported", "Format", "can_typeset", "export", "file_name", "summary_text"]

Format = str
"""The ending of one of the ``FORMATS``."""

_TITLE_IN_NAME = 40


@dataclass(frozen=True, slots=True)
class Exported:
    file_name: str
    data: bytes
    mime_type: str
    warnings: tuple[str, ...] = ()


def can_typeset() -> bool:
    """Whether PDF and PNG can be made here."""
    return importlib.util.find_spec("typst") is not None


def export(replay: Replay, format: Format, *, blank: bool = False) -> Exported:
    """With ``blank``, the schedule, trumps and dealers alone, to be filled in at the table."""
    kind = FORMATS[format]
    if kind.needs_typst and not can_typeset():
        raise Refusal("cannot_typeset")
    if blank:
        replay = _unplayed(replay)
    data, warnings = kind.write(replay, blank)
    return Exported(file_name(replay.sheet, format, blank=blank), data, kind.mime_type, warnings)


def file_name(sheet: Sheet, format: Format, *, blank: bool = False) -> str:
    """Letters, digits and hyphens only. The fixed start rules out hidden files and Windows' device names."""
    title = unicodedata.normalize("NFC", sheet.title.lower())[:_TITLE_IN_NAME]
    words = f"{title}-{sheet.date or ''}-{pgettext('in the name of a file', 'blank') if blank else ''}"
    stem = "judgment-" + "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in words)
    return f"{re.sub('-+', '-', stem).strip('-')}.{format}"


def _unplayed(replay: Replay) -> Replay:
    table = replay.table
    known_ahead = isinstance(table.rules.trump, tuple)
    rounds = tuple(
        Round(
            cards=row.cards,
            dealer=row.dealer,
            trump=row.first_trump if known_ahead or row.first_trump == "none" else None,
            multiplier=row.multiplier,
            label=row.label,
        )
        for row in replay.sheet.rows
    )
    unplayed = table.but(id=None, rounds=rounds, played=0, ended=False, note="")
    return Replay.of(Game(setup=shrunk_to_fit(unplayed)))
