"""A workbook's cells as text."""

import datetime
import io
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.rows import MAX_COLUMNS, RowReader, Worksheet
from judgment_scorer.sheets.steps import Steps, part
from judgment_scorer.sheets.text import MAX_UNPACKED, MEGABYTE

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(SyntaxError, LookupError, ValueError, TypeError, ArithmeticError),
)
"""What the zip, XML and workbook readers raise for a broken file."""


def read_workbook(data: bytes) -> Steps[list[Worksheet]]:
    yield None
    from openpyxl import load_workbook

    yield None
    with _unpacking():
        _check_package(data)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader, tabs, count = RowReader(), [], len(book.worksheets)
    for index, sheet in enumerate(book.worksheets):
        steps = reader.read(_records(sheet), partial(_share, sheet.max_row or 1))
        rows = yield from part(steps, index / count, (index + 1) / count)
        tabs.append(Worksheet(rows, sheet.title, hidden=sheet.sheet_state != "visible"))
    return tabs


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl remarks on every feature that it leaves out.
            yield
    except Refusal:
        raise
    except _DAMAGE:
        raise Refusal("workbook_damaged") from None


def _check_package(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        members = package.infolist()
    # zipfile never unpacks more than a member declares, and deflate does so in bounded steps.
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise Refusal("unpacks_too_large", limit=f"{MAX_UNPACKED // MEGABYTE} MB")
    names = {member.filename for member in members}
    if "backup.json" in names:
        raise Refusal("backup_as_game")
    usual = all(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members)
    if not usual or "[Content_Types].xml" not in names:
        raise Refusal("not_a_spreadsheet")


def _share(rows: int, number: int) -> float:
    return min(number / rows, 1)


def _records(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # Some programs record a size that is too small.
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _unpacking():
            row = next(rows, None)
        if row is None:
            return
        yield row[0], [_text(value) for value in row[1][:MAX_COLUMNS]]


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
