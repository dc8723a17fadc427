"""Follow a program with sys.settrace. Its code is not changed, and without the tracer it runs on
at full speed."""

import ast
import os
import sys
import threading
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from hetmany.homework.child.changes import ChangeLog
from hetmany.homework.child.frames import Place, names_of
from hetmany.homework.child.moments import Activation, MomentLog
from hetmany.homework.child.protocol import BOUND, Job
from hetmany.homework.child.statements import Statement, Target, prepare
from hetmany.homework.child.values import shown, state_of

MOST_MOMENTS = 1_000_000
MOMENTS_FOR_CAUSES = 1500  # kept even if nobody is to walk them
MOMENTS_AFTER_GAP = 2000
LONG_LOOP = 1024  # turns, after which a `while` is watched for a repeat
GENERATOR = 0x20  # a flag of its code; inspect, which names it, is slow to import
_NONE = Statement(0, [], [], ast.Pass, 0, is_quiet=False)

Listener = Callable[[FrameType, str, Any], Any]


class Tracer:
    def __init__(self, job: Job, tree: ast.Module, on_stuck: Callable[[], None]) -> None:
        self.job = job
        self.on_stuck = on_stuck
        self.stride = job.stride
        self.place = Place(job)
        self.files = {job.file: prepare(tree, self.stride if job.is_traced else 0)}
        self.folder = job.file.rpartition(os.sep)[0]
        self.functions: dict[int, tuple[list[Target], bool] | None] = {}
        self.codes: list[CodeType] = []  # held, so that their ids aren't reused
        self.log = ChangeLog(job.max_moves)
        self.moments = MomentLog(MOST_MOMENTS if job.keeps_lines else MOMENTS_FOR_CAUSES)
        self.activations: dict[FrameType, Activation] = {}
        self.main: Activation | None = None
        self.unbroken: int | None = None
        self.followed_until: int | None = None
        self.printed = 0  # bytes
        self.calls = 0
        self.long_loop: Statement | None = None
        self.is_idle = False

    def start(self) -> None:
        if self.job.is_traced:
            threading.settrace(self.on_call)
            sys.settrace(self.on_call)
        else:
            self.followed_until = 0

    @property
    def called(self) -> set[str]:
        """The names of the program's own functions that have been entered."""
        own = (code.co_name for code in self.codes[:] if self.functions.get(id(code)))
        return {name for name in own if not name.startswith("<")}

    def let_go(self) -> None:
        """Each thread takes the tracer off at its next event."""
        if self.followed_until is None:
            self.followed_until = self.log.clock
            self.unbroken = self.unbroken or self.moments.count

    def on_call(self, frame: FrameType, event: str, _: Any) -> Listener | None:
        if self.followed_until is not None:
            sys.settrace(None)
            return None
        try:
            code = frame.f_code
            if id(code) not in self.functions:
                self.codes.append(code)
                self.functions[id(code)] = self._describe(code)
            if not (function := self.functions[id(code)]):
                return None
            parameters, has_targets = function
            self.calls += code.co_name[0] != "<"
            is_resumed = code.co_flags & GENERATOR and frame.f_lineno != code.co_firstlineno
            if parameters and not is_resumed:
                self.log.look(frame, parameters, next(self.place.lines(frame.f_back), 1))
            call = None if self.unbroken else self._enter(frame)
            if call or has_targets:
                return FrameTracer(self, code.co_filename, call).on_event
        except Exception:  # whatever goes wrong here mustn't reach the program
            self.let_go()
        return None

    def _describe(self, code: CodeType) -> tuple[list[Target], bool] | None:
        file = code.co_filename
        if file not in self.files:
            if not file.endswith(".py") or not file.startswith(self.folder + os.sep):
                return None
            with open(file, "rb") as neighbour:  # noqa: PTH123 (pathlib is slow to import)
                tree = ast.parse(neighbour.read())
            self.files[file] = prepare(tree)
        found = [self.files[file].get(line or 0, _NONE) for *_, line in code.co_lines()]
        changes = not _is_inner(code) and any(s.targets or s.kind is ast.While for s in found)
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        parameters = [Target(name, (name,), BOUND) for name in names if name.isidentifier()]
        return parameters, changes or any(s.iterated for s in found)

    def _is_shown(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self.job.file and not _is_inner(frame.f_code)

    def _enter(self, frame: FrameType) -> Activation | None:
        if not self._is_shown(frame):
            return None
        below = frame.f_back
        while below and below not in self.activations:
            below = below.f_back
        caller = self.activations[below] if below else self.main
        call = self.activations[frame] = Activation(frame, frame.f_code.co_firstlineno, caller)
        if caller:
            waiting = self.files[self.job.file].get(caller.line, _NONE)
            self.moments.refresh(caller, waiting.is_quiet)
            self.note("CALL", call, is_quiet=True)
        self.main = self.main or call
        return call

    def note(self, what: str, call: Activation, is_quiet: bool, result: str | None = None) -> None:
        self.moments.refresh(call, is_quiet)
        self.moments.add(what, call, result, self.log.clock, self.printed)
        if self.moments.is_full and not self.unbroken:
            self.unbroken = self.moments.count
            if self.job.keeps_lines:  # so that every move has its moment
                self.let_go()

    def note_stack(self, stack: list[tuple[FrameType, int]], error: str | None = None) -> None:
        """After the gap, a print and the ending still get a moment. The main program is first."""
        if self.job.keeps_lines and self.unbroken:
            call = None
            for frame, line in stack:
                if self._is_shown(frame):
                    call = Activation(frame, (line or 1) % self.stride, call)
            if call:
                self.note("EXCEPTION" if error else "LINE", call, False, error)


class FrameTracer:
    """Hears of the lines of one call."""

    __slots__ = ("call", "line", "marked", "statement", "statements", "tracer", "turns")

    def __init__(self, tracer: Tracer, file: str, call: Activation | None) -> None:
        self.tracer = tracer
        self.statements = tracer.files[file]
        self.call = call
        self.statement = _NONE
        self.line = 0  # the one that is running
        self.turns: dict[int, int] = {}  # of each `while`, since it was entered
        self.marked: dict[int, tuple[object, int]] = {}  # its state, and the work done until then

    def on_event(self, frame: FrameType, event: str, value: Any) -> Listener | None:
        tracer, before = self.tracer, self.statement
        if tracer.followed_until is not None:
            sys.settrace(None)
            return None
        try:
            line = frame.f_lineno or 0
            now = self.statements.get(line, _NONE) if event == "line" else _NONE
            if before.iterated:
                self._look(frame, before.iterated)
            if now is not before:
                if before.targets and event != "exception" and not _is_inner(frame.f_code):
                    ran_out = before.kind is ast.For and not _holds(before, now)
                    self._look(frame, [] if ran_out else before.targets)
                if now.kind is ast.While:
                    self._turn(frame, now)
            if self.call and not tracer.unbroken:
                self._note(self.call, event, value, line)
            self.statement, self.line = now, line if event == "line" else 0
        except Exception:
            tracer.let_go()
        return self.on_event

    def _look(self, frame: FrameType, targets: list[Target]) -> None:
        is_main = frame.f_code.co_filename == self.tracer.job.file
        line = self.statement.line if is_main else next(self.tracer.place.lines(frame), 1)
        self.tracer.log.look(frame, targets, line)

    def _note(self, call: Activation, event: str, value: Any, line: int) -> None:
        tracer, is_quiet = self.tracer, self.statement.is_quiet
        if event == "exception":
            if not issubclass(value[0], (StopIteration, GeneratorExit)):
                tracer.note("EXCEPTION", call, False, value[0].__name__)
            return
        # The next statement on this line, or the next turn of its comprehension.
        goes_on = event == "line" and line >= self.line and (line - self.line) % tracer.stride == 0
        is_return = event == "return" and self.statement.kind is ast.Return
        if self.line and not goes_on and not is_return:
            tracer.note("LINE", call, is_quiet)
        elif not is_quiet and self.line:
            tracer.moments.refresh(call, is_quiet=False)
        call.line = line % tracer.stride or call.line
        if event == "return":
            del tracer.activations[call.frame]
            if self.line and call.function:
                tracer.note("RETURN", call, True, shown(value))

    def _turn(self, frame: FrameType, loop: Statement) -> None:
        """Brent's way to find a cycle: mark the state at each power of two, and look for it."""
        is_inside = _holds(loop, self.statement)
        turns = self.turns[loop.line] = self.turns.get(loop.line, 0) + 1 if is_inside else 0
        if turns < LONG_LOOP:
            return
        tracer, since = self.tracer, turns - (1 << turns.bit_length() - 1)
        if since == 0:
            work = tracer.calls + tracer.log.changes
            tracer.is_idle = turns > LONG_LOOP and work == self.marked[loop.line][1]
            tracer.long_loop = loop if frame.f_code.co_filename == tracer.job.file else None
            self.marked[loop.line] = _state(frame), work
        elif since < turns // 8 and not tracer.job.is_random:
            state, _ = self.marked[loop.line]
            if state is not None and state == _state(frame):
                tracer.long_loop = loop
                tracer.on_stuck()


def _is_inner(code: CodeType) -> bool:
    """Is it a comprehension or a lambda?"""
    return code.co_name[0] == "<" and code.co_name != "<module>"


def _holds(loop: Statement, statement: Statement) -> bool:
    return loop.line <= statement.line <= loop.last_line


def _state(frame: FrameType) -> object:
    names = [*frame.f_globals.items(), *names_of(frame).items()]
    try:
        return [(name, state_of(value)) for name, value in names if not name.startswith("__")]
    except ValueError:
        return None
