"""Read a matrix, as it stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from hetmany.homework.finding.reading import Cells, Form, Reading, Snapshot, in_order
from hetmany.homework.running.record import STEPPED, Change

MOST_SYMBOLS = 4


def queen_symbols(changes: Sequence[Change]) -> Iterator[set[Any]]:
    """Each value that might stand for a queen, or all of them where the queens are numbered."""
    rows = Counter(row for change in changes for row in _rows(change))
    values = Counter(item for row in rows for item in row)
    first = next((_rows(change) for change in changes if any(_rows(change))), ())
    blanks = Counter(item for row in first for item in row)
    blank = max(blanks, key=blanks.__getitem__, default=None)
    symbols = [value for value, _ in values.most_common() if value != blank]
    yield from ({symbol} for symbol in symbols[:MOST_SYMBOLS])
    if len(symbols) > 2:
        yield set(symbols)


def as_matrix(changes: Sequence[Change], n: int) -> list[Change]:
    """The changes of a board kept in one flat list of n × n items."""
    starts = range(0, n * n, n)
    return [c._replace(contents=tuple(c.contents[i : i + n] for i in starts)) for c in changes]


def read_matrix(changes: Sequence[Change], queens: set[Any]) -> Reading:
    return Reading(Form.MATRIX, list(_snapshots(changes, queens)))


def _rows(change: Change) -> list[Sequence[Any]]:
    return [row if isinstance(row, tuple | str) else () for row in change.contents]


def _snapshots(changes: Sequence[Change], queens: set[Any]) -> Iterator[Snapshot]:
    @cache
    def columns_in(row: Sequence[Any]) -> list[int]:
        return [column for column, item in enumerate(row) if item in queens]

    standing: Cells = ()
    shown: Cells = ()
    abandons = False  # it leaves old queens in the rows below, to be overwritten
    for change in changes:
        rows = _rows(change)
        size = max(map(len, rows), default=0)
        cells = [(w, k) for w, row in enumerate(rows) for k in columns_in(row)]
        if change.how == STEPPED and len(cells) > len(standing):
            return  # it counts attacks
        if len(cells) > 3 * size:
            yield Snapshot(change.clock, change.line, tuple(cells), size)
            return  # these are marks, or the board is past saving
        before, standing = standing, in_order(standing, cells)
        if set(standing) <= set(before):  # wiping in reading order mustn't put anyone back
            kept = next((i for i, cell in enumerate(shown) if cell not in standing), len(shown))
            abandons |= kept < len(shown) - 1 < size - 1
            shown = shown[:kept]
        else:
            shown = shown + standing[len(set(standing) & set(before)) :] if abandons else standing
        if standing != before:
            yield Snapshot(change.clock, change.line, shown, size)
