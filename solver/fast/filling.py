"""Fill rows with queens on thousands of boards at once, with NumPy.

batch  many boards that have queens in the same rows, with the options of each row that is left

No counters of the textbook search are needed here, so rows can be filled in any order, and a
board is dropped as soon as any row or any column has no option left.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from solver.fast.bitboard import bitboard_for
from solver.fast.numpy_tools import Indices, Masks, picked
from solver.stepper import Columns
from solver.work import Progress, Stream, Work

BATCH_BYTES = 800_000  # of masks; smaller batches waste calls, larger ones overflow the cache
SOLUTIONS_PER_SLICE = 500


class _Batch(NamedTuple):
    """Each array has an item for each board."""

    choices: Masks  # the options in the row to fill next; none on a board that was dropped
    barred: Masks  # the squares that are not options, in an array for each row after it
    taken: Masks  # the columns that have a queen
    queens: Masks  # the queen placed last
    parents: Indices  # the board that this queen was added to, in the batch before
    before: "_Batch | None"


def count_fillings(
    n: int, rows: Sequence[int], boards: Sequence[int], weights: Sequence[int]
) -> Work[int]:
    """The ways to fill these rows, from each board's options, times that board's weight."""
    done = found = 0
    weight_of = np.array(weights, np.int64)
    for batch in _search(n, rows, boards, in_order=False):
        if not len(batch.barred):
            *_, (_, origins) = _ancestors(batch)
            found += int(weight_of[origins].sum())
        done += len(batch.choices)
        yield Progress(done, None, found)
    return found


def list_fillings(n: int, boards: Sequence[int]) -> Stream[Columns]:
    """The solutions within each board's options in turn, in search order."""
    done = 0
    for batch in _search(n, range(1, n + 1), boards, in_order=True):
        done += len(batch.choices)
        yield Progress(done)
        if not len(batch.barred):
            solutions = _positions(batch)
            for first in range(0, len(solutions), SOLUTIONS_PER_SLICE):
                yield from map(tuple, solutions[first : first + SOLUTIONS_PER_SLICE].tolist())
                yield Progress(done)


def _search(n: int, rows: Sequence[int], boards: Sequence[int], in_order: bool) -> Iterator[_Batch]:
    """Every batch, depth first, so that only one for each row is in memory at a time."""
    dtype = np.uint16 if n <= 16 else np.uint32
    mask = bitboard_for(n).mask
    options: Masks = np.array([[mask(each, row) for each in boards] for row in rows], dtype)
    barred = ~options
    taken = np.bitwise_and.reduce(barred)
    first = _Batch(options[0], barred[1:], taken, taken[:0], np.empty(0, np.intp), None)
    distances = [
        np.array([[abs(row - other)] for other in rows[filled + 1 :]], dtype)
        for filled, row in enumerate(rows[:-1])
    ]
    return _descend(first, distances, in_order)


def _descend(batch: _Batch, distances: list[Masks], in_order: bool) -> Iterator[_Batch]:
    """`distances` has, for each row still to fill, how far it is from the rows after it."""
    yield batch
    if not distances:
        return
    parents, queens = _each_choice(batch.choices, in_order)
    pieces = ceil(queens.nbytes * max(len(batch.barred), 4) / BATCH_BYTES)
    for piece in range(pieces):
        some = slice(len(queens) * piece // pieces, len(queens) * (piece + 1) // pieces)
        child = _place(batch, parents[some], queens[some], distances[0])
        yield from _descend(child, distances[1:], in_order)


def _each_choice(choices: Masks, in_order: bool) -> tuple[Indices, Masks]:
    """Every set bit of every mask: which board it is on, and the bit alone."""
    boards = choices.astype(bool).nonzero()[0]
    left = picked(choices, boards)
    all_boards, all_queens = [boards[:0]], [left[:0]]
    while len(boards):
        queens = left & -left  # the lowest bit of each
        all_boards.append(boards)
        all_queens.append(queens)
        left ^= queens
        more = left.astype(bool).nonzero()[0]
        boards, left = picked(boards, more), picked(left, more)
    boards, queens = np.concatenate(all_boards), np.concatenate(all_queens)
    if in_order:
        order = boards.argsort(kind="stable")
        return boards[order], queens[order]
    return boards, queens


def _place(batch: _Batch, parents: Indices, queens: Masks, distances: Masks) -> _Batch:
    """Add each queen to a copy of its parent board."""
    one = queens.dtype.type(1)
    barred = picked(batch.barred, parents)
    # In a row d away, a queen attacks its own column and those d to the right and to the left.
    barred |= queens * (one | one << distances)
    barred |= queens >> distances
    taken = picked(batch.taken, parents) | queens
    is_alive = np.maximum.reduce(barred) != ~queens.dtype.type(0)  # no row is wholly barred
    is_alive &= np.bitwise_and.reduce(barred) == taken  # nor is any column that needs a queen
    return _Batch(~barred[0] * is_alive, barred[1:], taken, queens, parents, batch)


def _ancestors(last: _Batch) -> Iterator[tuple[_Batch, Indices]]:
    """The boards that led to the solutions of a batch with one row left, batch by batch."""
    batch, boards = last, last.choices.astype(bool).nonzero()[0]
    while batch.before:
        yield batch, boards
        batch, boards = batch.before, picked(batch.parents, boards)
    yield batch, boards


def _positions(last: _Batch) -> Masks:
    """The solutions of a batch with one row left, as a table of column numbers."""
    above = [batch.queens[boards] for batch, boards in _ancestors(last) if batch.before]
    bits = np.array([*reversed(above), last.choices[last.choices != 0]])
    columns: Masks = np.frexp(bits.T)[1]  # the exponent of a single bit is its column
    return columns
