"""A solution written down by a rule, with no search. It is not the search's first solution."""

from solver.board import check_size
from solver.stepper import Columns

MAX_CONSTRUCT_N = 1_000_000


def construct(n: int) -> Columns | None:
    """One solution for n up to 1,000,000, or None for 2 and 3, which have none."""
    check_size(n, MAX_CONSTRUCT_N)
    if n in (2, 3):
        return None
    # Two staircases of knight's moves: down the even columns, then down the odd ones.
    evens, odds = range(2, n + 1, 2), range(1, n + 1, 2)
    # For two remainders the staircases share diagonals, until a few queens change places.
    if n % 6 == 2:
        return (*evens, 3, 1, *odds[3:], 5)
    if n % 6 == 3:
        return (*evens[1:], 2, *odds[2:], 1, 3)
    return (*evens, *odds)
