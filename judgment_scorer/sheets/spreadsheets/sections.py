"""Cutting a worksheet's rows at its headers."""

from dataclasses import dataclass, field

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.layout import HEADER_WITHIN, Layout, has_figures, layout_at
from judgment_scorer.sheets.spreadsheets.rows import TextRow
from judgment_scorer.sheets.steps import ROWS_A_STEP, Steps
from judgment_scorer.sheets.text import quoted


@dataclass(frozen=True, slots=True)
class Section:
    layout: Layout
    rows: list[TextRow] = field(default_factory=list)
    """Those under the header, as far as the next."""


def sections_of(rows: list[TextRow]) -> Steps[tuple[list[TextRow], list[Section]]]:
    """The rows over the first header, and the sections."""
    above: list[TextRow] = []
    sections: list[Section] = []
    index = last_figures = 0
    while index < len(rows) and (sections or index < HEADER_WITHIN):
        row = rows[index]
        if figures := bool(sections) and has_figures(row):
            last_figures = index
        layout = None if figures or index - last_figures >= HEADER_WITHIN else layout_at(rows, index)
        if layout is None:
            (sections[-1].rows if sections else above).append(row)
        elif layout.doubled:
            raise Refusal("doubled_heading", row=row.number, heading=quoted(layout.doubled))
        else:
            sections.append(Section(layout))
        index += layout.height if layout else 1
        if not figures or index % ROWS_A_STEP == 0:
            yield index / len(rows)
    return above, sections
