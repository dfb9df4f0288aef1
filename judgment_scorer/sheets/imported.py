"""The options for reading a file, and a game that has been read, with its warnings."""

from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.formula import Formula
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Table
from judgment_scorer.game.version import Origin

ScoringSource = Literal["file", "matched", "given", "default", "written"]


@dataclass(frozen=True, slots=True)
class Reading:
    """The user's answers to whatever a file can leave open."""

    scoring: str | Formula | None = None
    """If given, it overrides the sheet."""
    as_written: bool = False
    """A sheet's own figures stand, whatever the rules give."""
    saved_rules: tuple[HouseRules, ...] = ()
    """Tried against a sheet's figures after the named modes."""
    encoding: str | None = None
    dates: Literal["dmy", "mdy"] | None = None
    headings: tuple[tuple[str, str], ...] = ()
    """Words of a spreadsheet's header, each with what it means."""


MEANINGS = (
    *("round", "cards", "player", "bid", "tricks", "made", "score"),
    *("total", "game", "date", "trump", "dealer", "ignore"),
)


def rescored_as_asked(table: Table, scoring: str | Formula) -> Table:
    origin = (table.origin or Origin()).but(own_rules=table.rules)
    return checked(table.but(rules=table.rules.rescored(scoring), origin=origin))


@dataclass(frozen=True, slots=True)
class Imported:
    table: Table
    scoring_source: ScoringSource
    """It is "default" when nothing in the sheet decides the mode, so that someone should be asked."""
    scoring_note: str
    """Which mode was used, and why."""
    warnings: tuple[str, ...] = ()
    disagreements: tuple[str, ...] = ()
    """A sentence for each of the sheet's own scores that the rules do not give."""
    place: str = ""
    """Its worksheet and which game of the file it is, in words. Empty in a file of one game."""
    has_points: bool = False
    """The sheet has figures of its own."""
    date_is_open: bool = False
    """Nothing in the file says whether its date has the day or the month first."""
    encoding: str | None = None
    """Where the encoding was a guess, or was given."""
    other_winner: str = ""
    """A sentence that says so, where the sheet's own totals give another winner than the rules do."""
    first_rows: tuple[tuple[str, ...], ...] = ()
    """The first rows of a sheet whose rounds were not understood."""

    @property
    def notes(self) -> tuple[str, ...]:
        return (self.scoring_note, *self.warnings)
