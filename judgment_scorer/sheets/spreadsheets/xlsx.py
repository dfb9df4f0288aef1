"""A workbook's cells as text."""

import datetime
import io
import warnings
import zipfile

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.rows import RowReader, Worksheet
from judgment_scorer.sheets.text import MAX_UNPACKED, MEGABYTE


def read_workbook(data: bytes) -> list[Worksheet]:
    try:
        _check_package(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl remarks on every feature that it leaves out.
            return _tabs(data)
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


def _tabs(data: bytes) -> list[Worksheet]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader, tabs = RowReader(), []
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # The size that a file declares is often wrong.
        rows = reader.read([_text(value) for value in row] for row in sheet.iter_rows(values_only=True))
        tabs.append(Worksheet(rows, sheet.title, hidden=sheet.sheet_state != "visible"))
    return tabs


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
