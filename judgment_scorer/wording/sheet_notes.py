"""What a printed or exported sheet says beside its figures."""

import unicodedata

from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.terms import BOLT, award_line, long_date, signed

UNTITLED = "Judgment"


def shortened(text: str, length: int) -> str:
    """At most so many letters, never parted from their accents or vowel signs."""
    starts = [i for i, character in enumerate(text) if not unicodedata.category(character).startswith("M")]
    return text if len(starts) <= length else text[: starts[length - 1]].rstrip() + "…"


def subtitle(sheet: Sheet) -> str:
    rules = f"{rules_name(sheet.rules)} rules"
    return f"{long_date(sheet.date)} · {rules}" if sheet.date else rules


def switch_lines(sheet: Sheet, row: Row) -> list[str]:
    suits = [row.first_trump, *(switch.to for switch in row.switches)]
    return [
        f"{sheet.players[switch.by]} switched {before} to {switch.to}"
        for before, switch in zip(suits, row.switches, strict=False)
    ]


def adjustment_lines(sheet: Sheet, row: Row) -> list[str]:
    return [
        f"{sheet.players[entry.player]} {signed(entry.points)} ({entry.reason or 'adjustment'})"
        for entry in row.entries
    ]


def round_notes(sheet: Sheet, row: Row) -> list[str]:
    """A round's switches, milestones and adjustments."""
    return [
        *(f"{BOLT} {line}" for line in switch_lines(sheet, row)),
        *(f"★ {award_line(sheet, award)}" for award in row.awards),
        *adjustment_lines(sheet, row),
    ]
