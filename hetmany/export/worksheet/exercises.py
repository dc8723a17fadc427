"""The five exercises of a sheet as plain data, each with its answer."""

from math import ceil, comb, perm
from typing import NamedTuple

from hetmany.textbook.comparison import PER_SECOND
from solver import Attack, Square, Step
from solver.stepper import Columns


class Judging(NamedTuple):
    """Is this a solution, and if not, why?"""

    queens: tuple[Square, ...]
    attack: Attack | None  # the only one on the board


class Completing(NamedTuple):
    """Add the missing queens. There is exactly one way."""

    given: tuple[Square, ...]
    solution: Columns


class Counting(NamedTuple):
    """How many candidates has brute force, with as many queens as rows?

    The board is oblong, since square ones are too few to give every group its own numbers.
    """

    rows: int
    columns: int

    def answers(self) -> tuple[int, int, int, int]:
        """On any squares, one per row, one per row and column; and the seconds for the first."""
        rows, columns = self
        on_any_squares = comb(rows * columns, rows)
        seconds = ceil(on_any_squares / PER_SECOND)
        return on_any_squares, columns**rows, perm(columns, rows), seconds


class Predicting(NamedTuple):
    """A queen has just been placed. What are the next moves?"""

    step: Step
    moves: tuple[Step, ...]


class Sheet(NamedTuple):
    """What one group gets."""

    n: int
    group: str
    judging: tuple[Judging, ...]
    completing: Completing
    counting: Counting
    predicting: Predicting
    filling: Step  # what do the arrays a, b and c hold there?
