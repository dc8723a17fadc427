"""A class's results as an Excel workbook. Import it late: openpyxl is slow to load."""

import io
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from hetmany.homework.marking.gradebook import LOWEST_GRADE
from hetmany.homework.marking.register import TO_LOOK_AT, Graded, Register, heading_of
from hetmany.homework.marking.table import UNKNOWN, Cells, check_points, grade_headings
from hetmany.text.language import _
from hetmany.text.writing import printable

WIDEST_COLUMN = 90  # characters; longer text is wrapped
FILTER_WIDTH = 3  # characters that a heading's button covers
COMMENT_WIDTH = 60

_BOLD = Font(name="Calibri", size=11, bold=True)
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_CENTRED = Alignment(horizontal="center", vertical="top")
_TO_LOOK_AT = PatternFill("solid", fgColor="FCECC8")
_CORRECTED = PatternFill("solid", fgColor="DEE9F9")


class _Formulas(NamedTuple):
    """Those of one pupil's row."""

    total: str
    percent: str
    grade: str


def as_workbook(verdicts: Sequence[Cells], register: Register | None = None) -> bytes:
    """The verdicts on a sheet. With a register, the grades come first, and their scale last."""
    book = Workbook(write_only=True)
    if register:
        _write_grades(book.create_sheet(_("Grades")), register)
    _write_verdicts(book.create_sheet(_("Results")), verdicts)
    if register:
        _write_scale(book.create_sheet(_("Thresholds")), register)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _write_verdicts(sheet: Any, table: Sequence[Cells]) -> None:
    columns = zip(*table, strict=True)
    _start(sheet, table[0], [max(len(str(cell)) for cell in each) for each in columns], len(table))
    for row in table[1:]:
        sheet.append([_cell(sheet, value) for value in row])


def _write_grades(sheet: Any, register: Register) -> None:
    pupils = register.pupils
    names = max(len(each.listed_as) for each in pupils)
    widths = [names, *(0 for _name in register.check_names), len(str(TO_LOOK_AT)), 0, 0]
    _start(
        sheet, [_("Pupil"), *grade_headings(register)], [*widths, COMMENT_WIDTH], len(pupils) + 1
    )
    for number, pupil in enumerate(pupils, start=2):
        total, percent, grade = (_centred(sheet, each) for each in _formulas(number, register))
        percent.number_format = "0.0"
        grade.font = _BOLD
        name = _cell(sheet, printable(pupil.listed_as))
        comment = _cell(sheet, printable(pupil.comment))
        sheet.append([name, *_points(sheet, pupil, register), total, percent, grade, comment])


def _points(sheet: Any, pupil: Graded, register: Register) -> list[Any]:
    """A cell for each check, tinted where it is unknown or the teacher has set it."""
    cells = []
    for name, points in zip(register.check_names, check_points(pupil, register), strict=True):
        cell = _centred(sheet, points)
        if points == UNKNOWN:
            cell.fill = _TO_LOOK_AT
        elif name in pupil.best.correction.checks:
            cell.fill = _CORRECTED
        cells.append(cell)
    return cells


def _formulas(row: int, register: Register) -> _Formulas:
    """There is no total until every check has a number, which can be typed over its "?"."""
    count = len(register.check_names)
    checks = f"B{row}:{get_column_letter(count + 1)}{row}"
    total = f"{get_column_letter(count + 2)}{row}"
    percent = f"{get_column_letter(count + 3)}{row}"
    scale = _("Thresholds")
    thresholds = f"{scale}!$B$2:$B${len(register.book.thresholds) + 1}"
    most = f"SUM({scale}!$E$2:$E${count + 1})"
    return _Formulas(
        f'=IF(COUNT({checks})=COLUMNS({checks}),SUM({checks}),"{TO_LOOK_AT}")',
        f'=IF(AND(ISNUMBER({total}),{most}>0),ROUND(100*{total}/{most},6),"")',
        f'=IF(ISNUMBER({percent}),{LOWEST_GRADE}+SUMPRODUCT(--({thresholds}<={percent})),"")',
    )


def _write_scale(sheet: Any, register: Register) -> None:
    """The thresholds in columns A and B, and each check's points in D and E."""
    headings = [_("Grade"), _("From percent"), "", _("Requirement"), _("Points")]
    for letter in "ABDE":
        sheet.column_dimensions[letter].width = 20
    sheet.append([_heading(sheet, each) for each in headings])
    grades = list(enumerate(register.book.thresholds, start=LOWEST_GRADE + 1))
    points = [
        (str(heading_of(each)), register.book.points_for(each)) for each in register.check_names
    ]
    for left, right in zip_longest(grades, points, fillvalue=(None, None)):
        sheet.append([_centred(sheet, value) for value in (*left, None, *right)])


def _start(sheet: Any, headings: Cells, widths: Sequence[int], rows: int) -> None:
    """Write headings that stay in view and can filter the rows, over columns this wide."""
    for number, (heading, width) in enumerate(zip(headings, widths, strict=True), start=1):
        needed = max(len(str(heading)) + FILTER_WIDTH, width) + 2
        sheet.column_dimensions[get_column_letter(number)].width = min(needed, WIDEST_COLUMN)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{rows}"
    sheet.append([_cell(sheet, each, _BOLD) for each in headings])


def _heading(sheet: Any, text: str) -> Any:
    cell = _centred(sheet, text or None)
    cell.font = _BOLD
    return cell


def _cell(sheet: Any, value: str | int, font: Font | None = None) -> Any:
    """A cell whose text stays text: openpyxl would save =1+1 as a formula."""
    cell = WriteOnlyCell(sheet, None if value == "" else value)
    cell.alignment = _WRAPPED
    if isinstance(cell.value, str):
        cell.data_type = "s"
    if font:
        cell.font = font
    return cell


def _centred(sheet: Any, value: str | int | None) -> Any:
    """A cell for a value of our own, which may be a formula."""
    cell = WriteOnlyCell(sheet, value)
    cell.alignment = _CENTRED
    return cell
