"""A file's bytes as tabs of text, whatever its kind, encoding and separator."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import IO

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.decoding import decoded, detected, doubts_about
from judgment_scorer.sheets.legend import Legend
from judgment_scorer.sheets.own_cells import carries_a_game, legends_in
from judgment_scorer.sheets.spreadsheets.layout import HEADER_WITHIN, holds_only_points, layout_at
from judgment_scorer.sheets.spreadsheets.relabelling import relabelled
from judgment_scorer.sheets.spreadsheets.rows import RowReader, TextRow, Worksheet, is_ruled_line
from judgment_scorer.sheets.steps import Steps, drained, mapped

_SEPARATORS = ("\t", ",", ";", "|", "  ", " ")
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def read_tabs(data: bytes, encoding: str | None) -> Steps[tuple[list[Worksheet], str | None, list[str]]]:
    """The tabs, the encoding where it was guessed or given, and any warning about how they were read."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return (yield from _workbook(data)), None, []
    if data.startswith(_OTHER_KINDS):
        raise Refusal("not_a_spreadsheet")
    used = encoding or detected(data)
    yield None
    text = decoded(data, used)[0].rstrip("\x00\x1a")
    yield None
    legends = yield from legends_in(text)
    separator = yield from _separator(text, legends)
    source = io.StringIO(text, newline=None)
    rows = yield from RowReader().read(enumerate(_whole_records(source, separator), 1), source, len(text))
    tab = Worksheet((yield from relabelled(rows, legends)))
    doubts = [] if encoding else doubts_about(used)
    return [tab], used if encoding or doubts else None, doubts


def without_scores(readings: Iterable[list[TextRow]]) -> Refusal:
    """For a file in which no header was found."""
    return Refusal("points_only" if any(map(holds_only_points, readings)) else "no_scores")


def _workbook(data: bytes) -> Steps[list[Worksheet]]:
    from judgment_scorer.sheets.spreadsheets.xlsx import read_workbook

    tabs = yield from read_workbook(data)
    texts = []
    for tab in tabs:
        texts += yield from mapped(lambda row: "\n".join(cell for cell in row.cells if ":" in cell), tab.rows)
    legends = yield from legends_in("\n".join(filter(None, texts)))
    result = []
    for tab in tabs:
        result.append(replace(tab, rows=(yield from relabelled(tab.rows, legends))))
    return result


def _separator(text: str, legends: list[Legend]) -> Steps[str]:
    """The first that gives a header."""
    tried = []
    for separator in _SEPARATORS if text.strip() else ():
        with suppress(csv.Error):
            source = io.StringIO(text[:200_000], newline=None)
            records = enumerate(islice(_records(source, separator), 2 * HEADER_WITHIN), 1)
            rows = drained(relabelled(drained(RowReader().read(records, source, len(text))), legends))
            tried.append(rows := [row for row in rows if not is_ruled_line(row)])
            for index in range(min(len(rows), HEADER_WITHIN)):
                if layout_at(rows, index):
                    return separator
                yield None
    if carries_a_game(text) and not legends:
        raise Refusal("game_data_damaged")
    raise without_scores(tried) if text.strip() else Refusal("empty_file")


def _records(lines: IO[str], separator: str) -> Iterator[list[str]]:
    if separator == "  ":
        return (re.split(" {2,}", line.strip()) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _whole_records(lines: IO[str], separator: str) -> Iterator[list[str]]:
    """A quotation mark that is never closed would swallow the rest of the file without a word."""
    number = 1
    try:
        for record in _records(lines, separator):
            if any(cell.count(separator) >= max(len(record), 3) for cell in record if "\n" in cell):
                raise Refusal("open_quote", row=number)
            yield record
            number += 1
    except csv.Error:
        raise Refusal("open_quote", row=number) from None
