"""The terminal that a program prints to and reads from, which also notes who prints what."""

import builtins
import io
import sys
import time
from collections.abc import Callable
from typing import Any

from hetmany.homework.child.frames import LineFinder
from hetmany.homework.child.protocol import (
    ANSWERED,
    ASKED_AGAIN,
    ASKED_TOO_MUCH,
    OUT_OF_OUTPUT,
    PAUSED,
    Request,
)

MOST_QUESTIONS = 20  # beyond the answers given: a menu would ask for ever
MOST_PAUSES = 5000
LONGEST_SKIPPED_PAUSE = 5  # seconds
real_sleep = time.sleep

Stop = Callable[[str], None]  # ends the run, for this reason


class Console(io.RawIOBase):
    """Standard output and standard error both go through it, as a terminal shows both."""

    def __init__(self, request: Request, sink: io.RawIOBase | io.BytesIO, stop: Stop) -> None:
        self.request = request
        self.sink = sink
        self.stop = stop
        self.place = LineFinder(request)
        self.size = 0  # in bytes
        self.clock = 0
        self.line_ends: list[tuple[Any, ...]] = []
        self.questions: list[tuple[int, int]] = []
        self.paused_at = 0

    def install(self) -> None:
        self.text = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)  # type: ignore[type-var]
        sys.stdout = sys.stderr = self.text
        vars(builtins)["input"] = self.input
        vars(time)["sleep"] = self.sleep

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.sink.fileno()

    def close(self) -> None:
        """A program that wraps it anew would close it with the old wrapper."""

    def write(self, data: Any, /) -> int:
        self.put(data)
        if b"\n" in bytes(data):
            self.line_ends.append((self.size, self.tick(), *self.place.line_and_caller()))
        if self.size > self.request.max_output:
            self.stop(OUT_OF_OUTPUT)
        return len(data)

    def tick(self) -> int:
        """Move the clock on for a printed line, and return it."""
        self.clock += 1
        return self.clock

    def now(self) -> int:
        return self.clock

    def input(self, prompt: object = "") -> str:
        """The question and its answer show as on a terminal, and are no part of the result."""
        self.questions.append((self.place.line() or 0, self.now()))
        if reason := self._reason_not_to_answer():
            self.stop(reason)
        answer = (sys.stdin.readline() or self.request.answers[-1]).rstrip("\r\n")
        self.pause()
        self.put(f"{prompt}{answer}\n".encode(errors="replace"))
        self.line_ends.append((self.size, ANSWERED, None, None))
        return answer

    def sleep(self, seconds: float) -> None:
        """An animation's pauses would use up the time limit."""
        self.pause()
        if not 0 <= seconds <= LONGEST_SKIPPED_PAUSE:
            self.wait(seconds)

    def wait(self, seconds: float) -> None:
        real_sleep(seconds)

    def pause(self) -> None:
        """Note that somebody could have read the screen now, before it is cleared."""
        if self.paused_at != self.size:
            self.paused_at = self.size
            self.line_ends.append((self.size, PAUSED, None, None))

    def put(self, data: Any) -> None:
        self.sink.write(data)
        self.size = self.sink.tell()

    def _reason_not_to_answer(self) -> str | None:
        *earlier, line = (line for line, _clock in self.questions)
        given = len(self.request.answers)
        if len(earlier) >= given and line in self.request.size_lines and line in earlier:
            return ASKED_AGAIN
        real = [each for each in (*earlier, line) if each not in self.request.pause_lines]
        is_endless = len(real) > given + MOST_QUESTIONS or len(earlier) >= MOST_PAUSES
        return ASKED_TOO_MUCH if is_endless else None
