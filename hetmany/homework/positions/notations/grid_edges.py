"""Where a drawn board ends: which cells are its squares, and which are labels or margins."""

from collections.abc import Sequence, Set

from hetmany.homework.positions.model import SMALLEST_N, USUAL_N, Given, Passage, Unreadable
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.notations.marks import BLANK
from hetmany.homework.positions.recognised import check_size
from hetmany.text.language import message
from solver.board import Square

Grid = list[list[str]]  # the marks of each row

_LARGEST_FILLED_IN = 1000  # rows; a few cells mustn't grow into billions of blank squares


def marks_of_rows(rows: Sequence[Passage]) -> Grid:
    """The marks of each row, without its label, and without margins where they can be told."""
    grid = [marks.cells(row.text) for row in rows]
    filled_rows = [row for row in grid if any(row)]
    if _are_labelled(filled_rows):
        return _without_labels(filled_rows)
    return grid if has_blank_squares(grid) else _without_margins(filled_rows)


def _are_labelled(grid: Grid) -> bool:
    """Whether the rows start with consecutive numbers or letters. 0 and 1 alone are marks."""
    first_cells = [row[_first_filled(row)] for row in grid]
    return marks.is_sequence(first_cells) and not set(first_cells) <= {"0", "1"}


def _without_labels(grid: Grid) -> Grid:
    is_on_both_sides = all(row[0] == row[-1] for row in map(_trimmed, grid))
    grid = [row[_first_filled(row) + 1 :] for row in grid]
    if is_on_both_sides:
        grid = [_trimmed_on_the_right(row)[:-1] for row in grid]
    if not has_blank_squares(grid):
        return _without_margins(grid)
    # The labels say how many rows there are, and so which of the blank cells are squares.
    return [_filled_in(_trimmed_on_the_right(row), len(grid)) for row in grid]


def _without_margins(grid: Grid) -> Grid:
    """The rows without the blank cells at their ends that are no squares.

    Dots may be on just the dark squares. So where the rows line up, a margin is only what is blank
    all the way down.
    """
    trimmed = [_trimmed(row) for row in grid]
    if len(set(map(len, grid))) != 1:
        return trimmed
    left = min(map(_first_filled, grid))
    right = max(len(_trimmed_on_the_right(row)) for row in grid)
    if not _are_several_short(trimmed, right - left):
        return trimmed
    return [row[left:right] for row in grid]


def _are_several_short(grid: Grid, width: int) -> bool:
    """Whether more rows than one are narrower. One is a slip, which is best named by its row."""
    return sum(len(row) < width for row in grid) > 1


def check_no_square_is_unseen(grid: Grid, rows: Sequence[Passage]) -> None:
    """Refuse a grid whose rows seem short only because some of its squares are drawn as spaces."""
    if not _are_several_short(grid, width=len(grid)):
        return
    # The first row may stand further in or out for other reasons: a label, or a bracket.
    indents = {len(row.text) - len(row.text.lstrip(" |")) for row in rows[1:]}
    if len(indents) > 1 or any(BLANK in row for row in grid):
        raise Unreadable(
            "Some squares seem to be blank, so the rows can't be lined up. "
            "Put a dot in each empty square."
        )


def _first_filled(row: list[str]) -> int:
    """The index of the first cell that is not blank, or the row's length."""
    return next((index for index, mark in enumerate(row) if mark != BLANK), len(row))


def _trimmed_on_the_right(row: list[str]) -> list[str]:
    return row[: len(row) - _first_filled(row[::-1])]


def _trimmed(row: list[str]) -> list[str]:
    return _trimmed_on_the_right(row[_first_filled(row) :])


def _filled_in(row: list[str], n: int) -> list[str]:
    """The row with a dot in each blank cell, and with more dots up to n squares."""
    return [mark or "." for mark in row] + ["."] * (n - len(row))


def has_blank_squares(grid: Grid) -> bool:
    """Whether blank cells are the empty squares, since no mark can stand for those."""
    used = {mark for row in grid for mark in row}
    has_mark_for_empty = used & marks.EMPTIES or len(used & marks.AMBIGUOUS) > 1  # as with X and O
    return BLANK in used and not has_mark_for_empty


def board_among_blanks(grid: Grid, given: Given) -> Grid:
    """The board in a spreadsheet, whose empty squares look just like the cells around it.

    It is either all the cells, or just those that a full set of queens reaches.
    """
    filled = squares_with(grid, set().union(*grid) - {BLANK})
    height = len(grid)
    width = max(map(len, grid))
    size_of_all_cells = width if height == width else None
    size_of_filled = _size_reached_by(filled)
    n = given.n or _likelier_size(size_of_all_cells, size_of_filled)
    if n is not None:
        if n == size_of_filled:
            return _cut_out(grid, filled, n)
        if max(height, width) <= n <= _LARGEST_FILLED_IN:
            return _extended(grid, n)
    if size_of_all_cells and given.n:
        check_size(size_of_all_cells, given)
    raise Unreadable(
        "The empty cells don't show where the board ends. "
        "Put a dot in each empty square, or number the rows.",
        advice=message(
            "If the board starts in the first cell, it is enough to give its size with -n."
        ),
    )


def _size_reached_by(filled: Sequence[Square]) -> int | None:
    """The side of the square that the marks span, if they are enough for a queen in each row."""
    columns = [square.column for square in filled]
    height = filled[-1].row - filled[0].row + 1
    width = max(columns) - min(columns) + 1
    return height if height == width and SMALLEST_N <= height <= len(filled) else None


def _likelier_size(one: int | None, other: int | None) -> int | None:
    """The only size that there is or, of two, the usual one."""
    sizes = {one, other} - {None}
    if len(sizes) == 1:
        return sizes.pop()
    return USUAL_N if USUAL_N in sizes else None


def _cut_out(grid: Grid, filled: Sequence[Square], n: int) -> Grid:
    """The n × n cells that start at the top row and the left column in use."""
    top = filled[0].row - 1
    left = min(square.column for square in filled) - 1
    return [_filled_in(row[left : left + n], n) for row in grid[top : top + n]]


def _extended(grid: Grid, n: int) -> Grid:
    """The cells as the top left of an n × n board: spreadsheets leave out the last blanks."""
    missing_rows: Grid = [[] for _row in range(n - len(grid))]
    return [_filled_in(row, n) for row in grid + missing_rows]


def squares_with(grid: Grid, wanted: Set[str]) -> tuple[Square, ...]:
    """The squares that hold one of these marks, row by row."""
    return tuple(
        Square(row, column)
        for row, cells in enumerate(grid, start=1)
        for column, mark in enumerate(cells, start=1)
        if mark in wanted
    )
