"""A few lines for a chat."""

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.summary import highlights
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheet_notes import adjustment_lines, extras_lines, subtitle, untitled
from judgment_scorer.wording.terms import award_line, headline, highlight_parts, standings_lines


def summary_text(sheet: Sheet) -> str:
    bests = [highlight_parts(sheet, highlight) for highlight in highlights(sheet)]
    cut_off = sheet.unplayed_adjustments
    given = adjustment_lines(sheet, cut_off) if cut_off else []
    paragraphs = [
        [f"♠ {sheet.title or untitled()}", subtitle(sheet)],
        [headline(sheet), *standings_lines(sheet)],
        [_("Counted, from a round that was not played: {adjustment}", adjustment=line) for line in given],
        [
            _("Round {round}: {notes}", round=row.number, notes=" · ".join(extras))
            for row in sheet.scored
            if (extras := extras_lines(sheet, row))
        ],
        [
            *(f"★ {award_line(sheet, award)}" for award in sheet.awards),
            *(
                _("{highlight}: {names} ({figure})", highlight=heading, names=who, figure=figure)
                for heading, who, figure in bests
            ),
        ],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
