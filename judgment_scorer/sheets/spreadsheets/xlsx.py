"""A workbook's cells as text.

openpyxl's ``load_workbook`` cannot pause, so its readers of each part are called here one by one.
"""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.rows import MAX_COLUMNS, RowReader, Worksheet
from judgment_scorer.sheets.steps import Steps, part
from judgment_scorer.sheets.text import MAX_UNPACKED, MEGABYTE

_ESCAPE = re.compile("_x005F(_x[0-9A-Fa-f]{4}_)")
"""How a workbook holds text that would otherwise be taken for the code of a character."""


def read_workbook(data: bytes) -> Steps[list[Worksheet]]:
    steps = _tabs(data)
    try:
        _check_package(data)
        while True:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # openpyxl remarks on every feature that it leaves out.
                share = next(steps)
            yield share
    except StopIteration as end:
        return list(end.value)
    except Refusal:
        raise
    except Exception:  # The zip, XML and workbook readers each fail in many ways, with one remedy.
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


def _tabs(data: bytes) -> Steps[list[Worksheet]]:
    yield None
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet

    yield None
    package: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    yield None
    package.read_manifest()
    yield None
    package.read_workbook()
    yield None
    apply_stylesheet(package.archive, package.wb)
    strings = yield from _strings(package)
    sizes = {member.filename: member.file_size for member in package.archive.infolist()}
    sheets = [
        (sheet, link.target)
        for sheet, link in package.parser.find_sheets()
        if link.target in sizes and "chartsheet" not in link.Type
    ]
    yield None
    reader, tabs = RowReader(), []
    done, whole = 0, sum(sizes[path] for _, path in sheets) or 1
    for sheet, path in sheets:
        with package.archive.open(path) as source:
            steps = reader.read(_records(source, strings, package.wb), source, sizes[path])
            rows = yield from part(steps, done / whole, (done + sizes[path]) / whole)
        done += sizes[path]
        tabs.append(Worksheet(rows, sheet.name, hidden=sheet.state != "visible"))
    return tabs


def _strings(package: Any) -> Steps[list[str]]:
    from openpyxl.cell.text import Text
    from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
    from openpyxl.xml.functions import iterparse

    strings: list[str] = []
    if (listed := package.package.find(SHARED_STRINGS)) is not None:
        with package.archive.open(listed.PartName[1:]) as source:
            for _, node in iterparse(source):
                if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                    text: Any = Text.from_tree(node)
                    strings.append(_ESCAPE.sub(r"\1", text.content))
                    node.clear()
                    yield None
    return strings


def _records(source: IO[bytes], strings: list[str], book: Any) -> Iterator[tuple[int, list[str]]]:
    from openpyxl.worksheet._reader import WorkSheetParser

    dates = {
        "epoch": book.epoch,
        "date_formats": book._date_formats,  # noqa: SLF001
        "timedelta_formats": book._timedelta_formats,  # noqa: SLF001
    }
    parser: Any = WorkSheetParser(source, strings, data_only=True, **dates)
    for number, cells in parser.parse():
        texts = {cell["column"]: _text(cell["value"]) for cell in cells if cell["column"] <= MAX_COLUMNS}
        yield number, [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
