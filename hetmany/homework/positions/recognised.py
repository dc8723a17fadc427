"""A text that a notation has recognised, and the checks on its way to a board."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from hetmany.homework.positions.model import MAX_SIZE, Given, Unreadable
from hetmany.text.language import grouped, message
from hetmany.text.writing import excerpt

ADVICE_ON_SIZE = message("If the board has another size, give it with -n.")
_MOST_DIGITS = 12  # far past the largest board


class WrittenAs(Enum):
    """What a text has been recognised as, before it is put on a board."""

    LIST = auto()
    PAIRS = auto()
    SQUARES = auto()  # as in chess
    FEN = auto()
    GRID = auto()
    LESSON = auto()
    SEVERAL = auto()  # a list of positions, still to be taken apart
    ATTEMPT = auto()  # meant as a position, but in no known notation


class Recognised(NamedTuple):
    """Text that a notation has recognised, split into its items."""

    written_as: WrittenAs
    items: Sequence[Any]  # numbers, pairs, squares or rows, still as text
    is_piece: bool = False  # one queen or one row: the items may go on in the next lines


def number(digits: str) -> int:
    """The value of a row or a column. `int` alone is slow on a flood of digits, or fails."""
    if len(digits) > _MOST_DIGITS:
        raise Unreadable("The number {text} is too large: over 12 digits.", text=excerpt(digits))
    return int(digits)


def check_size(n: int, given: Given) -> None:
    """Refuse the size that a text shows, if it is too large or not the one given."""
    if n > MAX_SIZE:
        raise Unreadable("A board can have {most} rows at most.", most=grouped(MAX_SIZE))
    if given.n not in (None, n):
        raise Unreadable(
            "This board is {n} × {n}, not {given} × {given}.",
            n=n,
            given=given.n,
            advice=ADVICE_ON_SIZE,
        )
