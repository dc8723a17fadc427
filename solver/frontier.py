"""The search in long strides: NumPy places thousands of queens at once.

frontier  the rows in progress, as a stack with the search's earliest on top
wave      each of the top rows places its next queen, and leaves two rows in its stead:
          the rest of itself and, above that, the row below the queen

Waves run ahead of the search, which has only got as far as the top row. Tracing that row back
through the waves gives its path, and how much of the work done lies ahead of it.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.stepper import Columns, Event, Step
from solver.strides import open_rows, row_below, step_at

WAVES_PER_STRIDE = 16
_ONE = np.uint32(1)


def long_strides(step: Step, length: int, *, to_solution: bool = False) -> Iterator[Step]:
    """Like `strides`, but `length` is only their average length."""
    frontier = _Frontier(step, width=max(1, length // WAVES_PER_STRIDE), to_solution=to_solution)
    while True:
        for _ in range(WAVES_PER_STRIDE):
            if frontier.height == frontier.floor:
                yield frontier.last_step()
                return
            frontier.advance()
        if frontier.height > frontier.floor:
            yield frontier.next_placement()


class _Wave(NamedTuple):
    """The record of a wave. Row i of it stood at `base + i` in the stack."""

    base: int
    kept: NDArray[np.intp]  # what it left there: 2i for the rest of row i, 2i + 1 for the row below
    solved: list[int]  # the rows whose queen made a solution


class _Trace(NamedTuple):
    """A row's next queen, and how many of the placements and solutions so far come after it."""

    path: Columns
    placements_ahead: int
    solutions_ahead: int


class _Frontier:
    def __init__(self, step: Step, width: int, to_solution: bool) -> None:
        self.start, self.width, self.to_solution = step, width, to_solution
        self.roots = [(depth, row) for depth, row in enumerate(open_rows(step)) if row[0]]
        self.floor, self.height = 0, len(self.roots)
        self.placements, self.solutions = step.placements, step.solutions
        self.waves: list[_Wave] = []
        self.solution: _Trace | None = None
        self.stack = np.empty((4, self.height + 32 * width), np.uint32)
        for position, (_, row) in enumerate(self.roots):
            self.stack[:, position] = [mask & 0xFFFF_FFFF for mask in row]
        # Arithmetic is fastest on unbroken arrays, so a wave writes all the rests, then all the
        # rows below. `woven` leads from the stack's order to that one.
        self.made = np.empty((4, 2 * width), np.uint32)
        self.woven = np.arange(2 * width, dtype=np.intp).reshape(2, width).T.ravel()

    def advance(self) -> None:
        """Run one wave."""
        base = max(self.floor, self.height - self.width)
        size = self.height - base
        rests, belows = self.made[:, :size], self.made[:, self.width : self.width + size]
        _place_queens(self.stack[:, base : self.height], rests, belows)
        empty = belows[1]
        solved = [] if np.count_nonzero(empty) == size else (empty == 0).nonzero()[0].tolist()
        kept = _alive(rests[0], belows[0])
        if solved and self.to_solution:
            # Forget all that comes after it, and go on: what comes before may hold another.
            self.solution = self._trace(base + solved[-1])
            self.solution = self.solution._replace(
                placements_ahead=self.solution.placements_ahead + solved[-1] + 1,
                solutions_ahead=self.solution.solutions_ahead + len(solved),
            )
            self.floor = base + int(kept.searchsorted(2 * solved[-1] + 2))
        self.placements += size
        self.solutions += len(solved)
        self.waves.append(_Wave(base, kept, solved))
        self._push(base, self.woven.take(kept, mode="wrap"))

    def next_placement(self) -> Step:
        """The step that places the top row's next queen."""
        step = self._step(self._trace(self.height - 1, prune=True))
        return step

    def last_step(self) -> Step:
        """Where the search stands once the rows have run out."""
        if self.solution:
            return self._step(self.solution)
        n = self.start.n
        return step_at(n, Event.REMOVE, (n,), self.placements, self.solutions)

    def _push(self, base: int, indices: NDArray[np.intp]) -> None:
        self.height = base + len(indices)
        if self.height > self.stack.shape[1]:
            self.stack = np.hstack([self.stack, self.stack])
        for made, stack in zip(self.made, self.stack[:, base : self.height], strict=True):
            made.take(indices, out=stack, mode="wrap")  # the default mode would copy twice

    def _trace(self, position: int, prune: bool = False) -> _Trace:
        placements = solutions = 0
        went_down, ancestry = [], []
        for wave in reversed(self.waves):
            if position >= wave.base:
                parent, down = divmod(wave.kept.item(position - wave.base), 2)
                position = wave.base + parent
                placements += parent
                solutions += bisect_left(wave.solved, parent)
                went_down.append(down)
                ancestry.append(wave)
        if prune:
            self.waves = ancestry[::-1]
        return _Trace(self._path(position, went_down[::-1]), placements, solutions)

    def _path(self, root: int, went_down: list[int]) -> Columns:
        depth, row = self.roots[root]
        path, untried = list(self.start.path[:depth]), row[0]
        for down in (*went_down, True):
            queen = untried & -untried
            untried ^= queen
            if down:
                path.append(queen.bit_length())
                row = row_below(row, queen)
                untried = row[0]
        return tuple(path)

    def _step(self, trace: _Trace) -> Step:
        n = self.start.n
        placements = self.placements - trace.placements_ahead + 1
        solutions = self.solutions - trace.solutions_ahead + (len(trace.path) == n)
        return step_at(n, Event.PLACE, trace.path, placements, solutions)


def _place_queens(
    rows: NDArray[np.uint32], rests: NDArray[np.uint32], belows: NDArray[np.uint32]
) -> None:
    """`row_below` for many rows at once, each with a queen on its leftmost untried square."""
    untried, empty, rising, falling = rows
    queens = untried & -untried
    np.bitwise_xor(untried, queens, out=rests[0])
    rests[1:] = rows[1:]
    empty = np.bitwise_xor(empty, queens, out=belows[1])
    rising = np.right_shift(rising | queens, _ONE, out=belows[2])
    falling = np.left_shift(falling | queens, _ONE, out=belows[3])
    np.bitwise_and(empty, ~(rising | falling), out=belows[0])


def _alive(rests: NDArray[np.uint32], belows: NDArray[np.uint32]) -> NDArray[np.intp]:
    """Which rows have a square left to try, numbered as in `_Wave.kept`."""
    # Two flags packed in 16 bits and read back as bytes: the quickest way to interleave them.
    pairs = belows.astype(bool).astype("<u2") << np.uint16(8)
    pairs |= rests.astype(bool)
    return pairs.view(bool).nonzero()[0]
