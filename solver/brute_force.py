"""Three ways to search by brute force: write out whole positions, in order, and check each.

candidate  a whole position of n queens, right or wrong
number     a candidate's place in dictionary order, from 1; squares are read row by row

A candidate follows from its number, so these searches too go both ways with no history.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from math import comb, factorial

from solver.board import Square, check_size, squares_of


class Method(Enum):
    ANY_SQUARES = "any_squares"  # the lesson's Method 1
    ONE_PER_ROW = "one_per_row"
    PERMUTATIONS = "permutations"  # one per row and per column


def count_candidates(method: Method, n: int) -> int:
    check_size(n)
    counts: dict[Method, int] = {
        Method.ANY_SQUARES: comb(n * n, n),
        Method.ONE_PER_ROW: n**n,
        Method.PERMUTATIONS: factorial(n),
    }
    return counts[method]


def candidate(method: Method, n: int, number: int) -> tuple[Square, ...]:
    """Choose queen after queen, skipping all the candidates that begin in another way."""
    if not 1 <= number <= count_candidates(method, n):
        raise ValueError(f"number must be from 1 to {count_candidates(method, n)}, not {number}")
    queens: list[Square] = []
    while len(queens) < n:
        for square, followers in _choices(method, n, queens):
            if number <= followers:
                queens.append(square)
                break
            number -= followers
    return tuple(queens)


def number_of(method: Method, columns: Sequence[int]) -> int:
    """The number of a position with one queen in each row and each column."""
    queens, number = squares_of(columns), 1
    for placed, queen in enumerate(queens):
        for square, followers in _choices(method, len(queens), queens[:placed]):
            if square == queen:
                break
            number += followers
    return number


def _choices(method: Method, n: int, queens: Sequence[Square]) -> Iterator[tuple[Square, int]]:
    """Each square that the next queen may take, with how many candidates begin that way."""
    row, later = len(queens) + 1, n - len(queens) - 1
    if method is Method.ANY_SQUARES:
        passed = (queens[-1].row - 1) * n + queens[-1].column if queens else 0
        for index in range(passed, n * n):
            yield Square(index // n + 1, index % n + 1), comb(n * n - index - 1, later)
    elif method is Method.ONE_PER_ROW:
        for column in range(1, n + 1):
            yield Square(row, column), n**later
    else:
        for column in sorted(set(range(1, n + 1)) - {queen.column for queen in queens}):
            yield Square(row, column), factorial(later)
