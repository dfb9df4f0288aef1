"""Telling the rounds under a header from its totals, and from whatever else is written there."""

from collections import Counter
from typing import Literal

from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.headings import COUNTS, Kind, means_no_round, means_total
from judgment_scorer.sheets.spreadsheets.lines import Cells
from judgment_scorer.sheets.spreadsheets.pairs import is_pair
from judgment_scorer.sheets.spreadsheets.rows import TextRow
from judgment_scorer.sheets.spreadsheets.values import points, round_number, whole
from judgment_scorer.sheets.text import quoted

Role = Literal["round", "totals", "caption", "unread", "other"]
"""A caption may be the next game's title. An unread row has bids or tricks that belong to no round."""
Entries = list[tuple[str, Cells]]
"""Each name in a row, with its cells."""


def _has_counts(cells: Cells) -> bool:
    return any(whole(cell := cells.get(kind, "")) is not None or is_pair(cell) for kind in COUNTS)


class RowRoles:
    """Is shown the rows of one section in order. In a sheet of ours every name is a player's."""

    def __init__(self, *, ours: bool) -> None:
        self._ours = ours
        self._sums: Counter[tuple[str, Kind]] = Counter()
        self._rounds = 0
        self._last_round = 0
        self._past_the_foot = False

    def of(self, row: TextRow, shared: Cells, entries: Entries) -> Role:
        role = self._numbered(row, shared, entries) or self._unnumbered(row, shared, entries)
        if role in ("round", "totals"):
            self._past_the_foot = role == "totals"
        if role == "round" and "player" not in shared:
            self._rounds += 1
            for name, cells in entries:
                for kind in COUNTS:
                    self._sums[name, kind] += whole(cells.get(kind, "")) or 0
        return role

    def totals(self, name: str, cells: Cells) -> list[int]:
        """The figures in a row of totals that may be this player's."""
        figures = [points(cells.get(kind, "")) for kind in ("score", "total", "pair")]
        if not cells.keys() & {"score", "total", "pair"} and "player" not in cells:
            # With no column of scores, a lone figure under a name is their total, unless it is a sum.
            lone = [(kind, points(cells[kind])) for kind in COUNTS if cells.get(kind)]
            figures = [n for kind, n in lone if len(lone) == 1 and n != self._sums[name, kind]]
        return [n for n in figures if n is not None]

    def _numbered(self, row: TextRow, shared: Cells, entries: Entries) -> Role | None:
        number = round_number(shared["round"]) if "round" in shared else None
        if number is None:
            return None
        if number > self._last_round + 1 > 1 and means_total(row.filled[0]) and not self._ours:
            return None  # A row of totals can hold the sum of the round numbers too.
        self._last_round = max(self._last_round, number)
        if "player" not in shared or self._ours:
            return "round"
        if means_total(shared["player"]):
            return "other" if shared["player"].lower().startswith("tot") else "unread"
        return "round" if shared["player"] or _has_counts(shared) else "other"

    def _unnumbered(self, row: TextRow, shared: Cells, entries: Entries) -> Role:
        wide, label = "player" not in shared, shared.get("round", shared.get("cards", ""))
        counts = any(_has_counts(cells) for _, cells in entries)
        labels = [row.filled[0], *(shared.get(kind, "") for kind in ("round", "cards", "trump", "player"))]
        if any(map(means_total, labels)) or (wide and counts and self._are_sums(shared, entries)):
            return "totals"
        if "round" not in shared and whole(label) is not None:
            return "round"
        if not counts:
            if not label and any(points(c.get(kind, "")) for _, c in entries for kind in ("score", "total")):
                return "totals"
            return "other" if self._past_the_foot and len(row.filled) > 2 else "caption"
        if label or (wide and shared.keys() & {"round", "cards"} and not shared.get("cards")):
            if means_no_round(row.filled[0]):
                return "other"
            if self._past_the_foot:
                return "unread"
            raise Refusal("not_a_round" if label else "no_round", row=row.number, found=quoted(label))
        return "round" if wide or shared["player"] or "round" not in shared else "other"

    def _are_sums(self, shared: Cells, entries: Entries) -> bool:
        """A row of totals without a label."""
        if "round" not in shared and 0 < (whole(shared.get("cards", "")) or 0) <= MAX_HAND:
            return False
        if any("pair" in cells for _, cells in entries):
            return not any(is_pair(cells.get("pair", "")) for _, cells in entries)
        return self._rounds > 1 and all(
            whole(cells[kind]) in (None, self._sums[name, kind])
            for name, cells in entries
            for kind in COUNTS
            if kind in cells
        )
