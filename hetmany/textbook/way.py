"""By rows, or by columns as in the lesson: one and the same walk, with w and k swapped.

Steps, lines and squares are always worked out by rows. They are turned only when they are shown.
"""

import re
from enum import Enum
from functools import lru_cache
from typing import TypeVar

from hetmany.text.language import _, named
from solver import Attack, Direction, Line, Square
from solver.board import attacks_on, held_lines
from solver.stepper import Columns
from solver.symmetry import Symmetry, transformed

T = TypeVar("T")

# Words that change places when the search goes the other way.
_TWINS = {
    "w": "k",
    "row": "column",
    "rows": "columns",
    "Row": "Column",
    "from the top": "from the left",
    "down": "to the right",
}
_TWINS |= {twin: word for word, twin in _TWINS.items()}
# A square, a sum, a difference and a {placeholder} stay as they are.
_WORDS = re.compile(rf"w, k|w ?[-+−] ?k|\{{\w+}}|\b(?:{'|'.join(_TWINS)})\b")


@lru_cache(maxsize=256)  # the listing is turned in every frame
def swapped(text: str) -> str:
    """Code or an English sentence about going by rows, as it is about going by columns."""
    return _WORDS.sub(lambda word: _TWINS.get(word[0], word[0]), text)


def either(text: str) -> str:
    """Marks a sentence that `Way.say` will be given. The catalogue holds it both ways round."""
    return text


class Way(Enum):
    ROWS = "rows"
    COLUMNS = "columns"

    @property
    def other(self) -> "Way":
        return Way.COLUMNS if self is Way.ROWS else Way.ROWS

    def pair(self, one: T, other: T) -> tuple[T, T]:
        """The two as they are by rows, and swapped by columns."""
        return (one, other) if self is Way.ROWS else (other, one)

    def square(self, square: Square) -> Square:
        return Square(*self.pair(*square))

    def solution(self, columns: Columns) -> Columns:
        """A whole solution as it is drawn: a column for each row. Twice gives the same list."""
        return columns if self is Way.ROWS else transformed(columns, Symmetry.MIRROR_FALLING)

    def attack(self, attack: Attack) -> Attack:
        return attacks_on(self.square(attack.target), held_lines([self.square(attack.queen)]))[0]

    def named(self, square: Square) -> str:
        return named(self.square(square))

    def index(self, line: Line) -> int:
        """A line's index in its array. Swapping w and k changes the sign of w − k."""
        is_turned = self is Way.COLUMNS and line.direction is Direction.FALLING
        return -line.number if is_turned else line.number

    def code(self, text: str) -> str:
        """Code that is written for going by rows, as it is for going this way."""
        return text if self is Way.ROWS else swapped(text)

    def say(self, text: str, /, **values: object) -> str:
        """A sentence that is written for going by rows, in the language in use."""
        return _(self.code(text)).format(**values)
