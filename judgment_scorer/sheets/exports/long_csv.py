"""CSV with a row for each player in each round."""

import csv
import io
from itertools import zip_longest

from judgment_scorer.game.replay import Replay
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.sheets.own_cells import GAME_DATA, guarded, pack, switch_cell, trump_cell
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.terms import side_name


def long_csv(replay: Replay) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    sheet = replay.sheet
    lines = [_line(sheet, row, player) for row in sheet.rows for player in range(len(sheet.players))]
    out = io.StringIO()
    writer = csv.DictWriter(out, [*lines[0], GAME_DATA])
    writer.writeheader()
    for line, piece in zip_longest(lines, pack(replay)):
        cells = {key: guarded(cell) if isinstance(cell, str) else cell for key, cell in (line or {}).items()}
        writer.writerow(cells | {GAME_DATA: piece})
    return out.getvalue().encode("utf-8-sig")


def _line(sheet: Sheet, row: Row, player: int) -> dict[str, object]:
    scored = row.status == "scored"
    side = sheet.side_of(player)
    given = [entry.points for entry in row.entries if entry.player == player]
    return {
        "Round": row.number,
        "Cards": row.cards,
        "Trump": trump_cell(row),
        "Dealer": sheet.players[row.dealer],
        "Player": sheet.players[player],
        **({"Team": side_name(sheet, side)} if sheet.teams else {}),
        "Bid": row.bids[player],
        "Tricks": row.tricks[player] if scored else None,
        "Score": row.scores[player] if scored else None,
        "Adjustment": sum(given) if given else None,
        "Bonus": row.bonuses[player] or None,
        "Total": row.totals[player] if scored else None,
        "Switch Hit": switch_cell(sheet, row),
        "Scoring": mode_name(sheet.rules.scoring),
        "Date": sheet.date,
        "Title": sheet.title,
    }
