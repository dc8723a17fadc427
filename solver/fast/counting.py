"""Count all solutions, or their families, in parts that can run in separate processes.

A family has up to eight members, so it is enough to look for about an eighth of the solutions
and give each a weight. The number of families is the average, over the eight symmetries, of the
number of solutions that each leaves unchanged (Burnside's lemma).
"""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from solver.board import check_size
from solver.fast.bitboard import Bitboard, bitboard_for, indices
from solver.fast.completing import FEW_ROWS, from_the_middle
from solver.fast.strides import RowMasks, row_below
from solver.stepper import Columns
from solver.symmetry import Symmetry
from solver.work import Progress, Running, Work, at_once

MAX_COUNT_N = 20
LARGEST_IN_ONE_PART = 14
BOARDS_PER_SLICE = 1500


class Part(NamedTuple):
    """The solutions that a symmetry leaves unchanged, and that have these middle queens."""

    n: int
    symmetry: Symmetry
    middle: Columns  # in consecutive rows, from row n // 2


def count_solutions(n: int, *, distinct: bool = False) -> Work[int]:
    """How many solutions there are, or how many families. Progress counts the parts."""
    return _count(n, count_parts(n, distinct=distinct), distinct)


def count_parts(n: int, *, distinct: bool = False) -> Sequence[Part]:
    """The count as small picklable parts, to be counted in any order and in any process."""
    check_size(n, MAX_COUNT_N)
    queens = max(0, (n - LARGEST_IN_ONE_PART + 1) // 2)
    top = ((1 << n) - 1, (1 << n) - 1, 0, 0)
    parts = [Part(n, Symmetry.IDENTITY, middle) for middle in _paths(top, queens)]
    if distinct:
        # No mirror leaves a solution unchanged: a queen would attack its own reflection.
        turns = (Symmetry.TURN_90, Symmetry.TURN_180)
        parts += [Part(n, turn, middle) for turn in turns for middle in _paths(top, min(queens, 1))]
    Random(0).shuffle(parts)  # so that the first parts are a fair sample, for the time left
    return parts


def count_part(part: Part) -> Work[int]:
    """A part's subtotal, which means something only to `count_total`."""
    n, symmetry, middle = part
    board, queens = bitboard_for(n), list(enumerate(middle, start=n // 2))
    if symmetry is not Symmetry.IDENTITY:
        return _count_unchanged(board, queens, symmetry)
    if n <= FEW_ROWS:
        return at_once(sum(1 for _ in board.fill(board.everything, [*board.rows])))
    from solver.fast.filling import count_fillings  # only now, since NumPy is slow to import

    ring = n // 2 - 1  # near the middle, where filling starts, the cases cut the search off early
    cases, weights = zip(*_cases(board, ring), strict=True)
    shared = board.beside(queens)
    rows = from_the_middle(n, board.rows.keys() - {ring})  # every case has its queen in that row
    return count_fillings(n, rows, [options & shared for options in cases], weights)


def count_total(n: int, subtotals: Iterable[int], *, distinct: bool = False) -> int:
    """The count, from the subtotals of all its parts."""
    if not distinct:
        return sum(subtotals)
    mirrors = 4 if n == 1 else 0  # a lone queen is its own reflection
    return (sum(subtotals) + mirrors) // len(Symmetry)


def _count(n: int, parts: Sequence[Part], distinct: bool) -> Work[int]:
    subtotal = 0
    for done, part in enumerate(parts):
        progress = Progress(done, len(parts), count_total(n, [subtotal], distinct=distinct))
        running = Running(count_part(part))
        for _part_progress in running:
            yield progress
        subtotal += running.result
    return count_total(n, [subtotal], distinct=distinct)


def _paths(row: RowMasks, length: int) -> Iterator[Columns]:
    """The safe ways to fill this row and the next ones, `length` rows in all."""
    if not length:
        yield ()
        return
    for index in indices(row[0]):
        for rest in _paths(row_below(row, 1 << index), length - 1):
            yield (index + 1, *rest)


def _cases(board: Bitboard, ring: int) -> Iterator[tuple[int, int]]:
    """Sets of options, each with how many solutions a solution within it stands for.

    The two rows and two columns that are `ring` from an edge have four queens between them. Any
    solution can be turned or mirrored so that the one nearest to the middle of its line is in the
    left half of row `ring`. What remains is to settle the ties.
    """
    n, possible = board.n, board.everything
    for column in range((n + 1) // 2, 0, -1):
        top, right, bottom, left = turns = _turns(n, ring, column)
        options = possible & board.beside([top])
        if 2 * column == n + 1:  # in the middle column the queen is its own reflection
            yield options, 4
        elif column == ring:  # on the diagonal it is its own reflection too
            yield from ((options & half, 8) for half in _half_by_the_diagonal(board))
        else:
            # The queen attacks its own reflections, so only its turned images can tie with it.
            for taken, avoided, weight in (
                ([], [right, bottom], 8),  # no tie, or two neighbours, turned to be top and left
                ([bottom, left], [right], 8),  # three, turned to leave the right one out
                ([bottom], [right, left], 4),  # a half turn gives such a solution again
                ([right, bottom, left], [], 2),  # and here every turn does
            ):
                yield options & board.beside(taken) & ~board.squares(avoided), weight
        possible &= ~board.squares([*turns, *(square[::-1] for square in turns)])


def _half_by_the_diagonal(board: Bitboard) -> Iterator[int]:
    """Options that admit just one of a solution and its image in the falling diagonal.

    That mirror swaps the middle row with the middle column, so compare their queens.
    """
    middle = board.n // 2 + 1
    for column in range(1, board.n):
        no_further = board.squares((row, middle) for row in range(1, column + 1))
        yield board.beside([(middle, column)]) & ~no_further


def _count_unchanged(board: Bitboard, queens: list[tuple[int, int]], turn: Symmetry) -> Work[int]:
    """Every queen brings its turned images along, so this search is only half as deep."""
    orbits = [_orbit(board, index, turn) for index in range(board.n**2)]
    rows = [board.rows[row] for row in from_the_middle(board.n, board.rows)]
    stack, done, found = [(board.beside(queens), 0)], 0, 0
    while stack:
        options, taken = stack.pop()
        row = next((row for row in rows if not row & taken), 0)
        found += not row
        for index in indices(options & row):
            images, spared = orbits[index]
            if options & spared & images == images:
                stack.append((options & spared, taken | images))
        done += 1
        if done % BOARDS_PER_SLICE == 0:
            yield Progress(done)
    return found * (2 if turn is Symmetry.TURN_90 else 1)  # TURN_270 leaves the same unchanged


def _orbit(board: Bitboard, index: int, turn: Symmetry) -> tuple[int, int]:
    """The squares that repeating a turn takes a square to, and the options that they leave."""
    images = _turns(board.n, *board.square(index))[:: 1 if turn is Symmetry.TURN_90 else 2]
    return board.squares(images), board.beside(images)


def _turns(n: int, row: int, column: int) -> list[tuple[int, int]]:
    """A square, and where one, two and three quarter turns clockwise take it."""
    end = n + 1
    return [(row, column), (column, end - row), (end - row, end - column), (end - column, row)]
