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
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.language import pgettext
from judgment_scorer.wording.sheets import note

__all__ = ["FORMATS", "Exported", "Format", "can_typeset", "export", "file_name", "summary_text"]

Format = str
"""The file extension of one of the ``FORMATS``."""

_TITLE_IN_NAME = 40


@dataclass(frozen=True, slots=True)
class Exported:
    file_name: str
    data: bytes
    mime_type: str
    warnings: tuple[str, ...] = ()
    undrawn: tuple[str, ...] = ()
    """The texts that the warnings are about, for wording those in another language than the file's."""


def glyph_warnings(undrawn: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(note("no_glyph", text=quoted(text)) for text in undrawn)


def can_typeset() -> bool:
    """Whether PDF and PNG can be made here."""
    return importlib.util.find_spec("typst") is not None


def export(replay: Replay, format: Format, *, blank: bool = False, card: bool = False) -> Exported:
    """With ``blank``, the schedule, trumps and dealers alone, to be filled in at the table.

    With ``card``, the short picture for a chat in place of the whole sheet.
    """
    kind = FORMATS[format]
    if card and blank:
        raise Refusal("blank_card")
    if card and format != "png":
        raise Refusal("card_ending", ending=format)
    if kind.needs_typst and not can_typeset():
        raise Refusal("cannot_typeset")
    if blank and replay.sheet.totals_only:
        raise Refusal("no_rounds_on_record")
    if blank:
        replay = _unplayed(replay)
    if card:
        from judgment_scorer.sheets.exports.card import card_of
        from judgment_scorer.sheets.exports.card_picture import card_drawing
        from judgment_scorer.sheets.exports.typeset import picture

        data, undrawn = picture(card_drawing(card_of(replay.sheet)))
    else:
        data, undrawn = kind.write(replay, blank)
    name = file_name(replay.sheet, format, blank=blank, card=card)
    return Exported(name, data, kind.mime_type, glyph_warnings(undrawn), undrawn)


def file_name(sheet: Sheet, format: Format, *, blank: bool = False, card: bool = False) -> str:
    kind = pgettext("in the name of a file", "blank") if blank else ""
    kind = pgettext("in the name of a file", "result") if card else kind
    return safe_name(sheet.title, f"{sheet.date or ''}-{kind}", format)


def safe_name(title: str, more: str, format: Format) -> str:
    """Letters, digits and hyphens only. The fixed start rules out hidden files and Windows' device names."""
    words = f"{unicodedata.normalize('NFC', title.lower())[:_TITLE_IN_NAME]}-{more.lower()}"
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
