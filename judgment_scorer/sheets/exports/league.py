"""A league table as a file."""

import csv
import io

from judgment_scorer.game.league import League
from judgment_scorer.sheets.exports import FORMATS, Exported, Format
from judgment_scorer.sheets.own_cells import guarded
from judgment_scorer.wording.language import _
from judgment_scorer.wording.league import COLUMNS


def export_league(league: League, format: Format) -> Exported:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([_("Player"), *(_(column.heading) for column in COLUMNS.values())])
    for standing in league.standings:
        writer.writerow([guarded(standing.name), *(column.value(standing) for column in COLUMNS.values())])
    return Exported("judgment-league.csv", out.getvalue().encode("utf-8-sig"), FORMATS["csv"].mime_type)
