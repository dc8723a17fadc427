"""All solutions, lazily, in search order."""

from collections.abc import Sequence

from solver.board import attacks, check_size
from solver.fast.bitboard import Bitboard, bitboard_for
from solver.fast.completing import solutions_within
from solver.stepper import Columns
from solver.symmetry import is_first_of_family
from solver.work import Progress, Stream


def solutions(
    n: int, *, distinct: bool = False, after: Sequence[int] | None = None
) -> Stream[Columns]:
    """The solutions in search order: the first of each family if `distinct`, and past `after`."""
    check_size(n)
    board = bitboard_for(n)
    starts = [board.everything] if after is None else _past(board, _checked_solution(n, after))
    if not distinct:
        return solutions_within(board, starts)
    leading = [_leading(board, column) for column in range(1, (n + 1) // 2 + 1)]
    found = solutions_within(board, [start & options for start in starts for options in leading])
    return (item for item in found if isinstance(item, Progress) or is_first_of_family(item))


def _past(board: Bitboard, solution: Columns) -> list[int]:
    """The rest of the search: keep the queens above a row, and go further right in that row."""
    queens = list(enumerate(solution, start=1))
    return [
        board.beside(queens[: row - 1])
        & ~board.squares((row, tried) for tried in range(1, column + 1))
        for row, column in reversed(queens)
    ]


def _leading(board: Bitboard, column: int) -> int:
    """The options if a queen stands on (1, column) and no border queen is nearer to a corner.

    The first of every family is like that, for some column in the left half.
    """
    n = board.n
    ends = [*range(1, column), *range(n + 2 - column, n + 1)]
    too_near = [square for end in ends for square in ((n, end), (end, 1), (end, n))]
    return board.beside([(1, column)]) & ~board.squares(too_near)


def _checked_solution(n: int, after: Sequence[int]) -> Columns:
    is_list = isinstance(after, Sequence) and len(after) == n
    on_board = is_list and all(type(column) is int and 1 <= column <= n for column in after)
    if not on_board or any(attacks(enumerate(after, start=1))):
        raise ValueError(f"after must be None or the columns of a solution for {n}, not {after!r}")
    return tuple(after)
