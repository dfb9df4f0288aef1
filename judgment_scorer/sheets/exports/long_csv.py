"""CSV with a row for each player in each round."""

import csv
import io
from itertools import zip_longest

from judgment_scorer.game.replay import Replay
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.sheets.exports.rule_columns import (
    player_cells,
    player_columns,
    round_cells,
    round_columns,
)
from judgment_scorer.sheets.legend import Legend, switch_cell, total_cell, trump_cell
from judgment_scorer.sheets.own_cells import escape_formula, pack
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheet_notes import column_heading
from judgment_scorer.wording.terms import side_name


def long_csv(replay: Replay) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    sheet = replay.sheet
    used = {*round_columns(sheet), *player_columns(sheet)}
    lines = [_line(sheet, row, player, used) for row in sheet.rows for player in range(len(sheet.players))]
    if sheet.totals_only:
        lines = [{"player": n, "total": total} for n, total in zip(sheet.players, sheet.totals, strict=True)]
    headings = {kind: column_heading(kind) for kind in (*lines[0], "data")}
    out = io.StringIO()
    writer = csv.DictWriter(out, list(headings))
    writer.writerow({kind: escape_formula(heading) for kind, heading in headings.items()})
    legend = Legend.of(sheet, ((heading, kind) for kind, heading in headings.items()))
    for line, piece in zip_longest(lines, pack(replay, legend)):
        cells = {
            key: escape_formula(cell) if isinstance(cell, str) else cell for key, cell in (line or {}).items()
        }
        writer.writerow(cells | {"data": piece})
    return out.getvalue().encode("utf-8-sig")


def _line(sheet: Sheet, row: Row, player: int, used: set[str]) -> dict[str, object]:
    scored = row.status == "scored"
    side = sheet.side_of(player)
    given = [entry.points for entry in row.entries if entry.player == player]
    cells = round_cells(row) | player_cells(row, player)

    def where_used(*kinds: str) -> dict[str, object]:
        return {kind: cells[kind] for kind in kinds if kind in used}

    return {
        "round": row.number,
        "cards": row.cards,
        **where_used("multiplier", "label"),
        "trump": trump_cell(sheet, row),
        "dealer": sheet.dealer_name(row),
        "player": sheet.players[player],
        **({"team": side_name(sheet, side)} if sheet.teams else {}),
        "bid": row.bids[player],
        "tricks": cells["tricks"],
        **where_used("made", "void", "doubled"),
        "score": row.scores[player] if scored else None,
        "adjustment": sum(given) if given else None,
        **where_used("runs"),
        "bonus": row.bonuses[player] or None,
        "total": total_cell(sheet, row, player),
        "switch": switch_cell(sheet, row),
        "scoring": mode_name(sheet.rules.scoring),
        "date": sheet.date,
        "title": sheet.title,
    }
