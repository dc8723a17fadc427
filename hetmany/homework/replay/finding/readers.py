"""From the shape of a variable's values, the ways in which it might be a board."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from math import isqrt
from typing import Any

from hetmany.homework.child.protocol import ALTERED, STEPPED, Change
from hetmany.homework.replay.finding import lists
from hetmany.homework.replay.finding.reading import Cell, Cells, Form, Reading, Snapshot, in_order

Reader = Callable[[Sequence[Change]], Reading]

MOST_SYMBOLS = 4


def readers(sample: Sequence[Change], sizes: frozenset[int]) -> Iterator[Reader]:
    """The readers worth trying on a variable whose history begins with `sample`."""
    lengths = {len(change.contents) for change in sample}
    items = {item for change in sample for item in change.contents}
    is_written = any(change.written is not None for change in sample)
    rows = [item for item in items if type(item) is tuple or (type(item) is str and len(item) > 1)]
    if rows and all(map(_square, rows)) and not (lengths == {2} and 2 in sizes):
        yield _read_squares
    elif rows and max(lengths) <= max(map(len, rows)) + 1:
        yield from _matrix_readers(sample)
    if any(type(row) is tuple for row in rows):
        return
    if any(type(change.contents) is frozenset for change in sample):
        yield lists.read_taken
        return
    kinds = set(map(type, items))
    if int in kinds and bool not in kinds:
        is_stack = not is_written or _shrinks(sample)
        yield partial(lists.read_list if is_stack else lists.read_writes, sizes=sizes)
        if not is_stack and lists.goes_by_values(sample):
            yield lists.read_by_values
    if is_written and len(items) <= 3:
        yield read_flags
        n = isqrt(max(lengths))
        if n * n == max(lengths) and n in sizes and n > 3:
            yield from _matrix_readers(sample, flat=n)


def _shrinks(sample: Sequence[Change]) -> bool:
    """Is it popped as well as written to?"""
    pairs = pairwise(sample)
    return any(0 < len(b.contents) < len(a.contents) and b.how == ALTERED for a, b in pairs)


def read_flags(changes: Sequence[Change]) -> Reading:
    free = next((change.contents[-1] for change in changes if change.contents), None)
    taken = ([k for k, flag in enumerate(c.contents) if flag not in (free, None)] for c in changes)
    return lists.read_taken(c._replace(contents=k) for c, k in zip(changes, taken, strict=True))


def _read_squares(changes: Sequence[Change]) -> Reading:
    snapshots = []
    cells: Cells = ()
    for clock, line, _, contents, _ in changes:
        pairs = tuple(cell for cell in map(_square, contents) if cell and min(cell) >= 0)
        cells = in_order(cells, pairs) if type(contents) is frozenset else pairs
        snapshots.append(Snapshot(clock, line, cells, 0))
    lengths = {len(snapshot.cells) for snapshot in snapshots}
    return Reading(Form.WHOLE if len(lengths) == 1 else Form.SQUARES, snapshots)


def _square(item: Any) -> Cell | None:
    """From (2, 3), or from "c2"."""
    if type(item) is str and (name := re.fullmatch("([a-z])([0-9]{1,2})", item.lower())):
        return int(name[2]), ord(name[1]) - ord("a") + 1
    is_pair = type(item) is tuple and len(item) == 2 and type(item[0]) is type(item[1]) is int
    return item if is_pair else None


def _matrix_readers(sample: Sequence[Change], flat: int = 0) -> Iterator[Reader]:
    """One for each value that might stand for a queen, and one for queens that are numbered."""
    boards = [_rows(change, flat) for change in sample]
    rows = dict.fromkeys(row for board in boards for row in board)
    values = Counter(item for row in rows for item in row)
    blanks = Counter(item for row in next(filter(any, boards), ()) for item in row)
    blank = max(blanks, key=blanks.__getitem__, default=None)
    symbols = [value for value, _ in values.most_common() if value != blank]
    yield from (partial(_read_matrix, {symbol}, flat) for symbol in symbols[:MOST_SYMBOLS])
    if len(symbols) > 2:
        yield partial(_read_matrix, set(symbols), flat)


def _rows(change: Change, flat: int) -> list[Sequence[Any]]:
    """The rows of a matrix or, given its N as `flat`, of a board that is kept in one list."""
    if flat:
        return [change.contents[start : start + flat] for start in range(0, flat * flat, flat)]
    return [row if isinstance(row, tuple | str) else () for row in change.contents]


def _read_matrix(queens: set[Any], flat: int, changes: Sequence[Change]) -> Reading:
    @cache
    def columns_in(row: Sequence[Any]) -> list[int]:
        return [column for column, item in enumerate(row) if item in queens]

    snapshots = []
    standing: Cells = ()
    shown: Cells = ()
    abandons = False  # it leaves old queens in the rows below, to be overwritten
    for change in changes:
        rows = _rows(change, flat)
        size = max(map(len, rows), default=0)
        cells = [(w, k) for w, row in enumerate(rows) for k in columns_in(row)]
        if change.how == STEPPED and len(cells) > len(standing):
            break  # it counts attacks
        if len(cells) > 3 * size:
            snapshots.append(Snapshot(change.clock, change.line, tuple(cells), size))
            break  # these are marks, or the board is past saving
        before, standing = standing, in_order(standing, cells)
        if set(standing) <= set(before):  # wiping in reading order mustn't put anyone back
            kept = next((i for i, cell in enumerate(shown) if cell not in standing), len(shown))
            abandons |= kept < len(shown) - 1 < size - 1
            shown = shown[:kept]
        else:
            shown = shown + standing[len(set(standing) & set(before)) :] if abandons else standing
        if standing != before:
            snapshots.append(Snapshot(change.clock, change.line, shown, size))
    return Reading(Form.MATRIX, snapshots)
