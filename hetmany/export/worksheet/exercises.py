"""The five exercises of a sheet as plain data, each with its answer."""

from math import ceil, comb, perm
from typing import NamedTuple

from hetmany.textbook.comparison import PER_SECOND
from hetmany.textbook.state import Array, arrays_at
from hetmany.textbook.way import Way
from solver import Attack, Event, Line, Square, Step
from solver.board import squares_of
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


class Move(NamedTuple):
    event: Event
    square: Square


class Sheet(NamedTuple):
    """What one group gets. Its steps go by rows, and its methods turn them the sheet's way."""

    n: int
    group: str
    way: Way  # of exercises 4 and 5
    judging: tuple[Judging, ...]
    completing: Completing
    counting: Counting
    predicting: Predicting
    filling: Step  # what do the arrays a, b and c hold there?

    def queens_at(self, step: Step) -> list[Square]:
        """In the order in which they were placed."""
        return [self.way.square(queen) for queen in squares_of(step.columns)]

    def moves(self) -> list[Move]:
        """The answer to exercise 4."""
        return [
            Move(step.event, self.way.square(Square(len(step.path), step.path[-1])))
            for step in self.predicting.moves
        ]

    def arrays(self) -> list[Array]:
        """The answer to exercise 5."""
        return [_turned(array, self.way) for array in arrays_at(self.filling)]


def _turned(array: Array, way: Way) -> Array:
    false_at = frozenset(way.index(Line(array.direction, number)) for number in array.false_at)
    return array._replace(subscript=way.code(array.subscript), false_at=false_at)
