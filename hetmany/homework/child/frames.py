"""Where in the pupil's file Python is. The traceback module would be slow to import."""

import sys
from collections.abc import Iterator
from itertools import groupby
from types import FrameType, TracebackType
from typing import Any

from hetmany.homework.child.protocol import Request

Stack = list[tuple[FrameType, int]]  # each frame with its line, the main program first

# Reading f_locals inside a comprehension of the main program overwrites its variable there.
_SPOILS_LOCALS = (3, 12) <= sys.version_info < (3, 12, 10)


def names_of(frame: FrameType) -> Any:
    is_main = _SPOILS_LOCALS and frame.f_code.co_name == "<module>"
    return frame.f_globals if is_main else frame.f_locals


def outwards(frame: FrameType | None) -> Iterator[FrameType]:
    """This frame, its caller, and so on."""
    while frame:
        yield frame
        frame = frame.f_back


def stack_of(frame: FrameType | None) -> Stack:
    return [(each, each.f_lineno or 1) for each in outwards(frame)][::-1]


def stack_at_raising(entry: TracebackType | None) -> Stack:
    stack = []
    while entry:
        stack.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    return stack


class LineFinder:
    """Finds the lines of one program on the stack."""

    def __init__(self, request: Request) -> None:
        self.file = request.file
        self.stride = request.stride

    def lines(self, frame: FrameType | None) -> Iterator[int]:
        """Those that are running or waiting, from the top."""
        while frame:
            if frame.f_code.co_filename == self.file:
                yield (frame.f_lineno or 1) % self.stride
            frame = frame.f_back

    def line(self) -> int | None:
        return next(self.lines(sys._getframe(1)), None)

    def line_and_caller(self) -> tuple[int | None, int | None]:
        """The line that is running, and the line outside its function that called that."""
        own = (each for each in outwards(sys._getframe(1)) if each.f_code.co_filename == self.file)
        functions = groupby(own, lambda each: id(each.f_code))
        lines = ((next(frames).f_lineno or 1) % self.stride for _code, frames in functions)
        return next(lines, None), next(lines, None)

    def own(self, stack: Stack) -> Stack:
        return [
            (each, at % self.stride) for each, at in stack if each.f_code.co_filename == self.file
        ]
