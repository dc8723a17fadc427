"""Follow a program with sys.settrace, and record its changes and its moments.

Python tells the `Tracer` of each call, and a `CallTracer` of each line of that call. The program's
code is not changed, and without the tracer it runs on at full speed.

Only so many moments are kept. Then comes the gap, after which just a print or the ending gets one.
"""

import ast
import os
import sys
import threading
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from hetmany.homework.child.changes import ChangeLog
from hetmany.homework.child.frames import LineFinder, Stack, names_of
from hetmany.homework.child.moments import MomentLog, RunningCall
from hetmany.homework.child.protocol import Request
from hetmany.homework.child.statements import (
    NO_STATEMENT,
    Target,
    TracedFunction,
    TracedStatement,
    is_expression,
    statements_of,
)
from hetmany.homework.child.values import shown, state_of

MOST_MOMENTS = 1_000_000  # for somebody to step through
MOMENTS_FOR_CAUSES = 1500  # kept even if nobody will, since most faults show that early
MOMENTS_AFTER_GAP = 2000
LONG_LOOP = 1024  # turns, after which a `while` is watched for a repeat; a power of two
COMPARED_SHARE = 1 / 8  # of a long loop's turns, since comparing all its variables is slow

Listener = Callable[[FrameType, str, Any], Any]


class Tracer:
    """Hears of every call, in every thread, and keeps the record of the run."""

    def __init__(self, request: Request, tree: ast.Module, on_stuck: Callable[[], None]) -> None:
        self.request = request
        self.on_stuck = on_stuck
        self.stride = request.stride
        self.place = LineFinder(request)
        self.folder = request.file.rpartition(os.sep)[0] + os.sep
        # What is known of the program's text.
        self.files = {request.file: statements_of(tree, self.stride if request.is_traced else 0)}
        self.functions: dict[int, TracedFunction | None] = {}  # by their code's id; None: not its
        self.codes: list[CodeType] = []  # held, so that their ids aren't reused
        # The record.
        self.changes = ChangeLog(request.max_moves)
        self.moments = MomentLog(MOST_MOMENTS if request.keeps_lines else MOMENTS_FOR_CAUSES)
        self.gap_at: int | None = None  # how many moments come before the gap, once there is one
        self.followed_until: int | None = None  # the clock at which the tracer was taken off
        self.printed = 0  # bytes
        # Where the program is now.
        self.running: dict[FrameType, RunningCall] = {}
        self.main: RunningCall | None = None
        self.call_count = 0
        self.long_loop: TracedStatement | None = None
        self.is_idle = False  # that loop's latest turns called nothing and changed no list

    def start(self) -> None:
        if self.request.is_traced:
            threading.settrace(self.on_call)
            sys.settrace(self.on_call)
        else:
            self.followed_until = 0

    def stop_following(self) -> None:
        """End the record. Each thread takes the tracer off at its next event."""
        if self.followed_until is None:
            self.followed_until = self.changes.clock
            self.gap_at = self.gap_at or self.moments.count

    @property
    def called(self) -> set[str]:
        """The names of the program's own functions that have been entered."""
        codes = self.codes[:]  # another thread may be adding to them
        own = (code.co_name for code in codes if self.functions.get(id(code)))
        return {name for name in own if not name.startswith("<")}

    def on_call(self, frame: FrameType, _event: str, _value: Any) -> Listener | None:
        """Who is to hear of this call's lines, if anybody."""
        if self.followed_until is not None:
            sys.settrace(None)
            return None
        try:
            code = frame.f_code
            if id(code) not in self.functions:
                self.codes.append(code)
                self.functions[id(code)] = self._own_function(code)
            function = self.functions[id(code)]
            return self._enter(frame, function) if function else None
        except Exception:  # whatever goes wrong here mustn't reach the program
            self.stop_following()
            return None

    def _own_function(self, code: CodeType) -> TracedFunction | None:
        """The function with this code. None unless it is in the program or in a file beside it."""
        file = code.co_filename
        if file not in self.files:
            if not file.endswith(".py") or not file.startswith(self.folder):
                return None
            with open(file, "rb") as neighbour:  # noqa: PTH123 (pathlib is slow to import)
                self.files[file] = statements_of(ast.parse(neighbour.read()))
        return TracedFunction(code, self.files[file], is_in_main_file=file == self.request.file)

    def _enter(self, frame: FrameType, function: TracedFunction) -> Listener | None:
        """Record the start of a call. Returns who is to hear of its lines, if they matter."""
        if function.has_name:
            self.call_count += 1
        if function.parameters:
            is_resumed = function.is_generator and frame.f_lineno != frame.f_code.co_firstlineno
            if not is_resumed:
                self.changes.look(frame, function.parameters, self.line_at(frame.f_back))
        call = None
        if not self.gap_at and self._has_moments(frame):
            call = self._note_call(frame)
        if call or function.needs_watching:
            return CallTracer(self, function, call).on_event
        return None

    def line_at(self, frame: FrameType | None) -> int:
        """The line of the main file that is running in this frame, or waits for it."""
        return next(self.place.lines(frame), 1)

    def _has_moments(self, frame: FrameType) -> bool:
        """Is it a call that somebody can step through, in the one file that is shown?"""
        return frame.f_code.co_filename == self.request.file and not is_expression(frame.f_code)

    def _note_call(self, frame: FrameType) -> RunningCall:
        """A call that has just begun. Unless it is the main program, that gets a moment."""
        caller = self._caller_of(frame)
        call = RunningCall(frame, frame.f_code.co_firstlineno, caller)
        self.running[frame] = call
        if caller:
            waiting = self.files[self.request.file].get(caller.line, NO_STATEMENT)
            self.moments.refresh(caller, waiting.is_local)
            self.note("CALL", call, is_local=True)
        self.main = self.main or call
        return call

    def _caller_of(self, frame: FrameType) -> RunningCall | None:
        """The nearest call below that has moments. Below a thread's first, that is the program."""
        below = frame.f_back
        while below and below not in self.running:
            below = below.f_back
        return self.running[below] if below else self.main

    def note(self, what: str, call: RunningCall, is_local: bool, result: str | None = None) -> None:
        """Keep a moment. `is_local` says that no other call's variables can have changed."""
        self.moments.refresh(call, is_local)
        self.moments.add(what, call, result, self.changes.clock, self.printed)
        if self.moments.is_full and not self.gap_at:
            self.gap_at = self.moments.count
            if self.request.keeps_lines:  # so that every move has its moment
                self.stop_following()

    def note_stack(self, stack: Stack, error: str | None = None) -> None:
        """Keep a moment after the gap, for a print or for the ending."""
        if not self.request.keeps_lines or not self.gap_at:
            return
        call = None
        for frame, line in stack:
            if self._has_moments(frame):
                call = RunningCall(frame, (line or 1) % self.stride, caller=call)
        if call:
            self.note("EXCEPTION" if error else "LINE", call, is_local=False, result=error)


class CallTracer:
    """Hears of the lines of one call. What a line did shows at the event after it."""

    __slots__ = ("call", "function", "line", "saved", "statement", "tracer", "turns")

    def __init__(self, tracer: Tracer, function: TracedFunction, call: RunningCall | None) -> None:
        self.tracer = tracer
        self.function = function
        self.call = call  # None where no moments are kept
        self.line = 0  # the one that is running, if any
        self.statement = NO_STATEMENT  # at that line
        # For each `while`, by its line:
        self.turns: dict[int, int] = {}  # since it was entered
        self.saved: dict[int, tuple[object, int]] = {}  # a state, and the work done until then

    def on_event(self, frame: FrameType, event: str, value: Any) -> Listener | None:
        """A line begins, or the call returns or raises. Returns who is to hear of the next."""
        tracer = self.tracer
        if tracer.followed_until is not None:
            sys.settrace(None)
            return None
        try:
            line = frame.f_lineno if event == "line" else 0
            previous = self.statement
            following = self.function.statements.get(line, NO_STATEMENT)
            if previous.comprehension_targets:
                self._look(frame, previous.comprehension_targets)
            if following is not previous:
                if previous.targets:
                    self._look_at_finished(frame, event, following)
                if following.kind is ast.While:
                    self._count_turn(frame, following)
            if self.call and not tracer.gap_at:
                self._note_event(self.call, event, value)
            self.line = line
            self.statement = following
        except Exception:  # it mustn't reach the program
            tracer.stop_following()
        return self.on_event

    def _look_at_finished(self, frame: FrameType, event: str, following: TracedStatement) -> None:
        """Record what the statement that has just ended did to its targets."""
        if event == "exception" or self.function.is_expression:
            return
        finished = self.statement
        has_run_out = finished.kind is ast.For and not finished.contains(following)
        if not has_run_out:
            self._look(frame, finished.targets)

    def _look(self, frame: FrameType, targets: list[Target]) -> None:
        """Record changes. Those made in another file go to the line that called it."""
        line = self.statement.line if self.function.is_in_main_file else self.tracer.line_at(frame)
        self.tracer.changes.look(frame, targets, line)

    def _note_event(self, call: RunningCall, event: str, value: Any) -> None:
        """Keep the moments that this event brings."""
        tracer = self.tracer
        if event == "exception":
            error_type = value[0]
            if not issubclass(error_type, (StopIteration, GeneratorExit)):  # these only end a loop
                tracer.note("EXCEPTION", call, is_local=False, result=error_type.__name__)
            return
        line = call.frame.f_lineno or 0
        if self.line:
            self._note_line(call, event, line)
        call.line = line % tracer.stride or call.line
        if event == "return":
            del tracer.running[call.frame]
            if self.line and call.function:  # with no line, an exception is leaving it
                tracer.note("RETURN", call, is_local=True, result=shown(value))

    def _note_line(self, call: RunningCall, event: str, next_line: int) -> None:
        """Keep a moment for the line that was running, unless a later moment will stand for it."""
        if event == "line":  # is it this line's next statement, or the next turn of its loop?
            distance = next_line - self.line
            is_unfinished = distance >= 0 and distance % self.tracer.stride == 0
        else:
            is_unfinished = self.statement.kind is ast.Return
        if not is_unfinished:
            self.tracer.note("LINE", call, self.statement.is_local)
        elif not self.statement.is_local:
            self.tracer.moments.refresh(call, is_local=False)

    def _count_turn(self, frame: FrameType, loop: TracedStatement) -> None:
        """Count a turn of a `while`, and watch one that has gone on for long."""
        is_next_turn = loop.contains(self.statement)
        turns = self.turns.get(loop.line, 0) + 1 if is_next_turn else 0
        self.turns[loop.line] = turns
        if turns >= LONG_LOOP:
            self._look_for_repeat(frame, loop, turns)

    def _look_for_repeat(self, frame: FrameType, loop: TracedStatement, turns: int) -> None:
        """Tell the tracer's owner if the loop has come back to a state that it was in before.

        This is Brent's way to find a cycle: save the state at each power of two, and look for it.
        """
        tracer = self.tracer
        saved_at = 1 << (turns.bit_length() - 1)
        if turns == saved_at:
            self._save_state(frame, loop, is_first=turns == LONG_LOOP)
        elif turns - saved_at < int(turns * COMPARED_SHARE) and not tracer.request.is_random:
            state, _work = self.saved[loop.line]
            if state is not None and state == _state_at(frame):
                tracer.long_loop = loop
                tracer.on_stuck()

    def _save_state(self, frame: FrameType, loop: TracedStatement, is_first: bool) -> None:
        tracer = self.tracer
        work = tracer.call_count + tracer.changes.change_count
        tracer.is_idle = not is_first and work == self.saved[loop.line][1]
        tracer.long_loop = loop if self.function.is_in_main_file else None
        self.saved[loop.line] = _state_at(frame), work


def _state_at(frame: FrameType) -> object:
    """The state of all the variables that a frame sees. None where some of it is hidden."""
    variables = [*frame.f_globals.items(), *names_of(frame).items()]
    try:
        return [(name, state_of(value)) for name, value in variables if not name.startswith("__")]
    except ValueError:
        return None
