"""By rows, or by columns as in the lesson: one and the same walk, with w and k swapped.

Steps, lines and squares are always worked out by rows. They are turned only when they are shown.
"""

from enum import Enum
from typing import TypeVar

from solver import Attack, Square
from solver.board import attacks_on, held_lines

T = TypeVar("T")


class Way(Enum):
    ROWS = "rows"
    COLUMNS = "columns"

    @property
    def other(self) -> "Way":
        return Way.COLUMNS if self is Way.ROWS else Way.ROWS

    def pair(self, one: T, other: T) -> tuple[T, T]:
        return (one, other) if self is Way.ROWS else (other, one)

    def square(self, square: Square) -> Square:
        return Square(*self.pair(*square))

    def attack(self, attack: Attack) -> Attack:
        return attacks_on(self.square(attack.target), held_lines([self.square(attack.queen)]))[0]
