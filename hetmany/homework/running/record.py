"""The record of a run: what the program did, before anyone asks what it means.

The clock ticks at each change to a list, and at each printed line. The child process imports this
module, so it stays light.
"""

import marshal
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO, NamedTuple

# How a variable changed. Plain numbers, since they travel between processes by the thousand.
BOUND = 0  # it names another object: an assignment, an argument, a loop's variable
ALTERED = 1  # append, pop, del and the like
WRITTEN = 2  # x[i] = k
RESET = 3  # x[i] = -1, or another literal
STEPPED = 4  # x[i] += 1

NESTED_LOOPS = "for"  # stands for the counters of nested loops, and can be no variable's name
LAST_LINES = 10  # of a long output, which are kept besides its beginning
PAUSE = "\0"  # stands among the printed lines where the program waited, for its screen to be seen
MOMENTS_PER_CHUNK = 500
LIMITS = ("seconds", "output", "memory", "stuck", "lost")


class Job(NamedTuple):
    """What the child process is asked to do."""

    file: str
    text: str
    arguments: tuple[str, ...]
    answers: tuple[str, ...]
    max_seconds: float
    max_moves: int
    max_output: int
    keeps_lines: bool
    is_random: bool
    is_self_contained: bool
    size_lines: frozenset[int]  # where it asks for N
    pause_lines: frozenset[int]  # where it only waits for Enter
    first_line: int = 0  # if set, the clock only counts lines until it reaches this
    is_traced: bool = True


class Change(NamedTuple):
    clock: int
    line: int
    how: int
    contents: Any  # after the change: a tuple of scalars or of rows, or a frozenset
    written: int | None = None  # the index, for a write to a flat list

    @property
    def value(self) -> Any:
        return None if self.written is None else self.contents[self.written]


class Track(NamedTuple):
    """The history of one list, matrix, set or dictionary."""

    name: str
    shares_rows: bool  # made as [[0] * n] * n
    changes: list[Change]


class PrintedLine(NamedTuple):
    text: str
    clock: int
    line: int | None = None  # of the program; None where it didn't go through sys.stdout
    caller: int | None = None  # the line that called the printing function
    is_frame: bool = False  # the screen has been cleared, as for an animation

    @property
    def statement(self) -> tuple[int | None, int | None]:
        return self.line, self.caller


class Ending(NamedTuple):
    reason: str  # finished, exception, input, window, or one of LIMITS; lost: with no last word
    line: int | None = None
    error: str = ""  # as Python words it
    loop: tuple[int, int] | None = None  # the first and last line of a long `while` that it was in
    idle: bool = False  # that loop's latest turns called nothing and changed no list
    followed_until: int | None = None  # the clock at which the tracer was taken off
    clock: int = 0
    facts: Any = None  # of an exception: see `failures.facts_of`


class Recording(NamedTuple):
    tracks: list[Track]
    output: bytes
    printed: list[PrintedLine]  # without the prompts of input()
    is_all_printed: bool  # False where the middle of a long output was left out
    errors: str  # the end of what libraries and its own children wrote to standard error
    chunks: list[tuple[bytes, bytes]]  # of moments, each with their clocks
    unbroken: int | None  # how many moments come before the first gap, if there is one
    neighbours: list[str]  # the text of each file beside it that it imported
    events: set[str]  # of "asked", "called" and "window"
    ending: Ending
    questions: Sequence[tuple[int, int]] = ()  # the line and the clock of each input()


def send_batch(channel: BinaryIO, batch: Any) -> None:
    """From a child process: its length, then its contents."""
    data = marshal.dumps(batch)
    channel.write(len(data).to_bytes(8, "big") + data)
    channel.flush()


def batches(data: bytes) -> Iterator[Any]:
    """Those that were sent whole. The last may have been cut off."""
    start = 0
    while (end := start + 8 + int.from_bytes(data[start : start + 8], "big")) <= len(data):
        yield marshal.loads(data[start + 8 : end])
        start = end
