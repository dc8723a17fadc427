"""A text that a notation has recognised, and the checks on its way to a board."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from hetmany.homework.positions.model import MAX_SIZE, Given, Unreadable
from hetmany.text.language import grouped, message
from hetmany.text.writing import excerpt

ADVICE_ON_SIZE = message("If the board has another size, give it with -n.")


class Kind(Enum):
    """What a text has been recognised as, before it is put on a board."""

    LIST = auto()
    PAIRS = auto()
    SQUARES = auto()  # as in chess
    FEN = auto()
    GRID = auto()
    LESSON = auto()
    SEVERAL = auto()  # a list of positions, which a layout takes apart
    FAILED = auto()  # a try at a position, in no known notation


class Writing(NamedTuple):
    """Text that a notation has recognised, as its items."""

    kind: Kind
    items: Sequence[Any]
    is_piece: bool = False  # one queen or one row: the items may go on in the next lines


def number(digits: str) -> int:
    """The value of a row or a column. `int` alone is slow on a flood of digits, or fails."""
    if len(digits) > 12:
        raise Unreadable("The number {text} is too large: over 12 digits.", text=excerpt(digits))
    return int(digits)


def check_size(n: int, given: Given) -> None:
    """Refuse a board, whose size the text itself shows, that is too large or not the one given."""
    if n > MAX_SIZE:
        raise Unreadable("A board can have {most} rows at most.", most=grouped(MAX_SIZE))
    if given.n not in (None, n):
        raise Unreadable(
            "This board is {n} × {n}, not {given} × {given}.",
            n=n,
            given=given.n,
            advice=ADVICE_ON_SIZE,
        )
