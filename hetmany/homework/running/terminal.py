"""What a program printed, as a terminal would have shown it."""

import re
from collections.abc import Iterable

from hetmany.homework.running.record import PAUSE, PrintedLine

_CLEARS = re.compile(r"\x1b(?:c|\[[23]J|\[(?:[01]?;[01]?)?H)")
_GOES_UP = re.compile(r"\x1b\[(\d{0,4})[AF]")
_PIECES = re.compile(r"(\r|\x08|\x1b\[[0-9;?]*[@-~]|\x1b][^\x07]*\x07|\x1b.?|\x07)")
_COLOURED_BLANK = re.compile(r"(?<=\dm) {1,3}(?=\x1b\[0m)")  # a square that is only a colour


def as_shown(printed: Iterable[PrintedLine]) -> list[PrintedLine]:
    """What is wiped at once was never seen. What is wiped after a pause was, and so it stays."""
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
