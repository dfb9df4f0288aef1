"""What the words in an exported spreadsheet mean.

An export carries its own legend, so reading it back never depends on today's sentences or on the language.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

from pydantic import ConfigDict

from judgment_scorer.game.formula import MODES
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.rules import TRUMPS, Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheet_notes import switch_lines, untitled
from judgment_scorer.wording.terms import trump_name


class Legend(Frozen):
    model_config = ConfigDict(extra="ignore")  # A later version may have more to say.

    headings: tuple[tuple[str, str], ...] = ()
    """The header from left to right: each heading, and the kind of column under it."""
    total: str = ""
    """The label of the last row."""
    untitled: str = ""
    scoring: str = ""
    modes: dict[str, str] = {}  # noqa: RUF012
    trumps: dict[str, Trump] = {}  # noqa: RUF012
    switches: dict[int, str] = {}  # noqa: RUF012
    """Each round's Switch Hit cell, with a ``_stand_in`` for each name."""
    summary_name: str = ""
    summary_marks: tuple[int, ...] = ()
    """The ``row_mark`` of each row of a workbook's summary, by which an edit there is noticed."""

    @classmethod
    def of(cls, sheet: Sheet, headings: Iterable[tuple[str, str]]) -> Self:
        """The legend of an export that is being made now."""
        nameless = replace(sheet, players=tuple(map(_stand_in, range(len(sheet.players)))))
        return cls(
            headings=tuple(headings),
            untitled=untitled(),
            scoring=mode_name(sheet.rules.scoring),
            modes={mode_name(key): key for key in MODES},
            trumps={trump_name(trump, rules): trump for rules in (None, sheet.rules) for trump in TRUMPS},
            switches={row.number: switch_cell(nameless, row) for row in sheet.rows if row.switches},
        )

    @classmethod
    def of_first_release(cls, sheet: Sheet) -> Self:
        """The legend for exports of the first release, which carry none. These words must never change."""

        def switches(row: Row) -> str:
            suits = [row.first_trump, *(switch.to for switch in row.switches)]
            pairs = zip(suits, row.switches, strict=False)
            return "; ".join(
                f"{_stand_in(switch.by)} switched {suit} to {switch.to}" for suit, switch in pairs
            )

        scoring = sheet.rules.scoring
        return cls(
            untitled="Judgment",
            scoring=scoring.replace("_", " ").title() if isinstance(scoring, str) else "Custom",
            switches={row.number: switches(row) for row in sheet.rows if row.switches},
            summary_name="Summary",
        )

    def switch_text(self, round: int, names: Sequence[str]) -> str:
        named = {ord(_stand_in(player)): name for player, name in enumerate(names)}
        return self.switches.get(round, "").translate(named)


def _stand_in(player: int) -> str:
    """A character that Unicode keeps out of all text."""
    return chr(0xFDD0 + player)


def total_cell(sheet: Sheet, row: Row, player: int) -> int | None:
    """The running total, in each round that moved it."""
    if row.status == "scored":
        return row.totals[player]
    return sheet.totals[player] if row is sheet.unplayed_adjustments else None


def trump_cell(sheet: Sheet, row: Row) -> str:
    return trump_name(row.trump, sheet.rules) if row.trump else ""


def switch_cell(sheet: Sheet, row: Row) -> str:
    return "; ".join(switch_lines(sheet, row))
