"""What a child process is asked to do, and what it reports, before anyone asks what that means.

The clock ticks at each change to a list, and at each printed line.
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
MOMENTS_PER_CHUNK = 500

# In the place of a printed line's clock.
PAUSED = -1
ANSWERED = None

# Why a run ended.
FINISHED = "finished"
EXCEPTION = "exception"
ASKED_AGAIN = "asked again"  # for N, at the same line
ASKED_TOO_MUCH = "asked too much"
IDLE_WINDOW = "idle window"  # nothing changes in it any more
NEEDS_WINDOW = "needs window"  # it goes by a value that only a real one could give
STUCK = "stuck"  # a loop came back to the same state
LOST = "lost"  # it sent no last word
OUT_OF_TURNS = "turns"
OUT_OF_TIME = "seconds"
STALLED = "stalled"  # by the clock alone
OUT_OF_OUTPUT = "output"
OUT_OF_MEMORY = "memory"
LIMITS = (OUT_OF_TURNS, OUT_OF_TIME, STALLED, OUT_OF_OUTPUT, OUT_OF_MEMORY, STUCK, LOST)

SLOWEST_MACHINE = 5  # times the limit, by the clock, that we wait for a program's own seconds


class Request(NamedTuple):
    """All that a child is told: the program, its limits, and what its text has shown."""

    file: str
    text: str
    arguments: tuple[str, ...]
    answers: tuple[str, ...]
    max_seconds: float
    max_moves: int
    max_output: int
    is_random: bool
    is_self_contained: bool
    size_lines: frozenset[int]  # where it asks for N
    pause_lines: frozenset[int]  # where it only waits for Enter
    watched: tuple[str, ...]  # the functions whose calls are noted
    hidden_library: str | None
    toolkit: str  # what it draws with, if anything
    is_still: bool
    borrowed: frozenset[str]
    crown: str  # the image that stands in for a missing one
    keeps_pixels: bool = True
    keeps_lines: bool = False
    is_traced: bool = False

    @property
    def stride(self) -> int:
        """See `statements_of`. It is short, since Python 3.10 is slow over long jumps."""
        return self.text.count("\n") + 2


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


class Ending(NamedTuple):
    reason: str
    line: int | None = None
    error: str = ""  # as Python words it
    details: Any = None  # of an exception: see failures.py
    loop: tuple[int, int] | None = None  # the first and last line of a long `while` that it was in
    idle: bool = False  # that loop's latest turns called nothing and changed no list
    followed_until: int | None = None  # the clock at which the tracer was taken off


FILL = "fill"
LINE = "line"
RECTANGLE = "rectangle"
SHAPE = "shape"
IMAGE = "image"


class Stroke(NamedTuple):
    """One thing that a program drew. Its area is not cut off at the window's edge."""

    kind: str
    left: int
    top: int
    width: int
    height: int
    look: int  # the same for things that look the same
    is_solid: bool  # it hides all that is under its area
    line: int | None
    placed_at: int | None  # the line that last moved it, if it is an Actor


class Frame(NamedTuple):
    """What a program's window showed last."""

    size: tuple[int, int]
    strokes: Sequence[Stroke]  # in the order of drawing
    pixels: bytes  # red, green and blue; empty where nobody asked for them
    is_settled: bool  # False for an animation that goes on
    missing_images: tuple[str, ...]  # for which our crown stands in
    lacks_go: bool  # it imports pgzrun, and ends without pgzrun.go()


class Report(NamedTuple):
    """A long run sends many. Each list holds only what is new."""

    ending: Any  # these two as plain tuples, which is all that marshal takes
    frame: Any
    line_ends: list[Any]  # for each printed line: its end in the output, clock, line and caller
    questions: list[tuple[int, int]]  # the line and the clock of each input()
    has_read: bool  # its input, in any way
    called: set[str]
    output: bytes = b""  # of a trial. A run of its own prints to a file.
    tracks: Sequence[Any] = ()
    chunks: Sequence[tuple[bytes, bytes]] = ()  # of moments, each with their clocks
    gap_at: int | None = None  # how many moments come before the first gap, if there is one


def send(channel: BinaryIO, value: Any) -> None:
    """Write a value's length, and then the value."""
    data = marshal.dumps(value)
    channel.write(len(data).to_bytes(8, "big") + data)
    channel.flush()


def received(data: bytes) -> Iterator[Any]:
    """The values that were sent whole. The last may have been cut off."""
    start = 0
    while (end := start + 8 + int.from_bytes(data[start : start + 8], "big")) <= len(data):
        yield marshal.loads(data[start + 8 : end])
        start = end
