"""Checking a spreadsheet's own scores. A mistake is listed where it is made, not in later totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind
from judgment_scorer.sheets.spreadsheets.values import is_blank, points
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

_ENOUGH = 0.75
"""The share of its figures that a mode must reproduce, for the rest to count as mistakes."""

_AWARDED: tuple[Kind, ...] = ("bonus", "runs")

_Errors = Counter[tuple[int, int]]
"""What a column's mistakes add to a total, by player and round."""


@dataclass(slots=True)
class Audit:
    checked: int = 0
    agreed: int = 0
    mistakes: list[tuple[str, dict[str, object]]] = field(default_factory=list)
    errors: _Errors = field(default_factory=Counter)

    @property
    def fits(self) -> bool:
        return self.checked > 0 and self.agreed >= _ENOUGH * self.checked

    @property
    def disagreements(self) -> tuple[str, ...]:
        return tuple(note(code, **details) for code, details in self.mistakes)


def audit(draft: GameDraft, sheet: Sheet, *, ours: bool = False) -> Audit:
    """A column called Score or Total can hold either each round's points or the running total."""
    columns: list[Audit] = []
    for kind in ("score", "total"):
        if draft.has(kind):
            known = columns[0].errors if columns else Counter()
            best = _column(draft, sheet, kind, known, running=kind == "total")
            if best.mistakes and not ours:
                other = _column(draft, sheet, kind, known, running=kind != "total")
                best = other if other.fits and other.agreed > best.agreed else best
            columns.append(best)
    result = Audit(
        sum(each.checked for each in columns),
        sum(each.agreed for each in columns),
        [mistake for each in columns for mistake in each.mistakes],
    )
    if ours:
        for kind in _AWARDED:
            result.mistakes += _column(draft, sheet, kind, Counter(), running=False).mistakes
    _feet(draft, sheet, [each.errors for each in columns], result)
    return result


def _column(draft: GameDraft, sheet: Sheet, kind: Kind, known: _Errors, *, running: bool) -> Audit:
    """``known`` is the mistakes that another column has already shown."""
    result = Audit()
    carried = dict.fromkeys(sheet.players, 0)
    for round, row in zip(draft.rounds, sheet.scored, strict=False):
        for index, line in round.lines.items():
            if is_blank(cell := line.at(kind)) or (name := draft.names[index]) not in carried:
                continue
            player, written = sheet.players.index(name), points(cell)
            score, extra = row.scores[player], row.adjustments[player]
            run = row.run_points[player]
            right: Sequence[int | None] = (
                score,
                row.own_scores[player],
                score + extra,
                score + run,
                row.gain(player),
            )
            error = 0 if written is None or written in right else written - score
            if kind in _AWARDED:
                right = (row.bonuses[player] if kind == "bonus" else run,)
            elif running:
                total = row.totals[player]
                final = sheet.totals[player] if cell == draft.rounds[-1].cell(index, kind) else total
                right = (total, total + carried[name], final)
                error = 0 if written is None else written - total - carried[name]
                carried[name] += error
            result.checked += 1
            if error:
                result.errors[player, row.number] = error
            if written is not None and written in right:
                result.agreed += 1
            elif not error or error != known[player, row.number]:
                what = "total" if running else kind if kind in _AWARDED else "score"
                found = quoted(cell) if written is None else written
                details = {"row": line.row, "round": row.number, "name": name, "what": what}
                result.mistakes.append(("disagrees", {"found": found, "right": right[0], **details}))
    return result


def _feet(draft: GameDraft, sheet: Sheet, errors: Sequence[_Errors], result: Audit) -> None:
    for round, row in zip(draft.rounds, sheet.rows, strict=False):
        for index, line in round.lines.items():
            if not line.total_rows or (name := draft.names[index]) not in sheet.players:
                continue
            player = sheet.players.index(name)
            total = sheet.totals[player]
            right = {total, *row.totals[player : player + 1]}
            drifts = [sum(each[player, n] for n in range(1, row.number + 1)) for each in errors]
            carried_on = {each + drift for each in right for drift in drifts}
            for number, figures in line.total_rows:
                if right & {*figures}:
                    result.checked, result.agreed = result.checked + 1, result.agreed + 1
                elif not carried_on & {*figures}:
                    result.checked += 1
                    details = {"row": number, "name": name, "found": figures[0], "right": total}
                    result.mistakes.append(("total_disagrees", details))
                    carried_on |= {*figures}
