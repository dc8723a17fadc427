"""What the reader is told, and what it gives back."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from hetmany.text.language import Message, UserError
from solver.board import Square

USUAL_N = 8
SMALLEST_N = 4  # 2 and 3 have no solution, so fewer than four of anything are rarely a position
MAX_SIZE = 1_000_000  # rows of a board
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


class Unreadable(UserError):
    """Text that isn't a position. `at` is the line that is to blame, if it isn't the first."""

    def __init__(self, reason: str | Message, /, at: int | None = None, **values: Any) -> None:
        super().__init__(reason, **values)
        self.line = at
