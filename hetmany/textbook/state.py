"""What the textbook program's arrays a, b and c hold."""

from typing import NamedTuple

from hetmany.textbook.way import Way
from solver import Direction, Line, Step
from solver.board import held_lines, squares_of
from solver.stepper import Columns


class Array(NamedTuple):
    name: str
    subscript: str
    direction: Direction
    indices: range
    false_at: frozenset[int]

    def line_at(self, index: int, way: Way) -> Line:
        """The line of the board that a cell guards, in the program that goes this way."""
        return Line(self.direction, way.index(Line(self.direction, index)))


def arrays_at(step: Step) -> tuple[Array, ...]:
    return arrays_for(step.n, step.columns)


def arrays_for(n: int, queens: Columns) -> tuple[Array, ...]:
    held = held_lines(squares_of(queens))
    taken = {d: frozenset(line.number for line in held if line.direction is d) for d in Direction}
    return (
        Array("a", "k", Direction.COLUMN, range(1, n + 1), taken[Direction.COLUMN]),
        Array("b", "w+k", Direction.RISING, range(2, 2 * n + 1), taken[Direction.RISING]),
        Array("c", "w-k", Direction.FALLING, range(1 - n, n), taken[Direction.FALLING]),
    )
