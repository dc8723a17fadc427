"""The search in long strides: NumPy places thousands of queens at once.

frontier  the rows in progress, as a stack with the search's earliest on top
wave      each of the top rows places its next queen, and leaves two rows in its place:
          the rest of itself and, above that, the row below the queen

Waves run ahead of the search, which has only got as far as the top row. Tracing that row back
through the waves gives its path, and how much of the work done lies ahead of it.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solver.fast.numpy_tools import Indices, Masks, pick_into
from solver.fast.strides import open_rows, row_below, step_at
from solver.stepper import Columns, Event, Step

WIDEST = 32_000  # rows in a wave; twice this must fit the 16 bits of `_Wave.kept`
# Wide waves need fewer calls, but run further past the goal, so they widen as a jump goes on.
FIRST_WIDTH, PLACEMENTS_PER_EXTRA_ROW = 16_000, 500
_ONE, _BYTE = np.uint32(1), np.uint16(256)


def long_strides(step: Step, length: int, *, to_solution: bool = False) -> Iterator[Step]:
    """Like `strides`, but `length` is only their average length."""
    width = min(WIDEST, length // 4 + 1)
    frontier = _Frontier(step, width, to_solution)
    due = step.placements + length
    while frontier.height > frontier.floor:
        if frontier.placements >= due:
            yield frontier.next_placement()
            due = frontier.placements + length
        frontier.advance()
    yield frontier.last_step()


class _Wave(NamedTuple):
    """The record of a wave. Its row i stood at `base + i` in the stack."""

    base: int
    kept: Masks  # what it left from there up: 2i is the rest of row i, 2i + 1 the row below
    solved: list[int]  # the rows whose queen completed a solution


class _Trace(NamedTuple):
    """A placement, and how many placements and solutions made so far don't come before it."""

    path: Columns
    placements_ahead: int
    solutions_ahead: int


class _Frontier:
    """The stack has four arrays, one for each mask of a `RowMasks`. Position 0 is its bottom."""

    def __init__(self, step: Step, width: int, to_solution: bool) -> None:
        self.start, self.width, self.to_solution = step, width, to_solution
        self.roots = [(depth, row) for depth, row in enumerate(open_rows(step)) if row[0]]
        self.placements, self.solutions = step.placements, step.solutions
        self.waves: list[_Wave] = []
        self.solution: _Trace | None = None
        self.floor = 0  # rows under it come after that solution, so they no longer matter
        self.height = len(self.roots)
        # A wave reads one copy of the stack and writes the other. They agree up to `shared`.
        self.stack, self.spare = np.empty((2, 4, self.height + 16 * width), np.uint32)
        self.shared = 0
        for position, (_, row) in enumerate(self.roots):
            self.stack[:, position] = [mask & 0xFFFF_FFFF for mask in row]
        # A wave leaves the rests where they were and the rows below `width` higher, because
        # arithmetic is fastest on unbroken arrays. This finds both by their numbers in `kept`.
        self.offsets = np.arange(2 * width, dtype=np.intp).reshape(2, width).T.ravel()
        self.sources = np.empty_like(self.offsets)

    def advance(self) -> None:
        """Run one wave."""
        extra = (self.placements - self.start.placements) // PLACEMENTS_PER_EXTRA_ROW
        base = max(self.floor, self.height - min(self.width, FIRST_WIDTH + extra))
        size = self.height - base
        self._make_room(base)
        made = self.stack[:, base : base + 2 * self.width]
        rows, belows = made[:, :size], made[:, self.width : self.width + size]
        solved = _place_queens(rows, belows)
        kept = _alive(rows[0], belows[0])
        if solved and self.to_solution:
            self._stop_at(base, solved, kept)
        self.waves.append(_Wave(base, kept.astype(np.uint16), solved))
        self.placements += size
        self.solutions += len(solved)
        self.height = base + len(kept)
        sources = self.sources[: len(kept)]
        pick_into(sources, self.offsets, kept)
        for masks in range(4):
            pick_into(self.spare[masks, base : self.height], made[masks], sources)
        self.stack, self.spare = self.spare, self.stack

    def next_placement(self) -> Step:
        """The step that places the top row's next queen."""
        # A wave that this row didn't come from has no rows left, so it can be forgotten.
        trace, self.waves = self._trace(self.height - 1)
        return self._step(trace)

    def last_step(self) -> Step:
        """Where the search stands once the rows have run out."""
        if self.solution:
            return self._step(self.solution)
        n = self.start.n
        return step_at(n, Event.REMOVE, (n,), self.placements, self.solutions)

    def _make_room(self, base: int) -> None:
        if base + 2 * self.width > self.stack.shape[1]:
            self.stack, self.spare = np.tile(self.stack, 2), np.tile(self.spare, 2)
        if base > self.shared:
            self.spare[:, self.shared : base] = self.stack[:, self.shared : base]
        self.shared = base

    def _stop_at(self, base: int, solved: list[int], kept: Indices) -> None:
        """Settle for this wave's earliest solution, unless the rows above it lead to another."""
        row = solved[-1]
        (path, placements, solutions), _ = self._trace(base + row)
        # This wave's own work, up to and including this row, is not before the solution either.
        self.solution = _Trace(path, placements + row + 1, solutions + len(solved))
        self.floor = base + int(kept.searchsorted(2 * row + 2))

    def _trace(self, position: int) -> tuple[_Trace, list[_Wave]]:
        """The next placement of the row at this position, and the waves that it came from."""
        placements = solutions = 0
        went_down, ancestry = [], []
        for wave in reversed(self.waves):
            if position >= wave.base:
                parent, down = divmod(wave.kept.item(position - wave.base), 2)
                position = wave.base + parent
                placements += parent  # each row under the parent placed one queen
                solutions += bisect_left(wave.solved, parent)
                went_down.append(down)
                ancestry.append(wave)
        return _Trace(self._path(position, went_down[::-1]), placements, solutions), ancestry[::-1]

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


def _place_queens(rows: Masks, belows: Masks) -> list[int]:
    """`row_below` for each row's leftmost untried square. Returns the rows that it solves."""
    untried = rows[0]
    safe, empty, rising, falling = belows[0], belows[1], belows[2], belows[3]
    # Each result goes straight to its place: temporary arrays would crowd the processor's cache.
    queens = np.negative(untried, out=safe)
    queens &= untried
    untried ^= queens
    np.bitwise_xor(rows[1], queens, out=empty)
    solved = [] if empty.min() else np.flatnonzero(empty == 0).tolist()
    np.bitwise_or(rows[2], queens, out=rising)
    rising >>= _ONE
    np.bitwise_or(rows[3], queens, out=falling)
    falling += falling  # a shift to the left
    np.bitwise_or(rising, falling, out=safe)
    np.invert(safe, out=safe)
    safe &= empty
    return solved


def _alive(rests: Masks, belows: Masks) -> Indices:
    """The rows that have a square left to try, numbered as in `_Wave.kept`."""
    # Two flags packed into 16 bits and read back as bytes: the quickest way to interleave them.
    pairs = belows.astype(bool).astype("<u2")
    pairs *= _BYTE
    pairs += rests.astype(bool).astype("<u2")
    return pairs.view(bool).nonzero()[0]
