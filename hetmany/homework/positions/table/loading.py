"""The rows of a table, from CSV or Markdown text or from a workbook."""

import csv
import io
import re
import warnings
import zipfile
from contextlib import suppress
from typing import Any

from hetmany.common.libraries import require
from hetmany.homework.positions.table.headings import header_score
from hetmany.homework.positions.table.rows import MOST_COLUMNS, PAST_THE_LIMITS, TableRow
from hetmany.homework.positions.text import tidy
from hetmany.text.language import UserError, grouped, message

MAX_UNPACKED_MEGABYTES = 64  # a form with 100,000 answers takes about 40
MAX_CELLS = 3_000_000  # counting the empty ones left of and above those in use

_EMPTY_OR_RULED = re.compile(r"[-+:=`;, \t\n\u2500-\u257f]*")
_NO_QUOTE = "\x01"  # a character that no text has


def rows_of(text: str, delimiter: str) -> list[TableRow]:
    """The rows that aren't empty or ruled. There are none if the text can't be a table."""
    for quote in ('"', _NO_QUOTE):  # after a stray quotation mark, none belongs to the format
        with suppress(csv.Error):
            return _csv_rows(text, delimiter, quote)
    return []


def _csv_rows(text: str, delimiter: str, quote: str) -> list[TableRow]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True
    )
    rows = []
    line = 1
    for cells in reader:
        if any(cells[MOST_COLUMNS:]):
            # Known headings show a table that is too wide. One word may be a long list's label.
            if header_score([TableRow(line, cells[:MOST_COLUMNS])]) > 1:
                raise UserError(PAST_THE_LIMITS)
            return []
        if not _EMPTY_OR_RULED.fullmatch("".join(cells)):
            rows.append(TableRow(line, [cell.strip() for cell in cells[:MOST_COLUMNS]]))
        line = reader.line_num + 1
    return rows


def sheets_of(data: bytes) -> dict[str, list[TableRow]]:
    """The filled rows of each visible sheet, by its name. Formulas give their values."""
    require("openpyxl")
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise _too_large()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and other things we don't read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return _visible_sheets(book.worksheets)
    except UserError:
        raise
    except Exception as error:  # a damaged file raises whatever zipfile or an XML parser does
        raise UserError(
            "This is not an .xlsx workbook, or it is damaged. Save it as XLSX or CSV."
        ) from error


def _visible_sheets(sheets: list[Any]) -> dict[str, list[TableRow]]:
    from openpyxl.utils.escape import unescape  # Excel writes a carriage return as _x000D_

    found: dict[str, list[TableRow]] = {}
    cell_count = 0
    for sheet in sheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs state a size that would cut pupils off
        for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            cell_count += len(values) + 1  # a row with no cells takes time too
            if cell_count > MAX_CELLS:
                raise _too_large()
            cells = ["" if each is None else tidy(unescape(str(each))).strip() for each in values]
            if any(cells):
                found.setdefault(sheet.title, []).append(TableRow(line, cells))
    return found


def _too_large() -> UserError:
    reason = message("A workbook may have up to {cells} cells, and {megabytes} MB when unpacked.")
    return UserError(reason.about(cells=grouped(MAX_CELLS), megabytes=MAX_UNPACKED_MEGABYTES))
