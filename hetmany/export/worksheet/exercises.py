"""The five exercises of a sheet as plain data, each with its answer."""

from math import comb, perm
from typing import NamedTuple

from hetmany.textbook.comparison import PER_SECOND
from hetmany.textbook.state import Array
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

    @property
    def any_squares(self) -> int:
        return comb(self.rows * self.columns, self.rows)

    @property
    def one_per_row(self) -> int:
        return int(self.columns**self.rows)

    @property
    def one_per_row_and_column(self) -> int:
        return perm(self.columns, self.rows)

    @property
    def seconds(self) -> int:
        """The time for all of `any_squares` on the lesson's computer, rounded up."""
        return -(-self.any_squares // PER_SECOND)


class Predicting(NamedTuple):
    """A queen has just been placed. What are the next moves?"""

    step: Step
    moves: tuple[Step, ...]


class Filling(NamedTuple):
    """What do the arrays a, b and c hold?"""

    step: Step
    arrays: tuple[Array, ...]


class Sheet(NamedTuple):
    """What one group gets."""

    n: int
    group: str
    judging: tuple[Judging, ...]
    completing: Completing
    counting: Counting
    predicting: Predicting
    filling: Filling
