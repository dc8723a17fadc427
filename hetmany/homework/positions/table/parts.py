"""A table in its parts: the titles, the header, and a row for each pupil."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from hetmany.homework.positions import words
from hetmany.homework.positions.lines.rulers import headed_rulers
from hetmany.homework.positions.model import SMALLEST_N
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.notations.pairs import ROW_WORD
from hetmany.homework.positions.table import headings
from hetmany.homework.positions.table.headings import ColumnType
from hetmany.homework.positions.table.rows import MOST_TITLE_ROWS, PAST_THE_LIMITS, TableRow
from hetmany.text.language import UserError
from hetmany.text.writing import excerpt

_NO_HEADER = TableRow(0, [])
_HEADING_OF_ROW_NUMBERS = re.compile(rf"{ROW_WORD}|lp.?|nr|hetman|")  # or none


class Table(NamedTuple):
    """A table with a row for each pupil."""

    titles: list[TableRow]
    header: TableRow  # it has no cells if the file has none
    rows: list[TableRow]
    delimiter: str
    filled: list[list[str]]  # each column's cells that aren't empty, from the header to the foot
    types: list[ColumnType]  # of each column

    @property
    def width(self) -> int:
        return len(self.types)

    @property
    def has_header(self) -> bool:
        return bool(self.header.cells)

    @property
    def has_pupils_heading(self) -> bool:
        """Whether a column is headed as the pupils' names or numbers."""
        return any(each in self.types for each in headings.TELL_PUPILS_APART)

    def columns_of(self, *types: ColumnType) -> list[int]:
        return [column for column, own_type in enumerate(self.types) if own_type in types]

    def only_of(self, wanted: ColumnType, columns: Iterable[int]) -> list[int]:
        """Those of the columns that have this type."""
        return [column for column in columns if self.types[column] is wanted]

    def is_mostly(self, column: int, pattern: re.Pattern[str]) -> bool:
        """Whether at least half of the column's filled cells fit the pattern."""
        cells = self.filled[column]
        return len(list(filter(pattern.fullmatch, cells))) >= len(cells) / 2

    def is_mostly_filled(self, column: int) -> bool:
        """Whether more than half of the pupils have something in the column."""
        return len(self.filled[column]) > len(self.rows) / 2

    def describe(self, spans: Sequence[range]) -> str:
        """The spans as a spreadsheet's user knows them: F (Answer), C-J."""
        return ", ".join(map(self._describe_one, spans))

    def _describe_one(self, span: range) -> str:
        if len(span) != 1:
            return f"{letter(span[0])}-{letter(span[-1])}"
        heading = excerpt(self.header.cell(span[0]))
        return f"{letter(span[0])} ({heading})" if heading else letter(span[0])


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, then AA."""
    rounds, place = divmod(column, len(ascii_uppercase))
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[place]


def span_of(column: int) -> range:
    """The span of just this column."""
    return range(column, column + 1)


class _Parts(NamedTuple):
    titles: list[TableRow]
    header: TableRow
    pupils: list[TableRow]


def table_of(rows: list[TableRow], delimiter: str) -> Table:
    """The table that the rows make, whether the names go down its side or across its top."""
    titles, header, pupils = _with_names_on_top(rows) or _with_header(rows) or _with_no_header(rows)
    filled = defaultdict(list)
    for row in pupils:
        for column, cell in enumerate(row.cells):
            if cell:
                filled[column].append(cell)
    columns = range(max(len(header.cells), max(filled, default=0) + 1))
    types = [headings.type_of(header.cell(column)) for column in columns]
    return Table(titles, header, pupils, delimiter, [filled[column] for column in columns], types)


def _with_header(rows: list[TableRow]) -> _Parts | None:
    """The parts of a table that has a header. Where the header is repeated, it is left out."""
    index = headings.header_index(rows)
    if index is None:
        return None
    header = rows[index]
    return _Parts(rows[:index], header, [row for row in rows[index:] if row.cells != header.cells])


def _with_no_header(rows: list[TableRow]) -> _Parts:
    """The parts of a table that starts at the first row which looks like a pupil's."""
    pupils = (
        index for index, row in enumerate(rows) if row.has_several_cells and not row.is_remark
    )
    start = next(pupils, 0)
    if start > MOST_TITLE_ROWS and headings.header_score(rows[start - 1 : start + 1]):
        raise UserError(PAST_THE_LIMITS)  # there is a header after all, but too far down
    while start > 0 and words.looks_like_a_name(rows[start - 1].text):
        start -= 1  # a pupil with no answer
    return _with_rulers_as_titles(rows[:start], rows[start:])


def _with_rulers_as_titles(titles: list[TableRow], rows: list[TableRow]) -> _Parts:
    """The parts of a table with no header, where a row such as "k; 1; 2; 3; 4" is no pupil's."""
    rulers = headed_rulers([row.text for row in rows])
    if not rulers:
        return _Parts(titles, _NO_HEADER, rows)
    titles = titles + [row for row in rows if row.text in rulers]
    return _Parts(titles, _NO_HEADER, [row for row in rows if row.text not in rulers])


def _with_names_on_top(rows: list[TableRow]) -> _Parts | None:
    """The parts of a table with a column of numbers under each name, turned to a row for each."""
    start = _start_of_numbers(rows)
    numbers = rows[start:]
    if start == 0 or len(numbers) < SMALLEST_N:
        return None
    names = rows[start - 1]
    columns = _columns_of_pupils(names, numbers)
    if len(columns) < 2 or not all(_may_be_a_name(names.cell(column)) for column in columns):
        return None
    header = TableRow(0, ["name", *(f"row {row}" for row in range(1, len(numbers) + 1))])
    pupils = [
        TableRow(numbers[0].line, [row.cell(column) for row in (names, *numbers)])
        for column in columns
    ]
    return _Parts(rows[: start - 1], header, pupils)


def _start_of_numbers(rows: list[TableRow]) -> int:
    """The index from which all the rows hold only numbers of one or two digits."""
    start = len(rows)
    while start > 0 and re.fullmatch(r"\d\d?(?: \d\d?)*", rows[start - 1].text):
        start -= 1
    return start


def _columns_of_pupils(names: TableRow, numbers: list[TableRow]) -> list[int]:
    """The columns in use, but not a first one that only numbers the board's rows."""
    width = max(len(row.cells) for row in numbers)
    used = [column for column in range(width) if names.cell(column) or numbers[0].cell(column)]
    counts_rows = marks.is_sequence([row.cell(used[0]) for row in numbers])
    is_headed_so = _HEADING_OF_ROW_NUMBERS.fullmatch(names.cell(used[0]).lower())
    # Two columns of which the first counts are one answer, written as pairs.
    return used[1:] if counts_rows and (is_headed_so or len(used) == 2) else used


def _may_be_a_name(heading: str) -> bool:
    """Whether it is more than a letter, a number, or the word "row" or "column"."""
    return not (headings.ROW_OR_COLUMN.fullmatch(heading) or re.fullmatch(r"\w?|[\W\d]+", heading))
