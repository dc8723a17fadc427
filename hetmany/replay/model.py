"""What is known about one run of a pupil's program, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hetmany.text.language import Message
from solver import Attack, Square


@dataclass(frozen=True)
class Options:
    """How to run a program, and when to stop it."""

    variable: str | None = None  # the name of the board, where the program leaves a doubt
    answers: tuple[str, ...] = ("8",)  # for input(), in turn; the last one is repeated
    max_seconds: float = 15.0  # a loop that is plainly stuck is stopped sooner
    max_moves: int = 750_000  # changes to any one variable
    max_output: int = 50_000_000  # bytes printed


class Move(NamedTuple):
    """A queen is placed or taken off."""

    placed: bool
    square: Square
    line: int  # in the pupil's file, from 1
    queens: tuple[Square, ...]  # the board after the move, in the order of placing
    is_solution: bool


class FaultKind(Enum):
    """What can go wrong. The values are those of `hetmany run --json`."""

    ATTACKED = "attacked"
    SKIPPED = "skipped"
    WRONG_SOLUTION = "wrong_solution"
    GAVE_UP = "gave_up"
    TIMEOUT = "timeout"
    EXCEPTION = "exception"


@dataclass(frozen=True)
class Fault:
    """The first thing that a program did wrong."""

    kind: FaultKind
    line: int | None
    message: Message
    step: int  # how many moves to play to see it
    attack: Attack | None = None
    square: Square | None = None  # such as the safe square that was passed over


@dataclass(frozen=True)
class Replay:
    """A program's search, move by move, and what we make of it."""

    name: str
    source: tuple[str, ...]
    n: int | None  # None where the program was stopped before a board was found
    moves: Sequence[Move]
    solutions: tuple[tuple[int, ...], ...]  # a column for each row, from 1, in the order found
    fault: Fault | None
    verdict: Message
    notes: tuple[Message, ...] = ()
    placements: int = 0  # how many of the moves place a queen
    certain: bool = True  # False where the verdict is that we can't tell
