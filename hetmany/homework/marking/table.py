"""A class's results as a table for a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from hetmany.homework.marking.results import Pupil
from hetmany.text.language import _
from hetmany.text.writing import printable

Row = Sequence[str | int]

WIDEST_COLUMN = 90  # characters; longer text is wrapped
# What Excel would calculate, or turn into a date, a time or another number.
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[=+\-@].*|0\d+|\d{16,}|\d+[\s.,:/%eE-][\d\s.,:/%+-]*")


def rows(pupils: Sequence[Pupil]) -> list[Row]:
    """The headings, then a row for each result."""
    results = [(pupil.name, result) for pupil in pupils for result in pupil.results]
    headings = list(dict.fromkeys(name for _pupil, each in results for name in each.cells))
    last = [_("The same as")] * any(each.same_as is not None for _pupil, each in results)
    table: list[Sequence[object]] = [(_("Pupil"), _("Verdict"), *headings, _("Reason"), *last)]
    for name, result in results:
        more = (result.cells.get(heading, "") for heading in headings)
        same = [", ".join(result.same_as or ())] * len(last)
        table.append((name, result.verdict, *more, result.details, *same))
    return [[cell if isinstance(cell, int) else printable(cell) for cell in row] for row in table]


def as_csv(table: Sequence[Row]) -> bytes:
    """As Polish Excel opens it: with semicolons, and the mark that says it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_kept_as_text, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def _kept_as_text(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _NOT_TAKEN_AS_TEXT.fullmatch(cell) else cell


def as_workbook(table: Sequence[Row]) -> bytes:
    """One sheet, whose headings stay in view and can filter the rows."""
    # Imported late, since it is slow to load.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(_("Results"))
    for number, column in enumerate(zip(*table, strict=True), start=1):
        width = max(len(str(column[0])) + 3, *(len(str(cell)) for cell in column))  # 3: the filter
        sheet.column_dimensions[get_column_letter(number)].width = min(width + 2, WIDEST_COLUMN)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(table[0]))}{len(table)}"
    bold, wrapped = Font(name="Calibri", size=11, bold=True), Alignment(None, "top", wrap_text=True)
    for row in table:
        cells = [WriteOnlyCell(sheet, None if value == "" else value) for value in row]
        for cell in cells:
            cell.alignment = wrapped
            if isinstance(cell.value, str):
                cell.data_type = "s"  # or openpyxl would save =1+1 as a formula
            if row is table[0]:
                cell.font = bold
        sheet.append(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


WRITERS: dict[str, Callable[[Sequence[Row]], bytes]] = {".xlsx": as_workbook, ".csv": as_csv}
