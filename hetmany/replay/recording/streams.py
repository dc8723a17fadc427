"""The standard input and output of a program that is being recorded."""

import io
from collections.abc import Callable
from typing import Any

from hetmany.replay.recording.recorder import LAST_STRETCH, Recorder

LONGEST_LINE = 200_000  # bytes of one printed line that are kept


class Input(io.TextIOBase):
    def __init__(self, answer: Callable[[], str]) -> None:
        self.answer = answer

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return self.answer() + "\n"

    read = readline


class Output(io.RawIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.size = 0
        self.rest = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        *lines, rest = (self.rest + bytes(data)).split(b"\n")
        self.rest = rest[:LONGEST_LINE]
        for line in lines:
            self.recorder.report(line[:LONGEST_LINE].decode(errors="replace").rstrip("\r"))
        self.size += len(data)
        if self.size > self.recorder.options.max_output * LAST_STRETCH:
            self.recorder.watch()
            if self.size > self.recorder.options.max_output:
                self.recorder.stop("output")
        return len(data)

    def write_rest(self) -> None:
        if self.rest:
            self.recorder.report(self.rest.decode(errors="replace"))
