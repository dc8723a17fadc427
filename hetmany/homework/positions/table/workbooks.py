"""The cells of an Excel workbook, as text."""

import io
import warnings
import zipfile
from typing import Any

from hetmany.common.libraries import require
from hetmany.homework.positions.table.sheets import TableRow
from hetmany.homework.positions.text import tidy
from hetmany.text.language import UserError, grouped

MAX_UNPACKED_MEGABYTES = 64  # a form with 100,000 answers takes about 40
MAX_CELLS = 3_000_000  # counting the empty ones left of and above those in use


def sheets_of(data: bytes) -> dict[str, list[TableRow]]:
    """The filled rows of each visible sheet. Formulas give their values."""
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
    found: dict[str, list[TableRow]] = {}
    count = 0
    for sheet in (each for each in sheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state a size that would cut pupils off
        for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            if (count := count + len(values) + 1) > MAX_CELLS:
                raise _too_large()
            cells = ["" if value is None else tidy(str(value)).strip() for value in values]
            if any(cells):
                found.setdefault(sheet.title, []).append(TableRow(line, cells))
    return found


def _too_large() -> UserError:
    return UserError(
        "A workbook may have up to {cells} cells, and {megabytes} MB when unpacked.",
        cells=grouped(MAX_CELLS),
        megabytes=MAX_UNPACKED_MEGABYTES,
    )
