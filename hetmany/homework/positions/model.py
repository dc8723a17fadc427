"""What the reader is told, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from hetmany.text.language import Message, UserError, grouped, message
from hetmany.text.writing import excerpt
from solver.board import Square

USUAL_N = 8
MAX_SIZE = 1_000_000
MAX_LINES = 100_000  # not counting blank lines, or those with just one queen's numbers


class Notation(Enum):
    """How a position was read. The values are the `read_as` of `check --json`: keep them."""

    COLUMNS = "columns"
    COLUMNS_FROM_0 = "columns_from_0"
    COLUMNS_WITH_FILLER = "columns_with_filler"
    PAIRS = "pairs"
    PAIRS_FROM_0 = "pairs_from_0"
    CHESS = "chess_squares"
    FEN = "fen"
    GRID = "grid"
    LESSON = "lesson_board"


class Star(Enum):
    """What `*` means in a grid."""

    QUEEN = "queen"
    BLOCKED = "blocked"
    EMPTY = "empty"


@dataclass(frozen=True)
class Given:
    """What is known before the text is read."""

    n: int | None = None
    star: Star | None = None  # by default a queen, but blocked in an unfinished position
    unfinished: bool = False  # a short list is expected, so its length needn't be the board's
    answer_columns: tuple[str, ...] = ()  # of a table, each by its heading or its letter
    name_columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class Position:
    """Queens on an n × n board, which may attack each other."""

    n: int
    queens: tuple[Square, ...]  # sorted
    read_as: Notation
    described: Message  # a sentence on how the text was read
    blocked: tuple[Square, ...] = ()
    advice: Message | None = None  # another reading, and the flag that asks for it


class Passage(NamedTuple):
    """Some of the text, and the line on which it starts."""

    line: int
    text: str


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


class Unreadable(UserError):
    """Text that isn't a position. `at` is the line that is to blame, if it isn't the first."""

    def __init__(self, reason: str | Message, /, at: int | None = None, **values: Any) -> None:
        super().__init__(reason, **values)
        self.line = at


ADVICE_ON_SIZE = message("If the board has another size, give it with -n.")


def off_board(square: str, n: int) -> Unreadable:
    return Unreadable(
        "The square {square} is off the {n} × {n} board.", square=square, n=n, advice=ADVICE_ON_SIZE
    )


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
