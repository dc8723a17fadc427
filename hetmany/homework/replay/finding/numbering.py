"""The board that a search is on: its N, and whether its rows and columns count from 0 or 1."""

from collections.abc import Iterator
from typing import NamedTuple

from hetmany.homework.replay.finding.history import Form, History, OwnSquare, Snapshot
from solver.board import Square

SNAPSHOTS_FOR_COLUMNS = 5000  # enough for a search to have gone on from every column
SNAPSHOTS_FOR_ROWS = 50  # the top row shows at once
FEWEST_COLUMNS_USED = 3  # with fewer, it may be chance that column 0 isn't one of them
STUCK_ROWS = 2  # a search that has tried no more squares than these rows have is stuck


class BoardNumbering(NamedTuple):
    """The board in the program's own numbers."""

    n: int
    first_row: int
    first_column: int

    def own_numbers(self, square: Square) -> OwnSquare:
        """A square's row and column, as the program counts them."""
        return square.row - 1 + self.first_row, square.column - 1 + self.first_column


class KnownSizes(NamedTuple):
    """The numbers in a program that might be its N."""

    likely: frozenset[int]  # as in N = 8, solve(8), or an answer to input()
    possible: frozenset[int]  # any number in its source


class Reach(NamedTuple):
    """How much of its board a search has used."""

    height: int
    width: int
    squares: int  # how many different ones

    @property
    def side(self) -> int:
        return max(self.height, self.width)


def numbering_of(search: History, sizes: KnownSizes) -> BoardNumbering | None:
    """The board that a search is on. None if nothing in it could be a square."""
    queens = set().union(*(snapshot.queens for snapshot in search.snapshots))
    rows = {row for row, _column in queens if row >= 0}
    columns = {column for _row, column in queens if column >= 0}
    if not rows or not columns:
        return None
    if search.form is Form.MATRIX:
        return _of_matrix(search.snapshots[0].size, rows | columns, sizes)
    return _of_list(search, rows, columns, len(queens), sizes)


def _of_matrix(length: int, used: set[int], sizes: KnownSizes) -> BoardNumbering:
    """The board in a matrix of this length, of which these rows and columns are used."""
    may_have_margin = length - 1 in sizes.likely or length not in sizes.possible
    first = 1 if may_have_margin and 0 not in used else 0
    n = length - first
    side = max(used) + 1 - first
    has_spare_room = n not in sizes.possible and n > side
    if has_spare_room:
        n = min((size for size in sizes.likely if side <= size < length), default=n)
    return BoardNumbering(n, first, first)


def _of_list(
    search: History, rows: set[int], columns: set[int], squares: int, sizes: KnownSizes
) -> BoardNumbering:
    """The board of any other form, of which these rows and columns and so many squares are used."""
    length = search.snapshots[0].size
    first_row = _first_row(rows, length, sizes)
    first_column = _first_column(search.snapshots, columns)
    reach = Reach(max(rows) + 1 - first_row, max(columns) + 1 - first_column, squares)
    n = _size(length - first_row, reach, search.runs_past_edge, sizes)
    # Rows from 0 and columns from 1 to N - 1: the loop over the columns starts one too late.
    misses_column_0 = first_row == 0 and first_column == 1 and reach.width == n - 1
    if misses_column_0 and search.form is not Form.FULL_BOARDS and not search.clears_with_0:
        first_column = 0
    return BoardNumbering(n, first_row, first_column)


def _first_row(rows: set[int], length: int, sizes: KnownSizes) -> int:
    """0 or 1. A list of N items that is filled from its end has a row 0, reached or not."""
    fills_from_end = length in sizes.likely and max(rows) == length - 1 and min(rows) > 1
    return 0 if 0 in rows or fills_from_end else 1


def _first_column(snapshots: list[Snapshot], columns: set[int]) -> int:
    """0 or 1. Where rows count from 1, a 0 that is never gone on from is only a starting value."""
    if 0 not in columns:
        return 1
    earlier_queens = (each.queens[:-1] for each in snapshots[:SNAPSHOTS_FOR_COLUMNS])
    gone_on_from = {column for queens in earlier_queens for _row, column in queens}
    if 0 in gone_on_from or len(gone_on_from) < FEWEST_COLUMNS_USED:
        return 0
    top_rows = {row for each in snapshots[:SNAPSHOTS_FOR_ROWS] for row, _column in each.queens[:1]}
    return 0 if 0 in top_rows else 1


def _size(room: int, reach: Reach, runs_past_edge: bool, sizes: KnownSizes) -> int:
    """N, from the rows that the list has `room` for, the search's reach, and the known sizes."""
    fills_its_list = room == reach.height
    if fills_its_list and (room in sizes.possible or reach.width not in sizes.likely):
        return room
    width = reach.width - 1 if runs_past_edge else reach.width
    guesses = (
        *_sizes_that_fit(room, reach, sizes),
        *_sizes_not_reached(reach, sizes),
        *_sizes_overrun(reach, sizes),
    )
    return guesses[0] if guesses else max(reach.height, width)


def _sizes_that_fit(room: int, reach: Reach, sizes: KnownSizes) -> Iterator[int]:
    """The known sizes that match the list or the search, the best first."""
    fitting = [room, reach.side] if room >= reach.side else [reach.side]
    for known in (sizes.likely, sizes.possible):
        yield from (n for n in fitting if n in known)
    shorter = min(reach.height, reach.width)
    is_one_over = shorter == reach.side - 1  # it looks one row or one column past the edge
    if is_one_over and shorter in sizes.likely | sizes.possible:
        yield shorter


def _sizes_not_reached(reach: Reach, sizes: KnownSizes) -> list[int]:
    """The larger sizes that it may be on: its loops are one short, or it is stuck at its start."""
    if reach.squares <= STUCK_ROWS * reach.side:
        return sorted(n for n in sizes.likely if n > reach.side)
    return [n for n in sizes.likely if n == reach.side + 1]


def _sizes_overrun(reach: Reach, sizes: KnownSizes) -> list[int]:
    """The smaller sizes that it may be on, if it runs off the board."""
    return [n for n in (reach.side - 1, reach.width) if n in sizes.likely]
