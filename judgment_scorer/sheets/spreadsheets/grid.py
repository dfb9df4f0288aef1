"""A file's bytes as tabs of text, whatever its kind, encoding and separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import IO

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.decoding import decoded, detected, doubts_about
from judgment_scorer.sheets.legend import Legend
from judgment_scorer.sheets.own_cells import carries_a_game, legends_in
from judgment_scorer.sheets.spreadsheets.layout import HEADER_WITHIN, layout_at
from judgment_scorer.sheets.spreadsheets.relabelling import Meanings, relabelled, with_meanings
from judgment_scorer.sheets.spreadsheets.rows import RowReader, Worksheet, is_ruled_line
from judgment_scorer.sheets.spreadsheets.values import whole
from judgment_scorer.sheets.steps import Steps, mapped, run_to_end

_SEPARATORS = ("\t", ",", ";", "|", "  ", " ")
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def read_tabs(
    data: bytes, encoding: str | None, headings: Meanings = ()
) -> Steps[tuple[list[Worksheet], str | None, list[str]]]:
    """The tabs, the encoding where it was guessed or given, and any warning about how they were read."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        tabs = yield from _workbook(data)
        return [replace(tab, rows=with_meanings(tab.rows, headings)) for tab in tabs], None, []
    if data.startswith(_OTHER_KINDS):
        raise Refusal("not_a_spreadsheet")
    used = encoding or detected(data)
    yield None
    text = decoded(data, used)[0].rstrip("\x00\x1a")
    yield None
    legends = yield from legends_in(text)
    separator = yield from _separator(text, legends, headings)
    source = io.StringIO(text, newline=None)
    rows = yield from RowReader().read(
        enumerate(_whole_records(source, separator), 1), lambda _: source.tell() / len(text)
    )
    tab = Worksheet(with_meanings((yield from relabelled(rows, legends)), headings))
    doubts = [] if encoding else doubts_about(used)
    return [tab], used if encoding or doubts else None, doubts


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


def _separator(text: str, legends: list[Legend], headings: Meanings) -> Steps[str]:
    """The first that gives a header, or else the one that cuts out the most numbers."""
    numbers = {}
    for separator in _SEPARATORS if text.strip() else ():
        with suppress(csv.Error):
            source = io.StringIO(text[:200_000], newline=None)
            records = enumerate(islice(_records(source, separator), 2 * HEADER_WITHIN), 1)
            rows = run_to_end(relabelled(run_to_end(RowReader().read(records, float)), legends))
            rows = [row for row in with_meanings(rows, headings) if not is_ruled_line(row)]
            numbers[separator] = sum(whole(cell) is not None for row in rows for cell in row.cells)
            for index in range(min(len(rows), HEADER_WITHIN)):
                if layout_at(rows, index):
                    return separator
                yield None
    if carries_a_game(text) and not legends:
        raise Refusal("game_data_damaged")
    if not numbers:
        raise Refusal("no_scores" if text.strip() else "empty_file")
    most = max(numbers.values())
    return next(separator for separator, count in numbers.items() if 2 * count >= most)


def _records(lines: IO[str], separator: str) -> Iterator[list[str]]:
    if separator == "  ":
        return (re.split(" {2,}", line.strip()) for line in lines)
    if separator == "|":  # Markdown, whose totals are often bold.
        return csv.reader((line.replace("**", "") for line in lines), delimiter="|", skipinitialspace=True)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _whole_records(lines: IO[str], separator: str) -> Iterator[list[str]]:
    """Refuses a quotation mark that is never closed, which would silently swallow the rest of the file."""
    number = 1
    try:
        for record in _records(lines, separator):
            if any(cell.count(separator) >= max(len(record), 3) for cell in record if "\n" in cell):
                raise Refusal("open_quote", row=number)
            yield record
            number += 1
    except csv.Error:
        raise Refusal("open_quote", row=number) from None
