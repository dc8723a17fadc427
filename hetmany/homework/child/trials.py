"""Quick runs with no tracer, many in one process.

A trial is ended by a count of its turns, not by time, so a busy computer doesn't change its end.
"""

import ast
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import repeat
from operator import length_hint
from types import CodeType
from typing import Any, NoReturn

from hetmany.homework.child import protocol, stand_ins
from hetmany.homework.child.console import Console
from hetmany.homework.child.failures import failure
from hetmany.homework.child.protocol import FINISHED, LIMITS, OUT_OF_TURNS, Ending, Report, Request
from hetmany.homework.child.stand_ins import Surroundings
from hetmany.homework.program.version import Version

# Turns of loops and calls, for each N: several times what a search for all its solutions takes.
TURNS = {4: 10_000, 5: 40_000, 6: 200_000, 7: 400_000, 8: 800_000, 9: 2_000_000, 10: 4_000_000}
USUAL_SECONDS = 3  # a shorter time limit cuts the turns too
FEWEST_TURNS_TO_DRAW = 100_000  # a window goes through many frames before it is seen to be idle
MOST_BYTES = 200_000  # that a trial may print

Probe = Callable[[Request], Iterator[tuple[Any, Any]]]  # it yields keys, each with what it found
_TURN = ast.parse("if next(__turns__, True): __out_of_turns__()").body[0]


class Stopped(BaseException):
    pass


def main(request: Request, *probes: Probe) -> None:
    """Send all that the probes yield. One that fails yields no more."""
    channel = stand_ins.install(output=2)
    stand_ins.give_way_to(request)
    for probe in probes:
        with suppress(Exception, Stopped):
            for found in probe(request):
                protocol.send(channel, found)
    os._exit(0)  # clearing up would take as long as the trials


def reports(versions: Sequence[Version], size: int, request: Request) -> Iterator[tuple[int, Any]]:
    """Run each Version of the program, and yield its place with its report.

    One that is stopped at a limit has none, and ends the series. `size` is the program's own N.
    """
    for place, version in enumerate(versions):
        turns = int(turns_for(version.n or size) * min(1, request.max_seconds / USUAL_SECONDS))
        turns = max(turns, FEWEST_TURNS_TO_DRAW if request.toolkit else 0)
        trial = Trial(request_for(request, version), turns)
        trial.run(_compiled_text(version.text, request.file, request.watched))
        if trial.ending.reason in LIMITS:
            return
        yield place, tuple(trial.report())


def request_for(request: Request, version: Version) -> Request:
    return request._replace(
        text=version.text,
        answers=version.answers,
        arguments=version.arguments,
        max_output=min(request.max_output, MOST_BYTES),
        keeps_pixels=request.keeps_pixels and version.n is None,
    )


def turns_for(n: int) -> int:
    return TURNS[max(min(TURNS), min(n, max(TURNS)))]


class TrialConsole(Console):
    def wait(self, seconds: float) -> None:
        self.stop(OUT_OF_TURNS)


class Trial:
    """One run, with a fresh main module, input and output."""

    def __init__(self, request: Request, turns: int) -> None:
        self.request = request
        self.ending = Ending(FINISHED)
        self.called: set[str] = set()
        self.output = io.BytesIO()
        self.input = io.BytesIO("\n".join([*request.answers, ""]).encode(errors="replace"))
        self.stdin = sys.stdin = io.TextIOWrapper(self.input, "utf-8")
        self.console = TrialConsole(request, self.output, self.stop)
        self.console.install()
        self.surroundings = Surroundings(request, self.stop)
        self.names = vars(self.surroundings.module)
        self.names.update(__called__=self.called, __out_of_turns__=lambda: self.stop(OUT_OF_TURNS))
        self.allow(turns)

    def allow(self, turns: int) -> None:
        """Let it run for so many turns from now, whatever stopped it before."""
        self.names["__turns__"] = repeat(None, turns)
        self.ending = Ending(FINISHED)
        self.console.sink = self.output

    @property
    def turns_left(self) -> int:
        return length_hint(self.names["__turns__"])

    def run(self, code: CodeType) -> None:
        try:
            self.surroundings.run(code)
        except (SystemExit, Stopped):
            pass
        except BaseException as error:
            if self.ending.reason == FINISHED:
                self.ending = self.failure(error)
        with suppress(Exception, Stopped):
            sys.stdout.flush()

    def failure(self, error: BaseException) -> Ending:
        return failure(error, self.request, self.request.answers if self.console.questions else ())

    def stop(self, reason: str) -> NoReturn:
        """A bare `except:` may catch this, but nothing that the program does after it counts."""
        if self.ending.reason == FINISHED:
            self.ending = Ending(reason, self.console.place.line())
            self.line_ends = self.console.line_ends[:]
            self.console.sink = io.BytesIO()
            self.names["__turns__"] = repeat(None, 0)
        raise Stopped

    def report(self) -> Report:
        was_stopped = self.console.sink is not self.output
        return Report(
            ending=tuple(self.ending),
            frame=self.surroundings.frame(),
            line_ends=self.line_ends if was_stopped else self.console.line_ends,
            questions=self.console.questions,
            has_read=self.input.closed or self.input.tell() > 0 or bool(self.console.questions),
            called=self.called,
            output=self.output.getvalue(),
        )


@cache
def _compiled_text(text: str, file: str, watched: tuple[str, ...]) -> CodeType:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in watched:
            noting = ast.parse(f"__called__.add({node.name!r})").body[0]
            node.body.insert(_start_of(node.body), noting)
    return compiled(tree, file)


def compiled(tree: ast.Module, file: str) -> CodeType:
    """Its code, with a count of turns in each loop and function, since it may be endless."""
    bodies = list(_repeated_blocks(tree.body))
    for body in bodies:
        body.insert(_start_of(body), _TURN)
    try:
        return compile(tree, file, "exec", dont_inherit=True)
    finally:
        for body in bodies:
            body.remove(_TURN)


def _start_of(body: list[ast.stmt]) -> int:
    """A docstring must stay first."""
    return int(isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant))


def _repeated_blocks(block: Sequence[ast.AST]) -> Iterator[list[ast.stmt]]:
    for statement in block:
        if isinstance(statement, ast.For | ast.While | ast.FunctionDef):
            yield statement.body
        for field in ("body", "orelse", "handlers", "finalbody", "cases"):
            yield from _repeated_blocks(getattr(statement, field, ()))
