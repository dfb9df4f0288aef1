"""A file's bytes as tabs of text, whatever its kind, encoding and separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.decoding import decoded
from judgment_scorer.sheets.legend import Legend
from judgment_scorer.sheets.own_cells import carries_a_game, legends_in
from judgment_scorer.sheets.spreadsheets.layout import HEADER_WITHIN, layout_at
from judgment_scorer.sheets.spreadsheets.relabelling import relabelled
from judgment_scorer.sheets.spreadsheets.rows import RowReader, Worksheet, without_ruled_lines

_SEPARATORS = ("\t", ",", ";", "|", "  ", " ")
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def read_tabs(data: bytes, encoding: str | None = None) -> tuple[list[Worksheet], list[str]]:
    """The tabs, and any warning about how they were read."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from judgment_scorer.sheets.spreadsheets.xlsx import read_workbook

        tabs = read_workbook(data)
        cells = (cell for tab in tabs for row in tab.rows for cell in row.cells if ":" in cell)
        legends = legends_in("\n".join(cells))
        return [replace(tab, rows=relabelled(tab.rows, legends)) for tab in tabs], []
    if data.startswith(_OTHER_KINDS):
        raise Refusal("not_a_spreadsheet")
    text, warnings = decoded(data, encoding)
    text = text.rstrip("\x00\x1a")
    legends = legends_in(text)
    separator = next((each for each in _SEPARATORS if _gives_a_header(text, each, legends)), None)
    if separator is None:
        if carries_a_game(text) and not legends:
            raise Refusal("game_data_damaged")
        raise Refusal("no_scores" if text.strip() else "empty_file")
    return [Worksheet(relabelled(RowReader().read(_whole_records(text, separator)), legends))], warnings


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    if separator == "  ":
        return (re.split(" {2,}", line.strip()) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _gives_a_header(text: str, separator: str, legends: list[Legend]) -> bool:
    with suppress(csv.Error):
        rows = RowReader().read(islice(_records(text[:200_000], separator), 2 * HEADER_WITHIN))
        rows = without_ruled_lines(relabelled(rows, legends))
        return any(layout_at(rows, index) for index in range(min(len(rows), HEADER_WITHIN)))
    return False


def _whole_records(text: str, separator: str) -> Iterator[list[str]]:
    """A quotation mark that is never closed would swallow the rest of the file without a word."""
    number = 1
    try:
        for record in _records(text, separator):
            if any(cell.count(separator) >= max(len(record), 3) for cell in record if "\n" in cell):
                raise Refusal("open_quote", row=number)
            yield record
            number += 1
    except csv.Error:
        raise Refusal("open_quote", row=number) from None
