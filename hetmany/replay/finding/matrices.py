"""Read a matrix, as it stands. Which of its values is the queen is for the caller to try."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hetmany.replay.finding.reading import Cell, Cells, Reading, Sighting, Style, in_order
from hetmany.replay.record import Change

MOST_SYMBOLS = 4


def read_matrix(changes: Sequence[Change]) -> Iterator[Callable[[Sequence[Change]], Reading]]:
    """A reader for each value that might stand for a queen."""
    values: Counter[Any] = Counter()
    for _, _, _, key, value in changes:
        rows = value if key is None else [value] if type(key) is int else [[value]]
        values.update(item for row in rows if isinstance(row, tuple | str | list) for item in row)
    first = next((rows for _, _, _, key, rows in changes if key is None and any(rows)), ())
    blanks = Counter(item for row in first if isinstance(row, tuple | str) for item in row)
    blank = max(blanks, key=blanks.__getitem__, default=None)
    symbols = [value for value, _ in values.most_common() if value != blank]
    for symbol in symbols[:MOST_SYMBOLS]:
        yield _reader({symbol})
    if len(symbols) > 2:  # the queens are numbered
        yield _reader(set(symbols))


def as_matrix(changes: Sequence[Change], n: int) -> list[Change]:
    """The changes of a board kept in one flat list of n × n items."""
    return [
        (clock, line, how, None, tuple(value[start : start + n] for start in range(0, n * n, n)))
        if key is None
        else (clock, line, how, divmod(key, n), value)
        for clock, line, how, key, value in changes
        if type(key) is int or type(value) is tuple
    ]


def _reader(queens: set[Any]) -> Callable[[Sequence[Change]], Reading]:
    return lambda changes: Reading(Style.MATRIX, list(_sightings(changes, queens)))


def _sightings(changes: Sequence[Change], queens: set[Any]) -> Iterator[Sighting]:
    standing: Cells = ()
    shown: Cells = ()
    size = 0
    abandons = False  # it leaves old queens in the rows below, to be overwritten
    for clock, line, _how, key, value in changes:
        if key is None:
            rows = [row if isinstance(row, tuple | str) else () for row in value]
            size = max(map(len, rows), default=0)
            cells = [cell for r, row in enumerate(rows) for cell in _queens_in(r, row, queens)]
        elif type(key) is int:  # a whole row, as a string
            cells = [cell for cell in standing if cell[0] != key]
            cells += _queens_in(key, value if type(value) is str else "", queens)
        elif len(key) == 2 and size:
            square = key[0] % size, key[1] % size
            cells = [cell for cell in standing if cell != square]
            if value in queens:
                cells.append(square)
            elif len(cells) == len(standing):
                continue
        else:
            continue
        if len(cells) > 3 * size:
            yield clock, line, tuple(cells), size
            return  # these are marks, or the board is past saving
        before, standing = standing, in_order(standing, cells)
        if set(standing) <= set(before):  # wiping in reading order mustn't put anyone back
            kept = next((i for i, cell in enumerate(shown) if cell not in standing), len(shown))
            abandons |= kept < len(shown) - 1 < size - 1
            shown = shown[:kept]
        else:
            shown = shown + standing[len(set(standing) & set(before)) :] if abandons else standing
        yield clock, line, shown, size


def _queens_in(number: int, row: Sequence[Any], queens: set[Any]) -> list[Cell]:
    return [(number, column) for column, item in enumerate(row) if item in queens]
