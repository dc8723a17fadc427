"""A class's results as rows of cells, and as a CSV file."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from hetmany.homework.marking.register import TO_LOOK_AT, Graded, Register, heading_of
from hetmany.homework.marking.rows import Pupil, ReportRow
from hetmany.homework.results import Outcome
from hetmany.text.language import Message, _
from hetmany.text.writing import printable

Cells = Sequence[str | int]

UNKNOWN = "?"  # in the place of a check's points
# What Excel would calculate, or turn into a date, a time or another number.
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[=+\-@].*|0\d+|\d{16,}|\d+[\s.,:/%eE-][\d\s.,:/%+-]*")


def verdict_table(pupils: Sequence[Pupil]) -> list[Cells]:
    """The headings, then a row for each program or answer."""
    named = [(pupil.name, row) for pupil in pupils for row in pupil.rows]
    headings = _headings_in(row for _name, row in named)
    are_programs = any(row.same_as is not None for _name, row in named)
    table: list[list[object]] = [
        [_("Pupil"), _("Verdict"), *headings, _("Reason"), _("The same as")]
    ]
    for name, row in named:
        more = (row.cells.get(heading, "") for heading in headings)
        table.append([name, row.verdict, *more, row.details, ", ".join(row.same_as or ())])
    width = len(table[0]) if are_programs else len(table[0]) - 1
    return [_as_cells(each[:width]) for each in table]


def _headings_in(rows: Iterable[ReportRow]) -> list[Message]:
    return list(dict.fromkeys(heading for row in rows for heading in row.cells))


def _as_cells(values: Sequence[object]) -> Cells:
    return [value if isinstance(value, int) else printable(value) for value in values]


def grade_headings(register: Register) -> list[str]:
    checks = (str(heading_of(name)) for name in register.check_names)
    return [*checks, _("Total"), _("Percent"), _("Grade"), _("Comment")]


def check_points(pupil: Graded, register: Register) -> list[str | int]:
    """The points for each check. One that is worth nothing needs no deciding."""
    cells: list[str | int] = []
    for name, outcome in pupil.best.outcomes.items():
        most = register.book.points_for(name)
        if outcome is Outcome.UNKNOWN and most:
            cells.append(UNKNOWN)
        else:
            cells.append(most if outcome is Outcome.RIGHT else 0)
    return cells


def with_grades(register: Register) -> list[Cells]:
    """The verdicts' table with more columns at its end, filled in the row that counts."""
    headings, *rows = verdict_table([each.reported for each in register.pupils])
    more = grade_headings(register)
    grades = [
        _grade_cells(pupil, register) if row is pupil.best.attempt.rows[0] else [""] * len(more)
        for pupil in register.pupils
        for row in pupil.reported.rows
    ]
    return [[*headings, *more], *([*row, *end] for row, end in zip(rows, grades, strict=True))]


def _grade_cells(pupil: Graded, register: Register) -> Cells:
    grade = register.grade_of(pupil)
    ending: list[object] = [TO_LOOK_AT if pupil.total is None else pupil.total, "", ""]
    if grade and pupil.total is not None:
        ending = [pupil.total, 100 * pupil.total // register.most_points, grade]
    return _as_cells([*check_points(pupil, register), *ending, pupil.comment])


def as_csv(table: Sequence[Cells]) -> bytes:
    """As Polish Excel opens it: with semicolons, and the mark that says it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_kept_as_text, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def _kept_as_text(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _NOT_TAKEN_AS_TEXT.fullmatch(cell) else cell
