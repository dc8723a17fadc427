"""What a program printed, as a terminal would have shown it."""

import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from hetmany.homework.child.protocol import ANSWERED, PAUSED

LAST_LINES = 10  # of a long output, which are kept besides its beginning
LONGEST_LAST_LINE = 1000  # letters
PAUSE = "\0"  # stands among the printed lines where the program waited, for its screen to be seen
# So much of the output is read for each second of the time limit, so that judging fits in it too.
LINES_PER_SECOND = 1500
BYTES_PER_SECOND = 200_000
_CLEARS = re.compile(r"\x1b(?:c|\[[23]J|\[(?:[01]?;[01]?)?H)")
_GOES_UP = re.compile(r"\x1b\[(\d{0,4})[AF]")
_PIECES = re.compile(r"(\r|\x08|\x1b\[[0-9;?]*[@-~]|\x1b][^\x07]*\x07|\x1b.?|\x07)")
_COLOURED_BLANK = re.compile(r"(?<=\dm) {1,3}(?=\x1b\[0m)")  # a square that is only a colour


class PrintedLine(NamedTuple):
    text: str
    clock: int
    line: int | None = None  # of the program; None where it didn't go through sys.stdout
    caller: int | None = None  # the line that called the printing function
    is_frame: bool = False  # the screen has been cleared, as for an animation

    @property
    def statement(self) -> tuple[int | None, int | None]:
        return self.line, self.caller


def lines_printed(
    output: bytes, line_ends: Sequence[Any], seconds: float
) -> tuple[list[PrintedLine], bool]:
    """The lines that can be read in so many seconds, then the last few; and whether that is all."""
    ends = [*line_ends, (len(output), sys.maxsize, None, None)]
    most_lines = int(seconds * LINES_PER_SECOND)
    fitting = [end for end in ends[:most_lines] if end[0] <= seconds * BYTES_PER_SECOND]
    lines = _lines(output, ends, range(len(fitting)))
    head = list(islice(lines, most_lines + 1))
    if len(fitting) == len(ends) and len(head) <= most_lines:
        return head, True
    late = range(max(len(fitting), len(ends) - LAST_LINES - 2), len(ends))
    # Every write may fit, and yet not every line: one print can write many.
    rest = _lines(output, ends, late) if late else chain(head[most_lines:], lines)
    tail = deque(rest, maxlen=LAST_LINES)
    shortened = (line._replace(text=line.text[:LONGEST_LAST_LINE]) for line in tail)
    return [*head[:most_lines], *shortened], False


def _lines(output: bytes, ends: Sequence[Any], places: range) -> Iterator[PrintedLine]:
    """The lines of these writes. A line belongs to the write that ended it."""

    def end_of(place: int) -> int:
        is_last = place == len(ends) - 1
        return len(output) if is_last else output.rfind(b"\n", 0, ends[place][0]) + 1

    start = end_of(places.start - 1) if places.start else 0
    for place in places:
        _end, clock, *statement = ends[place]
        end = end_of(place)
        if end > start and clock is not ANSWERED:
            texts = output[start:end].decode(errors="replace").removesuffix("\n").split("\n")
            yield from (PrintedLine(text.removesuffix("\r"), clock, *statement) for text in texts)
        if clock == PAUSED:
            yield PrintedLine(PAUSE, clock)
        start = end


def as_shown(printed: Iterable[PrintedLine]) -> list[PrintedLine]:
    """The lines that were seen. What is wiped at once was not; what is wiped after a pause was."""
    shown: list[PrintedLine] = []
    seen = 0
    is_frame = False
    for line in printed:
        if line.text == PAUSE:
            seen = len(shown)
        elif line.text.isprintable():
            shown.append(line._replace(is_frame=True) if is_frame else line)
        else:
            *wiped, text = _CLEARS.split(line.text)
            rows = len(shown) if wiped else _rows_up(text)
            del shown[max(seen, len(shown) - rows) :]
            is_frame = is_frame or bool(wiped or rows)
            shown.append(line._replace(text=_overwritten(text), is_frame=is_frame))
    return shown


def _rows_up(text: str) -> int:
    return sum(int(count or 1) for count in _GOES_UP.findall(text))


def _overwritten(text: str) -> str:
    """The line that is left once the cursor has gone back over it."""
    line = ""
    column = 0
    for place, piece in enumerate(_PIECES.split(_COLOURED_BLANK.sub(" . ", text))):
        if place % 2 == 0:
            line = line[:column] + piece + line[column + len(piece) :]
            column += len(piece)
        elif piece in ("\r", "\x1b[G", "\x1b[1G", "\x08"):
            column = max(0, column - 1) if piece == "\x08" else 0
        elif piece.endswith("K"):
            line = " " * column if "2" in piece else line[:column]
    return line
