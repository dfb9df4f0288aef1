"""Telling the rounds under a header from its totals, and from whatever else is written there."""

from collections import Counter
from typing import Literal

from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.dates import is_dated
from judgment_scorer.sheets.spreadsheets.headings import (
    COUNTS,
    PERSONAL,
    Kind,
    kind_of,
    means_no_round,
    means_total,
)
from judgment_scorer.sheets.spreadsheets.lines import Cells
from judgment_scorer.sheets.spreadsheets.pairs import is_pair, typed_pair
from judgment_scorer.sheets.spreadsheets.rows import TextRow
from judgment_scorer.sheets.spreadsheets.values import points, round_number, whole
from judgment_scorer.sheets.text import quoted

Role = Literal["round", "totals", "caption", "unread", "extra", "other"]
"""A caption may be the next game's title. An unread row has bids or tricks that belong to no round.
An extra row, such as Mistakes, has a label and one figure for each player."""
Entries = list[tuple[str, Cells]]
"""Each name in a row, with its cells."""


def _has_counts(cells: Cells) -> bool:
    return any(whole(cell := cells.get(kind, "")) is not None or is_pair(cell) for kind in COUNTS)


def own_figures(cells: Cells) -> list[int]:
    return [n for kind in PERSONAL if (n := points(cells.get(kind, ""))) is not None]


class RowRoles:
    """Classifies the rows of one section, given in order. In our own exports every name is a player's."""

    def __init__(self, *, ours: bool) -> None:
        self._ours = ours
        self._sums: Counter[tuple[str, Kind]] = Counter()
        self._rounds = 0
        self._last_round = 0
        self._past_the_foot = False
        self._round: list[Cells] = []
        """In a sheet with a row for each player, those of the round so far."""

    def of(self, row: TextRow, shared: Cells, entries: Entries) -> Role:
        role = self._numbered(row, shared, entries) or self._unnumbered(row, shared, entries)
        if role in ("round", "totals"):
            self._past_the_foot = role == "totals"
        if role == "round" and "player" in shared:
            self._round = [*self._others(shared), shared]
            for kind in COUNTS:
                self._sums["", kind] += whole(shared.get(kind, "")) or 0
        elif role == "round":
            self._rounds += 1
            for name, cells in entries:
                for kind in COUNTS:
                    self._sums[name, kind] += whole(cells.get(kind, "")) or 0
        return role

    def totals(self, name: str, cells: Cells) -> list[int]:
        """The figures in a row of totals that may be this player's."""
        figures = [points(cells.get(kind, "")) for kind in ("score", "total", "pair")]
        if all(n is None for n in figures) and "player" not in cells:
            # With none under the scores, a lone figure under a name is their total, unless it is a sum.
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
        if self._is_sum(shared):
            return "other" if shared["player"].lower().startswith("tot") else "unread"
        return "round" if shared["player"] or _has_counts(shared) else "other"

    def _unnumbered(self, row: TextRow, shared: Cells, entries: Entries) -> Role:
        wide, label = "player" not in shared, shared.get("round", shared.get("cards", ""))
        counts = any(_has_counts(cells) for _, cells in entries)
        labels = [row.filled[0], *(shared.get(kind, "") for kind in ("round", "cards", "trump", "player"))]
        if not wide and means_total(shared["player"]) and not self._is_sum(shared):
            labels = [each for each in labels if each != shared["player"]]
        if not any(whole(cell) is not None or typed_pair(cell) for cell in row.cells[1:]) and any(
            map(is_dated, row.filled)
        ):
            return "caption"
        if wide and kind_of(label) in ("score", "total"):
            return "totals"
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
            if wide and label and self._rounds and all(len(own_figures(cells)) <= 1 for _, cells in entries):
                return "extra"
            raise Refusal("not_a_round" if label else "no_round", row=row.number, found=quoted(label))
        return "round" if wide or shared["player"] or "round" not in shared else "other"

    def _others(self, shared: Cells) -> list[Cells]:
        """The rows before this one in its round."""
        number = shared.get("round")
        is_new = (number and self._round and self._round[0].get("round") not in (number, "")) or any(
            cells["player"] == shared["player"] for cells in self._round
        )
        return [] if is_new else self._round

    def _is_sum(self, shared: Cells) -> bool:
        """A name such as Sum is a player's, unless its row adds up the round or the game."""
        if not means_total(shared["player"]):
            return False
        own = {kind: n for kind in COUNTS if (n := whole(shared.get(kind, ""))) is not None}
        of_round = {kind: sum(whole(row.get(kind, "")) or 0 for row in self._others(shared)) for kind in own}
        cards = whole(shared.get("cards") or next((row.get("cards", "") for row in self._others(shared)), ""))
        if not own:
            return not is_pair(shared.get("pair", ""))
        if cards is not None and own.get("tricks") == of_round.get("tricks") is not None:
            return own["tricks"] == cards
        if shared.get("round"):
            return own == of_round and any(own.values()) and cards is None
        return any(own.values()) and (
            own == of_round or all(n > MAX_HAND or n == self._sums["", k] for k, n in own.items())
        )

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
