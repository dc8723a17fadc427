"""Fill rows with queens on thousands of boards at once, with NumPy.

batch  many boards that have queens in the same rows, with the options of each row that is left

No counters of the textbook search are needed here, so rows can be filled in any order, and a
board is dropped as soon as any row or any column has no option left.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from solver.arrays import Indices, Masks, gather
from solver.options import grid
from solver.stepper import Columns
from solver.work import Progress, Stream, Work

BATCH_BYTES = 600_000  # of masks; smaller batches waste calls, larger ones overflow the cache
SOLUTIONS_PER_SLICE = 500


class _Batch(NamedTuple):
    """Each array has an item for each board."""

    choices: Masks  # the options in the row to fill next; none on a board that was dropped
    later: Masks  # the options in the rows after it, an array for each
    empty: Masks  # the columns without a queen
    queens: Masks  # the queen placed last
    parents: Indices  # the board that she was added to, in the batch before
    before: "_Batch | None"


def count_fillings(
    n: int, rows: Sequence[int], boards: Sequence[int], weights: Sequence[int]
) -> Work[int]:
    """The ways to fill these rows, from each board's options, times that board's weight."""
    done = found = 0
    weight_of = np.array(weights, np.int64)
    for batch in _search(n, rows, boards, in_order=False):
        if not len(batch.later):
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
        if not len(batch.later):
            solutions = _positions(batch)
            for first in range(0, len(solutions), SOLUTIONS_PER_SLICE):
                yield from map(tuple, solutions[first : first + SOLUTIONS_PER_SLICE].tolist())
                yield Progress(done)


def _search(n: int, rows: Sequence[int], boards: Sequence[int], in_order: bool) -> Iterator[_Batch]:
    """Every batch, depth first, so that only one for each row is in memory at a time."""
    dtype = np.uint16 if n <= 16 else np.uint32
    options = np.array([[grid(n).mask(board, row) for board in boards] for row in rows], dtype)
    empty = np.bitwise_or.reduce(options)
    distances = [
        np.array([abs(row - other) for other in rows[filled + 1 :]], dtype)
        for filled, row in enumerate(rows)
    ]

    def descend(batch: _Batch, filled: int) -> Iterator[_Batch]:
        yield batch
        if len(batch.later):
            parents, queens = _each_choice(batch.choices, in_order)
            pieces = -(-queens.nbytes * max(len(batch.later), 4) // BATCH_BYTES)
            for piece in range(pieces):
                some = slice(len(queens) * piece // pieces, len(queens) * (piece + 1) // pieces)
                child = _place(batch, parents[some], queens[some], distances[filled])
                yield from descend(child, filled + 1)

    return descend(_Batch(options[0], options[1:], empty, empty[:0], np.empty(0, np.intp), None), 0)


def _each_choice(choices: Masks, in_order: bool) -> tuple[Indices, Masks]:
    """Every set bit of every mask: which board it is on, and the bit alone."""
    boards = choices.astype(bool).nonzero()[0]
    left = _picked(choices, boards)
    all_boards, all_queens = [boards[:0]], [left[:0]]
    while len(boards):
        queens = left & -left  # the lowest bit of each
        all_boards.append(boards)
        all_queens.append(queens)
        left ^= queens
        more = left.astype(bool).nonzero()[0]
        boards, left = _picked(boards, more), _picked(left, more)
    boards, queens = np.concatenate(all_boards), np.concatenate(all_queens)
    if in_order:
        order = boards.argsort(kind="stable")
        return boards[order], queens[order]
    return boards, queens


def _place(batch: _Batch, parents: Indices, queens: Masks, distances: Masks) -> _Batch:
    """Add each queen to a copy of her parent board."""
    options = np.empty((len(distances), len(queens)), queens.dtype)
    attacked, slanted = np.empty((2, len(queens)), queens.dtype)
    one = queens.dtype.type(1)
    for before, after, distance in zip(batch.later, options, distances, strict=True):
        gather(before, parents, after)
        # In a row this far away, she attacks her own column and those this far to each side.
        np.multiply(queens, one << distance | one, out=attacked)
        attacked |= np.right_shift(queens, distance, out=slanted)
        after &= np.invert(attacked, out=attacked)
    empty = _picked(batch.empty, parents) ^ queens
    hopeful = options.min(axis=0).astype(bool) & (np.bitwise_or.reduce(options) == empty)
    return _Batch(options[0] * hopeful, options[1:], empty, queens, parents, batch)


def _ancestors(last: _Batch) -> Iterator[tuple[_Batch, Indices]]:
    """The boards that led to the solutions of a batch with one row left, batch by batch."""
    batch, boards = last, last.choices.astype(bool).nonzero()[0]
    while batch.before:
        yield batch, boards
        batch, boards = batch.before, batch.parents[boards]
    yield batch, boards


def _positions(last: _Batch) -> Masks:
    """The solutions of a batch with one row left, as a table of column numbers."""
    above = [batch.queens[boards] for batch, boards in _ancestors(last) if batch.before]
    bits = np.array([*reversed(above), last.choices[last.choices != 0]])
    columns: Masks = np.frexp(bits.T)[1]  # the exponent of a single bit is its column
    return columns


def _picked(source: Masks, indices: Indices) -> Masks:
    picked = np.empty(len(indices), source.dtype)
    gather(source, indices, picked)
    return picked
