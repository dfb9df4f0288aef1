"""The chart of totals, and who can still win."""

from dataclasses import dataclass, field

import flet as ft

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import card, column, empty_state
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.kit.text_scale import up_to, zoom
from judgment_scorer.ui.sheet.totals_chart import totals_chart
from judgment_scorer.wording.language import _
from judgment_scorer.wording.race import race_line


@dataclass(frozen=True, slots=True)
class _ChartData:
    """Wraps a sheet, and compares equal until something that the chart shows has changed."""

    shows: object
    sheet: Sheet = field(compare=False)


def chart_pane(sheet: Sheet) -> ft.Control:
    if not sheet.played:
        return card(
            empty_state(_("No chart yet"), _("The totals are drawn here once a round is scored.")),
            expand=True,
        )
    outlook = race_line(sheet)
    key = (
        _("Totals, round by round. ★ is a milestone bonus.") if sheet.awards else _("Totals, round by round.")
    )
    shown = column(
        note(outlook, up_to(15, 1.4), theme.INK, font_family=theme.BOLD) if outlook else None,
        _chart(_ChartData((sheet.scored, sheet.players, sheet.totals, sheet.rules), sheet)),
        note(key, up_to(12.5, 1.3)),
        tight=False,
    )
    return card(shown, padding=10, expand=True)


@pane
def _chart(raced: _ChartData) -> ft.Control:
    return column(totals_chart(raced.sheet, min(zoom(), 1.3)), expand=True, tight=False, data=raced)
