"""Read a flat list that is appended to or copied, or a set."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from hetmany.homework.finding.reading import Cells, Form, Reading, Snapshot, in_order
from hetmany.homework.running.record import Change

SAMPLE = 2000  # changes that are enough to tell a program's way


def read_list(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """A list that holds just the queens that stand, with or without blanks."""
    sample = [change.contents for change in changes[:SAMPLE]]
    if _grows(sample):
        return _read_growing(changes, sizes)
    columns = {value for contents in sample for value in contents if is_column(value)}
    if sample[0].count(0) >= len(sample[0]) - 1 and _zero_is_blank(sample, columns, sizes):
        columns.discard(0)
    if all(columns.issuperset(contents[1:]) for contents in sample):
        return whole_positions(changes, sizes)
    return Reading(Form.COLUMNS, list(_with_blanks(changes, min(columns, default=0))), True)


def is_column(value: Any, lowest: int = 0) -> bool:
    return type(value) is int and value >= lowest


def _grows(lists: list[tuple[Any, ...]]) -> bool:
    """A list of fixed length changes it only for another N, and has room for all its columns."""
    jumps = sum(len(one) != len(other) for one, other in pairwise(lists))
    overfull = any(is_column(value, len(items) + 1) for items in lists for value in items)
    return jumps > 0 and (overfull or jumps * 4 >= len(lists))


def whole_positions(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """A list that always holds a full position."""
    start = int(_has_filler([change.contents for change in changes], sizes))
    lists = ((change, change.contents[start:]) for change in changes)
    full = [(c, items) for c, items in lists if {int} == set(map(type, items)) and min(items) >= 0]
    n = max((len(items) for _, items in full), default=0)
    if n > 3 and max(max(items) for _, items in full) == n * n - 1:  # the squares are numbered
        boards = ((c, tuple(divmod(number, n) for number in items)) for c, items in full)
        return Reading(Form.WHOLE, [Snapshot(c.clock, c.line, cells, n) for c, cells in boards])
    snapshots = [Snapshot(c.clock, c.line, tuple(enumerate(each)), len(each)) for c, each in full]
    return Reading(Form.WHOLE, snapshots, is_indexed=not start)


def read_taken(changes: Iterable[Change]) -> Reading:
    """A set of taken columns: the order in which they were taken gives the rows."""
    snapshots = []
    columns: list[int] = []
    for clock, line, _, taken, _ in changes:
        kept = [column for column in columns if column in taken]
        columns = kept + [column for column in taken if column not in kept and type(column) is int]
        snapshots.append(Snapshot(clock, line, tuple(enumerate(columns)), 0))
    return Reading(Form.TAKEN, snapshots)


def _has_filler(lists: list[tuple[Any, ...]], sizes: frozenset[int]) -> bool:
    """Is item 0 there only so that rows count from 1?"""
    if len({contents[:1] for contents in lists}) != 1 or not lists[0]:
        return False
    longest = max(map(len, lists))
    return not is_column(lists[0][0]) or (lists[0][0] == 0 and longest not in sizes)


def _zero_is_blank(lists: list[tuple[Any, ...]], columns: set[int], sizes: frozenset[int]) -> bool:
    return max(columns, default=0) >= len(lists[0]) - _has_filler(lists, sizes)


def _with_blanks(changes: Sequence[Change], lowest: int) -> Iterator[Snapshot]:
    cells: Cells = ()
    for clock, line, _, contents, _ in changes:
        cells = in_order(cells, [(w, k) for w, k in enumerate(contents) if is_column(k, lowest)])
        yield Snapshot(clock, line, cells, len(contents))


def _read_growing(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    lists = [change.contents for change in changes]
    longest = max(map(len, lists))
    at_front = sum(new[1:] == old != new[:-1] for old, new in pairwise(lists))
    at_back = sum(new[:-1] == old != new[1:] for old, new in pairwise(lists))
    start = int(_has_filler(lists, sizes))
    snapshots = []
    for clock, line, _, contents, _ in changes:
        if at_front > at_back:  # [k] + rest fills the board from the bottom
            cells = tuple(zip(range(longest - 1, -1, -1), reversed(contents), strict=False))
        else:
            cells = tuple(enumerate(contents))[start:]
        if not {int}.issuperset(map(type, contents[start:])):
            cells = tuple((row, column) for row, column in cells if type(column) is int)
        snapshots.append(Snapshot(clock, line, cells, 0))
    return Reading(Form.COLUMNS, snapshots, is_indexed=at_front <= at_back)
