"""Making a game's totals those of its sheet, by adjustments."""

from collections.abc import Sequence

from judgment_scorer.game.table import Adjustment, Counts, Table, total_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.figures import Column
from judgment_scorer.wording.language import _


def as_written(draft: GameDraft, table: Table, columns: Sequence[Column]) -> Table:
    """Adds adjustments to match the sheet. A final total overrides a running total, and that a round's
    points.
    """
    sheet = sheet_of(table)
    rounds = list(table.rounds)
    for side in table.sides:
        first, added = side[0], 0
        figures = {column.running: _of_side(column.rows, side) for column in columns}
        for index, row in enumerate(sheet.scored):
            points, total = (figures[each][index] if each in figures else None for each in (False, True))
            score, gap = row.scores[first], 0
            if total is not None:
                gap = total - row.totals[first] - added
            elif points is not None and points not in (
                score + row.adjustments[first],
                score + row.run_points[first],
                row.gain(first),
            ):
                gap = points - score
            if row.number == table.played and (finals := _finals(draft, side, table.played)):
                gap = (
                    gap
                    if sheet.totals[first] + added + gap in finals
                    else finals[-1] - sheet.totals[first] - added
                )
            if gap:
                entry = Adjustment(player=first, points=gap, reason=_("As written on the sheet"))
                rounds[index] = rounds[index].but(adjustments=(*rounds[index].adjustments, entry))
                added += gap
    if table.rules.milestones and rounds != list(table.rounds):
        # An adjustment could move a milestone, so the bonuses become adjustments too.
        return as_written(draft, _without_milestones(table), columns)
    return table.but(rounds=tuple(rounds))


def _without_milestones(table: Table) -> Table:
    for award in (award for row in sheet_of(table).scored for award in row.awards):
        entry = Adjustment(player=award.players[0], points=award.bonus, reason=_("Bonus"))
        table = table.with_round(award.round, adjustments=(*table.round(award.round).adjustments, entry))
    return table.but(rules=table.rules.but(milestones=(), name=""))


def _of_side(rows: Sequence[Counts], side: tuple[int, ...]) -> list[int | None]:
    """Partners whose figures never differ each have the team's. Otherwise each has their own."""
    written = [[row[player] for player in side if row[player] is not None] for row in rows]
    shared = all(len(set(each)) <= 1 for each in written)
    return [None if not each else each[0] if shared else total_of(each) for each in written]


def _finals(draft: GameDraft, side: tuple[int, ...], played: int) -> list[int]:
    """What a row of totals after the last round gives the side."""
    last_row = draft.rounds[played - 1].row
    finals = []
    for player in side:
        lines = [round.lines[player] for round in draft.rounds if player in round.lines]
        ending = [line for line in lines if line.total_rows and (line.row >= last_row or line is lines[-1])]
        finals += [ending[-1].total_rows[-1][1]] if ending else []
    if all(each == finals[0] for each in finals):
        return finals[0] if finals else []
    return [sum(each[-1] for each in finals)]
