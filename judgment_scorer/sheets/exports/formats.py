"""Every kind of file that a game can become. The command line and the share panel offer what is here."""

from collections.abc import Callable
from dataclasses import dataclass

from judgment_scorer.game.replay import Replay
from judgment_scorer.sheets.exports.house_style import Written
from judgment_scorer.wording.language import N_


@dataclass(frozen=True, slots=True)
class ExportFormat:
    ending: str
    mime_type: str
    label: str
    purpose: str
    write: Callable[[Replay, bool], Written]
    """Given the game, and whether it is a blank sheet. It imports what it needs, so the list is light."""
    needs_typst: bool = False


def _pdf(replay: Replay, blank: bool) -> Written:
    from judgment_scorer.sheets.exports.page import sheet_pdf

    return sheet_pdf(replay.sheet, blank=blank)


def _picture(replay: Replay, blank: bool) -> Written:
    from judgment_scorer.sheets.exports.sheet_picture import sheet_drawing
    from judgment_scorer.sheets.exports.typeset import picture

    return picture(sheet_drawing(replay.sheet, blank=blank))


def _workbook(replay: Replay, blank: bool) -> Written:
    from judgment_scorer.sheets.exports.workbook import workbook

    return workbook(replay), ()


def _long_csv(replay: Replay, blank: bool) -> Written:
    from judgment_scorer.sheets.exports.long_csv import long_csv

    return long_csv(replay), ()


def _summary(replay: Replay, blank: bool) -> Written:
    from judgment_scorer.sheets.exports.summary import summary_text

    return f"{summary_text(replay.sheet)}\n".encode(), ()


def _game_file(replay: Replay, blank: bool) -> Written:
    from judgment_scorer.sheets.game_file import write_game

    return write_game(replay), ()


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

FORMATS: dict[str, ExportFormat] = {
    format.ending: format
    for format in (
        ExportFormat(
            "pdf",
            "application/pdf",
            N_("PDF"),
            N_("To print or keep"),
            _pdf,
            needs_typst=True,
        ),
        ExportFormat(
            "png",
            "image/png",
            N_("Picture"),
            N_("For the family chat"),
            _picture,
            needs_typst=True,
        ),
        ExportFormat("xlsx", _XLSX, N_("Excel workbook"), N_("With a chart"), _workbook),
        ExportFormat("csv", "text/csv", N_("CSV"), N_("A row for each player in each round"), _long_csv),
        ExportFormat("txt", "text/plain", N_("Text file"), N_("The summary, as a file"), _summary),
        ExportFormat(
            "json", "application/json", N_("Game file"), N_("JSON that this app opens again"), _game_file
        ),
    )
}
"""The formats, by file extension."""
