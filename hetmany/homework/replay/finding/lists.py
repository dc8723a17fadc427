"""Read a list of columns that is appended to or copied, so that it holds no stale entries."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from hetmany.homework.child.protocol import Change
from hetmany.homework.replay.finding.history import (
    SMALLEST_SURE,
    Form,
    History,
    OwnSquares,
    Snapshot,
    in_order_of_placing,
)

SAMPLE = 2000  # changes that are enough to tell a program's way
GROWING_SHARE = 1 / 4  # of its changes alter its length; a new N does so far less often

Items = tuple[Any, ...]  # of the list, after one change


def read_list(changes: Sequence[Change], numbers: frozenset[int]) -> History:
    """The history of a list that holds just the queens that stand, with or without blanks."""
    sample = [change.contents for change in changes[:SAMPLE]]
    if _grows(sample):
        return _read_growing(changes, numbers)
    columns = _columns_in(sample, numbers)
    has_no_blanks = all(columns.issuperset(items[1:]) for items in sample)  # item 0 may be a filler
    if has_no_blanks:
        return read_full_boards(changes, numbers)
    return _read_with_blanks(changes, lowest=min(columns, default=0))


def is_column(value: Any, lowest: int = 0) -> bool:
    return type(value) is int and value >= lowest


def _grows(sample: list[Items]) -> bool:
    """Does its length follow the number of queens?

    A list of fixed length changes that only for another N, and has room for all its columns.
    """
    resizings = sum(len(old) != len(new) for old, new in pairwise(sample))
    if not resizings:
        return False
    is_too_short = any(is_column(value, len(items) + 1) for items in sample for value in items)
    return is_too_short or resizings >= GROWING_SHARE * len(sample)


def _columns_in(sample: list[Items], numbers: frozenset[int]) -> set[int]:
    """The values that stand for columns. 0 is a blank if it fills the list, and N is a column."""
    columns = {value for items in sample for value in items if is_column(value)}
    first = sample[0]
    n = len(first) - _fillers(sample, numbers)
    counts_from_1 = max(columns, default=0) >= n
    starts_with_zeros = first.count(0) >= len(first) - 1  # but for a filler, or the first queen
    return columns - {0} if counts_from_1 and starts_with_zeros else columns


def _fillers(lists: list[Items], numbers: frozenset[int]) -> int:
    """1 if item 0 is there only so that rows count from 1, and otherwise 0."""
    is_constant = len({items[:1] for items in lists}) == 1
    if not is_constant or not lists[0]:
        return 0
    first = lists[0][0]
    is_spare_zero = first == 0 and max(map(len, lists)) not in numbers
    return 1 if is_spare_zero or not is_column(first) else 0


def _read_with_blanks(changes: Sequence[Change], lowest: int) -> History:
    snapshots = []
    queens: OwnSquares = ()
    for change in changes:
        standing = [(w, k) for w, k in enumerate(change.contents) if is_column(k, lowest)]
        queens = in_order_of_placing(queens, standing)
        snapshots.append(Snapshot(change.clock, change.line, queens, len(change.contents)))
    return History(Form.COLUMN_PER_ROW, snapshots, is_indexed=True)


def _read_growing(changes: Sequence[Change], numbers: frozenset[int]) -> History:
    lists = [change.contents for change in changes]
    fills_from_bottom = _grows_at_front(lists)
    last_row = max(map(len, lists)) - 1
    start = _fillers(lists, numbers)
    snapshots = []
    for change in changes:
        items = change.contents
        if fills_from_bottom:
            queens = tuple((last_row - i, column) for i, column in enumerate(reversed(items)))
        else:
            queens = tuple(enumerate(items))[start:]
        if not {int}.issuperset(map(type, items[start:])):
            queens = tuple((row, column) for row, column in queens if type(column) is int)
        snapshots.append(Snapshot(change.clock, change.line, queens, size=0))
    return History(Form.COLUMN_PER_ROW, snapshots, is_indexed=not fills_from_bottom)


def _grows_at_front(lists: list[Items]) -> bool:
    """Is it more often made as [k] + rest than as rest + [k]?"""
    at_front = sum(new[1:] == old for old, new in pairwise(lists))
    at_back = sum(new[:-1] == old for old, new in pairwise(lists))
    return at_front > at_back


def read_full_boards(changes: Sequence[Change], numbers: frozenset[int]) -> History:
    """The history of a list that holds one full position after another."""
    start = _fillers([change.contents for change in changes], numbers)
    snapshots = []
    for change in changes:
        columns = change.contents[start:]
        if set(map(type, columns)) == {int} and min(columns) >= 0:
            queens = tuple(enumerate(columns))
            snapshots.append(Snapshot(change.clock, change.line, queens, len(queens)))
    n = max((each.size for each in snapshots), default=0)
    if n >= SMALLEST_SURE and _highest_column(snapshots) == n * n - 1:
        return History(Form.FULL_BOARDS, [_from_square_numbers(each, n) for each in snapshots])
    return History(Form.FULL_BOARDS, snapshots, is_indexed=not start)


def _highest_column(snapshots: list[Snapshot]) -> int:
    return max(column for each in snapshots for _row, column in each.queens)


def _from_square_numbers(snapshot: Snapshot, n: int) -> Snapshot:
    """The snapshot of a list that holds no columns, but squares numbered from 0 to N × N - 1."""
    queens = tuple(divmod(number, n) for _index, number in snapshot.queens)
    return snapshot._replace(queens=queens, size=n)
