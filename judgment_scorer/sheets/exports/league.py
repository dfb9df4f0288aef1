"""A league table as a file."""

import csv
import io
import math
from collections.abc import Sequence

from judgment_scorer.game.league import League, Standing
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import FORMATS, Exported, Format, can_typeset, glyph_warnings, safe_name
from judgment_scorer.sheets.exports.formats import Written
from judgment_scorer.sheets.exports.house_style import COLOURS, common_words
from judgment_scorer.sheets.own_cells import guarded
from judgment_scorer.wording.language import _
from judgment_scorer.wording.league import (
    COLUMNS,
    best_parts,
    league_key,
    league_subtitle,
    league_title,
    season_name,
)

_PIXELS_AN_INCH = 180
_SHARP_ROWS = 100
"""A picture with more players than this is drawn coarser, to keep to a size that a phone can open."""
_NUMBER_FORMATS = {"beaten": "0%", "made": "0%", "average_place": "0.0", "rating": "0.0"}


def export_league(league: League, format: Format) -> Exported:
    """As png, pdf, xlsx or csv."""
    write = {"png": _typeset, "pdf": _typeset, "xlsx": _workbook, "csv": _csv}[format]
    if FORMATS[format].needs_typst and not can_typeset():
        raise Refusal("cannot_typeset")
    data, undrawn = write(league, format)
    name = safe_name(league_title(league), season_name(league.scope), format)
    return Exported(name, data, FORMATS[format].mime_type, glyph_warnings(undrawn), undrawn)


def _typeset(league: League, format: Format) -> Written:
    from judgment_scorer.sheets.exports.typeset import typeset, undrawable

    data = {
        "picture": format == "png",
        "colours": COLOURS,
        "words": common_words() | {"player": _("Player"), "key": league_key()},
        "title": league_title(league),
        "subtitle": league_subtitle(league),
        "columns": [
            {"heading": _(column.heading), "wide": key == "form", "ranks": key == "beaten"}
            for key, column in COLUMNS.items()
        ],
        "rows": [
            {"place": str(place), "name": each.name, "figures": [c.words(each) for c in COLUMNS.values()]}
            for place, each in enumerate(league.standings, 1)
        ],
        "bests": list(map(best_parts, league.bests)),
    }
    sharpness = math.sqrt(_SHARP_ROWS / max(len(league.standings), _SHARP_ROWS))
    names = [*(each.name for each in league.standings), *(n for best in league.bests for n in best.names)]
    return (
        typeset("league", data, format, pixels_an_inch=_PIXELS_AN_INCH * sharpness),
        undrawable([league_title(league), *names]),
    )


def _headings() -> list[str]:
    return [_("Place"), _("Player"), *(_(column.heading) for column in COLUMNS.values())]


def _cells(place: int, standing: Standing) -> list[str | float]:
    """Form is a row of places, so it is text."""
    figures = (
        c.words(standing) if key == "form" else round(c.value(standing), 4) for key, c in COLUMNS.items()
    )
    return [place, standing.name, *figures]


def _csv(league: League, format: Format) -> Written:
    out = io.StringIO()
    rows: list[Sequence[str | float]] = [
        _headings(),
        *(_cells(*each) for each in enumerate(league.standings, 1)),
    ]
    csv.writer(out).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig"), ()


def _workbook(league: League, format: Format) -> Written:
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
        for place, standing in enumerate(league.standings, 1):
            for column, cell in enumerate(_cells(place, standing)):
                tab.put(top + place, column, cell, BODY | looks[column])
        tab.cells.autofilter(top, 0, top + count, len(looks) - 1)
        tab.cells.freeze_panes(top + 1, 2)
        tab.cells.repeat_rows(top)
        tab.put(top + count + 2, 0, league_key(), {"font_size": 9})
        for row, best in enumerate(league.bests, top + count + 4):
            for column, words in enumerate(best_parts(best)):
                tab.put(row, column, words, {"bold": column == 1, "shrink": column < 2})
    return out.getvalue(), ()
