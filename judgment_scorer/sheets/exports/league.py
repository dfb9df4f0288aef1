"""A league table as a file."""

import csv
import io
from collections.abc import Sequence

from judgment_scorer.game.league import League, Standing
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import FORMATS, Exported, Format, can_typeset, glyph_warnings, safe_name
from judgment_scorer.sheets.exports.house_style import COLOURS, Written, common_words
from judgment_scorer.sheets.exports.league_picture import league_drawing
from judgment_scorer.sheets.own_cells import escape_formula
from judgment_scorer.wording.language import _, pgettext
from judgment_scorer.wording.league import (
    COLUMNS,
    best_parts,
    league_subtitle,
    league_title,
    occasional_heading,
    printed_columns,
    ranking_key,
    season_name,
    spreadsheet_key,
)
from judgment_scorer.wording.sheet_notes import in_a_workbook

_NUMBER_FORMATS = {
    "beaten": "0%",
    "made": "0%",
    "average_place": "0.0",
    "rating": "0.0",
    "average_score": "0.0",
}


def export_league(league: League, format: Format, *, night: bool = False) -> Exported:
    """As png, pdf, xlsx or csv. With ``night``, a picture also has the results of the league's night."""
    if FORMATS[format].needs_typst and not can_typeset():
        raise Refusal("cannot_typeset")
    if format == "png":
        from judgment_scorer.sheets.exports.typeset import picture

        data, undrawn = picture(league_drawing(league, night=night))
    else:
        data, undrawn = {"pdf": _pdf, "xlsx": _workbook, "csv": _csv}[format](league)
    name = league_file_name(league, format, night=night)
    return Exported(name, data, FORMATS[format].mime_type, glyph_warnings(undrawn), undrawn)


def league_file_name(league: League, format: Format, *, night: bool) -> str:
    return safe_name(league_title(league), str(league.night) if night else season_name(league.scope), format)


def _pdf(league: League) -> Written:
    from judgment_scorer.sheets.exports.typeset import typeset, undrawable

    columns = printed_columns(league.ranking).values()
    occasional = [f"– {occasional_heading()}"] if any(s.place is None for s in league.standings) else []
    data = {
        "colours": COLOURS,
        "words": common_words() | {"player": _("Player"), "key": [ranking_key(league.ranking), *occasional]},
        "title": league_title(league),
        "subtitle": league_subtitle(league),
        "columns": [_(column.heading) for column in columns],
        "rows": [
            {"place": str(each.place or "–"), "name": each.name, "figures": [c.words(each) for c in columns]}
            for each in league.as_listed
        ],
        "bests": list(map(best_parts, league.bests)),
    }
    names = [*(each.name for each in league.standings), *(n for best in league.bests for n in best.names)]
    return typeset("league", data, "pdf"), undrawable([league_title(league), *names])


def _headings() -> list[str]:
    """Programs read "Beat" in our English spreadsheets, so that heading stays."""
    own = {"beaten": pgettext("heading for the share of opponents beaten", "Beat")}
    return [_("Place"), _("Player"), *(own.get(key) or _(column.heading) for key, column in COLUMNS.items())]


def _cells(standing: Standing) -> list[str | float]:
    """Form is a row of places, so it is text."""
    figures = (
        c.words(standing) if key == "form" else round(c.value(standing), 4) for key, c in COLUMNS.items()
    )
    return [standing.place or "", standing.name, *figures]


def _csv(league: League) -> Written:
    out = io.StringIO()
    rows: list[Sequence[str | float]] = [
        _headings(),
        *map(_cells, league.as_listed),
    ]
    csv.writer(out).writerows(
        [escape_formula(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig"), ()


def _workbook(league: League) -> Written:
    import xlsxwriter  # type: ignore[import-untyped]

    from judgment_scorer.sheets.exports.workbook import BODY, HEAD, TITLE, WorksheetWriter, worksheet_names

    out, top, count = io.BytesIO(), 3, len(league.standings)
    looks: list[dict[str, object]] = [{}, {"align": "left", "bold": True}]
    looks += [{"num_format": _NUMBER_FORMATS.get(key, "General")} for key in COLUMNS]
    with xlsxwriter.Workbook(
        out, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    ) as book:
        tab = WorksheetWriter(book, *worksheet_names(_("League")))
        tab.cells.set_row(0, 30)
        tab.cells.set_row(top, 32)
        tab.put(0, 0, league_title(league), TITLE)
        tab.put(1, 0, league_subtitle(league), {})
        for column, heading in enumerate(_headings()):
            tab.cells.set_column(column, column, 28 if column == 1 else 14)
            tab.put(top, column, heading, HEAD | {"text_wrap": True})
        for line, standing in enumerate(league.as_listed, top + 1):
            for column, cell in enumerate(_cells(standing)):
                tab.put(line, column, cell, BODY | looks[column])
        tab.cells.autofilter(top, 0, top + count, len(looks) - 1)
        tab.cells.freeze_panes(top + 1, 2)
        tab.cells.repeat_rows(top)
        tab.put(top + count + 2, 0, f"{ranking_key(league.ranking)} {spreadsheet_key()}", {"font_size": 9})
        for row, best in enumerate(league.bests, top + count + 4):
            heading, *rest = best_parts(best)
            for column, words in enumerate((in_a_workbook(heading), *rest)):
                tab.put(row, column, words, {"bold": column == 1, "shrink": column < 2})
    return out.getvalue(), ()
