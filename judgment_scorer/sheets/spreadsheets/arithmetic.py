"""Checking a spreadsheet's own scores, and finding the house rules that give them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Table
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind
from judgment_scorer.sheets.spreadsheets.values import is_blank, points
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

_ENOUGH = 0.75
"""The share of its figures that a mode must reproduce, for the rest to count as slips."""


@dataclass(slots=True)
class Audit:
    checked: int = 0
    disagreements: list[str] = field(default_factory=list)

    @property
    def agreed(self) -> int:
        return self.checked - len(self.disagreements)

    @property
    def fits(self) -> bool:
        return self.checked > 0 and self.agreed >= _ENOUGH * self.checked


def closest(draft: GameDraft, candidates: Iterable[Table]) -> tuple[Table, Audit]:
    """The first of the tables that reproduces most of the sheet's figures."""
    tried = []
    for table in candidates:
        tried.append((table, audit(draft, sheet_of(table))))
        if not tried[-1][1].disagreements:
            break
    return min(tried, key=lambda each: len(each[1].disagreements))


def audit(draft: GameDraft, sheet: Sheet, *, ours: bool = False) -> Audit:
    """A column called Score or Total can hold either each round's points or the running total."""
    result = Audit()
    for kind in ("score", "total"):
        ways = [kind == "total"] if ours else [kind == "total", kind != "total"]
        audits = [_column(draft, sheet, kind, running=running) for running in ways if draft.has(kind)]
        if audits:
            best = max(audits, key=lambda each: (each.fits, each.fits and each.agreed))
            result.checked += best.checked
            result.disagreements += best.disagreements
    if ours:
        result.disagreements += _column(draft, sheet, "bonus", running=False).disagreements
    _feet(draft, sheet, result)
    return result


def _column(draft: GameDraft, sheet: Sheet, kind: Kind, *, running: bool) -> Audit:
    result = Audit()
    # A slip in a running total carries on down the column, and is listed once.
    carried = dict.fromkeys(sheet.players, 0)
    for round, row in zip(draft.rounds, sheet.scored, strict=False):
        for index, line in round.lines.items():
            if is_blank(cell := line.at(kind)) or (name := draft.names[index]) not in carried:
                continue
            player, written = sheet.players.index(name), points(cell)
            score, extra = row.scores[player], row.adjustments[player]
            right: Sequence[int | None] = (score, row.own_scores[player], score + extra, row.gain(player))
            if kind == "bonus":
                right = (row.bonuses[player],)
            elif running:
                total = row.totals[player]
                final = sheet.totals[player] if cell == draft.rounds[-1].cell(index, kind) else total
                right = (total, total + carried[name], final)
                carried[name] = carried[name] if written is None else written - total
            result.checked += 1
            if written is None or written not in right:
                what = "total" if running else "bonus" if kind == "bonus" else "score"
                found = quoted(cell) if written is None else written
                details = {"row": line.row, "round": row.number, "name": name, "what": what}
                result.disagreements.append(note("disagrees", found=found, right=right[0], **details))
    return result


def _feet(draft: GameDraft, sheet: Sheet, result: Audit) -> None:
    for round, row in zip(draft.rounds, sheet.rows, strict=False):
        for index, line in round.lines.items():
            if line.feet and (name := draft.names[index]) in sheet.players:
                player = sheet.players.index(name)
                total = sheet.totals[player]
                for number, figures in line.feet:
                    result.checked += 1
                    if not {total, *row.totals[player : player + 1]} & {*figures}:
                        details = {"row": number, "name": name, "found": figures[0], "right": total}
                        result.disagreements.append(note("total_disagrees", **details))
