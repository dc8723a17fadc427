"""What a program printed, as a terminal would have shown it."""

import re
import sys
from collections import deque
from collections.abc import Iterable
from typing import Any

from hetmany.homework.running.record import LAST_LINES, PAUSE, PrintedLine

# So much of the output is read for each second of the time limit, so that judging fits in it too.
LINES_PER_SECOND, BYTES_PER_SECOND = 1500, 200_000
_CLEARS = re.compile(r"\x1b(?:c|\[[23]J|\[(?:[01]?;[01]?)?H)")
_GOES_UP = re.compile(r"\x1b\[(\d{0,4})[AF]")
_PIECES = re.compile(r"(\r|\x08|\x1b\[[0-9;?]*[@-~]|\x1b][^\x07]*\x07|\x1b.?|\x07)")
_COLOURED_BLANK = re.compile(r"(?<=\dm) {1,3}(?=\x1b\[0m)")  # a square that is only a colour


def lines_printed(output: bytes, marks: list[Any], limit: float) -> tuple[list[PrintedLine], bool]:
    """The lines that can be read in `limit` seconds, then the last few; and whether that is all."""
    most_lines, most_bytes = int(limit * LINES_PER_SECOND), int(limit * BYTES_PER_SECOND)
    head: list[PrintedLine] = []
    tail: deque[PrintedLine] = deque(maxlen=LAST_LINES)
    start, is_whole = 0, True
    for number, (end, *who) in enumerate([*marks, (len(output), sys.maxsize, None, None)]):
        if is_whole or number >= len(marks) - LAST_LINES - 1:
            # A line belongs to the write that ended it.
            end = output.rfind(b"\n", 0, end) + 1 if number < len(marks) else end
            lines = output[start:end].decode(errors="replace").removesuffix("\n").split("\n")
            texts = lines * (end > start and who[0] is not None) + [PAUSE] * (who[0] == -1)
            texts = [text.removesuffix("\r") for text in texts]
            room = most_lines - len(head) if is_whole and end <= most_bytes else 0
            head += (PrintedLine(text, *who) for text in texts[:room])
            tail += (PrintedLine(text[:1000], *who) for text in texts[room:][-LAST_LINES:])
            is_whole = not tail
        start = end
    return [*head, *tail], is_whole


def as_shown(printed: Iterable[PrintedLine]) -> list[PrintedLine]:
    """The lines that were seen. What is wiped at once was not; what is wiped after a pause was."""
    shown: list[PrintedLine] = []
    seen, is_frame = 0, False
    for line in printed:
        if line.text == PAUSE:
            seen = len(shown)
        elif line.text.isprintable():
            shown.append(line._replace(is_frame=True) if is_frame else line)
        else:
            *wiped, text = _CLEARS.split(line.text)
            rows = len(shown) if wiped else sum(int(n or 1) for n in _GOES_UP.findall(text))
            del shown[max(seen, len(shown) - rows) :]
            is_frame = is_frame or bool(wiped or rows)
            shown.append(line._replace(text=_overwritten(text), is_frame=is_frame))
    return shown


def _overwritten(text: str) -> str:
    line, column = "", 0
    for place, piece in enumerate(_PIECES.split(_COLOURED_BLANK.sub(" . ", text))):
        if place % 2 == 0:
            line, column = line[:column] + piece + line[column + len(piece) :], column + len(piece)
        elif piece in ("\r", "\x1b[G", "\x1b[1G", "\x08"):
            column = max(0, column - 1) if piece == "\x08" else 0
        elif piece.endswith("K"):
            line = " " * column if "2" in piece else line[:column]
    return line
