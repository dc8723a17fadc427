"""Quick runs with no recorder, many in one child process."""

import ast
import builtins
import io
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import repeat
from operator import length_hint
from types import CodeType
from typing import Any, NamedTuple

from hetmany.homework.running import stand_ins
from hetmany.homework.running.record import PAUSE, Job, PrintedLine, send_batch

TURNS_AT_4, MOST_TURNS = 10_000, 4_000_000  # of loops and calls; four times more for each next N
MOST_LINES, TURNS_PER_LINE = 2500, 100  # it may print more lines only where it has turns to spare
FILE = "program"
Trial = Callable[[Job], Iterator[tuple[Any, Any]]]  # it yields keys, each with what it found
_TURN = ast.parse("if next(__turns__, True): raise __TooLong__").body[0]


class Version(NamedTuple):
    """The program, set to one N."""

    n: int
    text: str
    answers: tuple[str, ...]
    arguments: tuple[str, ...]


class TooLong(BaseException):
    pass


def main(job: Job, *trials: Trial) -> None:
    """Send all that the trials yield. One that fails or takes too long yields no more."""
    channel = stand_ins.install(output=2)
    for trial in trials:
        with suppress(Exception, TooLong):
            for found in trial(job):
                send_batch(channel, found)
    os._exit(0)  # clearing up would take as long as the trials


def printed_by(version: Version, job: Job) -> Iterator[tuple[int, Any]]:
    """A trial of the whole program. Yields its N and its lines."""
    lines = output_of(job, version, compiled(ast.parse(version.text)), turns_for(version.n))
    yield version.n, list(map(tuple, lines))


def compiled(tree: ast.Module) -> CodeType:
    """With a count of turns in each loop and function, since the program may be endless."""
    bodies = list(_repeated_blocks(tree.body))
    for body in bodies:
        body.insert(0, _TURN)
    try:
        return compile(tree, FILE, "exec", dont_inherit=True)
    finally:
        for body in bodies:
            del body[0]


def turns_for(n: int) -> Iterator[None]:
    return repeat(None, min(MOST_TURNS, TURNS_AT_4 * 4 ** max(0, min(n, 10) - 4)))


def fresh_names(job: Job, version: Version, output: "Output") -> dict[str, Any]:
    """The globals for one more run. Its input, its output and its arguments are set too."""
    job, asked = job._replace(answers=version.answers), []

    def answer(prompt: object = "") -> str:
        asked.append(sys._getframe(1).f_lineno)
        if why := stand_ins.why_not_answer(job, asked):
            raise SystemExit if why == "finished" else TooLong
        output.pause()
        return (sys.stdin.readline() or job.answers[-1]).rstrip("\n")

    vars(builtins)["input"] = answer
    vars(time)["sleep"] = lambda seconds: output.pause()
    sys.argv = [FILE, *version.arguments]
    sys.stdin = io.StringIO("\n".join(job.answers) + "\n")
    sys.stdout = sys.stderr = output
    return {"__name__": "__main__", "__turns__": turns_for(version.n), "__TooLong__": TooLong}


def output_of(job: Job, version: Version, code: Any, turns: Iterator[None]) -> list[PrintedLine]:
    output = Output(length_hint(turns) // TURNS_PER_LINE)
    with suppress(SystemExit):
        exec(code, fresh_names(job, version, output) | {"__turns__": turns})
    output.write("\n")
    return output.lines


def _repeated_blocks(block: Sequence[ast.AST]) -> Iterator[list[ast.stmt]]:
    for statement in block:
        if isinstance(statement, ast.For | ast.While | ast.FunctionDef):
            yield statement.body
        for field in ("body", "orelse", "handlers", "finalbody"):
            yield from _repeated_blocks(getattr(statement, field, ()))


class Output(io.StringIO):
    def __init__(self, most: int = 0) -> None:
        super().__init__()
        self.most = max(most, MOST_LINES)
        self.lines: list[PrintedLine] = []
        self.begun = ""

    def pause(self) -> None:
        self.lines.append(PrintedLine(PAUSE, -1))

    def write(self, text: str, /) -> int:
        *ended, self.begun = (self.begun + text).split("\n")
        line = sys._getframe(1).f_lineno
        self.lines += (PrintedLine(each, len(self.lines), line) for each in ended)
        if len(self.lines) > self.most or len(self.begun) > 50 * self.most:
            raise TooLong
        return len(text)
