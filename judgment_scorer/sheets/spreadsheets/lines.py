"""What every layout is read into: lines, each of one player in one round."""

from dataclasses import dataclass

from judgment_scorer.game.names import name_key
from judgment_scorer.sheets.spreadsheets.headings import Kind

Cells = dict[Kind, str]
"""A kind is missing where the sheet has no such column."""


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """The rows under one header."""

    above: list[list[str]]
    """The rows over the header, such as a title and a date."""
    first_of_pair: str | None
    trump_in_english: bool = True


@dataclass(slots=True)
class Line:
    row: int
    block: Block
    player: str
    cells: Cells
    total_rows: tuple[tuple[int, list[int]], ...] = ()
    """The rows of totals that follow: each row's number, and its figures that may be this player's total."""
    pieces: tuple[str, ...] = ()
    key: str = ""
    round: int = 0

    def __post_init__(self) -> None:
        self.key = name_key(self.player)

    def at(self, kind: Kind) -> str:
        return self.cells.get(kind, "")
