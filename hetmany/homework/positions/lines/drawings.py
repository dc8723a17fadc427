"""Which lines are the rows of drawn boards, and where one board ends and the next starts."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import isqrt

from hetmany.homework.positions.model import SMALLEST_N
from hetmany.homework.positions.notations import columns, grid_edges, marks
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.homework.positions.snippets import Snippet

_FOUR_CELLS = re.compile(r"(?:[^;,\t|]*[;,\t|]){3}")  # or more
_RULE_MARKS = frozenset("-_")  # a row of these alone looks like a rule across the page


def with_all_rows(lines: list[Snippet]) -> list[Snippet]:
    """The lines, where `;1;;` and `- - - -` in a drawing are rows, and its ruler is a gap."""
    lines = list(_with_spreadsheet_rows(lines))
    rows = [marks.cells(line.text) for line in lines if line.is_grid_row]
    if not rows:
        return lines
    return _without_rulers(_with_empty_rows(lines, rows))


def _as_row(line: Snippet, may_be_title: bool) -> Snippet:
    row = Recognised(WrittenAs.GRID, [line.passage], is_piece=True)
    return line._replace(recognised=row, may_be_title=may_be_title)


def _with_spreadsheet_rows(lines: list[Snippet]) -> Iterator[Snippet]:
    """The lines, where `;1;;` among others like it is a row, and not a queen in column 1."""
    for may_be_rows, neighbours in groupby(lines, _may_be_spreadsheet_row):
        group = list(neighbours)
        if may_be_rows and _is_a_drawing(group):
            yield from (_as_row(line, line.may_be_title) for line in group)
        else:
            yield from group


def _may_be_spreadsheet_row(line: Snippet) -> bool:
    return line.is_piece and bool(_FOUR_CELLS.match(line.text)) and marks.is_row(line.text)


def _is_a_drawing(lines: list[Snippet]) -> bool:
    """Whether one of the lines is a row already, or all are only 1s among blank cells."""
    if any(line.is_grid_row for line in lines):
        return True
    return all(set(marks.cells(line.text)) == {"1", marks.BLANK} for line in lines)


def _with_empty_rows(lines: list[Snippet], rows: list[list[str]]) -> list[Snippet]:
    """The lines, where a gap is a row if it is drawn like the other rows: `- - - -` or `;;;`."""
    ruled_rows = {(mark, len(row)) for row in rows for mark in _RULE_MARKS.intersection(row)}
    has_blank_squares = any(marks.BLANK in row and marks.EMPTIES.isdisjoint(row) for row in rows)
    if not ruled_rows and not has_blank_squares:
        return lines
    return [
        _as_row(line, may_be_title=True)
        if _is_empty_row(line, ruled_rows, has_blank_squares)
        else line
        for line in lines
    ]


def _is_empty_row(line: Snippet, ruled_rows: set[tuple[str, int]], has_blank_squares: bool) -> bool:
    """Whether a gap is all blank cells, or has the mark and the length of one of `ruled_rows`."""
    cells = marks.cells(line.text) if line.is_gap else []
    if len(set(cells)) != 1:
        return False
    if cells[0] == marks.BLANK:
        return has_blank_squares
    return (cells[0], len(cells)) in ruled_rows


def _without_rulers(lines: list[Snippet]) -> list[Snippet]:
    """The lines, with a gap for each ruler just above or below a drawing."""
    filled = [line for line in lines if not line.is_gap]
    rulers = {
        line.line
        for index, line in enumerate(filled)
        if _is_next_to_a_drawing(filled, index)
        and "[" not in line.text
        and marks.is_ruler(line.text)
    }
    return [Snippet(each.line, each.line, "") if each.line in rulers else each for each in lines]


def _is_next_to_a_drawing(lines: list[Snippet], index: int) -> bool:
    """Whether the two lines above this one are rows of a grid, or the two below."""
    above = lines[max(0, index - 2) : index]
    below = lines[index + 1 : index + 3]
    return any(
        len(two) == 2 and two[0].is_grid_row and two[1].is_grid_row for two in (above, below)
    )


def widths(rows: list[Snippet]) -> set[int]:
    """The numbers of squares that the rows have."""
    return {len(row) for row in grid_edges.marks_of_rows([row.passage for row in rows])}


def side_by_side(rows: list[Snippet]) -> list[list[Snippet]]:
    """The boards that stand next to each other in these rows, if all of them are square."""
    parts = _parted_at_spaces(rows)
    board_count = len(parts[0])
    if len(rows) < SMALLEST_N or board_count < 2 or len(set(map(len, parts))) > 1:
        return []
    boards = [_with_texts(rows, texts) for texts in zip(*parts, strict=True)]
    return boards if all(widths(board) == {len(rows)} for board in boards) else []


def _parted_at_spaces(rows: list[Snippet]) -> list[list[str]]:
    """Each row's parts between wide spaces or, if the first row has none, between any spaces."""
    parts = [re.split(r" {2,}|\t", row.text.strip()) for row in rows]
    return parts if len(parts[0]) > 1 else [row.text.split() for row in rows]


def _with_texts(rows: list[Snippet], texts: tuple[str, ...]) -> list[Snippet]:
    return [
        _as_row(row._replace(text=text), may_be_title=False)
        for row, text in zip(rows, texts, strict=True)
    ]


def one_under_another(rows: list[Snippet]) -> list[list[Snippet]]:
    """The positions in rows with no gap between them: one board, several, or lists of columns."""
    row_widths = widths(rows)
    width = max(row_widths, default=0)
    if len(rows) == 1 or len(rows) < width / 2:  # too few for a board: 1 1 1 1 is also a list
        lists = [[found] for found in map(as_whole_position, rows) if found]
        if len(lists) == len(rows):
            return lists
    if len(row_widths) == 1 and width >= SMALLEST_N and len(rows) % width == 0:
        return [rows[start : start + width] for start in range(0, len(rows), width)]
    return [rows]


def as_whole_position(row: Snippet) -> Snippet | None:
    """A row of numbers as a list of columns, or as all the squares of a board; else None."""
    items = columns.items(row.text)
    if not items or not any(map(str.isdecimal, items)):
        return None
    if _is_a_flat_board("".join(items)):
        whole = Recognised(WrittenAs.GRID, [row.passage])
    else:
        whole = Recognised(WrittenAs.LIST, items)
    return row._replace(recognised=whole, may_be_title=False)


def _is_a_flat_board(digits: str) -> bool:
    """Whether the digits are like sixty-four 0s and 1s: squares, not the columns of 64 queens."""
    side = isqrt(len(digits))
    is_square = side >= SMALLEST_N and side * side == len(digits)
    return is_square and set(digits) == {"0", "1"} and digits.count("1") > 1
