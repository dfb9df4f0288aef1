"""A game that has been read, with what the reader has to say about it."""

from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.table import Table

ScoringSource = Literal["file", "matched", "given", "default"]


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

    @property
    def notes(self) -> tuple[str, ...]:
        return (self.scoring_note, *self.warnings)
