"""Which columns of a table hold the answers, where the user hasn't said."""

import re
from collections.abc import Iterator
from itertools import groupby

from hetmany.homework.positions import words
from hetmany.homework.positions.lines.cutting import is_position
from hetmany.homework.positions.lines.one_line import LONGEST_ATTEMPT, snippet_of
from hetmany.homework.positions.model import SMALLEST_N, Passage, Unreadable
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.notations.columns import is_permutation
from hetmany.homework.positions.table import headings
from hetmany.homework.positions.table.headings import MAY_HOLD_ANSWERS, ColumnType
from hetmany.homework.positions.table.parts import Table, span_of
from hetmany.text.language import message

ONE_QUEEN = re.compile(r"\W*(?:kolumna |column |[a-h])?\d\d?(?:[.,]0+)?\W*|[_?]", re.IGNORECASE)
_ADVICE = message("Choose the answers with --column, by heading, letter or range: F, or C-J.")
_ROWS_TO_TELL_A_GRID = 100
_MOST_COLUMNS_OF_POINTS = 5  # beside the answers; it bounds the work


def answer_spans(table: Table, n: int) -> list[range]:
    """A column for each question, or one span with a cell for each row of the board.

    There are none if the text is no table of answers. Raises Unreadable if two choices fit.
    """
    wide_span = _wide_span(table)
    candidates = [each for each in table.columns_of(*MAY_HOLD_ANSWERS) if each not in wide_span]
    with_positions = _with_positions(table, candidates)
    with_attempts = _with_attempts(table, sorted(set(candidates) - set(with_positions)), n)
    likely = [column for column in with_attempts if _are_likely_answers(table, column, n)]
    single_columns = list(map(span_of, sorted(with_positions + likely)))
    if wide_span:
        return _wide_or_single(table, wide_span, single_columns, n)
    if single_columns or not table.has_pupils_heading:
        return single_columns
    return _with_no_position(table, candidates, with_attempts)


def _with_positions(table: Table, columns: list[int]) -> list[int]:
    """Those of the columns in which somebody has a position."""
    return [column for column in columns if any(map(is_position, table.filled[column]))]


def _with_attempts(table: Table, columns: list[int], n: int) -> list[int]:
    """Those of the columns in which somebody has tried to give one."""
    if not table.has_pupils_heading:  # it may be no table, so only a heading after the names counts
        columns = [each for each in columns if each > 0 and _has_known_heading(table, each)]
    return [
        each for each in columns if any(_is_near_a_position(cell, n) for cell in table.filled[each])
    ]


def _has_known_heading(table: Table, column: int) -> bool:
    return table.types[column] is not ColumnType.UNKNOWN


def _is_near_a_position(cell: str, n: int) -> bool:
    """Whether a cell has about n digits that could be columns, or a position among words."""
    cell = words.OTHER_NUMBERS.sub("", cell[:LONGEST_ATTEMPT])
    if cell.isdecimal():
        return abs(len(cell) - n) <= 1 and int(max(cell)) <= len(cell) + 1
    small_numbers = re.findall(r"(?<!\d)\d\d?(?!\d)", cell)
    if len(small_numbers) < SMALLEST_N and not any(map(is_permutation, re.findall(r"\d+", cell))):
        return False
    return snippet_of(Passage(0, cell), n).is_surely_answer


def _are_likely_answers(table: Table, column: int, n: int) -> bool:
    """Whether a column of attempts is headed as answers, or is all n digits from 1 to n."""
    if _has_known_heading(table, column):
        return True
    digits = re.compile(f"[1-{min(n, 9)}]{{{n}}}")  # unlike an ID, whose digits have no such limit
    return all(map(digits.fullmatch, table.filled[column]))


def _with_no_position(table: Table, candidates: list[int], with_attempts: list[int]) -> list[range]:
    """The answers' column where nobody has a whole position: each pupil must still get a row."""
    if len(with_attempts) > 1:
        raise _two_fit(table, [span_of(with_attempts[0])], [span_of(with_attempts[1])])
    if with_attempts:
        return [span_of(with_attempts[0])]
    if not _has_a_name_in_every_row(table):
        return []
    headed = [column for column in candidates if table.header.cell(column)]
    found = table.only_of(ColumnType.ANSWER, headed) or headed
    if len(found) != 1:
        raise Unreadable("No column of this table holds positions.", advice=_ADVICE)
    return [span_of(found[0])]


def _has_a_name_in_every_row(table: Table) -> bool:
    names = table.columns_of(ColumnType.NAME)
    return any(len(table.filled[column]) >= len(table.rows) for column in names)


def _wide_span(table: Table) -> range:
    """The columns that may have a cell for each row of the board. There may be none."""
    span = _numbered_span(table) or _span_of_numbers(table)
    return range(0) if span and _is_a_drawn_board(table, span) else span


def _numbered_span(table: Table) -> range:
    """The columns headed "Row 1", "Row 2" and so on, if they hold queens."""
    span = headings.numbered_headings(table.header.cells)
    return span if all(table.is_mostly(column, ONE_QUEEN) for column in span) else range(0)


def _span_of_numbers(table: Table) -> range:
    """The most neighbouring columns that hold small numbers, if they can be a table's answers."""
    neighbours = groupby(range(table.width), lambda column: _holds_queens(table, column))
    longest = max(
        (list(each) for are_queens, each in neighbours if are_queens), key=len, default=[]
    )
    if len(longest) < SMALLEST_N or not _can_start_answers(table, longest[0]):
        return range(0)
    return range(longest[0], longest[-1] + 1)


def _holds_queens(table: Table, column: int) -> bool:
    if table.types[column] not in MAY_HOLD_ANSWERS or not table.filled[column]:
        return False
    return table.is_mostly(column, ONE_QUEEN)


def _can_start_answers(table: Table, column: int) -> bool:
    """Whether the pupils' numbers can start in this column, and not in one further left."""
    if len(table.filled[column]) < len(table.rows) / 2:
        return False
    if table.has_header and not table.header.cell(column):
        return False  # an answer that has spilled out of its cell
    if table.has_pupils_heading:
        return True
    # With no heading to say so, "1,5,8,6" and "Ala: 1,5,8,6" are lines, not rows of a table.
    return column > 0 and not any(_leads_into_numbers(row.cell(column - 1)) for row in table.rows)


def _leads_into_numbers(cell: str) -> bool:
    """Whether a cell ends in a number that is no date, or in the word "row" or "column"."""
    cell = words.OTHER_NUMBERS.sub("", cell)
    return bool(re.search(r"\d\W*$", cell) or headings.ROW_OR_COLUMN.fullmatch(cell))


def _is_a_drawn_board(table: Table, span: range) -> bool:
    """Whether most rows have a grid's marks in these columns, such as 0 1 0 0."""
    rows = table.rows[:_ROWS_TO_TELL_A_GRID]
    return sum(marks.is_row(";".join(map(row.cell, span))) for row in rows) > len(rows) / 2


def _wide_or_single(table: Table, wide: range, single_columns: list[range], n: int) -> list[range]:
    """The wide span or the single columns, whichever holds the answers. Raises if both may."""
    if not single_columns:
        _check_is_one_answer(table, wide, n)
        return [wide]
    are_points = table.types[wide[0]] is ColumnType.TASK or _whole_answers(table, wide) == 0
    if not are_points:
        raise _two_fit(table, single_columns, [wide])
    return single_columns


def _whole_answers(table: Table, span: range) -> int:
    """How many pupils name every column of a board once, in this span."""
    return sum(is_permutation(list(filter(None, map(row.cell, span)))) for row in table.rows)


def _check_is_one_answer(table: Table, span: range, n: int) -> None:
    """Refuse a span of which a part fits better, or points would be read as one more queen."""
    whole = _whole_answers(table, span)
    if len(span) == n or whole > len(table.rows) / 2 or _numbered_span(table):
        return
    for part in _parts_of(span):
        if _whole_answers(table, part) > whole:
            raise _two_fit(table, [part], [span])
    if len(span) > n and whole == 0 and _is_wider_than_its_numbers(table, span):
        raise _two_fit(table, [span[:n]], [span])


def _parts_of(span: range) -> Iterator[range]:
    """The span without a few columns at its ends, the widest first."""
    narrowest = max(SMALLEST_N, len(span) - _MOST_COLUMNS_OF_POINTS)
    for width in reversed(range(narrowest, len(span))):
        for start in range(len(span) - width + 1):
            yield span[start : start + width]


def _is_wider_than_its_numbers(table: Table, span: range) -> bool:
    """Whether most pupils fill the span to its end, yet none names a column as far as that."""
    cells = {cell for column in span for cell in table.filled[column]}
    is_all_numbers = "".join(cells).isdecimal()
    return table.is_mostly_filled(span[-1]) and is_all_numbers and str(len(span)) not in cells


def _two_fit(table: Table, first: list[range], second: list[range]) -> Unreadable:
    """The refusal to choose between two places for the answers."""
    return Unreadable(
        "The answers may be in {one} or in {other}, so none was checked.",
        one=table.describe(first),
        other=table.describe(second),
        advice=_ADVICE,
    )
